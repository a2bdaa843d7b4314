//! Finds the robot's cheapest route to a goal, assuming that a crate can be brought to any pit or
//! plate at a cost. The beam search uses it to guess where the crates have to go.

use std::{cmp::Reverse, collections::BinaryHeap};

use crate::puzzle::{Cell, Layout, Move, Obstacle, Pose, Poses, SmallBoard, SmallCellSet, Sweep};

/// The cost of a pose that has no route. Every real cost is capped below it.
const NO_ROUTE: u16 = 10_000;

/// The cheapest routes for one set of open pits. A route may use a move that a pit or a shut door
/// blocks, and then pays for bringing crates to that pit or to the plates.
pub(super) struct RobotRoute<const N: usize> {
    /// For each pose index: the cost of the cheapest route from there.
    costs: Vec<u16>,
    /// The pits and plates on which the route from the start needs a crate.
    pub targets: SmallCellSet<N>,
}

impl<const N: usize> RobotRoute<N> {
    const POSES: usize = 2 * SmallCellSet::<N>::CELLS;
    /// The memory that one route takes.
    pub const BYTES: usize = size_of::<Self>() + Self::POSES * size_of::<u16>();

    /// Finds the routes by Dijkstra's algorithm, backwards from the goals. `crate_cost` gives the
    /// cost of bringing a crate to a cell.
    pub fn new(
        board: &SmallBoard<N>,
        pits: SmallCellSet<N>,
        start: Pose,
        crate_cost: impl Fn(Cell) -> u32,
    ) -> Self {
        let layout = Layout::new(SmallCellSet::EMPTY, pits);
        let mut costs = vec![NO_ROUTE; Self::POSES];
        let mut next_moves = vec![None; Self::POSES];
        let winning = board.winning_poses();
        let mut queue: BinaryHeap<Reverse<(u16, Pose, Option<Move>)>> =
            winning.iter().map(|pose| Reverse((0, pose, None))).collect();
        let standing = Poses::on(board.floor);
        while let Some(Reverse((cost, pose, next_move))) = queue.pop() {
            if costs[Self::index(pose)] <= cost {
                continue;
            }
            costs[Self::index(pose)] = cost;
            next_moves[Self::index(pose)] = next_move;
            for step in Move::ALL {
                let from = pose.after(step.opposite());
                if !standing.contains(from) || costs[Self::index(from)] < NO_ROUTE {
                    continue;
                }
                if let Some(cells) = cells_needing_crates(board, &layout, Sweep::new(from, step)) {
                    let cost_of_crates: u32 = cells.iter().map(&crate_cost).sum();
                    let total = u32::from(cost) + 1 + cost_of_crates;
                    let total = total.min(u32::from(NO_ROUTE) - 1) as u16;
                    queue.push(Reverse((total, from, Some(step))));
                }
            }
        }

        Self { costs, targets: Self::collect_targets(board, pits, start, &next_moves) }
    }

    /// Follows `next_moves` from `start` to a goal, and collects the cells that need a crate.
    fn collect_targets(
        board: &SmallBoard<N>,
        pits: SmallCellSet<N>,
        start: Pose,
        next_moves: &[Option<Move>],
    ) -> SmallCellSet<N> {
        let mut targets = SmallCellSet::EMPTY;
        let mut pose = start;
        while let Some(&Some(step)) = next_moves.get(Self::index(pose)) {
            let layout = Layout::new(SmallCellSet::EMPTY, pits & !targets);
            if let Some(cells) = cells_needing_crates(board, &layout, Sweep::new(pose, step)) {
                targets = targets | cells;
            }
            pose = pose.after(step);
        }
        targets
    }

    /// The lowest cost from any of `poses`.
    pub fn cost_from(&self, poses: Poses<N>) -> u32 {
        let costs = poses.iter().map(|pose| self.costs[Self::index(pose)]);
        costs.min().unwrap_or(NO_ROUTE).into()
    }

    fn index(pose: Pose) -> usize {
        2 * SmallCellSet::<N>::index_of(pose.anchor()) + usize::from(pose.is_upright())
    }
}

/// The cells that crates would have to cover for the rules to allow `sweep`, or `None` if that would
/// not help.
fn cells_needing_crates<const N: usize>(
    board: &SmallBoard<N>,
    layout: &Layout<N, 0>,
    sweep: Sweep,
) -> Option<SmallCellSet<N>> {
    let Err(refusal) = board.step(layout, sweep) else { return Some(SmallCellSet::EMPTY) };
    let hits_wall = sweep.end_steps().iter().any(|&[_, cell]| !board.floor.contains(cell));
    if hits_wall {
        return None;
    }
    match refusal.obstacle {
        Obstacle::ShutDoor => Some(board.uncovered_plates(layout, sweep.from)),
        Obstacle::NoGround | Obstacle::HangingPivot => Some(SmallCellSet::single(refusal.by)),
        Obstacle::Wall
        | Obstacle::Edge
        | Obstacle::Crate
        | Obstacle::Plank
        | Obstacle::PlankInTurn => None,
    }
}
