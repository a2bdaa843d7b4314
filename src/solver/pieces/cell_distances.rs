//! How far cells are from each other, for a walk and for a crate, with only the walls in the way.

use super::poses::Poses;
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Layout, Move, SmallBoard, SmallCellSet, Sweep},
};

/// Stands for the distance of a cell that cannot be reached.
pub(super) const FAR: u16 = 200;

/// Distances between all pairs of cells.
pub(super) struct CellDistances<const N: usize> {
    walks: Vec<u16>,
    pushes: Vec<u16>,
    /// By cell index: where one push can take a crate from there.
    next_cells: Vec<SmallCellSet<N>>,
}

impl<const N: usize> CellDistances<N> {
    const CELLS: usize = SmallCellSet::<N>::CELLS;

    pub async fn new(floor: SmallCellSet<N>, pace: &mut WorkCounter) -> Self {
        let mut steps = vec![SmallCellSet::EMPTY; Self::CELLS];
        let mut next_cells = steps.clone();
        for cell in floor.iter() {
            steps[Self::index(cell)] = SmallCellSet::single(cell).grown() & floor;
            next_cells[Self::index(cell)] = pushed_to(floor, cell);
            pace.spend(50 * N).await;
        }
        let walks = Self::all_pairs(floor, &steps, pace).await;
        let pushes = Self::all_pairs(floor, &next_cells, pace).await;
        Self { walks, pushes, next_cells }
    }

    pub fn one_push_from(&self, cell: Cell) -> SmallCellSet<N> {
        self.next_cells[Self::index(cell)]
    }

    /// The steps of a one-cell piece.
    #[inline]
    pub fn walk(&self, from: Cell, to: Cell) -> u32 {
        self.walks[Self::index(from) * Self::CELLS + Self::index(to)].into()
    }

    /// The pushes of a crate that is alone on the board.
    #[inline]
    pub fn push(&self, from: Cell, to: Cell) -> u32 {
        self.pushes[Self::index(from) * Self::CELLS + Self::index(to)].into()
    }

    pub fn bytes(&self) -> usize {
        (self.walks.len() + self.pushes.len()) * size_of::<u16>()
    }

    #[inline]
    fn index(cell: Cell) -> usize {
        SmallCellSet::<N>::index_of(cell)
    }

    /// A breadth-first search from each cell. `next` has, for each cell, those that are one step on.
    async fn all_pairs(
        floor: SmallCellSet<N>,
        next: &[SmallCellSet<N>],
        pace: &mut WorkCounter,
    ) -> Vec<u16> {
        let mut distances = vec![FAR; Self::CELLS * Self::CELLS];
        for start in floor.iter() {
            let row = &mut distances[Self::index(start) * Self::CELLS..][..Self::CELLS];
            let mut layer = SmallCellSet::<N>::single(start);
            let mut seen = layer;
            let mut distance = 0;
            while !layer.is_empty() {
                let mut reached = SmallCellSet::EMPTY;
                for cell in layer.iter() {
                    row[Self::index(cell)] = distance.min(FAR - 1);
                    reached = reached | next[Self::index(cell)];
                }
                layer = reached & !seen;
                seen = seen | reached;
                distance += 1;
            }
            pace.spend(seen.len()).await;
        }
        distances
    }
}

/// Where one move can take a lone crate from `cell`, found by trying the moves around it.
fn pushed_to<const N: usize>(floor: SmallCellSet<N>, cell: Cell) -> SmallCellSet<N> {
    let board = SmallBoard { floor, ..SmallBoard::default() };
    let layout = Layout { crates: SmallCellSet::single(cell), ..Layout::default() };
    let beside = Poses::touching(layout.crates.grown()) & Poses::on(floor & !layout.crates);
    let mut cells = SmallCellSet::EMPTY;
    for pose in beside.iter() {
        for step in Move::ALL {
            if let Ok(moved) = board.step(&layout, Sweep::new(pose, step)) {
                cells = cells | moved.layout.crates;
            }
        }
    }
    cells & !layout.crates
}
