//! The editor's searches, and the order in which they get their time.
//!
//! One runs at a time. A more urgent one takes its place, so that their memory never adds up.

use std::sync::Arc;

use super::{Analysis, Subject, Toggles};
use crate::{
    Cell,
    generator::harder,
    job::{Job, WorkCounter},
    puzzle::Puzzle,
    solver::{Budget, Effort, Measures, Query, SearchResult, Solver},
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ToggleCells {
    All,
    One(Cell),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    /// All measures of a board of walls alone.
    Walls,
    /// The solver's next round.
    Round,
    Harder(u64),
    Lessons,
    Toggles(ToggleCells),
    Counts,
}

pub(super) enum Found {
    Walls(Measures),
    Round(SearchResult),
    Harder(Option<Puzzle>),
    Lessons(Measures),
    Toggles(ToggleCells, Toggles),
    Counts(Measures),
}

impl Analysis {
    pub(super) fn next_par_task(&self) -> Option<Task> {
        let Subject { puzzle, solver } = self.subject.as_ref()?;
        if !puzzle.board.has_pieces() {
            return self.measures.is_none().then_some(Task::Walls);
        }
        solver.next_search(&puzzle.first_position(), Effort::Full).map(|_| Task::Round)
    }

    /// `toggles` are the cells that the author wants figures for.
    pub(super) fn most_urgent(&self, toggles: Option<ToggleCells>) -> Option<Task> {
        if self.par().is_err() {
            return self.next_par_task();
        }
        let has_pieces = self.subject.as_ref()?.puzzle.board.has_pieces();
        if let Some(seed) = self.harder_seed {
            Some(Task::Harder(seed))
        } else if has_pieces && !self.has_lessons {
            Some(Task::Lessons)
        } else if let Some(cells) = toggles.filter(|&cells| self.toggled != Some(cells)) {
            Some(Task::Toggles(cells))
        } else {
            (has_pieces && !self.has_counts).then_some(Task::Counts)
        }
    }

    /// Drops the running search, unless it is `task`, and begins that.
    pub(super) fn switch_to(&mut self, task: Option<Task>) {
        if task != self.task {
            self.task = task;
            self.job = task.and_then(|task| self.job_for(task)).unwrap_or_default();
        }
    }

    fn job_for(&mut self, task: Task) -> Option<Job<Found>> {
        let subject = self.subject.as_ref()?;
        let puzzle = Arc::clone(&subject.puzzle);
        let mut pace = WorkCounter::default();
        Some(match task {
            Task::Walls => {
                Job::new(async move { Found::Walls(Measures::of_walls(&puzzle, &mut pace).await) })
            }
            Task::Round => {
                let search = subject.solver.next_search(&puzzle.first_position(), Effort::Full)?;
                self.progress = search.progress();
                Job::new(async move { Found::Round(search.run(&mut pace).await) })
            }
            Task::Harder(seed) => {
                Job::new(async move { Found::Harder(harder(&puzzle, seed, &mut pace).await) })
            }
            Task::Lessons => {
                let mut measures = self.measures.clone()?;
                Job::new(async move {
                    let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
                    measures.add_needs_and_idle(&mut solver, &puzzle, &mut pace).await;
                    Found::Lessons(measures)
                })
            }
            Task::Toggles(cells) => {
                self.toggles.clear();
                self.toggled = None;
                Job::new(async move { Found::Toggles(cells, try_toggles(&puzzle, cells).await) })
            }
            Task::Counts => {
                let mut measures = self.measures.clone()?;
                Job::new(async move {
                    let mut solver = Solver::new(&puzzle.board, Budget::ONE_SEARCH);
                    measures.add_counts(&mut solver, &puzzle, &mut pace).await;
                    Found::Counts(measures)
                })
            }
        })
    }

    pub(super) fn record(&mut self, finding: SearchResult) {
        let Some(Subject { puzzle, solver }) = &mut self.subject else { return };
        solver.record(finding);
        let best = solver.best_known(&puzzle.first_position());
        self.measures = best.ok().map(|solution| Measures::of_solution(puzzle, solution.as_ref()));
    }
}

/// Among pieces the cells share one budget. Those for which their part is too little get no figure.
async fn try_toggles(puzzle: &Puzzle, cells: ToggleCells) -> Toggles {
    let cells = match cells {
        ToggleCells::All => puzzle.board.cells().collect(),
        ToggleCells::One(cell) => vec![cell],
    };
    let share = Budget::of_work(Budget::ONE_SEARCH.work() / cells.len() as u64);
    let mut toggles = Toggles::new();
    let mut pace = WorkCounter::default();
    let start = puzzle.first_position();
    for cell in cells.into_iter().filter(|&cell| puzzle.can_toggle(cell)) {
        let mut board = puzzle.board.clone();
        board.toggle(cell);
        if let Ok(found) = Solver::new(&board, share).shortest(&start, Query::PAR, &mut pace).await
        {
            toggles.insert(cell, found.map(|shortest| shortest.length));
        }
    }
    toggles
}
