//! The pieces of a board at its start, stored as the sets of cells that the rules work on.

use std::sync::Arc;

use super::{Cell, Layout, SmallBoard, SmallCellSet, Tile};

/// A board with pieces, in the form that their rules work on.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct PieceSetup {
    pub board: SmallBoard,
    /// The layout before the first move.
    pub start: Arc<Layout>,
}

impl PieceSetup {
    /// The cells whose tile is exactly `piece`.
    pub fn cells_of(&self, piece: Tile) -> SmallCellSet {
        let crates = self.start.crates;
        let plates = self.board.plates;
        match piece {
            Tile::Pit => self.start.pits,
            Tile::Crate => crates & !plates,
            Tile::Plate => plates & !crates,
            Tile::Door => self.board.doors,
            Tile::CrateOnPlate => crates & plates,
            Tile::PlankLeft => self.start.planks().flat,
            Tile::PlankRight => self.start.planks().flat.right(),
            Tile::PlankTop => self.start.planks().upright,
            Tile::PlankBottom => self.start.planks().upright.down(),
            Tile::Floor | Tile::Wall | Tile::Goal => SmallCellSet::EMPTY,
        }
    }

    /// The piece on `cell`, if there is one.
    pub fn piece_at(&self, cell: Cell) -> Option<Tile> {
        let has_plate = self.board.plates.contains(cell);
        if self.start.crates.contains(cell) {
            Some(if has_plate { Tile::CrateOnPlate } else { Tile::Crate })
        } else if has_plate {
            Some(Tile::Plate)
        } else if self.start.pits.contains(cell) {
            Some(Tile::Pit)
        } else if self.board.doors.contains(cell) {
            Some(Tile::Door)
        } else {
            self.start.planks().covering(cell).map(|plank| Tile::half_of_plank(plank, cell))
        }
    }

    /// Puts `tile`, which is not half a plank, on `cell`. A plank that has an end there is removed.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.board.floor.set(cell, tile != Tile::Wall);
        self.board.goals.set(cell, tile == Tile::Goal);
        self.board.plates.set(cell, matches!(tile, Tile::Plate | Tile::CrateOnPlate));
        self.board.doors.set(cell, tile == Tile::Door);
        let start = Arc::make_mut(&mut self.start);
        start.pits.set(cell, tile == Tile::Pit);
        start.crates.set(cell, matches!(tile, Tile::Crate | Tile::CrateOnPlate));
        if let Some(plank) = start.planks().covering(cell) {
            start.set_plank(plank, false);
        }
    }

    /// Whether no piece is left.
    pub fn is_empty(&self) -> bool {
        *self.start == Layout::EMPTY && self.board.plates.is_empty() && self.board.doors.is_empty()
    }
}
