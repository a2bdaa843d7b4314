//! Solves mazes, which are boards of walls alone. The search is breadth-first, and uses bit
//! operations to move a whole layer of poses at once.
//!
//! [`block`] defines that step for a block of 8×8 cells. [`one_block`] runs it on a board that fits
//! one block, and [`block_bfs`] on a larger board. Every move in a maze can be undone, so the
//! searches run outward from the goals, and the solution is then traced forward from the robot.

mod block;
mod block_bfs;
mod distances;
mod one_block;
mod trace;
mod walk;

use self::one_block::OneBlockMaze;
pub(crate) use self::{
    block_bfs::BlockBfs,
    distances::MazeDistances,
    walk::{WalkDistances, walk_length},
};
use crate::puzzle::{Board, Move, Pose};

/// The fewest moves from `from` to a goal, with only the walls in the way.
#[inline]
pub(crate) fn par(board: &Board, from: Pose) -> Option<u32> {
    match OneBlockMaze::from_board(board) {
        Some(maze) => maze.par(from),
        None => block_bfs::par(board, from),
    }
}

/// The shortest solution that the hint shows: each move is the first best one in [`Move::ALL`].
#[inline]
pub(super) fn solve(board: &Board, from: Pose) -> Option<Vec<Move>> {
    match OneBlockMaze::from_board(board) {
        Some(maze) => maze.solve(from),
        None => trace::solve(board, from),
    }
}
