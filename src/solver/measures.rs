//! What an author wants to know about a board.

use std::sync::Arc;

use super::{Distances, Walk, Wave};
use crate::{
    job::Pace,
    puzzle::{Board, Cell, CellSet, Pose, Puzzle, Tile, Transition},
};

/// Counting optimal solutions stops here.
const MOST_SOLUTIONS: u32 = 1_000_000_000;

/// Drawing a longer ghost path than this would slow every frame.
const LONGEST_WAY: usize = 20_000;

/// The measures of one puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Measures {
    pub par: Option<u32>,
    /// How many move sequences win in par, up to a thousand million.
    pub optimal_solutions: u32,
    /// Par less the steps of a one-cell piece: what the robot's shape costs.
    pub detour: Option<u32>,
    /// The floor that the robot could never cover, even if goals did not stop it.
    pub unreachable: CellSet,
    pub unreachable_count: usize,
    /// The ghost's way to a goal or, with no way through, to the pose nearest to one. Of a very long
    /// one, the beginning.
    pub way: Arc<[Transition]>,
    /// Where that way ends, if it leaves the start.
    pub end: Option<Pose>,
}

impl Measures {
    pub async fn take(puzzle: &Puzzle, pace: &mut Pace) -> Self {
        let Puzzle { board, start } = puzzle;
        let walk = Walk::to_goals(board, pace).await;
        let (unreachable, nearest) = explore(puzzle, &walk, pace).await;
        let mut unreachable_count = 0;
        for _ in unreachable.iter() {
            unreachable_count += 1;
            pace.spend(1).await;
        }

        let mut distances = Distances::search(board, pace).await;
        let par = distances.moves_to_go(*start);
        let optimal_solutions = count_solutions(puzzle, &distances, pace).await;
        if par.is_none() {
            let mut second_best = board.clone();
            second_best.set(nearest, Tile::Goal);
            distances = Distances::search(&second_best, pace).await;
        }
        let (mut way, mut end) = (Vec::new(), None);
        for made in distances.way(&puzzle.first_position()) {
            end = Some(made.to.pose);
            way.extend(Some(made).filter(|_| way.len() < LONGEST_WAY));
            pace.spend(4).await;
        }
        let detour = par.zip(walk.steps_for_robot(board, *start)).map(|(par, steps)| par - steps);
        Self {
            par,
            optimal_solutions,
            detour,
            unreachable,
            unreachable_count,
            way: way.into(),
            end,
        }
    }
}

/// The floor that the robot never covers, and of the rest the cell nearest to a goal.
async fn explore(puzzle: &Puzzle, walk: &Walk, pace: &mut Pace) -> (CellSet, Cell) {
    let board = &puzzle.board;
    let goal = board.goals().iter().next().unwrap_or_default();
    // Where walls seal the goal off even from a one-cell piece, nearness is as the crow flies.
    let remoteness = |cell: Cell| (walk.steps(board, cell), cell.steps_to(goal));
    let mut unreachable = board.floor().clone();
    let mut nearest = puzzle.start.anchor();
    let mut wave = Wave::from_pose(board, puzzle.start);
    while wave.active_tiles() > 0 {
        pace.spend(16 * wave.active_tiles()).await;
        wave.advance(|pose| {
            for cell in pose.cells() {
                if unreachable.contains(cell) {
                    unreachable.set(cell, false);
                    nearest = std::cmp::min_by_key(nearest, cell, |&cell| remoteness(cell));
                }
            }
        });
    }
    (unreachable, nearest)
}

async fn count_solutions(puzzle: &Puzzle, distances: &Distances, pace: &mut Pace) -> u32 {
    let Puzzle { board, start } = puzzle;
    let Some(par) = distances.moves_to_go(*start) else { return 0 };
    let add = |ways: u32, more: u32| (ways + more).min(MOST_SOLUTIONS);
    let mut ways = vec![0_u32; 2 * board.area()];
    ways[board.pose_index(*start)] = 1;
    let mut layer = vec![*start];
    for _ in 0..par {
        for pose in std::mem::take(&mut layer) {
            for next in distances.best_moves(pose).map(|made| made.to.pose) {
                let index = board.pose_index(next);
                if ways[index] == 0 {
                    layer.push(next);
                }
                ways[index] = add(ways[index], ways[board.pose_index(pose)]);
            }
            pace.spend(4).await;
        }
    }
    layer.iter().map(|&pose| ways[board.pose_index(pose)]).fold(0, add)
}

/// Par as it would be with `cell` changed between wall and floor.
pub(crate) async fn par_if_toggled(
    board: &Board,
    start: Pose,
    cell: Cell,
    pace: &mut Pace,
) -> Option<u32> {
    let mut board = board.clone();
    board.toggle(cell);
    Wave::from_goals(&board).paced_run_to(&board, start, pace).await
}
