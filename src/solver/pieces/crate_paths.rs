//! The cheapest way to bring a crate to each cell, when a pit on the way has to be filled first.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::cell_distances::{CellDistances, FAR};
use crate::puzzle::{Cell, SmallCellSet};

/// What filling a pit on the way is taken to cost, in pushes.
const PIT_COST: u16 = 12;

pub(super) struct CratePaths<const N: usize> {
    /// By cell index: the cost, and the cell that the crate comes from.
    steps: Vec<(u16, Option<Cell>)>,
}

impl<const N: usize> CratePaths<N> {
    /// Dijkstra's algorithm, from all `crates` at once.
    pub fn new(
        distances: &CellDistances<N>,
        crates: SmallCellSet<N>,
        pits: SmallCellSet<N>,
    ) -> Self {
        let mut steps = vec![(FAR, None); SmallCellSet::<N>::CELLS];
        let mut queue: BinaryHeap<Reverse<(u16, Cell, Option<Cell>)>> =
            crates.iter().map(|cell| Reverse((0, cell, None))).collect();
        while let Some(Reverse((cost, cell, previous))) = queue.pop() {
            let step = &mut steps[SmallCellSet::<N>::index_of(cell)];
            if step.0 <= cost {
                continue;
            }
            *step = (cost, previous);
            let onward = cost + 1 + if pits.contains(cell) { PIT_COST } else { 0 };
            for next in distances.one_push_from(cell).iter() {
                queue.push(Reverse((onward, next, Some(cell))));
            }
        }
        Self { steps }
    }

    pub fn cost_to(&self, cell: Cell) -> u32 {
        self.steps[SmallCellSet::<N>::index_of(cell)].0.into()
    }

    /// The cells that the crate passes before it comes to `cell`.
    pub fn path_to(&self, cell: Cell) -> SmallCellSet<N> {
        let previous = |&cell: &Cell| self.steps[SmallCellSet::<N>::index_of(cell)].1;
        std::iter::successors(previous(&cell), previous).collect()
    }
}
