//! The robot's way to a goal if crates would go where they are needed, and where that is.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::poses::Poses;
use crate::puzzle::{Cell, Layout, Move, Obstacle, Pose, SmallBoard, SmallCellSet, Sweep};

/// Stands for the cost of a pose that has no route.
const NO_ROUTE: u16 = 10_000;

/// A cheapest route for one set of open pits. A move that a pit or a shut door refuses is allowed,
/// at the price of covering that pit or the plates.
pub(super) struct Route<const N: usize> {
    /// By pose index.
    costs: Vec<u16>,
    /// The pits and plates that the route from the start needs covered.
    pub targets: SmallCellSet<N>,
}

impl<const N: usize> Route<N> {
    const POSES: usize = 2 * SmallCellSet::<N>::CELLS;
    pub const BYTES: usize = size_of::<Self>() + Self::POSES * size_of::<u16>();

    /// `price` says what it costs to bring a crate to a cell.
    pub fn new(
        board: &SmallBoard<N>,
        pits: SmallCellSet<N>,
        start: Pose,
        price: impl Fn(Cell) -> u32,
    ) -> Self {
        let layout = Layout { pits, ..Layout::default() };
        let mut costs = vec![NO_ROUTE; Self::POSES];
        let mut next_moves = vec![None; Self::POSES];
        let winning = Poses::winning(board);
        let mut queue: BinaryHeap<Reverse<(u16, Pose, Option<Move>)>> =
            winning.iter().map(|pose| Reverse((0, pose, None))).collect();
        let standing = Poses::on(board.floor);
        // Dijkstra's algorithm, backwards from the goals.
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
                if let Some(cells) = to_cover(board, &layout, Sweep::new(from, step)) {
                    let total = u32::from(cost) + 1 + cells.iter().map(&price).sum::<u32>();
                    let total = total.min(u32::from(NO_ROUTE) - 1) as u16;
                    queue.push(Reverse((total, from, Some(step))));
                }
            }
        }

        let mut targets = SmallCellSet::EMPTY;
        let mut pose = start;
        while let Some(&Some(step)) = next_moves.get(Self::index(pose)) {
            let layout = Layout { pits: pits & !targets, ..Layout::default() };
            targets =
                targets | to_cover(board, &layout, Sweep::new(pose, step)).unwrap_or_default();
            pose = pose.after(step);
        }
        Self { costs, targets }
    }

    /// The cost from the nearest of `poses`.
    pub fn cost_from(&self, poses: Poses<N>) -> u32 {
        poses.iter().map(|pose| self.costs[Self::index(pose)]).min().unwrap_or(NO_ROUTE).into()
    }

    fn index(pose: Pose) -> usize {
        2 * SmallCellSet::<N>::index_of(pose.anchor()) + usize::from(pose.is_upright())
    }
}

/// The cells that crates would have to cover for the rules to allow `sweep`, or `None` if that would
/// not help.
fn to_cover<const N: usize>(
    board: &SmallBoard<N>,
    layout: &Layout<N>,
    sweep: Sweep,
) -> Option<SmallCellSet<N>> {
    let Err(refusal) = board.step(layout, sweep) else { return Some(SmallCellSet::EMPTY) };
    let strokes = sweep.end_steps();
    if !strokes.iter().all(|&[_, cell]| board.floor.contains(cell)) {
        return None;
    }
    match refusal.obstacle {
        Obstacle::ShutDoor => Some(board.uncovered_plates(layout, sweep.from)),
        Obstacle::NoGround | Obstacle::HangingPivot => Some(SmallCellSet::single(refusal.by)),
        _ => None,
    }
}
