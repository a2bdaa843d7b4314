//! [`Region`]: a rectangle of cells, such as the editor's selection.

use crate::puzzle::{Board, Cell, Pose};

/// A rectangle of one cell or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Region {
    /// Its top-left cell.
    pub first: Cell,
    /// Its bottom-right cell.
    pub last: Cell,
}

impl Region {
    /// The region that has two opposite corners on these cells.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            first: Cell::new(one.row.min(other.row), one.column.min(other.column)),
            last: Cell::new(one.row.max(other.row), one.column.max(other.column)),
        }
    }

    /// The number of columns.
    pub fn width(self) -> i32 {
        self.last.column - self.first.column + 1
    }

    /// The number of rows.
    pub fn height(self) -> i32 {
        self.last.row - self.first.row + 1
    }

    /// Whether `cell` is in it.
    pub fn contains(self, cell: Cell) -> bool {
        (self.first.row..=self.last.row).contains(&cell.row)
            && (self.first.column..=self.last.column).contains(&cell.column)
    }

    /// Whether both cells of `pose` are in it.
    pub(super) fn contains_pose(self, pose: Pose) -> bool {
        pose.cells().into_iter().all(|cell| self.contains(cell))
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column).map(move |column| Cell::new(row, column))
        })
    }

    /// The region moved by so many rows and columns, or as far as the edges of `board` allow.
    pub fn moved_on(self, board: &Board, rows: i32, columns: i32) -> Self {
        let corner = board.bottom_right();
        let rows = rows.min(corner.row - self.last.row).max(-self.first.row);
        let columns = columns.min(corner.column - self.last.column).max(-self.first.column);
        Self { first: self.first.offset(rows, columns), last: self.last.offset(rows, columns) }
    }
}
