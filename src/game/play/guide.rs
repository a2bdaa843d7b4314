//! What is known of the ways through the level in hand.
//!
//! With walls alone that is everything, from the start. Among pieces it is searched for, a slice a
//! frame: par, then every position, then the needed tricks. Until every position is known, or if
//! there are too many, each one that is asked about gets a search of its own.

use std::{collections::HashMap, iter, sync::Arc};

use bevy::prelude::*;

use crate::{
    Distances, Move, Solution,
    game::{
        catalog::{Playable, ToGo, Unknown},
        clock::Clock,
    },
    job::{Job, Pace},
    puzzle::{Position, Transition, Tricks},
    solver::{Budget, Field, Layers, TooBig, needed_tricks, solve_within},
};

#[derive(Component)]
pub(super) struct Guide {
    level: Arc<Playable>,
    /// With walls alone.
    distances: Option<Distances>,
    /// Each is begun when its turn comes.
    field: Option<Inquiry<Field>>,
    needs: Option<Inquiry<Tricks>>,
    /// What searches from single positions have found, with the move to make there.
    answers: HashMap<Position, (ToGo, Option<Move>)>,
    asking: Option<(Position, Inquiry<Option<Solution>>)>,
    recording: Option<(Position, Inquiry<Layers>)>,
}

/// A search and, in time, its result.
struct Inquiry<T> {
    job: Job<Result<T, TooBig>>,
    result: Result<T, Unknown>,
}

/// So many slices of a search are done at once, which is all of it on a small level.
const FIRST_SLICES: usize = 4;

impl<T> Inquiry<T> {
    fn new(mut job: Job<Result<T, TooBig>>) -> Self {
        let mut slices = 1..FIRST_SLICES;
        let ended = job.run(|| slices.next().is_some());
        Self { job, result: ended.map_or(Err(Unknown::Searching), |result| Ok(result?)) }
    }

    /// Whether it has ended just now.
    fn work(&mut self, clock: &mut Clock) -> bool {
        let ended = clock.work_on(&mut self.job);
        ended.map(|result| self.result = result.map_err(Unknown::from)).is_some()
    }
}

impl Guide {
    pub fn new(level: &Arc<Playable>) -> Self {
        // What was too big once is not searched again.
        let too_big = Some(level.par()).filter(|&par| par == Err(Unknown::TooBig));
        Self {
            level: Arc::clone(level),
            distances: (!level.puzzle.board.has_pieces()).then(|| level.distances()),
            field: None,
            needs: None,
            answers: too_big
                .map(|par| (level.puzzle.first_position(), (par, None)))
                .into_iter()
                .collect(),
            asking: None,
            recording: None,
        }
    }

    /// If it is not known yet, its search takes the place of any other position's.
    pub fn ask(&mut self, position: &Position) -> ToGo {
        let to_go = self.to_go(position);
        let is_asked = self.asking.as_ref().is_some_and(|(asked, _)| asked == position);
        if to_go == Err(Unknown::Searching) && !is_asked {
            let (level, from) = (Arc::clone(&self.level), position.clone());
            let job = Job::new(async move {
                let mut budget = Budget::FULL;
                solve_within(&level.puzzle.board, &from, &mut budget, &mut Pace::default()).await
            });
            self.follow(position.clone(), Inquiry::new(job));
        }
        self.to_go(position)
    }

    fn to_go(&self, position: &Position) -> ToGo {
        match (&self.distances, self.field.as_ref().map(|field| &field.result)) {
            (Some(distances), _) => Ok(distances.moves_to_go(position.pose)),
            (_, Some(Ok(field))) => Ok(field.moves_to_go(position)),
            _ => self.answers.get(position).map_or(Err(Unknown::Searching), |answer| answer.0),
        }
    }

    /// The moves that following the hint from `from` makes, if that is known.
    pub fn way(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        iter::successors(self.best_move(from), |made| self.best_move(&made.to))
    }

    /// The first `most` moves of that way. There are none in a dead end.
    pub fn ask_way(&mut self, from: &Position, most: usize) -> Result<Arc<[Transition]>, Unknown> {
        self.ask(from).map(|_| self.way(from).take(most).collect())
    }

    fn best_move(&self, from: &Position) -> Option<Transition> {
        let (board, nearer) = (&self.level.puzzle.board, self.to_go(from).ok()??.checked_sub(1)?);
        // A way that has been shown stays the way, even once others as short are known.
        match self.answers.get(from) {
            Some(&(_, Some(step))) => board.step(from, step).ok(),
            _ => board.exits(from).find(|made| self.to_go(&made.to) == Ok(Some(nearer))),
        }
    }

    pub fn knows_all_from_the_start(&self) -> bool {
        self.distances.is_some()
    }

    pub fn needs(&self) -> Tricks {
        self.needs.as_ref().and_then(|needs| needs.result.ok()).unwrap_or_default()
    }

    /// The search from the first of `positions`, as it is seen in the layout of each.
    pub fn record(&mut self, positions: Vec<Position>) -> Result<Layers, Unknown> {
        let from = positions[0].clone();
        self.recording.take_if(|(begun, _)| *begun != from);
        let level = Arc::clone(&self.level);
        let search = async move {
            Layers::search(&level.puzzle.board, &positions, &mut Pace::default()).await
        };
        self.recording.get_or_insert_with(|| (from, Inquiry::new(Job::new(search))));
        let ended = self.recording.take_if(|(_, inquiry)| !inquiry.job.is_running());
        ended.map_or(Err(Unknown::Searching), |(_, inquiry)| inquiry.result)
    }

    /// Gives this frame's time to what is most urgent. Returns whether something has become known.
    pub fn study(&mut self, clock: &mut Clock) -> bool {
        let start = self.level.puzzle.first_position();
        if self.asking.is_none() {
            let par = self.ask(&start);
            if par != Err(Unknown::Searching) {
                self.level.learn_par(par);
            }
        }
        if let Some((from, mut inquiry)) = self.asking.take() {
            let has_ended = inquiry.work(clock);
            self.follow(from, inquiry);
            return has_ended;
        }
        if let Some((_, inquiry)) = self.recording.as_mut().filter(|(_, it)| it.job.is_running()) {
            return inquiry.work(clock);
        }
        // The whole is bigger still than a search for par.
        if self.level.par().is_err() {
            return false;
        }
        let (is_beginning, level) = (self.field.is_none(), &self.level);
        let field = self.field.get_or_insert_with(|| {
            let (level, from) = (Arc::clone(level), start.clone());
            Inquiry::new(Job::new(async move {
                let mut budget = Budget::FULL;
                Field::search(&level.puzzle.board, &from, &mut budget, &mut Pace::default()).await
            }))
        });
        if field.job.is_running() {
            return field.work(clock);
        }
        if self.needs.is_none() {
            let (level, way) = (Arc::clone(&self.level), self.way(&start).collect::<Vec<_>>());
            self.needs = Some(Inquiry::new(Job::new(async move {
                needed_tricks(&level.puzzle, &way, &mut Pace::default()).await
            })));
        }
        self.needs.as_mut().is_some_and(|needs| needs.work(clock)) || is_beginning
    }

    /// Keeps a position's search while it runs, and then its result. Each position on a shortest way
    /// has the rest of that way for its own.
    fn follow(&mut self, from: Position, inquiry: Inquiry<Option<Solution>>) {
        if inquiry.job.is_running() {
            self.asking = Some((from, inquiry));
            return;
        }
        let found = inquiry.result;
        let Ok(Some(solution)) = found else {
            self.answers.insert(from, (found.map(|_| None), None));
            return;
        };
        let moves = solution.moves();
        self.answers.insert(from.clone(), (Ok(Some(moves.len() as u32)), moves.first().copied()));
        for (made, done) in self.level.puzzle.board.walk(from, moves.iter().copied()).zip(1..) {
            let to_go = Ok(Some((moves.len() - done) as u32));
            self.answers.insert(made.to, (to_go, moves.get(done).copied()));
        }
    }
}
