//! [`Cell`]: a row and a column on the grid.

use std::fmt;

/// A place on the grid, counted from 0 at the top left.
///
/// The coordinates are signed because the cell in a move's way may lie just off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Rows below the top one.
    pub row: i32,
    /// Columns right of the leftmost one.
    pub column: i32,
}

impl Cell {
    /// The cell at `row` and `column`.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The cell that is `rows` further down and `columns` further right.
    pub(crate) const fn offset(self, rows: i32, columns: i32) -> Self {
        Self::new(self.row + rows, self.column + columns)
    }

    /// The cells above, to the left, to the right and below, in that order.
    pub(crate) fn neighbours(self) -> [Self; 4] {
        [self.offset(-1, 0), self.offset(0, -1), self.offset(0, 1), self.offset(1, 0)]
    }

    /// The Manhattan distance to `other`.
    pub(crate) fn steps_to(self, other: Self) -> u32 {
        self.row.abs_diff(other.row).saturating_add(self.column.abs_diff(other.column))
    }
}

/// Counts from 1, as people do.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", i64::from(self.row) + 1, i64::from(self.column) + 1)
    }
}
