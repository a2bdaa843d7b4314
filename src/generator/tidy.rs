//! Tidies an annealed maze: fills the floor that cannot be reached, and removes needless walls.

use crate::{
    job::WorkCounter,
    puzzle::{Puzzle, Tile},
    solver::{self, WalkDistances},
};

/// Fills sealed pockets of floor, then removes each wall beside floor that makes no difference
/// to par. Par stays as it is, and the detour can only grow.
pub(super) async fn tidy_maze(mut puzzle: Puzzle, counter: &mut WorkCounter) -> Puzzle {
    fill_pockets(&mut puzzle, counter).await;
    let Puzzle { board, start } = &mut puzzle;
    let par = solver::maze_par(board, *start);
    // Removing walls never lengthens a solution, so each wall has to be tried only once.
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
                counter.spend(board.area() / 4).await;
            }
        }
    }
    puzzle
}

/// Turns every cell that not even a one-cell piece could walk to into wall.
pub(super) async fn fill_pockets(puzzle: &mut Puzzle, counter: &mut WorkCounter) {
    let open =
        WalkDistances::to_cells(&puzzle.board, puzzle.start.cells().into_iter(), counter).await;
    for cell in puzzle.board.cells() {
        if open.steps(&puzzle.board, cell).is_none() {
            puzzle.board.set(cell, Tile::Wall);
        }
    }
}
