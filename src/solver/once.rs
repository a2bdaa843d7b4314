//! The solver's search without its cache, for a caller that has only one question.

use super::{Budget, Query, Shortest, Solution, TooBig, pieces, walls};
use crate::{
    job::{WorkCounter, finish},
    puzzle::Puzzle,
};

/// The fewest moves that solve `puzzle`.
#[inline]
pub(crate) fn par(puzzle: &Puzzle) -> Result<Option<u32>, TooBig> {
    if !puzzle.board.has_pieces() {
        return Ok(walls::par(&puzzle.board, puzzle.start));
    }
    Ok(search_once(puzzle, Query::PAR)?.map(|shortest| shortest.length))
}

/// An optimal solution of `puzzle`.
#[inline]
pub(crate) fn solve(puzzle: &Puzzle) -> Result<Option<Solution>, TooBig> {
    let moves = match puzzle.board.has_pieces() {
        true => search_once(puzzle, Query::MOVES)?.map(|shortest| shortest.moves),
        false => walls::solve(&puzzle.board, puzzle.start),
    };
    Ok(moves.map(|moves| Solution::optimal(puzzle.start, moves)))
}

/// Not inlined, so that the search for walls alone stays small.
#[inline(never)]
fn search_once(puzzle: &Puzzle, query: Query) -> Result<Option<Shortest>, TooBig> {
    let board = puzzle.board.small().ok_or(TooBig)?;
    let from = puzzle.first_position();
    let mut budget = Budget::ONE_SEARCH;
    finish(pieces::shortest(board, &from, query, &mut budget, &mut WorkCounter::default()))
        .map_err(|_| TooBig)
}
