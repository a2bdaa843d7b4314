//! Tables of the distances between all pairs of cells, for a walk and for a pushed crate, with only
//! the walls in the way. The beam search builds its estimates from them.

use crate::{
    job::WorkCounter,
    puzzle::{Cell, Layout, Move, Poses, SmallBoard, SmallCellSet, Sweep},
};

/// The distance of a cell that cannot be reached. Every real distance is capped below it.
pub(super) const UNREACHABLE: u16 = 200;

/// The work of trying the pushes around one cell, for each `u64` in a set of cells.
const PUSH_TRIAL_WORK: usize = 50;

/// Distances between all pairs of cells.
pub(super) struct CellDistances<const N: usize> {
    /// The steps of a one-cell piece, in one row for each cell that it starts from.
    walks: Vec<u16>,
    /// The pushes of a lone crate, in the same order.
    pushes: Vec<u16>,
    /// For each cell index: the cells that one push can take a crate to from there.
    push_targets: Vec<SmallCellSet<N>>,
}

impl<const N: usize> CellDistances<N> {
    const CELLS: usize = SmallCellSet::<N>::CELLS;

    /// Computes both tables for a board whose cells without a wall are `floor`.
    pub async fn new(floor: SmallCellSet<N>, counter: &mut WorkCounter) -> Self {
        let mut neighbours = vec![SmallCellSet::EMPTY; Self::CELLS];
        let mut push_targets = neighbours.clone();
        for cell in floor.iter() {
            neighbours[Self::index(cell)] = SmallCellSet::single(cell).grown() & floor;
            push_targets[Self::index(cell)] = find_push_targets(floor, cell);
            counter.spend(PUSH_TRIAL_WORK * N).await;
        }
        let walks = Self::all_pairs(floor, &neighbours, counter).await;
        let pushes = Self::all_pairs(floor, &push_targets, counter).await;
        Self { walks, pushes, push_targets }
    }

    /// The cells that one push can take a crate to from `cell`.
    pub fn one_push_from(&self, cell: Cell) -> SmallCellSet<N> {
        self.push_targets[Self::index(cell)]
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

    /// The memory that the tables take.
    pub fn bytes(&self) -> usize {
        (self.walks.len() + self.pushes.len()) * size_of::<u16>()
    }

    #[inline]
    fn index(cell: Cell) -> usize {
        SmallCellSet::<N>::index_of(cell)
    }

    /// Runs a breadth-first search from each cell. `next` has, for each cell index, the cells that
    /// are one step away.
    async fn all_pairs(
        floor: SmallCellSet<N>,
        next: &[SmallCellSet<N>],
        counter: &mut WorkCounter,
    ) -> Vec<u16> {
        let mut distances = vec![UNREACHABLE; Self::CELLS * Self::CELLS];
        for start in floor.iter() {
            let row = &mut distances[Self::index(start) * Self::CELLS..][..Self::CELLS];
            let mut layer = SmallCellSet::<N>::single(start);
            let mut seen = layer;
            let mut distance = 0;
            while !layer.is_empty() {
                let mut reached = SmallCellSet::EMPTY;
                for cell in layer.iter() {
                    row[Self::index(cell)] = distance.min(UNREACHABLE - 1);
                    reached = reached | next[Self::index(cell)];
                }
                layer = reached & !seen;
                seen = seen | reached;
                distance += 1;
            }
            counter.spend(seen.len()).await;
        }
        distances
    }
}

/// Where one move can take a lone crate from `cell`, found by trying the moves around it.
fn find_push_targets<const N: usize>(floor: SmallCellSet<N>, cell: Cell) -> SmallCellSet<N> {
    let board = SmallBoard { floor, ..SmallBoard::default() };
    let layout = Layout::<N, 0>::new(SmallCellSet::single(cell), SmallCellSet::EMPTY);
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
