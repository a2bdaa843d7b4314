//! Explains an unsolvable puzzle: how near the robot gets, and which single cells would open a way.

use super::{Budget, ShortestQuery, Solver, WalkDistances, pieces};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Cell, CellSet, Move, Puzzle, SmallBoard, SmallCellSet, Tile},
};

/// The work of trying all cells of one puzzle, which takes a second at most.
const MAX_WORK: u64 = 20_000_000;
/// One cell may take this much of it, so that a hard cell leaves some for the others.
const MAX_WORK_PER_CELL: u64 = MAX_WORK / 10;

/// A cell that makes an unsolvable puzzle solvable if it becomes floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Opening {
    pub cell: Cell,
    /// What is on the cell. A plank is removed whole.
    pub tile: Tile,
    /// The par without it.
    pub par: u32,
}

/// The openings of an unsolvable puzzle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Openings {
    /// The nearest to a goal comes first.
    pub found: Vec<Opening>,
    /// Whether every cell was tried. If not, there may be more openings.
    pub is_complete: bool,
}

/// Clears each wall and piece of `puzzle` in turn, and solves it. `unreachable` is the floor that the
/// robot never covers, if that is known.
pub(super) async fn find_openings(
    puzzle: &Puzzle,
    unreachable: Option<&CellSet>,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Openings {
    let mut shared = budget.lend(MAX_WORK);
    let mut openings = Openings { found: Vec::new(), is_complete: true };
    for cell in candidates(&puzzle.board, unreachable, counter).await {
        if shared.is_spent() {
            openings.is_complete = false;
            break;
        }
        let mut board = puzzle.board.clone();
        board.set(cell, Tile::Floor);
        let mut solver = Solver::new(&board, shared.lend(MAX_WORK_PER_CELL));
        let start = board.position_with(puzzle.start);
        match solver.find_shortest(&start, ShortestQuery::PAR, counter).await {
            Ok(Some(shortest)) => {
                let tile = puzzle.board.tile(cell);
                openings.found.push(Opening { cell, tile, par: shortest.length });
            }
            Ok(None) => {}
            Err(_) => openings.is_complete = false,
        }
        shared.charge(solver.budget);
    }
    budget.charge(shared);
    openings
}

/// The cells that are worth trying, the nearest to a goal first.
async fn candidates(
    board: &Board,
    unreachable: Option<&CellSet>,
    counter: &mut WorkCounter,
) -> Vec<Cell> {
    let walk = WalkDistances::to_goals(board, counter).await;
    let is_reached = |cell: Cell| {
        board.floor().contains(cell) && unreachable.is_none_or(|cells| !cells.contains(cell))
    };
    let leads_to_goal = |cell: Cell| board.contains(cell) && walk.steps(board, cell).is_some();

    let mut cells = Vec::new();
    for cell in board.cells() {
        let is_candidate = match board.tile(cell) {
            Tile::Floor | Tile::Goal | Tile::PlankRight | Tile::PlankBottom => false,
            // A wall far from the robot may still be in a crate's way.
            Tile::Wall if board.has_pieces() => board.is_exposed_wall(cell),
            Tile::Wall => {
                let neighbours = cell.neighbours();
                neighbours.into_iter().any(is_reached) && neighbours.into_iter().any(leads_to_goal)
            }
            _ => true,
        };
        if is_candidate {
            cells.push(cell);
        }
        counter.spend(2).await;
    }
    let goal = board.first_goal();
    cells.sort_by_key(|cell| cell.steps_to(goal));
    cells
}

/// How far from a goal `cell` looks. If not even a one-cell piece can walk there, the distance
/// through the walls decides.
pub(super) fn distance_to_goal(
    board: &Board,
    walk: &WalkDistances,
    goal: Cell,
    cell: Cell,
) -> (Option<u32>, u32) {
    (walk.steps(board, cell), cell.steps_to(goal))
}

/// The fewest moves that take the robot as near to a goal as it gets, on a board with pieces.
pub(super) async fn moves_to_nearest_cell(
    puzzle: &Puzzle,
    unreachable: &CellSet,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Option<Vec<Move>> {
    let board = &puzzle.board;
    let walk = WalkDistances::to_goals(board, counter).await;
    let goal = board.first_goal();
    let reached = board.floor().iter().filter(|&cell| !unreachable.contains(cell));
    let nearest = reached.min_by_key(|&cell| distance_to_goal(board, &walk, goal, cell))?;

    // Only the goals change, so a piece on that cell stays there.
    let with_nearer_goal = SmallBoard { goals: SmallCellSet::single(nearest), ..*board.small()? };
    let start = puzzle.first_position();
    let search =
        pieces::find_shortest(&with_nearer_goal, &start, ShortestQuery::MOVES, budget, counter);
    Some(search.await.ok()??.moves)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        job::finish,
        rng::SeededRng,
        solver::{Measures, par},
    };

    fn random_puzzle(seed: u64) -> Puzzle {
        let rng = &mut SeededRng::new(seed, 0);
        let maze = [Tile::Wall];
        let with_pieces = [Tile::Wall, Tile::Wall, Tile::Crate, Tile::Pit, Tile::Door, Tile::Plate];
        let tiles: &[Tile] = if seed.is_multiple_of(2) { &maze } else { &with_pieces };
        let mut puzzle = Puzzle::empty(5, 4);
        for _ in 0..7 {
            let cell = rng.cell(&puzzle.board);
            if puzzle.can_toggle(cell) {
                puzzle.board.set(cell, rng.choose(tiles));
            }
        }
        puzzle
    }

    async fn measure_unsolvable(puzzle: &Puzzle) -> Measures {
        let counter = &mut WorkCounter::default();
        let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
        let mut measures = Measures::default();
        if puzzle.board.has_pieces() {
            measures.add_counts(&mut solver, puzzle, counter).await;
        } else {
            measures = Measures::from_maze(puzzle, counter).await;
        }
        measures.add_openings(puzzle, &mut solver.budget, counter).await;
        measures
    }

    fn unsolvable_puzzles() -> Vec<Puzzle> {
        let puzzles: Vec<Puzzle> =
            (0..600).map(random_puzzle).filter(|puzzle| par(puzzle) == Ok(None)).collect();
        assert!(puzzles.len() > 200);
        puzzles
    }

    #[test]
    fn the_openings_are_those_that_clearing_every_cell_finds() {
        for puzzle in unsolvable_puzzles() {
            let mut expected = Vec::new();
            for cell in puzzle.board.cells() {
                let mut cleared = puzzle.clone();
                cleared.board.set(cell, Tile::Floor);
                if let Ok(Some(par)) = par(&cleared) {
                    expected.push(Opening { cell, tile: puzzle.board.tile(cell), par });
                }
            }
            let mut openings = finish(measure_unsolvable(&puzzle)).openings.unwrap();
            openings.found.sort_by_key(|opening| opening.cell);
            assert_eq!(openings.found, expected, "{:?}", puzzle.rows().collect::<Vec<_>>());
            assert!(openings.is_complete);
        }
    }

    #[test]
    fn the_path_ends_on_a_cell_that_is_as_near_to_the_goal_as_any_within_reach() {
        for puzzle in unsolvable_puzzles() {
            let board = &puzzle.board;
            let measures = finish(measure_unsolvable(&puzzle));
            let walk = finish(WalkDistances::to_goals(board, &mut WorkCounter::default()));
            let distance = |cell: Cell| distance_to_goal(board, &walk, board.first_goal(), cell);
            let unreachable = measures.unreachable.as_ref().unwrap();
            let reached = board.floor().iter().filter(|&cell| !unreachable.contains(cell));
            let end = measures.nearest_pose(&puzzle).unwrap().cells();
            assert_eq!(end.map(distance).into_iter().min(), reached.map(distance).min());
        }
    }
}
