//! The solver of the level in hand, and the order in which its searches get their time.
//!
//! With walls alone every question is answered at once. Among pieces, one search runs at a time, a
//! slice in each frame. A more urgent one takes its place, so that their memory never adds up.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    Move,
    game::{
        catalog::{Playable, ToGo, Unknown},
        clock::Clock,
    },
    job::{Job, Pace},
    puzzle::{Position, Transition, Tricks},
    solver::{
        Answer, Budget, DistanceTable, Effort, Finding, Layers, SearchProgress, Solver, TooBig,
        needed_tricks,
    },
};

/// So many slices of a search are done when it is asked for, which is all of it on a small level.
const FIRST_SLICES: usize = 4;

#[derive(Component)]
pub(super) struct Guide {
    level: Arc<Playable>,
    start: Position,
    solver: Solver,
    /// The position that the player is waiting to hear about.
    asked: Option<Position>,
    /// A position that should be looked at when there is nothing else to do.
    watched: Option<Position>,
    /// What Watch the search is waiting for.
    recording: Option<Recording>,
    has_tried_table: bool,
    /// Empty if they were too big to search for.
    needs: Option<Tricks>,
    /// What `job` is doing.
    task: Option<Task>,
    job: Job<Found>,
    progress: SearchProgress,
}

struct Recording {
    positions: Vec<Position>,
    result: Option<Result<Layers, TooBig>>,
}

#[derive(PartialEq)]
enum Task {
    /// The solver's next round from this position.
    Round(Position),
    Layers(Vec<Position>),
    Table,
    Needs,
}

enum Found {
    Round(Finding),
    Layers(Result<Layers, TooBig>),
    Table(Result<DistanceTable, TooBig>),
    Needs(Result<Tricks, TooBig>),
}

/// Questions.
impl Guide {
    pub fn new(level: &Arc<Playable>) -> Self {
        let mut solver = level.solver();
        level.inform(&mut solver);
        Self {
            level: Arc::clone(level),
            start: level.first_position(),
            solver,
            asked: None,
            watched: None,
            recording: None,
            has_tried_table: false,
            needs: None,
            task: None,
            job: Job::default(),
            progress: SearchProgress::default(),
        }
    }

    /// What is known of `position`. Its searches take the place of any other position's.
    pub fn ask(&mut self, position: &Position) -> Answer {
        self.solver.rejoin(position);
        if !self.solver.answer(position).is_proved() && self.asked.as_ref() != Some(position) {
            self.asked = Some(position.clone());
            self.start_most_urgent();
            let mut slices = 1..FIRST_SLICES;
            if let Some(found) = self.job.run(|| slices.next().is_some()) {
                self.keep(found);
            }
        }
        self.solver.answer(position)
    }

    /// The fewest moves from `position`, once that is proved.
    pub fn ask_exactly(&mut self, position: &Position) -> ToGo {
        let answer = self.ask(position);
        if answer.is_proved() { Ok(answer.moves()) } else { Err(self.why_unknown(position)) }
    }

    /// The first `most` moves of the best known solution from `from`. There are none in a dead end.
    pub fn ask_way(&mut self, from: &Position, most: usize) -> Result<Arc<[Transition]>, Unknown> {
        match self.ask(from) {
            Answer::Unknown => Err(self.why_unknown(from)),
            _ => Ok(self.way(from).take(most).collect()),
        }
    }

    /// Whether a solution from `position` is known, once there is nothing left to try.
    pub fn ask_if_solved(&mut self, position: &Position) -> Result<bool, Unknown> {
        match self.ask(position) {
            Answer::Unknown if self.why_unknown(position) == Unknown::Searching => {
                Err(Unknown::Searching)
            }
            answer => Ok(answer.moves().is_some()),
        }
    }

    /// Whether `position` is proved to be a dead end. If that is open, it is searched for last of all.
    pub fn watch_for_dead_end(&mut self, position: &Position) -> bool {
        self.watched = Some(position.clone());
        self.solver.answer(position) == Answer::DeadEnd
    }

    /// Forgets every question but the one about `position`.
    pub fn wait_only_for(&mut self, position: Option<&Position>) {
        self.asked = position.cloned();
        self.recording = None;
    }

    /// Why nothing is proved of `position`.
    pub fn why_unknown(&self, position: &Position) -> Unknown {
        let is_given_up =
            self.solver.is_too_big(position) && self.solver.answer(position) != Answer::Unknown;
        if is_given_up || !self.has_round(position, self.effort(position)) {
            Unknown::TooBig
        } else {
            Unknown::Searching
        }
    }

    /// The moves that following the hint from `from` makes, if a solution is known.
    pub fn way(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        self.solver.way(from)
    }

    /// While par is not proved: the length of the best known solution from the start.
    pub fn best_known(&self) -> Option<u32> {
        match self.level.par() {
            Ok(_) => None,
            Err(_) => self.solver.answer(&self.start).moves(),
        }
    }

    /// Takes a win of the player's for a solution. Returns whether it is now the best known.
    pub fn offer(&mut self, moves: impl Iterator<Item = Move>) -> bool {
        if self.level.par().is_ok() {
            return false;
        }
        let before = self.solver.answer(&self.start);
        self.solver.offer(&self.start, &moves.collect::<Vec<_>>(), 0);
        self.share_par();
        self.solver.answer(&self.start) != before
    }

    pub fn needs(&self) -> Tricks {
        self.needs.unwrap_or_default()
    }

    /// The search from the first of `positions`, as it is seen in the layout of each.
    pub fn record(&mut self, positions: Vec<Position>) -> Result<Layers, Unknown> {
        let recording = self.recording.take().filter(|known| known.positions == positions);
        match recording.and_then(|recording| recording.result) {
            Some(result) => Ok(result?),
            None => {
                self.recording = Some(Recording { positions, result: None });
                Err(Unknown::Searching)
            }
        }
    }

    /// How far the running search has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.after(self.job.work_done())
    }
}

/// Searches.
impl Guide {
    /// Gives this frame's time to the most urgent search. Returns whether something has become known.
    pub fn study(&mut self, clock: &mut Clock) -> bool {
        self.start_most_urgent();
        let Some(found) = clock.work_on(&mut self.job) else { return false };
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
    fn effort(&self, position: &Position) -> Effort {
        let has_hint = self.solver.answer(position) != Answer::Unknown;
        let is_too_big = self.level.par() == Err(Unknown::TooBig);
        if is_too_big && has_hint && *position != self.start { Effort::Quick } else { Effort::Full }
    }

    fn has_round(&self, position: &Position, effort: Effort) -> bool {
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

    fn start_most_urgent(&mut self) {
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
        let mut pace = Pace::default();
        let new_solver = || Solver::new(&self.level.puzzle.board, Budget::FULL);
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

    fn keep(&mut self, found: Found) {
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
    fn share_par(&self) {
        if self.solver.answer(&self.start).is_proved() {
            self.level.learn_par(self.solver.best_known(&self.start));
        } else if self.solver.is_too_big(&self.start) {
            self.level.learn_par(Err(TooBig));
        }
    }
}
