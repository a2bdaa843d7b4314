//! The searches that the active level's solver can run, and which of them is the most urgent.

use std::sync::Arc;

use super::{LevelSolver, MAX_PATH_MOVES};
use crate::{
    game::{
        catalog::{NoAnswer, PlayableLevel},
        clock::Clock,
        search_runner::PreparedSearch,
    },
    job::WorkCounter,
    puzzle::{Position, Transition, Tricks},
    solver::{
        Answer, Budget, DistanceTable, Effort, SearchLayers, SearchResult, Solver, TooBig,
        clue::Clue, needed_tricks,
    },
};

/// A search that the level's solver can run.
#[derive(PartialEq)]
pub(super) enum LevelSolverTask {
    /// The next round of searching for a solution from this position.
    Round(Position),
    /// A breadth-first search from the first of these positions, recorded to be shown.
    Layers(Vec<Position>),
    /// The clue for this position.
    Clue(Position),
    /// The distance to a goal from every position, after which no query has to wait.
    DistanceTable,
    /// The tricks that every solution needs.
    NeededTricks,
}

/// The result of the [`LevelSolverTask`] of the same name.
pub(super) enum LevelSolverOutput {
    Round(SearchResult),
    Layers(Result<SearchLayers, TooBig>),
    Clue(Option<Clue>),
    DistanceTable(Result<DistanceTable, TooBig>),
    NeededTricks(Result<Tricks, TooBig>),
}

impl LevelSolver {
    /// Runs the most urgent search for its part of this frame. Returns whether it has finished.
    pub fn search_for_a_frame(&mut self, clock: &mut Clock) -> bool {
        self.start_most_urgent_task();
        let Some(output) = self.runner.run_for_a_frame(clock) else { return false };
        self.store_output(output);
        true
    }

    /// Runs at most `slices` slices of the most urgent search, without waiting for a frame.
    pub(super) fn search_at_once(&mut self, slices: usize) {
        self.start_most_urgent_task();
        if let Some(output) = self.runner.run_slices(slices) {
            self.store_output(output);
        }
    }

    /// Drops the running search, which frees its memory. It starts again when it is next needed.
    pub fn stop_searching(&mut self) {
        self.runner.stop();
    }

    /// How hard to search from `position`. On a level that is too big to prove, the long rounds are
    /// not repeated after each move, unless there is no hint without them.
    pub(super) fn effort_for(&self, position: &Position) -> Effort {
        let has_hint = self.solver.answer(position) != Answer::Unknown;
        let is_too_big = self.level.par() == Err(NoAnswer::TooBig);
        if is_too_big && has_hint && *position != self.start { Effort::Quick } else { Effort::Full }
    }

    /// Whether a round of `effort` could still add to what is known about `position`.
    pub(super) fn has_round_left(&self, position: &Position, effort: Effort) -> bool {
        self.solver.next_search(position, effort).is_some()
    }

    /// Starts the most urgent search, unless it is running already.
    fn start_most_urgent_task(&mut self) {
        let task = self.most_urgent_task();
        self.runner.switch_to(task, |task| task.prepare(&self.level, &self.solver));
    }

    /// The search to run next. The checks below are in order of urgency.
    fn most_urgent_task(&self) -> Option<LevelSolverTask> {
        if let Some(position) = &self.clue_query {
            return Some(LevelSolverTask::Clue(position.clone()));
        }
        // The solver answers all else for a maze at once.
        if !self.level.puzzle.board.has_pieces() {
            return None;
        }
        if let Some(queried) = &self.queried
            && self.has_round_left(queried, Effort::Quick)
        {
            return Some(LevelSolverTask::Round(queried.clone()));
        }
        if let Some(query) = &self.layers_query
            && query.result.is_none()
        {
            return Some(LevelSolverTask::Layers(query.positions.clone()));
        }
        if self.has_round_left(&self.start, Effort::Proof) {
            return Some(LevelSolverTask::Round(self.start.clone()));
        }
        if let Some(queried) = &self.queried
            && self.has_round_left(queried, self.effort_for(queried))
        {
            return Some(LevelSolverTask::Round(queried.clone()));
        }
        if self.has_round_left(&self.start, Effort::Full) {
            return Some(LevelSolverTask::Round(self.start.clone()));
        }

        // The remaining searches are bigger than the one for par, so they fail if that one did.
        if self.level.par().is_err() {
            return None;
        }
        if !self.has_tried_table {
            return Some(LevelSolverTask::DistanceTable);
        }
        if self.needed_tricks.is_none() {
            return Some(LevelSolverTask::NeededTricks);
        }
        if let Some(watched) = &self.watched
            && self.has_round_left(watched, Effort::Proof)
        {
            return Some(LevelSolverTask::Round(watched.clone()));
        }
        None
    }

    /// Stores the result of a search that has finished.
    fn store_output(&mut self, output: LevelSolverOutput) {
        match output {
            LevelSolverOutput::Round(result) => {
                self.solver.record(result);
                self.cache_par();
            }
            LevelSolverOutput::Layers(result) => {
                if let Some(query) = &mut self.layers_query {
                    query.result = Some(result);
                }
            }
            LevelSolverOutput::Clue(clue) => {
                self.clue_query = None;
                self.last_clue = clue;
            }
            LevelSolverOutput::DistanceTable(result) => {
                self.has_tried_table = true;
                if let Ok(table) = result {
                    self.solver.set_table(table);
                }
            }
            LevelSolverOutput::NeededTricks(result) => {
                self.needed_tricks = Some(result.unwrap_or_default());
            }
        }
    }

    /// Caches par in the level, for the map and for the next time that the level is opened.
    pub(super) fn cache_par(&self) {
        if self.solver.answer(&self.start).is_proved() {
            self.level.cache_par(self.solver.best_known(&self.start));
        } else if self.solver.is_too_big(&self.start) {
            self.level.cache_par(Err(TooBig));
        }
    }
}

impl LevelSolverTask {
    /// Makes the search for this task. A search borrows nothing, so `solver` can answer queries
    /// while it runs.
    fn prepare(
        &self,
        level: &Arc<PlayableLevel>,
        solver: &Solver,
    ) -> Option<PreparedSearch<LevelSolverOutput>> {
        let new_solver = || Solver::new(&level.puzzle.board, Budget::ONE_SEARCH);
        let mut work = WorkCounter::default();
        match self {
            Self::Round(position) => {
                PreparedSearch::next_round(solver, position, LevelSolverOutput::Round)
            }
            Self::Layers(positions) => {
                let own_solver = new_solver();
                let positions = positions.clone();
                Some(PreparedSearch::new(async move {
                    LevelSolverOutput::Layers(own_solver.record_layers(&positions, &mut work).await)
                }))
            }
            Self::Clue(position) => {
                let path: Vec<Transition> =
                    solver.hint_path(position).take(MAX_PATH_MOVES).collect();
                let level = Arc::clone(level);
                Some(PreparedSearch::new(async move {
                    LevelSolverOutput::Clue(Clue::find(&level.puzzle.board, &path, &mut work).await)
                }))
            }
            Self::DistanceTable => {
                let mut own_solver = new_solver();
                let start = level.first_position();
                Some(PreparedSearch::new(async move {
                    let table = own_solver.build_table(&start, &mut work).await;
                    LevelSolverOutput::DistanceTable(table)
                }))
            }
            Self::NeededTricks => {
                let mut own_solver = new_solver();
                let path: Vec<Transition> = solver.hint_path(&level.first_position()).collect();
                let level = Arc::clone(level);
                Some(PreparedSearch::new(async move {
                    let tricks = needed_tricks(&mut own_solver, &level.puzzle, &path, &mut work);
                    LevelSolverOutput::NeededTricks(tricks.await)
                }))
            }
        }
    }
}
