//! Mirrors and rotates a puzzle.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Board, Cell, Move, Pose, Puzzle, Tile, TileRole};

/// Mirroring and rotating a board of more cells than this would hold up a frame.
const MAX_QUICK_AREA: usize = 64 * 64;

/// One of the eight ways to mirror or rotate a board. The transpose is applied first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    /// Whether rows become columns.
    transpose: bool,
    /// Whether top and bottom are swapped.
    flip: bool,
    /// Whether left and right are swapped.
    mirror: bool,
}

impl Symmetry {
    /// Swaps left and right.
    pub const MIRROR: Self = Self { transpose: false, flip: false, mirror: true };
    /// Swaps top and bottom.
    pub const FLIP: Self = Self { transpose: false, flip: true, mirror: false };
    /// Rotates by a quarter turn clockwise.
    pub const ROTATE: Self = Self { transpose: true, flip: false, mirror: true };

    /// All eight, starting with the one that changes nothing.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            transpose: bits & 4 != 0,
            flip: bits & 2 != 0,
            mirror: bits & 1 != 0,
        })
    }

    /// A mirrored or rotated copy of `puzzle`.
    pub fn apply(self, puzzle: &Puzzle) -> Puzzle {
        let last = self.transposed(puzzle.board.bottom_right());
        let mut board = Board::from_fn(last.column + 1, last.row + 1, |cell| {
            let tile = puzzle.board.tile(self.transposed(self.reflected(cell, last)));
            // The halves of a plank may change places, so planks are laid afterwards.
            if tile.info().role == TileRole::PlankHalf { Tile::Floor } else { tile }
        });
        for plank in puzzle.board.planks() {
            board.place_plank(self.moved_pose(plank, last));
        }
        Puzzle { board, start: self.moved_pose(puzzle.start, last) }
    }

    /// Where `cell` of `board` is on the new board.
    pub fn apply_to_cell(self, cell: Cell, board: &Board) -> Cell {
        self.reflected(self.transposed(cell), self.transposed(board.bottom_right()))
    }

    /// The move on the new board that matches `step` on the old one.
    pub fn apply_to_move(self, step: Move) -> Move {
        let (rows, columns) = step.direction();
        // A direction is reflected like a cell of a board whose only cell is the origin.
        let direction = self.reflected(self.transposed(Cell::new(rows, columns)), Cell::new(0, 0));
        Move::from_direction(direction.row, direction.column)
    }

    /// Where `pose` lies on the new board, whose bottom-right cell is `last`.
    fn moved_pose(self, pose: Pose, last: Cell) -> Pose {
        let [one, other] = pose.cells().map(|cell| self.reflected(self.transposed(cell), last));
        let upright = one.column == other.column;
        Pose::at(one.min(other), upright)
    }

    /// `cell` after the transpose, if there is one.
    fn transposed(self, cell: Cell) -> Cell {
        if self.transpose { Cell::new(cell.column, cell.row) } else { cell }
    }

    /// `cell` after the flip and the mirror, on a board whose bottom-right cell is `last`.
    pub(super) fn reflected(self, cell: Cell, last: Cell) -> Cell {
        let row = if self.flip { last.row - cell.row } else { cell.row };
        let column = if self.mirror { last.column - cell.column } else { cell.column };
        Cell::new(row, column)
    }

    /// A text that is the same for two puzzles exactly when one is the other mirrored or rotated.
    pub fn canonical(puzzle: &Puzzle) -> String {
        let as_text = |symmetry: Self| symmetry.apply(puzzle).rows().collect::<Vec<_>>().join("\n");
        Self::all().map(as_text).min().unwrap_or_default()
    }

    /// A hash that is the same for mirrored and rotated copies, and is quick to compute. Of a board
    /// with more than 4,096 cells, only an exact copy has the same hash.
    pub fn canonical_hash(puzzle: &Puzzle) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        if puzzle.board.area() > MAX_QUICK_AREA {
            return hasher.hash_one(puzzle);
        }
        hasher.hash_one(Self::canonical(puzzle))
    }
}
