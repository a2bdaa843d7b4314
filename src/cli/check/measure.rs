//! Measures a level for `check`. A maze and a level with pieces have different searches, figures
//! and warnings, and this file is where they part.

use serde::Serialize;

use crate::{
    Level, LevelError, Move, Solution,
    cli::{
        progress::run_with_spinner,
        search::{PackSearch, with_solver},
    },
    job::WorkCounter,
    puzzle::{Board, Puzzle, Tile, Trick},
    solver::{Load, Measures, PackBudget, astray},
};

/// A pack's budget for the figures other than par, in whole searches.
const SEARCHES_FOR_FIGURES: u64 = 2;
/// Its budget for the cells that would open an unsolvable level.
const SEARCHES_FOR_OPENINGS: u64 = 1;

/// All that was measured of one level.
pub(super) struct MeasuredLevel {
    pub measures: Measures,
    /// The moves over par of a player who always heads for the goal. Only a solvable maze has it.
    pub astray: Option<u32>,
    /// `None` for a maze.
    pub piece_figures: Option<PieceFigures>,
    pub warnings: Vec<String>,
}

/// The fields of JSON that only a level with pieces has. The last three describe an optimal
/// solution, so they are `None` if the level is unsolvable.
#[derive(Serialize)]
pub(super) struct PieceFigures {
    /// The tricks without which it is unsolvable. `None` if the search for them was too big.
    pub needs: Option<Vec<Trick>>,
    pub pushes: Option<u32>,
    crate_changes: Option<u32>,
    pub load: Option<u32>,
}

/// Measures the levels of one argument, which share its budgets.
pub(super) struct PackMeasurer {
    par_search: PackSearch,
    /// The other figures have a budget of their own, so that they never cost a later level its par.
    figures_budget: PackBudget,
    openings_budget: PackBudget,
}

impl PackMeasurer {
    /// Makes the budgets for `level_count` levels.
    pub fn new(level_count: usize) -> Self {
        Self {
            par_search: PackSearch::optimal(level_count),
            figures_budget: PackBudget::new(SEARCHES_FOR_FIGURES, level_count),
            openings_budget: PackBudget::new(SEARCHES_FOR_OPENINGS, level_count),
        }
    }

    /// Measures the next level.
    ///
    /// # Errors
    /// If the level is too big for its par to be found, and has no `solution` that wins.
    pub fn measure(&mut self, level: &Level) -> Result<MeasuredLevel, LevelError> {
        let mut measured = if level.puzzle.board.has_pieces() {
            self.measure_with_pieces(level)?
        } else {
            measure_maze(&level.puzzle)
        };
        if measured.measures.is_unsolvable() {
            self.openings_budget.lend_all(|budget| {
                let counter = &mut WorkCounter::default();
                let search = measured.measures.add_openings(&level.puzzle, budget, counter);
                run_with_spinner("looking for a way to open", search);
            });
        }
        Ok(measured)
    }

    fn measure_with_pieces(&mut self, level: &Level) -> Result<MeasuredLevel, LevelError> {
        let puzzle = &level.puzzle;
        let solution = match self.par_search.solve(level, &level.first_position()) {
            Ok(solution) => solution,
            Err(too_big) => {
                let moves = level.winning_solution().ok_or(too_big)?;
                return Ok(measure_given_solution(puzzle, moves));
            }
        };
        let mut measures = Measures::from_solution(puzzle, solution.as_ref());
        self.figures_budget.lend_all(|budget| {
            with_solver(level, budget, async |solver, counter| {
                measures.add_needs_and_idle(solver, puzzle, counter).await;
                measures.add_counts(solver, puzzle, counter).await;
            });
        });
        Ok(MeasuredLevel {
            astray: None,
            piece_figures: Some(piece_figures(&measures)),
            warnings: piece_warnings(&puzzle.board, &measures),
            measures,
        })
    }
}

/// The figures of a level that is too big to search, and that the author's `moves` win.
fn measure_given_solution(puzzle: &Puzzle, moves: Vec<Move>) -> MeasuredLevel {
    let measures = Measures::from_solution(puzzle, Some(&Solution::new(puzzle.start, moves, 0)));
    MeasuredLevel {
        astray: None,
        piece_figures: Some(piece_figures(&measures)),
        warnings: puzzle.board.plate_door_mismatch().into_iter().map(String::from).collect(),
        measures,
    }
}

/// A maze is never too big to search, so it needs no budget.
fn measure_maze(puzzle: &Puzzle) -> MeasuredLevel {
    let measures =
        run_with_spinner("measuring", Measures::from_maze(puzzle, &mut WorkCounter::default()));
    let astray = run_with_spinner("measuring", astray(puzzle, &mut WorkCounter::default()));
    MeasuredLevel { measures, astray, piece_figures: None, warnings: Vec::new() }
}

fn piece_figures(measures: &Measures) -> PieceFigures {
    let load = measures.par.is_some().then(|| Load::from_solution(&measures.path));
    PieceFigures {
        needs: measures.needs.map(|needs| needs.iter().collect()),
        pushes: load.map(|load| load.pushes),
        crate_changes: load.map(|load| load.crate_changes),
        load: load.map(Load::total),
    }
}

fn piece_warnings(board: &Board, measures: &Measures) -> Vec<String> {
    let mut warnings = Vec::new();
    if let Some(mismatch) = board.plate_door_mismatch() {
        warnings.push(mismatch.into());
    }
    for piece in measures.idle.as_deref().unwrap_or_default() {
        let name = piece.tile.name();
        let cell = piece.cells[0];
        warnings.push(if piece.tile == Tile::CrateOnPlate {
            format!("the crate and the plate at {cell} are idle: par is the same without them")
        } else {
            format!("the {name} at {cell} is idle: par is the same without it")
        });
    }
    let has_all_figures =
        measures.idle.is_some() && measures.needs.is_some() && measures.optimal_solutions.is_some();
    if !has_all_figures {
        warnings.push("it has too many positions for all of its figures to be found".into());
    }
    warnings
}
