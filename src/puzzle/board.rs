//! What a level is made of, and where everything starts.

use std::sync::Arc;

use super::{Cell, CellSet, Layout, Pose, Position, SmallBoard, SmallCellSet, Tile};

/// The most cells that a board may have on a side.
pub(crate) const MAX_SIDE: i32 = 1024;

/// A rectangle of tiles. Outside it is wall.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    floor: CellSet,
    goals: CellSet,
    /// `None` on a board of walls alone.
    pieces: Option<Box<Pieces>>,
}

/// A board with pieces, in the form that their rules work on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Pieces {
    board: SmallBoard,
    start: Arc<Layout>,
}

impl Pieces {
    /// Where the pieces of one kind start.
    fn cells_of(&self, piece: Tile) -> &SmallCellSet {
        match piece {
            Tile::Pit => &self.start.pits,
            Tile::Crate => &self.start.crates,
            Tile::Plate => &self.board.plates,
            Tile::Door => &self.board.doors,
            Tile::Floor | Tile::Wall | Tile::Goal => &SmallCellSet::EMPTY,
        }
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        self.board.floor.set(cell, tile != Tile::Wall);
        self.board.goals.set(cell, tile == Tile::Goal);
        self.board.plates.set(cell, tile == Tile::Plate);
        self.board.doors.set(cell, tile == Tile::Door);
        let start = Arc::make_mut(&mut self.start);
        start.pits.set(cell, tile == Tile::Pit);
        start.crates.set(cell, tile == Tile::Crate);
    }

    fn is_empty(&self) -> bool {
        Tile::pieces().all(|piece| self.cells_of(piece).is_empty())
    }
}

impl Board {
    pub fn from_fn(width: i32, height: i32, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let nothing = CellSet::empty(width, height);
        let mut board = Self { floor: nothing.clone(), goals: nothing, pieces: None };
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
        } else if let Some(pieces) = &self.pieces {
            let is_here = |&piece: &Tile| pieces.cells_of(piece).contains(cell);
            Tile::pieces().find(is_here).unwrap_or(Tile::Floor)
        } else {
            Tile::Floor
        }
    }

    /// The board as the rules of pieces see it, if it has any piece.
    #[inline]
    pub fn small(&self) -> Option<&SmallBoard> {
        self.pieces.as_ref().map(|pieces| &pieces.board)
    }

    #[inline]
    pub fn has_pieces(&self) -> bool {
        self.pieces.is_some()
    }

    /// The oldest version of the level file and of the share code that can hold this board.
    pub fn format_version(&self) -> u32 {
        let present = Tile::pieces().filter(|&piece| self.cells_of(piece).next().is_some());
        present.map(|piece| piece.info().format_version).max().unwrap_or(1)
    }

    /// Where one kind of piece starts, in reading order.
    pub fn cells_of(&self, piece: Tile) -> impl Iterator<Item = Cell> + '_ {
        self.pieces.iter().flat_map(move |pieces| pieces.cells_of(piece).iter())
    }

    /// What is odd about the plates and doors, if anything.
    pub fn plate_door_mismatch(&self) -> Option<&'static str> {
        match [Tile::Plate, Tile::Door].map(|piece| self.cells_of(piece).next().is_some()) {
            [false, true] => Some("there are doors and no plate, so they are always open"),
            [true, false] => Some("there are plates and no door for them to open"),
            _ => None,
        }
    }

    /// The position with the robot at `pose` and all else as it starts.
    pub fn position_with(&self, pose: Pose) -> Position {
        Position { pose, layout: self.pieces.as_ref().map(|pieces| Arc::clone(&pieces.start)) }
    }

    /// What is seen of `cell` in `position`, as a level file writes it.
    pub fn glyph_at(&self, position: &Position, cell: Cell) -> char {
        match self.tile(cell) {
            _ if position.pose.covers(cell) => 'R',
            _ if position.has_crate(cell) => Tile::Crate.glyph(),
            Tile::Pit if !position.has_pit(cell) => Tile::Floor.glyph(),
            Tile::Crate => Tile::Floor.glyph(),
            tile => tile.glyph(),
        }
    }

    pub fn rows_at(&self, position: &Position) -> impl Iterator<Item = String> + use<'_> {
        let position = position.clone();
        (0..self.height()).map(move |row| {
            (0..self.width())
                .map(|column| self.glyph_at(&position, Cell::new(row, column)))
                .collect()
        })
    }

    /// A piece needs a board within [`MAX_SIDE_WITH_PIECES`](super::MAX_SIDE_WITH_PIECES).
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if !self.contains(cell) {
            return;
        }
        self.floor.set(cell, tile != Tile::Wall);
        self.goals.set(cell, tile == Tile::Goal);
        if tile.is_piece() && self.pieces.is_none() {
            let board = SmallBoard {
                last_cell: self.bottom_right(),
                floor: self.floor.iter().collect(),
                goals: self.goals.iter().collect(),
                ..SmallBoard::default()
            };
            self.pieces = Some(Box::new(Pieces { board, start: Arc::default() }));
        }
        if let Some(pieces) = &mut self.pieces {
            pieces.set(cell, tile);
            if pieces.is_empty() {
                self.pieces = None;
            }
        }
    }

    /// Every cell that differs from `other`, a board of the same size, at least once.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        self.floor.differences(&other.floor).chain(self.goals.differences(&other.goals)).collect()
    }

    /// Makes a wall of floor, or floor of a wall. Not for goals or pieces.
    pub fn toggle(&mut self, cell: Cell) {
        let is_floor = !self.floor.contains(cell) && self.contains(cell);
        self.floor.set(cell, is_floor);
        if let Some(pieces) = &mut self.pieces {
            pieces.board.floor.set(cell, is_floor);
        }
    }

    /// Whether `cell` is a wall with floor beside it.
    pub fn is_exposed_wall(&self, cell: Cell) -> bool {
        !self.floor.contains(cell)
            && cell.neighbours().into_iter().any(|next| self.floor.contains(next))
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
    pub fn empty(width: i32, height: i32) -> Self {
        let mut board = Board::from_fn(width, height, |_| Tile::Floor);
        board.set(board.bottom_right(), Tile::Goal);
        Self { board, start: Pose::CLASSIC }
    }

    pub fn first_position(&self) -> Position {
        self.board.position_with(self.start)
    }

    /// Whether start and goal are those of the judge's problem.
    pub fn is_classic(&self) -> bool {
        self.start == Pose::CLASSIC && self.board.goals().iter().eq([self.board.bottom_right()])
    }

    /// Whether `cell` may change between wall and floor: it is one of them, and not under the robot.
    pub fn can_toggle(&self, cell: Cell) -> bool {
        self.board.contains(cell)
            && !self.start.covers(cell)
            && matches!(self.board.tile(cell), Tile::Floor | Tile::Wall)
    }

    /// The board as a level file writes it.
    pub fn rows(&self) -> impl Iterator<Item = String> + '_ {
        self.board.rows_at(&self.first_position())
    }
}
