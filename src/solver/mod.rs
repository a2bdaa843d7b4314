//! Exact breadth-first search, a whole layer of poses at a time, and what is measured with it.
//!
//! [`planes`] states the step once, for an 8×8 tile. [`word`] runs it on a board that is one tile
//! and [`wave`] on a board of many. Every move can be undone, so searches run outward from the
//! goals and the way is then walked forward from the robot. A level with pits, crates, plates or
//! doors has a search of its own, in [`layouts`].

mod astray;
mod budget;
pub(crate) mod clue;
mod distances;
mod layouts;
mod lessons;
mod load;
mod measures;
mod planes;
mod solution;
mod trace;
mod walk;
mod wave;
mod word;

pub(crate) use astray::astray;
pub(crate) use budget::Budget;
pub use budget::TooBig;
pub use distances::Distances;
pub(crate) use layouts::{Field, Layers, Query, shortest};
pub(crate) use lessons::{idle_pieces, needed_tricks};
pub(crate) use load::Load;
pub(crate) use measures::{Measures, par_if_toggled};
pub use solution::Solution;
pub(crate) use walk::{Walk, walk_length};
pub(crate) use wave::Wave;

use crate::{
    job::{Pace, finish},
    puzzle::{Board, Pose, Position},
};

/// A shortest way from `from` on any board.
pub(crate) async fn solve_within(
    board: &Board,
    from: &Position,
    budget: &mut Budget,
    pace: &mut Pace,
) -> Result<Option<Solution>, TooBig> {
    if !board.has_pieces() {
        return Ok(solve(board, from.pose));
    }
    Ok(shortest(board, from, Query::MOVES, budget, pace)
        .await?
        .map(|(_, moves)| Solution::new(from.pose, moves)))
}

/// With no budget, and all but the robot as it starts.
#[inline(never)]
fn among_pieces(board: &Board, from: Pose, query: Query) -> layouts::Found {
    let (from, mut budget) = (board.position_with(from), Budget::UNLIMITED);
    finish(shortest(board, &from, query, &mut budget, &mut Pace::default()))
        .expect("an unlimited budget never runs out")
}

/// The fewest moves from `from` to a goal.
#[inline]
pub(crate) fn par(board: &Board, from: Pose) -> Option<u32> {
    match word::Word::of(board) {
        _ if board.has_pieces() => among_pieces(board, from, Query::PAR).map(|(par, _)| par),
        Some(word) => word.par(from),
        None => wave::par(board, from),
    }
}

/// A shortest way from `from` to a goal. With walls alone, the one that the hint shows.
#[inline]
pub(crate) fn solve(board: &Board, from: Pose) -> Option<Solution> {
    let moves = match word::Word::of(board) {
        _ if board.has_pieces() => among_pieces(board, from, Query::MOVES).map(|(_, moves)| moves),
        Some(word) => word.solve(from),
        None => trace::solve(board, from),
    };
    moves.map(|moves| Solution::new(from, moves))
}
