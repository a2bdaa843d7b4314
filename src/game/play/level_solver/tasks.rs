//! The guide's searches, and the order in which they get their time.
//!
//! One runs at a time, a slice in each frame. A more urgent one takes its place, so that their memory
//! never adds up.

use std::sync::Arc;

use super::LevelSolver;
use crate::{
    game::{catalog::NoAnswer, clock::Clock},
    job::{Job, WorkCounter},
    puzzle::{Position, Transition, Tricks},
    solver::{
        Answer, Budget, DistanceTable, Effort, Layers, SearchProgress, SearchResult, Solver,
        TooBig, needed_tricks,
    },
};

#[derive(PartialEq)]
pub(super) enum Task {
    /// The solver's next round from this position.
    Round(Position),
    Layers(Vec<Position>),
    Table,
    Needs,
}

pub(super) enum Found {
    Round(SearchResult),
    Layers(Result<Layers, TooBig>),
    Table(Result<DistanceTable, TooBig>),
    Needs(Result<Tricks, TooBig>),
}

impl LevelSolver {
    /// Gives this frame's time to the most urgent search. Returns whether something has become known.
    pub fn study(&mut self, clock: &mut Clock) -> bool {
        self.start_most_urgent();
        let Some(found) = clock.run_job(&mut self.job) else { return false };
        self.keep(found);
        true
    }

    /// Drops the running search, which frees its memory. It is begun again when its turn comes.
    pub fn pause(&mut self) {
        self.task = None;
        self.job = Job::default();
    }

    /// How hard to search from `position`. On a level that is too big, the long rounds are not
    /// repeated after each move, unless there is no hint without them.
    pub(super) fn effort(&self, position: &Position) -> Effort {
        let has_hint = self.solver.answer(position) != Answer::Unknown;
        let is_too_big = self.level.par() == Err(NoAnswer::TooBig);
        if is_too_big && has_hint && *position != self.start { Effort::Quick } else { Effort::Full }
    }

    pub(super) fn has_round(&self, position: &Position, effort: Effort) -> bool {
        self.solver.next_search(position, effort).is_some()
    }

    fn most_urgent(&self) -> Option<Task> {
        if !self.level.puzzle.board.has_pieces() {
            return None;
        }
        let round = |position: &Position, effort: Effort| {
            self.has_round(position, effort).then(|| Task::Round(position.clone()))
        };
        let asked = self.asked.as_ref();
        let recording = self.recording.as_ref().filter(|recording| recording.result.is_none());
        let urgent = asked
            .and_then(|position| round(position, Effort::Quick))
            .or_else(|| recording.map(|recording| Task::Layers(recording.positions.clone())))
            .or_else(|| round(&self.start, Effort::Proof))
            .or_else(|| asked.and_then(|position| round(position, self.effort(position))))
            .or_else(|| round(&self.start, Effort::Full));
        // The rest are bigger still than the search for par.
        if urgent.is_some() || self.level.par().is_err() {
            return urgent;
        }
        if !self.has_tried_table {
            return Some(Task::Table);
        }
        if self.needs.is_none() {
            return Some(Task::Needs);
        }
        round(self.watched.as_ref()?, Effort::Proof)
    }

    pub(super) fn start_most_urgent(&mut self) {
        let task = self.most_urgent();
        if task == self.task {
            return;
        }
        self.pause();
        self.progress = SearchProgress::default();
        if let Some(task) = &task {
            self.job = self.job_for(task);
        }
        self.task = task;
    }

    fn job_for(&mut self, task: &Task) -> Job<Found> {
        let mut pace = WorkCounter::default();
        let new_solver = || Solver::new(&self.level.puzzle.board, Budget::ONE_SEARCH);
        match task {
            Task::Round(position) => {
                let Some(search) = self.solver.next_search(position, Effort::Full) else {
                    return Job::default();
                };
                self.progress = search.progress();
                Job::new(async move { Found::Round(search.run(&mut pace).await) })
            }
            Task::Layers(positions) => {
                let (solver, positions) = (new_solver(), positions.clone());
                Job::new(async move { Found::Layers(solver.layers(&positions, &mut pace).await) })
            }
            Task::Table => {
                let (mut solver, start) = (new_solver(), self.start.clone());
                Job::new(async move { Found::Table(solver.measure_all(&start, &mut pace).await) })
            }
            Task::Needs => {
                let (mut solver, level) = (new_solver(), Arc::clone(&self.level));
                let way: Vec<Transition> = self.way(&self.start).collect();
                Job::new(async move {
                    Found::Needs(needed_tricks(&mut solver, &level.puzzle, &way, &mut pace).await)
                })
            }
        }
    }

    pub(super) fn keep(&mut self, found: Found) {
        self.task = None;
        match found {
            Found::Round(finding) => {
                self.solver.record(finding);
                self.share_par();
            }
            Found::Layers(result) => {
                if let Some(recording) = &mut self.recording {
                    recording.result = Some(result);
                }
            }
            Found::Table(result) => {
                self.has_tried_table = true;
                if let Ok(table) = result {
                    self.solver.keep_table(table);
                }
            }
            Found::Needs(result) => self.needs = Some(result.unwrap_or_default()),
        }
    }

    /// Gives the level its par, for the level list and for the next time that it is opened.
    pub(super) fn share_par(&self) {
        if self.solver.answer(&self.start).is_proved() {
            self.level.cache_par(self.solver.best_known(&self.start));
        } else if self.solver.is_too_big(&self.start) {
            self.level.cache_par(Err(TooBig));
        }
    }
}
