//! A guess at the moves to go, by which the beam search ranks positions.
//!
//! The [`Route`] says which plates and pits need a crate. Each is matched with one, and the guess is
//! the pushes, and the robot's tour from crate to crate and on to a goal. A bad guess costs time, and
//! never makes an answer wrong, so a new tile needs no change here.

use hashbrown::HashMap;

use super::{
    cell_distances::{CellDistances, FAR},
    crate_paths::CratePaths,
    poses::Poses,
    route::Route,
};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Layout, Pose, Position, SmallBoard, SmallCellSet},
};

/// What the parts of the guess count, in quarters of a move.
#[derive(Clone, Copy)]
pub(crate) struct Weights {
    /// Each push that is still to be made.
    pub push: u32,
    /// Each step between one crate's target and the next crate.
    pub travel: u32,
    /// Each crate that is not in place.
    pub errand: u32,
    /// Whether the route takes a door if it can. If not, it weighs a door against the pits.
    pub prefers_doors: bool,
}

/// A move, in the unit of [`Weights`].
const MOVE: u32 = 4;

/// A crate, and where it should go.
#[derive(Clone, Copy)]
struct Errand {
    from: Cell,
    to: Cell,
}

pub(super) struct Estimator<const N: usize> {
    board: SmallBoard<N>,
    start: Pose,
    first_crates: SmallCellSet<N>,
    weights: Weights,
    distances: CellDistances<N>,
    /// By the pits that are open.
    routes: HashMap<SmallCellSet<N>, Route<N>>,
    errands: Vec<Errand>,
    free_crates: Vec<Cell>,
    work: usize,
}

impl<const N: usize> Estimator<N> {
    pub async fn new(
        board: SmallBoard<N>,
        from: &Position,
        weights: Weights,
        pace: &mut WorkCounter,
    ) -> Self {
        Self {
            board,
            start: from.pose,
            first_crates: from.layout().cropped().movable(),
            weights,
            distances: CellDistances::new(board.floor, pace).await,
            routes: HashMap::new(),
            errands: Vec::new(),
            free_crates: Vec::new(),
            work: 0,
        }
    }

    /// The work done since the last call.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    pub fn bytes(&self) -> usize {
        self.distances.bytes() + self.routes.len() * Route::<N>::BYTES
    }

    /// The guess for the best of `poses` in `layout`, in quarters of a move.
    pub fn moves_to_go(&mut self, layout: &Layout<N>, poses: Poses<N>) -> u32 {
        let targets = self.route(layout.pits).targets;
        let unmatched = self.match_crates(layout.movable(), targets);
        let mut guess = unmatched * self.weights.push * u32::from(FAR);
        let route = &self.routes[&layout.pits];
        let Some((steps, mut next)) = self.nearest_errand(poses) else {
            return guess + MOVE * route.cost_from(poses);
        };
        guess += MOVE * steps;
        loop {
            let Errand { from, to } = self.errands.swap_remove(next);
            guess += self.weights.errand + self.weights.push * self.distances.push(from, to);
            let walks = self.errands.iter().map(|errand| self.distances.walk(to, errand.from));
            let Some((steps, nearest)) = walks.zip(0..).min() else {
                let at_target = Poses::touching(SmallCellSet::single(to));
                return guess + MOVE * route.cost_from(at_target & Poses::on(self.board.floor));
            };
            guess += self.weights.travel * steps;
            next = nearest;
        }
    }

    fn route(&mut self, pits: SmallCellSet<N>) -> &Route<N> {
        self.routes.entry(pits).or_insert_with(|| {
            let find_paths = |pits| CratePaths::new(&self.distances, self.first_crates, pits);
            let mut paths = find_paths(pits);
            let price = |cell: Cell| {
                let is_free = self.weights.prefers_doors && self.board.plates.contains(cell);
                if is_free { 0 } else { 2 + paths.cost_to(cell) }
            };
            let mut route = Route::new(&self.board, pits, self.start, price);
            self.work += 32 * self.board.floor.len();
            // A crate that has to cross a pit needs another to fill that first.
            for target in route.targets.iter() {
                let crossed = paths.path_to(target) & pits & !route.targets;
                if !crossed.is_empty() {
                    route.targets = route.targets | crossed;
                    paths = find_paths(pits & !route.targets);
                    self.work += 8 * self.board.floor.len();
                }
            }
            route
        })
    }

    /// Fills `errands` with a crate for each target that has none on it, and returns how many
    /// targets are left without one.
    fn match_crates(&mut self, crates: SmallCellSet<N>, targets: SmallCellSet<N>) -> u32 {
        let push = |from: Cell, to: Cell| self.distances.push(from, to);
        self.errands.clear();
        self.free_crates.clear();
        self.free_crates.extend(crates.iter());
        self.work += 2 * N + targets.len() * self.free_crates.len() / 4;
        let mut unmatched = 0;
        for to in targets.iter() {
            match self.free_crates.iter().map(|&from| push(from, to)).zip(0..).min() {
                Some((_, nearest)) => {
                    self.errands.push(Errand { from: self.free_crates.swap_remove(nearest), to });
                }
                None => unmatched += 1,
            }
        }
        // The first targets had the first choice, so two errands may be shorter with their crates swapped.
        let mut has_improved = true;
        while has_improved {
            has_improved = false;
            for first in 0..self.errands.len() {
                for second in 0..first {
                    let [one, other] = [self.errands[first], self.errands[second]];
                    let swapped = push(one.from, other.to) + push(other.from, one.to);
                    if swapped < push(one.from, one.to) + push(other.from, other.to) {
                        self.errands[first].from = other.from;
                        self.errands[second].from = one.from;
                        has_improved = true;
                    }
                }
            }
        }
        self.errands.retain(|errand| errand.from != errand.to);
        unmatched
    }

    /// The steps from the nearest of `poses` to a crate that has an errand, and that errand.
    fn nearest_errand(&self, poses: Poses<N>) -> Option<(u32, usize)> {
        let crates: SmallCellSet<N> = self.errands.iter().map(|errand| errand.from).collect();
        if crates.is_empty() {
            return None;
        }
        let mut reached = poses.cover();
        for steps in 0..u32::from(FAR) {
            reached = reached.grown() & self.board.floor;
            if let Some(cell) = (reached & crates).pop() {
                return Some((steps, self.errands.iter().position(|errand| errand.from == cell)?));
            }
        }
        Some((FAR.into(), 0))
    }
}
