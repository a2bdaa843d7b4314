//! The search on boards of walls alone: breadth first, a whole layer of poses at a time.
//!
//! [`planes`] states the step for an 8×8 tile. [`word`] runs it on a board that is one tile, and
//! [`wave`] on a board of many. Every move can be undone, so searches run outward from the goals,
//! and the solution is then walked forward from the robot.

mod distances;
mod planes;
mod trace;
mod walk;
mod wave;
mod word;

pub(crate) use self::{
    distances::MazeDistances,
    walk::{WalkDistances, walk_length},
    wave::TiledBfs,
};
use crate::puzzle::{Board, Move, Pose};

/// The fewest moves from `from` to a goal, with only the walls in the way.
#[inline]
pub(crate) fn par(board: &Board, from: Pose) -> Option<u32> {
    match word::Word::of(board) {
        Some(word) => word.par(from),
        None => wave::par(board, from),
    }
}

/// The shortest solution that the hint shows.
#[inline]
pub(super) fn solve(board: &Board, from: Pose) -> Option<Vec<Move>> {
    match word::Word::of(board) {
        Some(word) => word.solve(from),
        None => trace::solve(board, from),
    }
}
