//! One player's way through one level, with undo for everything.

use super::{Board, History, Move, Position, Transition, history::PlayerAction};

/// How the present position of a session has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SessionChange {
    Made(Transition),
    Undone(Transition),
    /// By a restart or a rewind, which are no single move.
    Leapt {
        from: Position,
        to: Position,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    /// The first state, or a restart.
    Begun { assisted: bool },
    /// After so many moves since then, of which this is the last.
    Moved(usize, Transition),
}

/// The states that the level has been in, and which of them is the present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Session {
    start: Position,
    states: Vec<State>,
    present: usize,
}

impl Session {
    pub fn new(start: Position) -> Self {
        Self { start, states: vec![State::Begun { assisted: false }], present: 0 }
    }

    pub fn position(&self) -> &Position {
        self.last_move().map_or(&self.start, |made| &made.to)
    }

    fn last_move(&self) -> Option<&Transition> {
        self.attempt().next_back()
    }

    pub fn move_count(&self) -> u32 {
        (self.present - self.attempt_start()) as u32
    }

    fn attempt_start(&self) -> usize {
        match self.states[self.present] {
            State::Begun { .. } => self.present,
            State::Moved(count, _) => self.present - count,
        }
    }

    /// The moves since the last restart.
    pub fn attempt(&self) -> impl DoubleEndedIterator<Item = &Transition> {
        self.states[self.attempt_start()..=self.present].iter().filter_map(|state| match state {
            State::Moved(_, made) => Some(made),
            State::Begun { .. } => None,
        })
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.attempt().map(|made| made.sweep.step)
    }

    /// Whether the player has seen part of the solution since the last restart.
    pub fn is_assisted(&self) -> bool {
        self.states[self.attempt_start()] == State::Begun { assisted: true }
    }

    /// Marks every attempt that undo or redo can reach. Only a new restart is clean again.
    pub fn mark_assisted(&mut self) {
        for state in &mut self.states {
            if let State::Begun { assisted } = state {
                *assisted = true;
            }
        }
    }

    /// Adds a move that [`Board::step`] has made from the present position.
    pub fn advance(&mut self, made: Transition) -> SessionChange {
        debug_assert_eq!(made.from, *self.position());
        self.push(State::Moved(self.move_count() as usize + 1, made.clone()));
        SessionChange::Made(made)
    }

    /// Goes back to the start as a step of its own, unless that would change nothing.
    pub fn restart(&mut self) -> Option<SessionChange> {
        let matters = self.move_count() > 0 || self.is_assisted();
        matters.then(|| self.leap(|session| session.push(State::Begun { assisted: false })))
    }

    pub fn undo(&mut self) -> Option<SessionChange> {
        let (earlier, undone) = (self.present.checked_sub(1)?, self.last_move().cloned());
        let leap = self.leap(|session| session.present = earlier);
        Some(undone.map_or(leap, SessionChange::Undone))
    }

    pub fn redo(&mut self) -> Option<SessionChange> {
        self.states.get(self.present + 1)?;
        let leap = self.leap(|session| session.present += 1);
        Some(self.last_move().cloned().map_or(leap, SessionChange::Made))
    }

    /// Undoes until only the first `moves` moves of this attempt stand.
    pub fn rewind_to(&mut self, moves: usize) -> SessionChange {
        self.leap(|session| session.present = session.present.min(session.attempt_start() + moves))
    }

    /// How many moves were played before the first that brought the robot no nearer to a goal.
    ///
    /// # Errors
    /// The first that `to_go` gives.
    pub fn moves_before_par_was_lost<E>(
        &self,
        mut to_go: impl FnMut(&Position) -> Result<Option<u32>, E>,
    ) -> Result<Option<usize>, E> {
        let Some(mut before) = to_go(&self.start)? else { return Ok(None) };
        for (index, made) in self.attempt().enumerate() {
            match to_go(&made.to)? {
                Some(after) if after < before => before = after,
                _ => return Ok(Some(index)),
            }
        }
        Ok(None)
    }

    /// How many moves were played before any that led into a dead end. `None` if the start is one.
    ///
    /// # Errors
    /// The first that `has_way` gives. It is asked as little as can be, for it may have to search.
    pub fn moves_before_dead_end<E>(
        &self,
        mut has_way: impl FnMut(&Position) -> Result<bool, E>,
    ) -> Result<Option<usize>, E> {
        let positions: Vec<&Position> =
            [&self.start].into_iter().chain(self.attempt().map(|made| &made.to)).collect();
        // A binary search: no move leads out of a dead end.
        let mut living = 0;
        let mut first_dead = positions.len();
        while living < first_dead {
            let middle = living.midpoint(first_dead);
            if has_way(positions[middle])? {
                living = middle + 1;
            } else {
                first_dead = middle;
            }
        }
        Ok(living.checked_sub(1))
    }

    fn leap(&mut self, change: impl FnOnce(&mut Self)) -> SessionChange {
        let from = self.position().clone();
        change(self);
        SessionChange::Leapt { from, to: self.position().clone() }
    }

    fn push(&mut self, state: State) {
        self.states.truncate(self.present + 1);
        self.states.push(state);
        self.present += 1;
    }

    pub fn history(&self) -> History {
        let deed = |state: &State| match *state {
            State::Begun { assisted } => PlayerAction::Begin { assisted },
            State::Moved(_, ref made) => PlayerAction::Move(made.sweep.step),
        };
        History::new(self.states.iter().map(deed), self.present)
    }

    /// Plays `history` again on `board`, each attempt as far as its moves are still legal there.
    pub fn replay(board: &Board, start: Position, history: &History) -> Self {
        let mut session = Self::new(start);
        let (mut present, mut is_stuck) = (0, false);
        for (index, deed) in history.deeds().enumerate() {
            match deed {
                PlayerAction::Move(_) if is_stuck => {}
                PlayerAction::Move(step) => {
                    match board.play_moves(session.position().clone(), [step]).next() {
                        Some(made) => drop(session.advance(made)),
                        None => is_stuck = true,
                    }
                }
                PlayerAction::Begin { assisted } => {
                    is_stuck = false;
                    if index > 0 {
                        session.push(State::Begun { assisted: false });
                    }
                    if assisted {
                        session.mark_assisted();
                    }
                }
            }
            if index <= history.present {
                present = session.present;
            }
        }
        session.present = present;
        session
    }
}
