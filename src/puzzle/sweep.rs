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
    #[inline(always)]
    pub fn new(from: Pose, step: Move) -> Self {
        // A turn is about the end that lies in the direction of the move.
        let (rows, columns) = step.direction();
        let along = if from.is_upright() { rows } else { columns };
        let [first, second] = from.cells();
        let pivot = if along < 0 { first } else { second };
        Self { from, step, to: from.after(step), pivot: step.is_turn().then_some(pivot) }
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
    #[inline(always)]
    pub fn end_steps(self) -> [[Cell; 2]; 2] {
        let (rows, columns) = self.step.direction();
        let [first, second] = self.from.cells();
        let Some(pivot) = self.pivot else {
            return [[first, first.offset(rows, columns)], [second, second.offset(rows, columns)]];
        };
        let start = if pivot == first { second } else { first };
        let (rows, columns) = if self.from.is_upright() { (0, columns) } else { (rows, 0) };
        let corner = start.offset(rows, columns);
        [[start, corner], [corner, pivot.offset(rows, columns)]]
    }
}
