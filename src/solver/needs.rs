//! What a level with pieces has to teach: the tricks that it needs, and the pieces that it does not.

use super::{Query, Solver, TooBig};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Cell, Puzzle, SmallCellSet, Tile, Transition, Trick, Tricks},
};

/// The work of one move by `Board::step`, which stores all that happened.
const STEP_WORK: u64 = 4;

/// A crate, a plate, or all the cells of a pit or a door that touch each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PieceGroup {
    pub tile: Tile,
    /// In reading order.
    pub cells: Vec<Cell>,
}

/// The tricks without which there would be no way through. `way` is any solution of `puzzle`.
pub(crate) async fn needed_tricks(
    solver: &mut Solver,
    puzzle: &Puzzle,
    way: &[Transition],
    pace: &mut WorkCounter,
) -> Result<Tricks, TooBig> {
    let mut needs = Tricks::NONE;
    for trick in crate::puzzle::tricks_used(way).iter() {
        if is_needed(solver, puzzle, trick, pace).await? {
            needs.insert(trick);
        }
    }
    Ok(needs)
}

async fn is_needed(
    solver: &mut Solver,
    puzzle: &Puzzle,
    trick: Trick,
    pace: &mut WorkCounter,
) -> Result<bool, TooBig> {
    let query = Query { forbidden: Tricks::of(&[trick]), ..Query::PAR };
    Ok(solver.shortest_on(puzzle, query, pace).await?.is_none())
}

/// The pieces that could all be floor, with the same par and every trick of `needs` still needed.
/// Each is judged with the idle ones before it gone. `way` is an optimal solution of `puzzle`.
pub(crate) async fn idle_pieces(
    solver: &mut Solver,
    puzzle: &Puzzle,
    way: &[Transition],
    needs: Tricks,
    pace: &mut WorkCounter,
) -> Result<Vec<PieceGroup>, TooBig> {
    let mut idle = Vec::new();
    let mut tidied = puzzle.clone();
    for piece in pieces(&puzzle.board) {
        let mut without = tidied.clone();
        for &cell in &piece.cells {
            without.board.set(cell, Tile::Floor);
        }
        if is_as_hard(solver, &without, way, needs, pace).await? {
            idle.push(piece);
            tidied = without;
        }
    }
    Ok(idle)
}

/// Whether `puzzle` has the par of `way`, and needs all of `needs`.
async fn is_as_hard(
    solver: &mut Solver,
    puzzle: &Puzzle,
    way: &[Transition],
    needs: Tricks,
    pace: &mut WorkCounter,
) -> Result<bool, TooBig> {
    let par = way.len();
    let moves = way.iter().map(|made| made.sweep.step);
    let end = puzzle.board.play_moves(puzzle.first_position(), moves).last();
    solver.budget.deduct(STEP_WORK * par as u64);
    let still_wins = end.is_some_and(|made| puzzle.board.is_won(made.to.pose));
    // If the solution still wins, only a shorter one has to be ruled out, which is far quicker.
    let query = Query { most_moves: par - usize::from(still_wins), ..Query::PAR };
    let has_same_par = match solver.shortest_on(puzzle, query, pace).await? {
        Some(shortest) => shortest.length as usize == par,
        None => still_wins,
    };
    if !has_same_par {
        return Ok(false);
    }
    for trick in needs.iter() {
        if !is_needed(solver, puzzle, trick, pace).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Every piece of `board`, in reading order.
fn pieces(board: &Board) -> Vec<PieceGroup> {
    let mut pieces = Vec::new();
    for tile in Tile::pieces() {
        let mut rest: SmallCellSet = board.cells_of(tile).collect();
        while let Some(first) = rest.pop() {
            let mut cells = SmallCellSet::single(first);
            while tile.info().role == crate::puzzle::TileRole::JoinedPiece
                && !(cells.grown() & rest).is_empty()
            {
                cells = cells | cells.grown() & rest;
                rest = rest & !cells;
            }
            pieces.push(PieceGroup { tile, cells: cells.iter().collect() });
        }
    }
    pieces.sort_by_key(|piece| piece.cells[0]);
    pieces
}
