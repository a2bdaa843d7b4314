//! Counts the optimal solutions of a puzzle.
//!
//! Both counts go forward from the start, one move at a time, and take only moves that bring the
//! robot nearer to a goal. The paths to a position are the sum of the paths to the positions before it.

use std::mem;

use hashbrown::HashMap;

use super::{Answer, Budget, DistanceTable, MazeDistances};
use crate::{
    job::WorkCounter,
    puzzle::{Position, Puzzle},
};

/// Counting stops at this many solutions.
const MAX_SOLUTIONS: u32 = 1_000_000_000;

/// The work of one pose in a maze.
const WORK_PER_POSE: usize = 4;
/// The work of one position among pieces, which is stored whole here.
const WORK_PER_POSITION: usize = 60;
/// The memory of such a position.
const BYTES_PER_POSITION: usize = 1000;

/// The number of optimal solutions of a maze.
pub(super) async fn count_in_maze(
    puzzle: &Puzzle,
    distances: &MazeDistances,
    counter: &mut WorkCounter,
) -> u32 {
    let Puzzle { board, start } = puzzle;
    let Some(par) = distances.moves_to_go(*start) else { return 0 };
    let mut paths_to = vec![0_u32; 2 * board.area()];
    paths_to[board.pose_index(*start)] = 1;
    let mut layer = vec![*start];
    for _ in 0..par {
        for pose in mem::take(&mut layer) {
            let paths_here = paths_to[board.pose_index(pose)];
            for transition in distances.best_moves(pose) {
                let next = transition.to.pose;
                let paths = &mut paths_to[board.pose_index(next)];
                if *paths == 0 {
                    layer.push(next);
                }
                *paths = add_capped(*paths, paths_here);
            }
            counter.spend(WORK_PER_POSE).await;
        }
    }
    layer.iter().map(|&pose| paths_to[board.pose_index(pose)]).fold(0, add_capped)
}

/// The number of optimal solutions of a puzzle with pieces, or `None` if they lead through more
/// positions than `budget` allows.
pub(super) async fn count_among_pieces(
    puzzle: &Puzzle,
    table: &DistanceTable,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Option<u32> {
    let start = puzzle.first_position();
    let par = match table.answer(&start) {
        Answer::Exactly(par) => par,
        Answer::DeadEnd => return Some(0),
        Answer::AtMost(_) | Answer::Unknown => return None,
    };
    let mut layer: HashMap<Position, u32> = HashMap::from([(start, 1)]);
    for moves_to_go in (0..par).rev() {
        for (position, paths_here) in mem::take(&mut layer) {
            for transition in puzzle.board.legal_moves(&position) {
                if table.answer(&transition.to) == Answer::Exactly(moves_to_go) {
                    let paths = layer.entry(transition.to).or_default();
                    *paths = add_capped(*paths, paths_here);
                }
            }
            budget.spend(WORK_PER_POSITION, layer.len() * BYTES_PER_POSITION).ok()?;
            counter.spend(WORK_PER_POSITION).await;
        }
    }
    Some(layer.into_values().fold(0, add_capped))
}

fn add_capped(one: u32, other: u32) -> u32 {
    (one + other).min(MAX_SOLUTIONS)
}
