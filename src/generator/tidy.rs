//! Clearing away what the annealer left lying about.

use crate::{
    job::WorkCounter,
    puzzle::{Puzzle, Tile},
    solver::{self, WalkDistances},
};

/// Fills sealed pockets of floor, then removes each wall beside floor that makes no difference
/// to par. Par stays as it is, and the detour can only grow.
pub(super) async fn tidy(mut puzzle: Puzzle, pace: &mut WorkCounter) -> Puzzle {
    fill_pockets(&mut puzzle, pace).await;
    let Puzzle { board, start } = &mut puzzle;
    let par = solver::maze_par(board, *start);
    // Removing walls never lengthens a way, so a wall that matters once matters for good.
    let mut tried = vec![false; board.area()];
    let mut is_done = false;
    while !is_done {
        is_done = true;
        for cell in board.cells() {
            if board.is_exposed_wall(cell)
                && !std::mem::replace(&mut tried[board.index(cell)], true)
            {
                is_done = false;
                board.toggle(cell);
                if solver::maze_par(board, *start) != par {
                    board.toggle(cell);
                }
                pace.spend(board.area() / 4).await;
            }
        }
    }
    puzzle
}

/// Makes wall of all that not even a one-cell piece could walk to.
pub(super) async fn fill_pockets(puzzle: &mut Puzzle, pace: &mut WorkCounter) {
    let open = WalkDistances::to(&puzzle.board, puzzle.start.cells().into_iter(), pace).await;
    for cell in puzzle.board.cells() {
        if open.steps(&puzzle.board, cell).is_none() {
            puzzle.board.set(cell, Tile::Wall);
        }
    }
}
