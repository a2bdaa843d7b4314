//! [`Pose`]: the two cells that the robot covers.

use super::{Cell, Move};

/// The two neighbouring cells that the robot covers. Its ends are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pose {
    // The robot's centre, counted in half cells. The row is odd if the robot is upright, and the
    // column is odd if it is flat. So slides and turns are both plain additions.
    half_rows: i32,
    half_columns: i32,
}

impl Pose {
    /// The start in the original coding problem: flat on the two top-left cells.
    pub(crate) const CLASSIC: Self = Self::at(Cell::new(0, 0), false);

    /// The pose on these two cells, in either order, if they touch.
    pub fn new(one: Cell, other: Cell) -> Option<Self> {
        // Far enough below `i32::MAX` that arithmetic on half cells cannot overflow.
        const MAX_DISTANCE: u32 = 1 << 28;
        if one.steps_to(other) != 1 || one.steps_to(Cell::default()) >= MAX_DISTANCE {
            return None;
        }
        let upright = one.column == other.column;
        Some(Self::at(one.min(other), upright))
    }

    /// The pose whose top or left cell is `anchor`.
    #[inline]
    pub(crate) const fn at(anchor: Cell, upright: bool) -> Self {
        if upright {
            Self { half_rows: 2 * anchor.row + 1, half_columns: 2 * anchor.column }
        } else {
            Self { half_rows: 2 * anchor.row, half_columns: 2 * anchor.column + 1 }
        }
    }

    /// Both cells, the top or left one first.
    #[inline]
    pub fn cells(self) -> [Cell; 2] {
        let far = Cell::new((self.half_rows + 1) >> 1, (self.half_columns + 1) >> 1);
        [self.anchor(), far]
    }

    /// Whether one cell is above the other.
    #[inline]
    pub fn is_upright(self) -> bool {
        self.half_rows & 1 == 1
    }

    /// The top or left cell.
    #[inline]
    pub(crate) fn anchor(self) -> Cell {
        Cell::new(self.half_rows >> 1, self.half_columns >> 1)
    }

    /// Whether `cell` is one of its two cells.
    pub(crate) fn covers(self, cell: Cell) -> bool {
        self.cells().contains(&cell)
    }

    /// The move that leads to `other`, if one does.
    #[inline]
    pub(crate) fn move_to(self, other: Self) -> Option<Move> {
        use Move::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        /// The move for each shift of the centre, from -2 to 2 half cells down and to the right.
        /// A table is quicker than a `match` here.
        const MOVES: [[Option<Move>; 5]; 5] = [
            [None, None, Some(Up), None, None],
            [None, Some(UpLeft), None, Some(UpRight), None],
            [Some(Left), None, None, None, Some(Right)],
            [None, Some(DownLeft), None, Some(DownRight), None],
            [None, None, Some(Down), None, None],
        ];
        let row = (other.half_rows - self.half_rows + 2) as usize;
        let column = (other.half_columns - self.half_columns + 2) as usize;
        *MOVES.get(row)?.get(column)?
    }

    /// Where `step` leads if nothing is in the way.
    #[inline]
    pub(crate) fn after(self, step: Move) -> Self {
        let (rows, columns) = step.direction();
        let half_cells = if step.is_turn() { 1 } else { 2 };
        Self {
            half_rows: self.half_rows + rows * half_cells,
            half_columns: self.half_columns + columns * half_cells,
        }
    }
}
