//! How hard a puzzle is: the moves wasted by a player who always heads for the goal.

use super::WalkDistances;
use crate::{
    job::WorkCounter,
    puzzle::{Pose, Position, Puzzle, Symmetry},
};

/// The moves over par of a player who always takes the untried move that looks nearest to a goal,
/// and backs up when none is left. `None` with no way through, and with pieces, among which
/// moves cannot be backed out of.
///
/// Ties go by the order of the moves, which favours some directions, so this is the mean over the
/// eight ways to lay the board down.
pub(crate) async fn astray(puzzle: &Puzzle, pace: &mut WorkCounter) -> Option<u32> {
    let par =
        (!puzzle.board.has_pieces()).then(|| super::maze_par(&puzzle.board, puzzle.start))??;
    let mut total = 0;
    for symmetry in Symmetry::all() {
        total += greedy_moves(&symmetry.apply(puzzle), pace).await? - par;
    }
    Some(total.div_ceil(8))
}

async fn greedy_moves(puzzle: &Puzzle, pace: &mut WorkCounter) -> Option<u32> {
    let board = &puzzle.board;
    let walk = WalkDistances::to_goals(board, pace).await;
    let looks = |pose: Pose| {
        let [one, other] = pose.cells().map(|cell| walk.steps(board, cell));
        (one.min(other), one.max(other))
    };
    let mut tried = vec![false; 2 * board.area()];
    let (mut trail, mut moves) = (vec![puzzle.start], 0);
    loop {
        let here = *trail.last()?;
        if board.is_won(here) {
            return Some(moves);
        }
        tried[board.pose_index(here)] = true;
        let untried = board
            .legal_moves(&Position::without_pieces(here))
            .map(|made| made.to.pose)
            .filter(|&pose| !tried[board.pose_index(pose)]);
        match untried.min_by_key(|&pose| looks(pose)) {
            Some(next) => trail.push(next),
            None => {
                trail.pop();
            }
        }
        moves += 1;
        pace.spend(8).await;
    }
}
