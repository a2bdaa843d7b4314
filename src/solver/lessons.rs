//! What a level with pieces has to teach: the tricks that it needs, and the pieces that it does not.

use super::{Budget, Query, TooBig, shortest};
use crate::{
    job::Pace,
    puzzle::{Cell, Puzzle, Tile, Transition, Tricks},
};

/// The tricks without which there would be no way through. `way` is any one that there is.
pub(crate) async fn needed_tricks(
    puzzle: &Puzzle,
    way: &[Transition],
    pace: &mut Pace,
) -> Result<Tricks, TooBig> {
    let (mut suspects, mut budget): (Tricks, _) = (Tricks::used_in(way), Budget::FULL);
    for trick in suspects.iter() {
        let query = Query { forbidden: [trick].into_iter().collect(), ..Query::PAR };
        if shortest(&puzzle.board, &puzzle.first_position(), query, &mut budget, pace)
            .await?
            .is_some()
        {
            suspects = suspects.iter().filter(|&other| other != trick).collect();
        }
    }
    Ok(suspects)
}

/// The pieces that could each be floor with no change to `par`, in reading order.
pub(crate) async fn idle_pieces(
    puzzle: &Puzzle,
    par: u32,
    pace: &mut Pace,
) -> Result<Vec<Cell>, TooBig> {
    let (mut idle, mut budget) = (Vec::new(), Budget::FULL);
    for cell in puzzle.board.cells().filter(|&cell| puzzle.board.tile(cell).is_piece()) {
        let mut without = puzzle.clone();
        without.board.set(cell, Tile::Floor);
        let query = Query { most_moves: par as usize, ..Query::PAR };
        let found =
            shortest(&without.board, &without.first_position(), query, &mut budget, pace).await?;
        idle.extend(found.filter(|&(moves, _)| moves == par).map(|_| cell));
        pace.spend(puzzle.board.area()).await;
    }
    Ok(idle)
}
