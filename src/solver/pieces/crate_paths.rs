//! Finds the cheapest path on which some crate can be pushed to each cell. A path over a pit costs
//! extra, because another crate has to fill the pit first.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::cell_distances::{CellDistances, UNREACHABLE};
use crate::puzzle::{Cell, SmallCellSet};

/// The assumed cost of filling a pit on the path, in pushes.
const PIT_COST: u16 = 12;

/// The last push of the cheapest path to a cell.
#[derive(Clone, Copy)]
struct PathEnd {
    /// The cost of the whole path.
    cost: u16,
    /// The cell that the crate comes from, or `None` if it starts here.
    previous: Option<Cell>,
}

/// The cheapest path from any crate to each cell.
pub(super) struct CratePaths<const N: usize> {
    /// One for each cell index.
    ends: Vec<PathEnd>,
}

impl<const N: usize> CratePaths<N> {
    /// Finds the paths by Dijkstra's algorithm, from all `crates` at once.
    pub fn new(
        distances: &CellDistances<N>,
        crates: SmallCellSet<N>,
        pits: SmallCellSet<N>,
    ) -> Self {
        let mut ends =
            vec![PathEnd { cost: UNREACHABLE, previous: None }; SmallCellSet::<N>::CELLS];
        let mut queue: BinaryHeap<Reverse<(u16, Cell, Option<Cell>)>> =
            crates.iter().map(|cell| Reverse((0, cell, None))).collect();
        while let Some(Reverse((cost, cell, previous))) = queue.pop() {
            let end = &mut ends[SmallCellSet::<N>::index_of(cell)];
            if end.cost <= cost {
                continue;
            }
            *end = PathEnd { cost, previous };
            let pit_cost = if pits.contains(cell) { PIT_COST } else { 0 };
            for next in distances.one_push_from(cell).iter() {
                queue.push(Reverse((cost + pit_cost + 1, next, Some(cell))));
            }
        }
        Self { ends }
    }

    /// The cost of the cheapest path to `cell`.
    pub fn cost_to(&self, cell: Cell) -> u32 {
        self.end_at(cell).cost.into()
    }

    /// The cells that the crate passes before it comes to `cell`.
    pub fn path_to(&self, cell: Cell) -> SmallCellSet<N> {
        let previous = |&cell: &Cell| self.end_at(cell).previous;
        std::iter::successors(previous(&cell), previous).collect()
    }

    fn end_at(&self, cell: Cell) -> PathEnd {
        self.ends[SmallCellSet::<N>::index_of(cell)]
    }
}
