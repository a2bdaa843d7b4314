//! Mirroring and rotating a puzzle.

use super::{Board, Cell, Pose, Puzzle};

/// One of the eight ways to lay a board down: swap rows and columns or not, then flip each or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry(u8);

impl Symmetry {
    const TRANSPOSE: u8 = 4;
    /// Left for right.
    pub const MIRROR: Self = Self(1);
    /// Top for bottom.
    pub const FLIP: Self = Self(2);
    /// A quarter turn clockwise.
    pub const ROTATE: Self = Self(Self::TRANSPOSE | Self::MIRROR.0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn apply(self, puzzle: &Puzzle) -> Puzzle {
        let has = |part: u8| self.0 & part != 0;
        let swap = |a: i32, b: i32| if has(Self::TRANSPOSE) { (b, a) } else { (a, b) };
        let (width, height) = swap(puzzle.board.width(), puzzle.board.height());
        let flip = |row: i32, column: i32| {
            let row = if has(Self::FLIP.0) { height - 1 - row } else { row };
            Cell::new(row, if has(Self::MIRROR.0) { width - 1 - column } else { column })
        };
        let board = Board::from_fn(width, height, |cell| {
            let flipped = flip(cell.row, cell.column);
            let (row, column) = swap(flipped.row, flipped.column);
            puzzle.board.tile(Cell::new(row, column))
        });
        let [one, other] = puzzle.start.cells().map(|cell| {
            let (row, column) = swap(cell.row, cell.column);
            flip(row, column)
        });
        Puzzle { board, start: Pose::at(one.min(other), one.column == other.column) }
    }

    /// A text that two puzzles share exactly when one is the other mirrored or rotated.
    pub fn canonical(puzzle: &Puzzle) -> String {
        let drawn = |way: Self| way.apply(puzzle).rows().collect::<Vec<_>>().join("\n");
        Self::all().map(drawn).min().unwrap_or_default()
    }
}
