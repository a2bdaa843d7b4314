//! The geometry of a move: the cells that the robot passes over, whether or not they are free.

use super::{Cell, Move, Pose};

/// A move from one pose, before the rules have allowed or refused it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Sweep {
    pub from: Pose,
    pub step: Move,
    pub to: Pose,
    /// The cell that a turn swings about. `None` for a slide.
    pub pivot: Option<Cell>,
}

impl Sweep {
    /// The sweep of `step` from the pose `from`.
    #[inline(always)]
    pub fn new(from: Pose, step: Move) -> Self {
        // The pivot is the end that lies in the direction of the move.
        let (rows, columns) = step.direction();
        let along_robot = if from.is_upright() { rows } else { columns };
        let [first, second] = from.cells();
        let pivot = if along_robot < 0 { first } else { second };
        Self { from, step, to: from.after(step), pivot: step.is_turn().then_some(pivot) }
    }

    /// The top-left and bottom-right cell of the rectangle that the robot passes over.
    #[inline]
    pub fn area(self) -> [Cell; 2] {
        let [from_first, from_last] = self.from.cells();
        let [to_first, to_last] = self.to.cells();
        let top = from_first.row.min(to_first.row);
        let left = from_first.column.min(to_first.column);
        let bottom = from_last.row.max(to_last.row);
        let right = from_last.column.max(to_last.column);
        [Cell::new(top, left), Cell::new(bottom, right)]
    }

    /// The two steps of one cell that make up the move, each as `[from, to]`.
    ///
    /// In a slide, each end of the robot makes one. In a turn, the free end makes both: into the
    /// corner of the square, and from there to the cell where it lands.
    #[inline(always)]
    pub fn end_steps(self) -> [[Cell; 2]; 2] {
        let (rows, columns) = self.step.direction();
        let [first, second] = self.from.cells();
        let Some(pivot) = self.pivot else {
            return [[first, first.offset(rows, columns)], [second, second.offset(rows, columns)]];
        };
        let free_end = if pivot == first { second } else { first };
        let sideways = |cell: Cell| {
            if self.from.is_upright() { cell.offset(0, columns) } else { cell.offset(rows, 0) }
        };
        let corner = sideways(free_end);
        let landing = sideways(pivot);
        [[free_end, corner], [corner, landing]]
    }
}
