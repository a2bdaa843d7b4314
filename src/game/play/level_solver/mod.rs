//! The solver of the level in hand, and the questions that the game asks it.
//!
//! With walls alone every question is answered at once. Among pieces, an answer may take many frames.

mod tasks;

use std::sync::Arc;

use bevy::prelude::*;

use self::tasks::{Found, Task};
use crate::{
    Move,
    game::catalog::{MovesToGo, NoAnswer, PlayableLevel},
    job::Job,
    puzzle::{Position, Transition, Tricks},
    solver::{Answer, Effort, Layers, SearchProgress, Solver, TooBig},
};

/// So many slices of a search are done when it is asked for, which is all of it on a small level.
const FIRST_SLICES: usize = 4;

#[derive(Component)]
pub(super) struct LevelSolver {
    level: Arc<PlayableLevel>,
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

impl LevelSolver {
    pub fn new(level: &Arc<PlayableLevel>) -> Self {
        let mut solver = level.solver();
        level.seed_solver(&mut solver);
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
    pub fn ask_exactly(&mut self, position: &Position) -> MovesToGo {
        let answer = self.ask(position);
        if answer.is_proved() { Ok(answer.moves()) } else { Err(self.why_unknown(position)) }
    }

    /// The first `most` moves of the best known solution from `from`. There are none in a dead end.
    pub fn ask_way(&mut self, from: &Position, most: usize) -> Result<Arc<[Transition]>, NoAnswer> {
        match self.ask(from) {
            Answer::Unknown => Err(self.why_unknown(from)),
            _ => Ok(self.way(from).take(most).collect()),
        }
    }

    /// Whether a solution from `position` is known, once it is worth waiting no longer.
    pub fn ask_if_solved(&mut self, position: &Position) -> Result<bool, NoAnswer> {
        let answer = self.ask(position);
        let is_open = answer == Answer::Unknown && !self.looks_lost(position);
        if is_open && self.why_unknown(position) == NoAnswer::Searching {
            return Err(NoAnswer::Searching);
        }
        Ok(answer.moves().is_some())
    }

    /// On a level with a solution and no proved par: whether the quick searches have found none from
    /// `position`. The long ones seldom do better, and take many seconds to fail.
    pub fn looks_lost(&self, position: &Position) -> bool {
        self.best_known().is_some()
            && self.solver.answer(position) == Answer::Unknown
            && !self.has_round(position, Effort::Quick)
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
    pub fn why_unknown(&self, position: &Position) -> NoAnswer {
        let is_given_up =
            self.solver.is_too_big(position) && self.solver.answer(position) != Answer::Unknown;
        if is_given_up || !self.has_round(position, self.effort(position)) {
            NoAnswer::TooBig
        } else {
            NoAnswer::Searching
        }
    }

    /// The moves that following the hint from `from` makes, if a solution is known.
    pub fn way(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        self.solver.hint_path(from)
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
    pub fn record(&mut self, positions: Vec<Position>) -> Result<Layers, NoAnswer> {
        let recording = self.recording.take().filter(|known| known.positions == positions);
        match recording.and_then(|recording| recording.result) {
            Some(result) => Ok(result?),
            None => {
                self.recording = Some(Recording { positions, result: None });
                Err(NoAnswer::Searching)
            }
        }
    }

    /// How far the running search has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.after(self.job.work_done())
    }
}
