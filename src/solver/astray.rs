//! Measures astray, the difficulty of a maze: the moves that a player wastes by always heading
//! straight for the goal.

use super::{WalkDistances, walls};
use crate::{
    job::WorkCounter,
    puzzle::{Pose, Position, Puzzle, Symmetry},
};

/// The number of ways to mirror and rotate a board.
const SYMMETRIES: u32 = 8;
/// The work of choosing one move.
const WORK_PER_MOVE: usize = 8;

/// The moves over par of a greedy player, who always takes the untried move that looks nearest to a
/// goal, and goes back when none is left.
///
/// Ties go by the order of the moves, which favours some directions. So this is the mean over the
/// board's mirrorings and rotations, rounded up.
///
/// Returns `None` if the puzzle is unsolvable, or if it has pieces, since a player cannot go back
/// from every move there.
pub(crate) async fn astray(puzzle: &Puzzle, counter: &mut WorkCounter) -> Option<u32> {
    if puzzle.board.has_pieces() {
        return None;
    }
    let par = walls::par(&puzzle.board, puzzle.start)?;
    let mut wasted_moves = 0;
    for symmetry in Symmetry::all() {
        let moves = count_greedy_moves(&symmetry.apply(puzzle), counter).await?;
        wasted_moves += moves - par;
    }
    Some(wasted_moves.div_ceil(SYMMETRIES))
}

/// The moves that a greedy depth-first search makes until it wins. Moves back count too.
async fn count_greedy_moves(puzzle: &Puzzle, counter: &mut WorkCounter) -> Option<u32> {
    let board = &puzzle.board;
    let walk = WalkDistances::to_goals(board, counter).await;
    // The robot's nearer end decides how near a pose looks, and the other end breaks ties.
    let apparent_distance = |pose: Pose| {
        let [one, other] = pose.cells().map(|cell| walk.steps(board, cell));
        (one.min(other), one.max(other))
    };

    let mut visited = vec![false; 2 * board.area()];
    let mut stack = vec![puzzle.start];
    let mut moves = 0;
    while let Some(&here) = stack.last() {
        if board.is_won(here) {
            return Some(moves);
        }
        visited[board.pose_index(here)] = true;
        let nearest_unvisited = board
            .legal_moves(&Position::without_pieces(here))
            .map(|transition| transition.to.pose)
            .filter(|&pose| !visited[board.pose_index(pose)])
            .min_by_key(|&pose| apparent_distance(pose));
        if let Some(next) = nearest_unvisited {
            stack.push(next);
        } else {
            stack.pop();
        }
        moves += 1;
        counter.spend(WORK_PER_MOVE).await;
    }
    None
}
