//! Clearing away the pieces and walls that a level does not use.

use super::{
    Find,
    judge::{Judge, search},
};
use crate::{
    generator::tidy::fill_pockets,
    job::WorkCounter,
    puzzle::{Cell, Puzzle, Tile},
    solver::{Query, TooBig},
};

/// Makes floor or wall of each piece that could be one with no change to par: the one that meets
/// more of the order, and floor of equals. `None` if a board on the way is too big to search.
pub(super) async fn take_off_spare_pieces(
    puzzle: &Puzzle,
    judge: &Judge,
    pace: &mut WorkCounter,
) -> Option<Find> {
    let verdict = judge.weigh(puzzle, i32::MIN, pace).await?;
    let mut find = Find { puzzle: puzzle.clone(), verdict };
    while let Some(simpler) = without_a_spare_piece(&find, pace).await.ok()? {
        let mut best: Option<Find> = None;
        for puzzle in simpler {
            let verdict = judge.weigh(&puzzle, i32::MIN, pace).await?;
            best = super::better(best, Find { puzzle, verdict });
        }
        find = best?;
    }
    Some(find)
}

/// The one or two boards of the same par that lack the first spare piece, if there is any.
async fn without_a_spare_piece(
    find: &Find,
    pace: &mut WorkCounter,
) -> Result<Option<Vec<Puzzle>>, TooBig> {
    let (board, par) = (&find.puzzle.board, find.verdict.par);
    let query = Query { most_moves: par as usize, ..Query::PAR };
    let pieces: Vec<Cell> = Tile::pieces().flat_map(|piece| board.cells_of(piece)).collect();
    for cell in pieces {
        let mut simpler = Vec::new();
        for tile in [Tile::Floor, Tile::Wall] {
            let mut puzzle = find.puzzle.clone();
            puzzle.board.set(cell, tile);
            if search(&puzzle, query, pace).await?.is_some_and(|(moves, _)| moves == par) {
                simpler.push(puzzle);
            }
        }
        if !simpler.is_empty() {
            return Ok(Some(simpler));
        }
    }
    Ok(None)
}

/// Fills sealed pockets, then removes each wall beside floor whose going costs the level nothing:
/// not its par, nor a wish, nor the use of a piece.
pub(crate) async fn clear_walls(mut find: Find, judge: &Judge, pace: &mut WorkCounter) -> Find {
    fill_pockets(&mut find.puzzle, pace).await;
    let mut tried = vec![false; find.puzzle.board.area()];
    loop {
        let board = &find.puzzle.board;
        let is_next = |&cell: &Cell| !tried[board.index(cell)] && board.is_exposed_wall(cell);
        let Some(cell) = board.cells().find(is_next) else { return find };
        tried[board.index(cell)] = true;
        let mut puzzle = find.puzzle.clone();
        puzzle.board.toggle(cell);
        let Some(verdict) = judge.weigh(&puzzle, find.verdict.score, pace).await else { continue };
        let opened = Find { puzzle, verdict };
        if opened.verdict.par == find.verdict.par
            && opened.rank() >= find.rank()
            && without_a_spare_piece(&opened, pace).await.is_ok_and(|spare| spare.is_none())
        {
            find = opened;
        }
    }
}
