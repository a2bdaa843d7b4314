//! The searches that the editor's analysis can run, and which of them is the most urgent.

use std::sync::Arc;

use super::{AnalysedBoard, Analysis, AnalysisMethod, ParByToggledCell};
use crate::{
    Cell,
    game::play::PreparedSearch,
    generator::{BadOriginal, find_variations},
    job::WorkCounter,
    puzzle::Puzzle,
    solver::{Budget, Effort, Measures, SearchResult, ShortestQuery, Solver},
};

/// The cells to try toggling between wall and floor, one at a time.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ToggleCells {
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
    /// The best variation of the level.
    Harder { seed: u64 },
    /// The tricks that every solution needs, and the pieces that are idle.
    Needs,
    /// The par after toggling each of these cells.
    Toggles(ToggleCells),
    /// The counts of optimal solutions and of unreachable cells, on a board with pieces.
    Counts,
}

/// The result of the [`AnalysisTask`] of the same name.
pub(super) enum AnalysisOutput {
    MazeMeasures(Measures),
    Round(SearchResult),
    /// `Ok(None)` if no harder level was found.
    Harder(Result<Option<Puzzle>, BadOriginal>),
    Needs(Measures),
    Toggles(ToggleCells, ParByToggledCell),
    Counts(Measures),
}

impl Analysis {
    /// The next search that could improve what is known about par.
    pub(super) fn next_par_task(&self) -> Option<AnalysisTask> {
        let board = self.board.as_ref()?;
        match &board.method {
            AnalysisMethod::Maze => self.measures.is_none().then_some(AnalysisTask::MazeMeasures),
            AnalysisMethod::Pieces(solver) => {
                let next_round = solver.next_search(&board.puzzle.first_position(), Effort::Full);
                next_round.is_some().then_some(AnalysisTask::Round)
            }
        }
    }

    /// Starts the most urgent search, unless it is running already.
    pub(super) fn start_most_urgent_task(&mut self, wanted_toggles: Option<ToggleCells>) {
        let task = self.most_urgent_task(wanted_toggles);
        self.runner.switch_to(task, |task| {
            // The old toggles are hidden while new ones are computed.
            if matches!(task, AnalysisTask::Toggles(_)) {
                self.toggles.clear();
                self.toggled_cells = None;
            }
            task.prepare(self.board.as_ref()?, self.measures.as_ref())
        });
    }

    /// The search to run next. The checks below are in order of urgency.
    fn most_urgent_task(&self, wanted_toggles: Option<ToggleCells>) -> Option<AnalysisTask> {
        if self.par().is_err() {
            return self.next_par_task();
        }
        let measures_in_steps = matches!(self.board.as_ref()?.method, AnalysisMethod::Pieces(_));
        if let Some(seed) = self.harder_seed {
            return Some(AnalysisTask::Harder { seed });
        }
        if measures_in_steps && !self.has_needs {
            return Some(AnalysisTask::Needs);
        }
        if let Some(cells) = wanted_toggles
            && self.toggled_cells != Some(cells)
        {
            return Some(AnalysisTask::Toggles(cells));
        }
        if measures_in_steps && !self.has_counts {
            return Some(AnalysisTask::Counts);
        }
        None
    }
}

impl AnalysisTask {
    /// Makes the search for this task. `measures` are those known so far, which some tasks add to.
    fn prepare(
        self,
        board: &AnalysedBoard,
        measures: Option<&Measures>,
    ) -> Option<PreparedSearch<AnalysisOutput>> {
        let puzzle = Arc::clone(&board.puzzle);
        let mut work = WorkCounter::default();
        let search = match self {
            Self::MazeMeasures => PreparedSearch::new(async move {
                AnalysisOutput::MazeMeasures(Measures::from_maze(&puzzle, &mut work).await)
            }),
            Self::Round => {
                let AnalysisMethod::Pieces(solver) = &board.method else { return None };
                PreparedSearch::next_round(solver, &puzzle.first_position(), AnalysisOutput::Round)?
            }
            Self::Harder { seed } => PreparedSearch::new(async move {
                let variations = find_variations(&puzzle, seed, &mut work).await;
                let best = variations.map(|found| found.into_iter().next().map(|best| best.puzzle));
                AnalysisOutput::Harder(best)
            }),
            Self::Needs => {
                let mut measures = measures?.clone();
                PreparedSearch::new(async move {
                    let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
                    measures.add_needs_and_idle(&mut solver, &puzzle, &mut work).await;
                    AnalysisOutput::Needs(measures)
                })
            }
            Self::Toggles(cells) => PreparedSearch::new(async move {
                AnalysisOutput::Toggles(cells, solve_toggles(&puzzle, cells, &mut work).await)
            }),
            Self::Counts => {
                let mut measures = measures?.clone();
                PreparedSearch::new(async move {
                    let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
                    measures.add_counts(&mut solver, &puzzle, &mut work).await;
                    AnalysisOutput::Counts(measures)
                })
            }
        };
        Some(search)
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
