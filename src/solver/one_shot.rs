//! Solves a puzzle from its start with no `Solver` and no cache, for a caller with one question.

use super::{Budget, ShortestQuery, ShortestSolution, Solution, TooBig, pieces, walls};
use crate::{
    job::{WorkCounter, finish},
    puzzle::{Puzzle, SmallBoard},
};

/// The fewest moves that solve `puzzle`, or `None` if it is unsolvable.
#[inline]
pub(crate) fn par(puzzle: &Puzzle) -> Result<Option<u32>, TooBig> {
    let Some(board) = puzzle.board.small() else {
        return Ok(walls::par(&puzzle.board, puzzle.start));
    };
    let shortest = search_among_pieces(board, puzzle, ShortestQuery::PAR)?;
    Ok(shortest.map(|shortest| shortest.length))
}

/// An optimal solution of `puzzle`, or `None` if it is unsolvable.
#[inline]
pub(crate) fn solve(puzzle: &Puzzle) -> Result<Option<Solution>, TooBig> {
    let moves = match puzzle.board.small() {
        None => walls::solve(&puzzle.board, puzzle.start),
        Some(board) => {
            search_among_pieces(board, puzzle, ShortestQuery::MOVES)?.map(|found| found.moves)
        }
    };
    Ok(moves.map(|moves| Solution::optimal(puzzle.start, moves)))
}

/// Runs one whole exact search. It is not inlined, so that the callers' code for mazes stays small.
#[inline(never)]
fn search_among_pieces(
    board: &SmallBoard,
    puzzle: &Puzzle,
    query: ShortestQuery,
) -> Result<Option<ShortestSolution>, TooBig> {
    let from = puzzle.first_position();
    let mut budget = Budget::ONE_SEARCH;
    let mut counter = WorkCounter::default();
    finish(pieces::find_shortest(board, &from, query, &mut budget, &mut counter))
        .map_err(|_| TooBig)
}
