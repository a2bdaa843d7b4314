//! The searches that the analysis can run, and which of them is the most urgent.

use std::sync::Arc;

use super::results::{BoardResults, ParByToggledCell, WithoutTrick};
use crate::{
    Cell,
    game::search_runner::PreparedSearch,
    job::WorkCounter,
    puzzle::{Puzzle, Trick, Tricks},
    solver::{Budget, Effort, Measures, SearchResult, ShortestQuery, Solver},
};

/// The cells to try toggling between wall and floor, one at a time.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum ToggleCells {
    All,
    One(Cell),
}

/// A search that the analysis can run.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AnalysisTask {
    /// All measures of a maze.
    MazeMeasures,
    /// The next round of searching for par, on a board with pieces.
    Round,
    /// A solution that avoids this trick.
    Without(Trick),
    /// The tricks that every solution needs, and the pieces that are idle.
    Needs,
    /// Bite, and the counts of optimal solutions and of unreachable cells, on a board with pieces.
    Counts,
    /// The cells that would make an unsolvable board solvable.
    Openings,
    /// The par after toggling each of these cells.
    Toggles(ToggleCells),
}

/// The result of an [`AnalysisTask`].
pub(super) enum AnalysisOutput {
    /// The measures of a maze, or any measures with their openings.
    Measures(Measures),
    Round(SearchResult),
    Without(Trick, WithoutTrick),
    Needs(Measures),
    Counts(Measures),
    Toggles(ParByToggledCell),
}

/// The next search that could improve what is known about par.
pub(super) fn next_par_task(results: &BoardResults) -> Option<AnalysisTask> {
    let Some(solver) = &results.solver else {
        return results.measures.is_none().then_some(AnalysisTask::MazeMeasures);
    };
    let next_round = solver.next_search(&results.puzzle.first_position(), Effort::Full);
    next_round.is_some().then_some(AnalysisTask::Round)
}

/// The search to run next. The checks below are in order of urgency.
pub(super) fn next_task(
    results: &BoardResults,
    intended: Tricks,
    missing_toggles: Option<ToggleCells>,
) -> Option<AnalysisTask> {
    let proved = results.measures.as_ref().filter(|measures| measures.at_most.is_none());
    let Some(measures) = proved else { return next_par_task(results) };
    let is_solvable = !measures.is_unsolvable();
    if is_solvable && let Some(trick) = intended.iter().find(|&it| results.without(it).is_none()) {
        return Some(AnalysisTask::Without(trick));
    }
    if !results.has_needs {
        return Some(AnalysisTask::Needs);
    }
    if !results.has_counts {
        return Some(AnalysisTask::Counts);
    }
    if is_solvable {
        missing_toggles.map(AnalysisTask::Toggles)
    } else {
        measures.openings.is_none().then_some(AnalysisTask::Openings)
    }
}

impl AnalysisTask {
    /// Makes the search for this task.
    pub fn prepare(self, results: &BoardResults) -> Option<PreparedSearch<AnalysisOutput>> {
        let puzzle = Arc::clone(&results.puzzle);
        let mut measures = results.measures.clone().unwrap_or_default();
        let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
        let mut work = WorkCounter::default();
        let search = match self {
            Self::MazeMeasures => PreparedSearch::new(async move {
                AnalysisOutput::Measures(Measures::from_maze(&puzzle, &mut work).await)
            }),
            Self::Round => {
                let solver = results.solver.as_ref()?;
                PreparedSearch::next_round(solver, &puzzle.first_position(), AnalysisOutput::Round)?
            }
            Self::Without(trick) => PreparedSearch::new(async move {
                let answer = solve_without(trick, &puzzle, &mut solver, &mut work).await;
                AnalysisOutput::Without(trick, answer)
            }),
            Self::Needs => PreparedSearch::new(async move {
                measures.add_needs_and_idle(&mut solver, &puzzle, &mut work).await;
                AnalysisOutput::Needs(measures)
            }),
            Self::Counts => PreparedSearch::new(async move {
                measures.add_counts(&mut solver, &puzzle, &mut work).await;
                AnalysisOutput::Counts(measures)
            }),
            Self::Openings => PreparedSearch::new(async move {
                measures.add_openings(&puzzle, &mut solver.budget, &mut work).await;
                AnalysisOutput::Measures(measures)
            }),
            Self::Toggles(cells) => PreparedSearch::new(async move {
                AnalysisOutput::Toggles(solve_toggles(&puzzle, cells, &mut work).await)
            }),
        };
        Some(search)
    }
}

impl AnalysisOutput {
    /// Adds this to `results`.
    pub fn store_in(self, results: &mut BoardResults) {
        match self {
            Self::Measures(measures) => results.measures = Some(measures),
            Self::Round(result) => results.store_round(result),
            Self::Without(trick, answer) => results.without_tricks.push((trick, answer)),
            Self::Needs(measures) => {
                results.measures = Some(measures);
                results.has_needs = true;
            }
            Self::Counts(measures) => {
                results.measures = Some(measures);
                results.has_counts = true;
            }
            Self::Toggles(toggles) => results.toggles = toggles,
        }
    }
}

async fn solve_without(
    trick: Trick,
    puzzle: &Puzzle,
    solver: &mut Solver,
    work: &mut WorkCounter,
) -> WithoutTrick {
    let start = puzzle.first_position();
    let query = ShortestQuery::moves_without(Tricks::of(&[trick]));
    match solver.find_shortest(&start, query, work).await {
        Ok(Some(found)) => {
            WithoutTrick::Solution(puzzle.board.play_moves(start, found.moves).collect())
        }
        Ok(None) => WithoutTrick::Impossible,
        Err(_) => WithoutTrick::Unknown,
    }
}

/// Finds the par after toggling each of `cells`. On a board with pieces the cells share one budget,
/// and a cell whose share is too small gets no entry.
async fn solve_toggles(
    puzzle: &Puzzle,
    cells: ToggleCells,
    work: &mut WorkCounter,
) -> ParByToggledCell {
    let cells: Vec<Cell> = match cells {
        ToggleCells::All => puzzle.board.cells().collect(),
        ToggleCells::One(cell) => vec![cell],
    };
    let budget_per_cell = Budget::with_work(Budget::ONE_SEARCH.work_left() / cells.len() as u64);
    let start = puzzle.first_position();
    let mut toggles = ParByToggledCell::new();
    for cell in cells {
        if !puzzle.can_toggle(cell) {
            continue;
        }
        let mut board = puzzle.board.clone();
        board.toggle(cell);
        let mut solver = Solver::new(&board, budget_per_cell);
        if let Ok(shortest) = solver.find_shortest(&start, ShortestQuery::PAR, work).await {
            toggles.insert(cell, shortest.map(|shortest| shortest.length));
        }
    }
    toggles
}
