//! The way that the robot goes in a move, whether or not it gets there.

use super::{Cell, Move, Pose};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    pub from: Pose,
    pub step: Move,
    pub to: Pose,
    /// The cell that a turn swings about.
    pub pivot: Option<Cell>,
}

impl Sweep {
    #[inline]
    pub(super) fn new(from: Pose, step: Move) -> Self {
        let to = from.after(step);
        let shared = from.cells().into_iter().find(|&cell| to.covers(cell));
        Self { from, step, to, pivot: shared.filter(|_| step.is_turn()) }
    }

    /// The top-left and bottom-right cell of the rectangle that the robot passes over.
    #[inline]
    pub fn area(self) -> [Cell; 2] {
        let ([a, b], [c, d]) = (self.from.cells(), self.to.cells());
        [
            Cell::new(a.row.min(c.row), a.column.min(c.column)),
            Cell::new(b.row.max(d.row), b.column.max(d.column)),
        ]
    }

    /// The cells that an end of the robot travels to, in the order that it meets them, each after
    /// the cell that it comes from.
    #[inline]
    pub(crate) fn strokes(self) -> [[Cell; 2]; 2] {
        let (from, to) = (self.from.cells(), self.to.cells());
        let Some(pivot) = self.pivot else { return [[from[0], to[0]], [from[1], to[1]]] };
        let [start, landing] =
            [from, to].map(|[one, other]| if one == pivot { other } else { one });
        let corner = landing.offset(start.row - pivot.row, start.column - pivot.column);
        [[start, corner], [corner, landing]]
    }
}
