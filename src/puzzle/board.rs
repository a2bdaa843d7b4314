//! [`Board`]: the tiles of a level as they are at its start.
//!
//! A board with no pieces is a maze, and may be large. One with pieces also holds a [`SmallBoard`].

use std::sync::Arc;

use super::{Cell, CellSet, Pose, Position, SmallBoard, Tile, piece_setup::PieceSetup};

/// The largest width and height of a board.
pub(crate) const MAX_SIDE: i32 = 1024;

/// A rectangle of tiles. Everything outside it counts as wall.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    /// Every cell that is not a wall.
    floor: CellSet,
    goals: CellSet,
    /// `None` on a maze.
    pieces: Option<Box<PieceSetup>>,
}

impl Board {
    /// A board with the tile that `tile_at` gives for each cell, asked in reading order.
    pub fn from_fn(width: i32, height: i32, mut tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let no_cells = CellSet::empty(width, height);
        let mut board = Self { floor: no_cells.clone(), goals: no_cells, pieces: None };
        for cell in board.cells() {
            board.set(cell, tile_at(cell));
        }
        board
    }

    /// The number of columns.
    pub fn width(&self) -> i32 {
        self.floor.width()
    }

    /// The number of rows.
    pub fn height(&self) -> i32 {
        self.floor.height()
    }

    /// The number of cells.
    pub fn area(&self) -> usize {
        (self.width() * self.height()) as usize
    }

    /// Whether `cell` is on the board.
    pub fn contains(&self, cell: Cell) -> bool {
        self.floor.in_bounds(cell)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width();
        (0..self.height()).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
    }

    /// The index of `cell` in reading order. The cell must be on the board.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        (cell.row * self.width() + cell.column) as usize
    }

    /// A unique index for `pose`, below twice the area: even if it is flat, odd if it is upright.
    #[inline]
    pub fn pose_index(&self, pose: Pose) -> usize {
        2 * self.index(pose.anchor()) + usize::from(pose.is_upright())
    }

    /// The last cell in reading order.
    pub fn bottom_right(&self) -> Cell {
        Cell::new(self.height() - 1, self.width() - 1)
    }

    /// Every cell that is not a wall, including goals and the cells of pieces.
    #[inline]
    pub fn floor(&self) -> &CellSet {
        &self.floor
    }

    /// The goal cells.
    #[inline]
    pub fn goals(&self) -> &CellSet {
        &self.goals
    }

    /// The first goal in reading order. A level always has one.
    pub fn first_goal(&self) -> Cell {
        self.goals.iter().next().unwrap_or_default()
    }

    /// The tile on `cell` at the start of the level.
    pub fn tile(&self, cell: Cell) -> Tile {
        if !self.floor.contains(cell) {
            Tile::Wall
        } else if self.goals.contains(cell) {
            Tile::Goal
        } else if let Some(pieces) = &self.pieces {
            pieces.piece_at(cell).unwrap_or(Tile::Floor)
        } else {
            Tile::Floor
        }
    }

    /// The board as the rules of pieces see it, if it has any piece.
    #[inline]
    pub fn small(&self) -> Option<&SmallBoard> {
        self.pieces.as_ref().map(|pieces| &pieces.board)
    }

    /// Whether it has any piece. If not, it is a maze.
    #[inline]
    pub fn has_pieces(&self) -> bool {
        self.pieces.is_some()
    }

    fn has_piece(&self, piece: Tile) -> bool {
        self.cells_of(piece).next().is_some()
    }

    /// The oldest version of the level file and of the share code that can hold this board.
    pub fn format_version(&self) -> u32 {
        let present = Tile::pieces().filter(|&piece| self.has_piece(piece));
        present.map(|piece| piece.info().format_version).max().unwrap_or(1)
    }

    /// The plates, with or without a crate on them, in reading order.
    pub fn plates(&self) -> impl Iterator<Item = Cell> + '_ {
        self.pieces.iter().flat_map(|pieces| pieces.board.plates.iter())
    }

    /// Where the planks start.
    pub fn planks(&self) -> impl Iterator<Item = Pose> + '_ {
        self.pieces.iter().flat_map(|pieces| pieces.start.planks().iter())
    }

    /// The cells whose tile is exactly `piece`, in reading order.
    pub fn cells_of(&self, piece: Tile) -> impl Iterator<Item = Cell> + '_ {
        self.pieces.iter().flat_map(move |pieces| pieces.cells_of(piece).iter())
    }

    /// A warning if the board has doors but no plate, or plates but no door.
    pub fn plate_door_mismatch(&self) -> Option<&'static str> {
        let has_plate = self.plates().next().is_some();
        let has_door = self.has_piece(Tile::Door);
        if has_door && !has_plate {
            Some("there are doors and no plate, so they are always open")
        } else if has_plate && !has_door {
            Some("there are plates and no door for them to open")
        } else {
            None
        }
    }

    /// The position with the robot at `pose` and every piece where it starts.
    pub fn position_with(&self, pose: Pose) -> Position {
        Position { pose, layout: self.pieces.as_ref().map(|pieces| Arc::clone(&pieces.start)) }
    }

    /// The glyph that shows `cell` in `position`. Whatever stands on a cell hides the cell.
    pub fn glyph_at(&self, position: &Position, cell: Cell) -> char {
        if position.pose.covers(cell) {
            return 'R';
        }
        if position.has_crate(cell) {
            return Tile::Crate.glyph();
        }
        if let Some(plank) = position.plank_at(cell) {
            return Tile::half_of_plank(plank, cell).glyph();
        }
        if position.has_pit(cell) {
            return Tile::Pit.glyph();
        }
        match self.tile(cell) {
            Tile::CrateOnPlate => Tile::Plate.glyph(),
            // The crate or the plank has moved away, or the pit has been filled.
            Tile::Crate
            | Tile::Pit
            | Tile::PlankLeft
            | Tile::PlankRight
            | Tile::PlankTop
            | Tile::PlankBottom => Tile::Floor.glyph(),
            fixed @ (Tile::Floor | Tile::Wall | Tile::Goal | Tile::Plate | Tile::Door) => {
                fixed.glyph()
            }
        }
    }

    /// The rows of glyphs that show `position`.
    #[cfg(test)]
    pub fn rows_at(&self, position: &Position) -> impl Iterator<Item = String> + use<'_> {
        let position = position.clone();
        (0..self.height()).map(move |row| {
            (0..self.width())
                .map(|column| self.glyph_at(&position, Cell::new(row, column)))
                .collect()
        })
    }

    /// Puts `tile` on `cell`, unless that is off the board. Planks stay whole: half a plank brings its
    /// other half, and a tile on one end of a plank removes all of it.
    ///
    /// For a piece, the board must be no larger than [`MAX_SIDE_WITH_PIECES`](super::MAX_SIDE_WITH_PIECES).
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if !self.contains(cell) {
            return;
        }
        if let Some(plank) = tile.whole_plank(cell) {
            self.place_plank(plank);
            return;
        }
        self.floor.set(cell, tile != Tile::Wall);
        self.goals.set(cell, tile == Tile::Goal);
        if tile.is_piece() {
            self.prepare_pieces();
        }
        if let Some(pieces) = &mut self.pieces {
            pieces.set(cell, tile);
            if pieces.is_empty() {
                self.pieces = None;
            }
        }
    }

    /// Clears the two cells of `plank`, and lays it there unless one of them is off the board.
    pub fn place_plank(&mut self, plank: Pose) {
        for cell in plank.cells() {
            self.set(cell, Tile::Floor);
        }
        if plank.cells().into_iter().all(|cell| self.contains(cell)) {
            Arc::make_mut(&mut self.prepare_pieces().start).set_plank(plank, true);
        }
    }

    /// Returns the storage for pieces, which a maze gets with its first piece.
    fn prepare_pieces(&mut self) -> &mut PieceSetup {
        let last_cell = self.bottom_right();
        self.pieces.get_or_insert_with(|| {
            let board = SmallBoard {
                last_cell,
                floor: self.floor.iter().collect(),
                goals: self.goals.iter().collect(),
                ..SmallBoard::default()
            };
            Box::new(PieceSetup { board, start: Arc::default() })
        })
    }

    /// The cells whose walls or goals differ from those of `other`, a board of the same size. A cell
    /// may be listed twice.
    pub fn differences(&self, other: &Self) -> Vec<Cell> {
        self.floor.differences(&other.floor).chain(self.goals.differences(&other.goals)).collect()
    }

    /// Turns floor into wall, or wall into floor. `cell` must not be a goal or a piece.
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

    /// The first of `cells` that is a wall or off the board.
    #[inline]
    pub fn first_wall(&self, cells: [Cell; 2]) -> Option<Cell> {
        cells.into_iter().find(|&cell| !self.floor.contains(cell))
    }

    /// The steps from `pose` to the nearest goal, through walls and pieces.
    pub fn steps_to_goal(&self, pose: Pose) -> u32 {
        let steps = self.goals.iter().flat_map(|goal| pose.cells().map(|cell| cell.steps_to(goal)));
        steps.min().unwrap_or_default()
    }

    /// Whether the robot rests on a goal.
    pub fn is_won(&self, pose: Pose) -> bool {
        pose.cells().into_iter().any(|cell| self.goals.contains(cell))
    }
}
