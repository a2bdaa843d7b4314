//! Estimates the moves to go from a position, so that the beam search can rank positions.
//!
//! A [`RobotRoute`] says which plates and pits need a crate, and each is matched with one. The
//! estimate adds up the pushes, and the robot's walk from crate to crate and on to a goal. A bad
//! estimate costs time but never makes an answer wrong, so a new tile needs no change here. Each end
//! of a plank is estimated as a crate.

use hashbrown::HashMap;

use super::{
    cell_distances::{CellDistances, UNREACHABLE},
    crate_paths::CratePaths,
    route::RobotRoute,
};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Layout, Pose, Poses, Position, SmallBoard, SmallCellSet},
};

/// The cost of each part of the estimate, in quarters of a move.
#[derive(Clone, Copy)]
pub(crate) struct EstimateWeights {
    /// Each push that is still to be made.
    pub push: u32,
    /// Each step between one crate's target and the next crate.
    pub travel: u32,
    /// Each crate that is not in place.
    pub delivery: u32,
    /// Whether the route takes a door whenever it can. If not, it takes the cheaper of doors and
    /// pits.
    pub prefers_doors: bool,
}

const QUARTERS_PER_MOVE: u32 = 4;
/// What the route adds for each crate that it needs, on top of that crate's pushes.
const CRATE_OVERHEAD: u32 = 2;
/// The work of finding a route, for each cell of floor.
const ROUTE_WORK_PER_CELL: usize = 32;
/// The work of finding the crates' paths again, for each cell of floor.
const PATHS_WORK_PER_CELL: usize = 8;

/// A crate's cell, and the cell that it should be pushed to.
#[derive(Clone, Copy)]
struct Delivery {
    from: Cell,
    to: Cell,
}

/// The delivery that is nearest to some place.
struct NearestDelivery {
    /// Its index in [`Estimator::deliveries`].
    index: usize,
    /// The steps of a one-cell piece to its crate.
    steps: u32,
}

/// Makes the estimates for one beam search.
pub(super) struct Estimator<const N: usize> {
    board: SmallBoard<N>,
    /// The robot's pose at the start of the search.
    start: Pose,
    start_crates: SmallCellSet<N>,
    weights: EstimateWeights,
    distances: CellDistances<N>,
    /// The routes found so far, by the set of open pits.
    routes: HashMap<SmallCellSet<N>, RobotRoute<N>>,
    /// A buffer for the deliveries of the position that is being estimated.
    deliveries: Vec<Delivery>,
    /// A buffer for the crates that have no delivery yet.
    free_crates: Vec<Cell>,
    /// The work done since the last call of [`Self::take_work`].
    work: usize,
}

impl<const N: usize> Estimator<N> {
    /// Prepares the estimates for a search from `from`.
    pub async fn new(
        board: SmallBoard<N>,
        from: &Position,
        weights: EstimateWeights,
        counter: &mut WorkCounter,
    ) -> Self {
        Self {
            board,
            start: from.pose,
            start_crates: from.layout().movable().cropped(),
            weights,
            distances: CellDistances::new(board.floor, counter).await,
            routes: HashMap::new(),
            deliveries: Vec::new(),
            free_crates: Vec::new(),
            work: 0,
        }
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    /// The memory that its tables take.
    pub fn bytes(&self) -> usize {
        self.distances.bytes() + self.routes.len() * RobotRoute::<N>::BYTES
    }

    /// The estimate for the best of `poses` in `layout`, in quarters of a move.
    pub fn estimate<const P: usize>(&mut self, layout: &Layout<N, P>, poses: Poses<N>) -> u32 {
        let targets = self.route_for(layout.pits).targets;
        let targets_without_crate = self.match_crates(layout.movable(), targets);
        let mut total = targets_without_crate * self.weights.push * u32::from(UNREACHABLE);
        let route = &self.routes[&layout.pits];
        let Some(mut next) = self.delivery_nearest_to_robot(poses) else {
            return total + QUARTERS_PER_MOVE * route.cost_from(poses);
        };
        total += QUARTERS_PER_MOVE * next.steps;
        // The robot makes the deliveries one by one, always the nearest next.
        loop {
            let Delivery { from, to } = self.deliveries.swap_remove(next.index);
            total += self.weights.delivery + self.weights.push * self.distances.push(from, to);
            let Some(nearest) = self.delivery_nearest_to_cell(to) else {
                let at_target = Poses::touching(SmallCellSet::single(to));
                let cost_to_goal = route.cost_from(at_target & Poses::on(self.board.floor));
                return total + QUARTERS_PER_MOVE * cost_to_goal;
            };
            total += self.weights.travel * nearest.steps;
            next = nearest;
        }
    }

    /// The robot's route while `pits` are open. It is computed once for each set of pits.
    fn route_for(&mut self, pits: SmallCellSet<N>) -> &RobotRoute<N> {
        self.routes.entry(pits).or_insert_with(|| {
            let find_paths = |pits| CratePaths::new(&self.distances, self.start_crates, pits);
            let mut paths = find_paths(pits);
            let crate_cost = |cell: Cell| {
                let is_free = self.weights.prefers_doors && self.board.plates.contains(cell);
                if is_free { 0 } else { CRATE_OVERHEAD + paths.cost_to(cell) }
            };
            let mut route = RobotRoute::new(&self.board, pits, self.start, crate_cost);
            self.work += ROUTE_WORK_PER_CELL * self.board.floor.len();
            // If a crate has to cross a pit, another crate must fill that pit first.
            for target in route.targets.iter() {
                let crossed = paths.path_to(target) & pits & !route.targets;
                if !crossed.is_empty() {
                    route.targets = route.targets | crossed;
                    paths = find_paths(pits & !route.targets);
                    self.work += PATHS_WORK_PER_CELL * self.board.floor.len();
                }
            }
            route
        })
    }

    /// Fills `deliveries` with a crate for each target that has none on it yet. Returns how many
    /// targets get no crate.
    fn match_crates(&mut self, crates: SmallCellSet<N>, targets: SmallCellSet<N>) -> u32 {
        self.deliveries.clear();
        self.free_crates.clear();
        self.free_crates.extend(crates.iter());
        self.work += 2 * N + targets.len() * self.free_crates.len() / 4;
        let mut targets_without_crate = 0;
        for to in targets.iter() {
            let pushes = self.free_crates.iter().map(|&from| self.distances.push(from, to));
            if let Some((_, nearest)) = pushes.zip(0..).min() {
                let from = self.free_crates.swap_remove(nearest);
                self.deliveries.push(Delivery { from, to });
            } else {
                targets_without_crate += 1;
            }
        }
        self.swap_crates_while_shorter();
        self.deliveries.retain(|delivery| delivery.from != delivery.to);
        targets_without_crate
    }

    /// Swaps the crates of two deliveries wherever that saves pushes. It can, because the first
    /// targets had the first choice of crates.
    fn swap_crates_while_shorter(&mut self) {
        let pushes = |from: Cell, to: Cell| self.distances.push(from, to);
        let mut has_improved = true;
        while has_improved {
            has_improved = false;
            for first in 0..self.deliveries.len() {
                for second in 0..first {
                    let one = self.deliveries[first];
                    let other = self.deliveries[second];
                    let unswapped = pushes(one.from, one.to) + pushes(other.from, other.to);
                    let swapped = pushes(one.from, other.to) + pushes(other.from, one.to);
                    if swapped < unswapped {
                        self.deliveries[first].from = other.from;
                        self.deliveries[second].from = one.from;
                        has_improved = true;
                    }
                }
            }
        }
    }

    /// The delivery whose crate is the shortest walk from `cell`, if any is left.
    #[inline]
    fn delivery_nearest_to_cell(&self, cell: Cell) -> Option<NearestDelivery> {
        let walks = self.deliveries.iter().map(|delivery| self.distances.walk(cell, delivery.from));
        let (steps, index) = walks.zip(0..).min()?;
        Some(NearestDelivery { index, steps })
    }

    /// The delivery whose crate is the shortest walk from any of `poses`, if there is a delivery.
    fn delivery_nearest_to_robot(&self, poses: Poses<N>) -> Option<NearestDelivery> {
        let crates: SmallCellSet<N> =
            self.deliveries.iter().map(|delivery| delivery.from).collect();
        if crates.is_empty() {
            return None;
        }
        let mut reached = poses.cover();
        for steps in 0..u32::from(UNREACHABLE) {
            reached = reached.grown() & self.board.floor;
            if let Some(cell) = (reached & crates).pop() {
                let index = self.deliveries.iter().position(|delivery| delivery.from == cell)?;
                return Some(NearestDelivery { index, steps });
            }
        }
        Some(NearestDelivery { index: 0, steps: UNREACHABLE.into() })
    }
}
