//! Removes the pieces and walls that a generated level does not use.

use super::{
    scorer::{ScoredPuzzle, Scorer},
    searches::SearchBudget,
    tidy::fill_pockets,
};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Puzzle, Tile},
    solver::{BiteQuery, ShortestQuery, TooBig},
};

/// Replaces each spare piece, which is one that can be floor or wall with no change to par. It
/// takes the tile that ranks higher, and floor in a tie. Returns `None` if one of the boards is too
/// big to search.
pub(super) async fn remove_spare_pieces(
    puzzle: &Puzzle,
    scorer: &Scorer,
    counter: &mut WorkCounter,
) -> Option<ScoredPuzzle> {
    let evaluation = scorer.evaluate(puzzle, i32::MIN, BiteQuery::ESTIMATE, counter).await?;
    let mut level = ScoredPuzzle { puzzle: puzzle.clone(), evaluation };
    while let Some(simpler) = without_a_spare_piece(&level, counter).await.ok()? {
        let mut best: Option<ScoredPuzzle> = None;
        for puzzle in simpler {
            let evaluation =
                scorer.evaluate(&puzzle, i32::MIN, BiteQuery::ESTIMATE, counter).await?;
            ScoredPuzzle { puzzle, evaluation }.keep_if_better(&mut best);
        }
        level = best?;
    }
    Some(level)
}

/// Finds the first spare piece, and returns the one or two boards of the same par that have floor
/// or wall in its place. Returns `None` if no piece is spare.
async fn without_a_spare_piece(
    level: &ScoredPuzzle,
    counter: &mut WorkCounter,
) -> Result<Option<Vec<Puzzle>>, TooBig> {
    let board = &level.puzzle.board;
    let par = level.evaluation.par;
    let query = ShortestQuery { max_moves: par as usize, ..ShortestQuery::PAR };
    let pieces: Vec<Cell> = Tile::pieces().flat_map(|piece| board.cells_of(piece)).collect();
    for cell in pieces {
        let cells = board.tile(cell).cells_covered(cell);
        if cell != cells[0] {
            // This is the second half of a plank, which is tried at its first.
            continue;
        }
        let mut simpler = Vec::new();
        for tile in [Tile::Floor, Tile::Wall] {
            let mut puzzle = level.puzzle.clone();
            for cell in cells {
                puzzle.board.set(cell, tile);
            }
            let shortest = SearchBudget::NEW_LEVEL.find_shortest(&puzzle, query, counter).await?;
            if shortest.is_some_and(|shortest| shortest.length == par) {
                simpler.push(puzzle);
            }
        }
        if !simpler.is_empty() {
            return Ok(Some(simpler));
        }
    }
    Ok(None)
}

/// Fills the floor that cannot be reached. Then removes each wall beside floor, unless that changes
/// par, lowers the level's rank, or makes a piece spare.
pub(super) async fn remove_spare_walls(
    mut level: ScoredPuzzle,
    scorer: &Scorer,
    counter: &mut WorkCounter,
) -> ScoredPuzzle {
    fill_pockets(&mut level.puzzle, counter).await;
    let mut tried = vec![false; level.puzzle.board.area()];
    loop {
        let board = &level.puzzle.board;
        let is_next = |&cell: &Cell| !tried[board.index(cell)] && board.is_exposed_wall(cell);
        let Some(cell) = board.cells().find(is_next) else { return level };
        tried[board.index(cell)] = true;
        let mut puzzle = level.puzzle.clone();
        puzzle.board.toggle(cell);
        let evaluation = scorer.evaluate(&puzzle, level.evaluation.score, BiteQuery::FULL, counter);
        let Some(evaluation) = evaluation.await else { continue };
        let opened = ScoredPuzzle { puzzle, evaluation };
        if opened.evaluation.par == level.evaluation.par
            && opened.rank() >= level.rank()
            && without_a_spare_piece(&opened, counter).await.is_ok_and(|spare| spare.is_none())
        {
            level = opened;
        }
    }
}
