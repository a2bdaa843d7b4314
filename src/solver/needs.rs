//! Finds the tricks that a level cannot be solved without, and the pieces that it does not use.

use super::{ShortestQuery, Solver, TooBig};
use crate::{
    job::WorkCounter,
    puzzle::{
        Board, Cell, Puzzle, SmallCellSet, Tile, TileRole, Transition, Trick, Tricks, tricks_used,
    },
};

/// The work of one move by `Board::step`, which records all that the move did.
const REPLAY_WORK_PER_MOVE: u64 = 4;

/// One piece as a player sees it: a crate, a plate, a plank, or all the touching cells of a pit or a door.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PieceGroup {
    pub tile: Tile,
    /// Its cells, in reading order.
    pub cells: Vec<Cell>,
}

/// The tricks without which `puzzle` is unsolvable. `solution` may be any of its solutions.
pub(crate) async fn needed_tricks(
    solver: &mut Solver,
    puzzle: &Puzzle,
    solution: &[Transition],
    counter: &mut WorkCounter,
) -> Result<Tricks, TooBig> {
    let mut needs = Tricks::NONE;
    for trick in tricks_used(solution).iter() {
        if is_needed(solver, puzzle, trick, counter).await? {
            needs.insert(trick);
        }
    }
    Ok(needs)
}

/// Whether `puzzle` is unsolvable when `trick` is forbidden.
async fn is_needed(
    solver: &mut Solver,
    puzzle: &Puzzle,
    trick: Trick,
    counter: &mut WorkCounter,
) -> Result<bool, TooBig> {
    let shortest =
        solver.find_shortest_on(puzzle, ShortestQuery::par_without(trick), counter).await?;
    Ok(shortest.is_none())
}

/// The pieces that could all be floor, while par stays the same and every trick of `needs` is still
/// needed. `solution` must be optimal.
///
/// Each piece is tested on a board from which the idle pieces before it have been removed.
pub(crate) async fn idle_pieces(
    solver: &mut Solver,
    puzzle: &Puzzle,
    solution: &[Transition],
    needs: Tricks,
    counter: &mut WorkCounter,
) -> Result<Vec<PieceGroup>, TooBig> {
    let mut idle = Vec::new();
    let mut simplified = puzzle.clone();
    for piece in piece_groups(&puzzle.board) {
        let mut without_piece = simplified.clone();
        for &cell in &piece.cells {
            without_piece.board.set(cell, Tile::Floor);
        }
        if has_same_par(solver, &without_piece, solution, counter).await?
            && needs_all(solver, &without_piece, needs, counter).await?
        {
            idle.push(piece);
            simplified = without_piece;
        }
    }
    Ok(idle)
}

/// Whether the par of `puzzle` is the length of `original`, a solution of a similar board.
async fn has_same_par(
    solver: &mut Solver,
    puzzle: &Puzzle,
    original: &[Transition],
    counter: &mut WorkCounter,
) -> Result<bool, TooBig> {
    let par = original.len();
    let moves = original.iter().map(|transition| transition.sweep.step);
    let last_move = puzzle.board.play_moves(puzzle.first_position(), moves).last();
    solver.budget.deduct(REPLAY_WORK_PER_MOVE * par as u64);
    let still_wins = last_move.is_some_and(|last| puzzle.board.is_won(last.to.pose));

    // If the same moves still win, only a shorter solution has to be ruled out, which is far quicker.
    let max_moves = if still_wins { par - 1 } else { par };
    let query = ShortestQuery { max_moves, ..ShortestQuery::PAR };
    match solver.find_shortest_on(puzzle, query, counter).await? {
        Some(shortest) => Ok(shortest.length as usize == par),
        None => Ok(still_wins),
    }
}

/// Whether `puzzle` needs every one of `tricks`.
async fn needs_all(
    solver: &mut Solver,
    puzzle: &Puzzle,
    tricks: Tricks,
    counter: &mut WorkCounter,
) -> Result<bool, TooBig> {
    for trick in tricks.iter() {
        if !is_needed(solver, puzzle, trick, counter).await? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Every piece of `board`, in reading order.
fn piece_groups(board: &Board) -> Vec<PieceGroup> {
    let mut groups = Vec::new();
    for plank in board.planks() {
        let tile = board.tile(plank.anchor());
        groups.push(PieceGroup { tile, cells: plank.cells().into() });
    }
    for tile in Tile::pieces().filter(|tile| tile.info().role != TileRole::PlankHalf) {
        let mut ungrouped: SmallCellSet = board.cells_of(tile).collect();
        while let Some(first) = ungrouped.pop() {
            let mut cells = SmallCellSet::single(first);
            if tile.info().role == TileRole::JoinedPiece {
                cells = flood_fill(cells, ungrouped);
                ungrouped = ungrouped & !cells;
            }
            groups.push(PieceGroup { tile, cells: cells.iter().collect() });
        }
    }
    groups.sort_by_key(|group| group.cells[0]);
    groups
}

/// `cells`, and every cell of `area` that is connected to them through `area`.
fn flood_fill(mut cells: SmallCellSet, area: SmallCellSet) -> SmallCellSet {
    loop {
        let grown = cells | (cells.grown() & area);
        if grown == cells {
            return cells;
        }
        cells = grown;
    }
}
