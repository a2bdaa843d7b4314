//! The walls and goals.

use super::{Cell, CellSet, Pose, Position};

/// The most cells that a board may have on a side.
pub(crate) const MAX_SIDE: i32 = 1024;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    Goal,
}

/// A rectangle of tiles. Outside it is wall.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    floor: CellSet,
    goals: CellSet,
}

impl Board {
    pub fn from_fn(width: i32, height: i32, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let nothing = CellSet::empty(width, height);
        let mut board = Self { floor: nothing.clone(), goals: nothing };
        for cell in board.cells() {
            board.set(cell, tile_at(cell));
        }
        board
    }

    pub fn width(&self) -> i32 {
        self.floor.width()
    }

    pub fn height(&self) -> i32 {
        self.floor.height()
    }

    pub fn area(&self) -> usize {
        (self.width() * self.height()) as usize
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.floor.in_bounds(cell)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
    }

    /// The place in reading order of a cell on the board.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row * self.width() + cell.column) as usize
    }

    /// A number below twice the area that no other pose on the board has.
    #[inline]
    pub fn pose_index(&self, pose: Pose) -> usize {
        2 * self.index(pose.anchor()) + usize::from(pose.is_upright())
    }

    pub fn bottom_right(&self) -> Cell {
        Cell::new(self.height() - 1, self.width() - 1)
    }

    /// Every cell that is no wall, goals included.
    #[inline]
    pub fn floor(&self) -> &CellSet {
        &self.floor
    }

    #[inline]
    pub fn goals(&self) -> &CellSet {
        &self.goals
    }

    pub fn tile(&self, cell: Cell) -> Tile {
        if !self.floor.contains(cell) {
            Tile::Wall
        } else if self.goals.contains(cell) {
            Tile::Goal
        } else {
            Tile::Floor
        }
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.floor.set(cell, tile != Tile::Wall);
        self.goals.set(cell, tile == Tile::Goal);
    }

    /// Every cell that differs from `other`, a board of the same size, at least once.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        self.floor.differences(&other.floor).chain(self.goals.differences(&other.goals)).collect()
    }

    /// Makes a wall of floor, or floor of a wall. Not for goals.
    pub fn toggle(&mut self, cell: Cell) {
        self.floor.set(cell, !self.floor.contains(cell));
    }

    #[inline]
    pub fn first_wall(&self, cells: [Cell; 2]) -> Option<Cell> {
        cells.into_iter().find(|&cell| !self.floor.contains(cell))
    }

    /// Whether the robot rests on a goal.
    pub fn is_won(&self, pose: Pose) -> bool {
        pose.cells().into_iter().any(|cell| self.goals.contains(cell))
    }
}

/// A board and where the robot starts: a level without its words.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Puzzle {
    pub board: Board,
    pub start: Pose,
}

impl Puzzle {
    /// An empty classic board, at least 2 cells wide and 3 in all.
    pub fn open(width: i32, height: i32) -> Self {
        let mut board = Board::from_fn(width, height, |_| Tile::Floor);
        board.set(board.bottom_right(), Tile::Goal);
        Self { board, start: Pose::CLASSIC }
    }

    pub fn first_position(&self) -> Position {
        self.start.into()
    }

    /// Whether start and goal are those of the judge's problem.
    pub fn is_classic(&self) -> bool {
        self.start == Pose::CLASSIC && self.board.goals().iter().eq([self.board.bottom_right()])
    }

    /// Whether `cell` may change between wall and floor: it is under neither robot nor goal.
    pub fn can_toggle(&self, cell: Cell) -> bool {
        self.board.contains(cell) && !self.start.covers(cell) && !self.board.goals.contains(cell)
    }

    /// The cell as a level file writes it.
    pub fn glyph(&self, cell: Cell) -> char {
        match self.board.tile(cell) {
            _ if self.start.covers(cell) => 'R',
            Tile::Floor => '.',
            Tile::Wall => '#',
            Tile::Goal => 'G',
        }
    }

    /// The board as a level file writes it.
    pub fn rows(&self) -> impl Iterator<Item = String> + '_ {
        (0..self.board.height()).map(|row| {
            (0..self.board.width()).map(|column| self.glyph(Cell::new(row, column))).collect()
        })
    }
}
