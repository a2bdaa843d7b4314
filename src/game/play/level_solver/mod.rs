//! The solver of the active level, and the questions that the game asks it.
//!
//! In a maze, every question is answered at once. With pieces, an answer may need a search that
//! takes many frames, so a query returns what is known so far and starts that search.

mod tasks;

use std::sync::Arc;

use bevy::prelude::*;

use self::tasks::{LevelSolverOutput, LevelSolverTask};
use crate::{
    Move,
    game::{
        catalog::{MovesToGo, NoAnswer, PlayableLevel},
        search_runner::SearchRunner,
    },
    puzzle::{Position, Transition, Tricks},
    solver::{Answer, Effort, SearchLayers, Solver, TooBig, clue::Clue},
};

/// The game shows at most this many moves of a solution, which bounds the cost of each move.
pub(super) const MAX_PATH_MOVES: usize = 4096;

/// A query runs this many slices of its search at once. On a small level that is all of it.
const IMMEDIATE_SLICES: usize = 4;

/// The same for a clue. It is enough for each campaign level, so that no progress bar flashes up.
const IMMEDIATE_CLUE_SLICES: usize = 60;

/// The active level's solver, with the questions that wait for it and the search that is running.
#[derive(Component)]
pub(super) struct LevelSolver {
    level: Arc<PlayableLevel>,
    /// The level's first position.
    start: Position,
    /// Caches everything that the searches have found.
    solver: Solver,
    /// The position for which the player is waiting for an answer.
    queried: Option<Position>,
    /// A position to check for a dead end when there is nothing else to do.
    watched: Option<Position>,
    /// What "Watch the search" is waiting for.
    layers_query: Option<LayersQuery>,
    /// The position for which the player is waiting for a clue.
    clue_query: Option<Position>,
    /// The clue that was found last. Its steps are often asked for in one position.
    last_clue: Option<Clue>,
    /// Whether the search for a table of all distances has ended, with or without a table.
    has_tried_table: bool,
    /// The tricks that every solution needs. `None` until that search has ended, and empty if it
    /// was too big.
    needed_tricks: Option<Tricks>,
    runner: SearchRunner<LevelSolverTask, LevelSolverOutput>,
}

/// A request for the layers of a breadth-first search.
struct LayersQuery {
    /// The search starts from the first of these, and records the poses in the layout of each.
    positions: Vec<Position>,
    /// `None` until the search has ended.
    result: Option<Result<SearchLayers, TooBig>>,
}

impl LevelSolver {
    /// A solver that starts with what earlier searches have found about `level`.
    pub fn new(level: &Arc<PlayableLevel>) -> Self {
        let mut solver = Solver::for_puzzle(&level.puzzle);
        level.seed_solver(&mut solver);
        Self {
            level: Arc::clone(level),
            start: level.first_position(),
            solver,
            queried: None,
            watched: None,
            layers_query: None,
            clue_query: None,
            last_clue: None,
            has_tried_table: false,
            needed_tricks: None,
            runner: SearchRunner::default(),
        }
    }

    /// Returns what is known about `position`. If that is not proved, searches from `position`
    /// replace those from the position that was queried before.
    pub fn query(&mut self, position: &Position) -> Answer {
        self.solver.rejoin_known_solution(position);
        let is_proved = self.solver.answer(position).is_proved();
        if !is_proved && self.queried.as_ref() != Some(position) {
            self.queried = Some(position.clone());
            self.search_at_once(IMMEDIATE_SLICES);
        }
        self.solver.answer(position)
    }

    /// Returns the fewest moves from `position` to a goal, once that is proved.
    pub fn query_exact(&mut self, position: &Position) -> MovesToGo {
        let answer = self.query(position);
        if answer.is_proved() { Ok(answer.moves()) } else { Err(self.why_unknown(position)) }
    }

    /// Returns the best known solution from `position`, up to [`MAX_PATH_MOVES`] moves. It is empty
    /// in a dead end.
    pub fn query_path(&mut self, position: &Position) -> Result<Arc<[Transition]>, NoAnswer> {
        if self.query(position) == Answer::Unknown {
            return Err(self.why_unknown(position));
        }
        Ok(self.hint_path(position).take(MAX_PATH_MOVES).collect())
    }

    /// Returns the clue for `position`. It is `None` in a dead end.
    pub fn query_clue(&mut self, position: &Position) -> Result<Option<Clue>, NoAnswer> {
        if self.query_path(position)?.is_empty() {
            return Ok(None);
        }
        if self.cached_clue(position).is_none() {
            self.clue_query = Some(position.clone());
            self.search_at_once(IMMEDIATE_CLUE_SLICES);
        }
        let clue = self.cached_clue(position).ok_or(NoAnswer::Searching)?;
        Ok(Some(clue.clone()))
    }

    fn cached_clue(&self, position: &Position) -> Option<&Clue> {
        self.last_clue.as_ref().filter(|clue| clue.start() == position)
    }

    /// Returns whether a solution from `position` is known, once more waiting is unlikely to help.
    pub fn query_has_solution(&mut self, position: &Position) -> Result<bool, NoAnswer> {
        let answer = self.query(position);
        let is_undecided = answer == Answer::Unknown && !self.is_probably_dead_end(position);
        if is_undecided && self.why_unknown(position) == NoAnswer::Searching {
            return Err(NoAnswer::Searching);
        }
        Ok(answer.moves().is_some())
    }

    /// Returns the layers of a breadth-first search from the first of `positions`, with the poses
    /// that it found in the layout of each of them.
    pub fn query_layers(&mut self, positions: Vec<Position>) -> Result<SearchLayers, NoAnswer> {
        if let Some(query) = self.layers_query.take()
            && query.positions == positions
            && let Some(result) = query.result
        {
            return Ok(result?);
        }
        self.layers_query = Some(LayersQuery { positions, result: None });
        Err(NoAnswer::Searching)
    }

    /// Returns whether `position` is proved to be a dead end. If that is not known yet, it is
    /// searched for after everything else.
    pub fn watch_for_dead_end(&mut self, position: &Position) -> bool {
        self.watched = Some(position.clone());
        self.solver.answer(position) == Answer::DeadEnd
    }

    /// Cancels every query but the one about `position`.
    pub fn cancel_queries_except(&mut self, position: Option<&Position>) {
        self.queried = position.cloned();
        self.layers_query = None;
        self.clue_query = None;
    }

    /// Whether the quick searches have found no solution from `position`, on a level that has a
    /// solution but no proved par. The long searches seldom do better, and take seconds to fail.
    pub fn is_probably_dead_end(&self, position: &Position) -> bool {
        self.best_known_length().is_some()
            && self.solver.answer(position) == Answer::Unknown
            && !self.has_round_left(position, Effort::Quick)
    }

    /// Why nothing is proved about `position`.
    pub fn why_unknown(&self, position: &Position) -> NoAnswer {
        // With a solution and no hope of a proof, more rounds can only shorten the solution.
        let has_given_up_proof =
            self.solver.is_too_big(position) && self.solver.answer(position) != Answer::Unknown;
        if has_given_up_proof || !self.has_round_left(position, self.effort_for(position)) {
            NoAnswer::TooBig
        } else {
            NoAnswer::Searching
        }
    }

    /// The best known solution from `from`. It is empty if none is known.
    pub fn hint_path(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        self.solver.hint_path(from)
    }

    /// The length of the best known solution from the start. `None` once par is proved.
    pub fn best_known_length(&self) -> Option<u32> {
        if self.level.par().is_ok() {
            return None;
        }
        self.solver.answer(&self.start).moves()
    }

    /// Adds a solution that the player has found. Returns whether it is the new best known one.
    pub fn offer_solution(&mut self, moves: impl Iterator<Item = Move>) -> bool {
        if self.level.par().is_ok() {
            return false;
        }
        let answer_before = self.solver.answer(&self.start);
        let moves: Vec<Move> = moves.collect();
        self.solver.add_solution(&self.start, &moves, 0);
        self.cache_par();
        self.solver.answer(&self.start) != answer_before
    }

    /// The tricks that every solution needs. The set is empty while they are not known.
    pub fn needed_tricks(&self) -> Tricks {
        self.needed_tricks.unwrap_or_default()
    }

    /// How far the running search has come, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.runner.progress()
    }
}
