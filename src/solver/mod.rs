//! Exact breadth-first search, a whole layer of poses at a time, and what is measured with it.
//!
//! [`planes`] states the step once, for an 8×8 tile. [`word`] runs it on a board that is one tile
//! and [`wave`] on a board of many. Every move can be undone, so searches run outward from the
//! goals and the way is then walked forward from the robot.

mod astray;
mod distances;
mod measures;
mod planes;
mod solution;
mod trace;
mod walk;
mod wave;
mod word;

pub(crate) use astray::astray;
pub use distances::Distances;
pub(crate) use measures::{Measures, par_if_toggled};
pub use solution::Solution;
pub(crate) use walk::{Walk, walk_length};
pub(crate) use wave::Wave;

use crate::puzzle::{Board, Pose};

/// The fewest moves from `from` to a goal.
#[inline]
pub(crate) fn par(board: &Board, from: Pose) -> Option<u32> {
    match word::Word::of(board) {
        Some(word) => word.par(from),
        None => wave::par(board, from),
    }
}

/// The way from `from` to a goal that the hint shows.
#[inline]
pub(crate) fn solve(board: &Board, from: Pose) -> Option<Solution> {
    let moves = match word::Word::of(board) {
        Some(word) => word.solve(from),
        None => trace::solve(board, from),
    };
    moves.map(|moves| Solution::new(from, moves))
}
