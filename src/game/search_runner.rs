//! Runs one long search at a time, a slice in each frame. The play screen and the analysis each have
//! a runner.
//!
//! A more urgent search replaces the running one, so their memory never adds up.

use crate::{
    game::clock::Clock,
    job::{Job, WorkCounter},
    puzzle::Position,
    solver::{Effort, SearchProgress, SearchResult, Solver},
};

/// Holds the one running search. `Task` says what a search is for, and `Output` is its result.
pub(crate) struct SearchRunner<Task, Output> {
    /// What `search` is for. `None` once it has finished.
    task: Option<Task>,
    search: PreparedSearch<Output>,
}

impl<Task, Output> Default for SearchRunner<Task, Output> {
    fn default() -> Self {
        Self { task: None, search: PreparedSearch::default() }
    }
}

impl<Task: PartialEq, Output> SearchRunner<Task, Output> {
    /// The task that is running.
    pub fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    /// How far the running search has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.search.progress.fraction_after(self.search.job.work_done())
    }

    /// Makes `task` the running task. If it is not running already, the old search is dropped and
    /// `prepare` makes the new one.
    pub fn switch_to(
        &mut self,
        task: Option<Task>,
        prepare: impl FnOnce(&Task) -> Option<PreparedSearch<Output>>,
    ) {
        if task == self.task {
            return;
        }
        self.stop();
        self.search = task.as_ref().and_then(prepare).unwrap_or_default();
        self.task = task;
    }

    /// Drops the running search, which frees its memory.
    pub fn stop(&mut self) {
        *self = Self::default();
    }

    /// Runs the search for its part of this frame. Returns its result if it finishes.
    pub fn run_for_a_frame(&mut self, clock: &mut Clock) -> Option<Output> {
        let output = clock.run_job(&mut self.search.job)?;
        self.task = None;
        Some(output)
    }

    /// Runs at most `max_slices` slices of the search. Returns its result if it finishes.
    pub fn run_slices(&mut self, max_slices: usize) -> Option<Output> {
        let mut slices_done = 0;
        let output = self.search.job.run(|| {
            slices_done += 1;
            slices_done < max_slices
        })?;
        self.task = None;
        Some(output)
    }
}

/// A search that is ready for a [`SearchRunner`] to run.
pub(crate) struct PreparedSearch<Output> {
    job: Job<Output>,
    /// Turns the work that the job has done into a fraction, for a progress bar.
    progress: SearchProgress,
}

/// A search that has nothing to do.
impl<Output> Default for PreparedSearch<Output> {
    fn default() -> Self {
        Self { job: Job::default(), progress: SearchProgress::default() }
    }
}

impl<Output: 'static> PreparedSearch<Output> {
    /// A search that does `work`.
    pub fn new(work: impl Future<Output = Output> + Send + Sync + 'static) -> Self {
        Self { job: Job::new(work), progress: SearchProgress::default() }
    }

    /// The solver's next round of searching from `position`, if one is left. `to_output` wraps its
    /// result.
    pub fn next_round(
        solver: &Solver,
        position: &Position,
        to_output: fn(SearchResult) -> Output,
    ) -> Option<Self> {
        let round = solver.next_search(position, Effort::Full)?;
        let progress = round.progress();
        let job = Job::new(async move { to_output(round.run(&mut WorkCounter::default()).await) });
        Some(Self { job, progress })
    }
}
