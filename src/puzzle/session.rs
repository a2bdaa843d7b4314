//! [`Session`]: one player's moves on one level, with undo and redo.
//!
//! An attempt is the moves since the start or the last restart. A restart can be undone like a move.

use super::{Board, History, Move, Position, Transition, history::PlayerAction};

/// How the current position of a session has changed. Animation and sound play this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SessionChange {
    /// A move was made or redone.
    Moved(Transition),
    /// A move was undone.
    Undone(Transition),
    /// The position has jumped, because of a restart or a rewind.
    Jumped { from: Position, to: Position },
}

/// One entry of the undo stack.
#[derive(Clone, Debug, PartialEq, Eq)]
enum UndoEntry {
    /// The start of an attempt.
    Begin { assisted: bool },
    /// A move, with its number in its attempt, from 1.
    Move { number: usize, transition: Transition },
}

/// The undo stack of a level in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Session {
    start: Position,
    /// The first entry is always a `Begin`.
    entries: Vec<UndoEntry>,
    /// The index of the last entry that is not undone. Redo brings back the later ones.
    current: usize,
}

impl Session {
    /// A session with no moves yet.
    pub fn new(start: Position) -> Self {
        Self { start, entries: vec![UndoEntry::Begin { assisted: false }], current: 0 }
    }

    /// Where the robot and the pieces are.
    pub fn position(&self) -> &Position {
        match self.last_move() {
            Some(transition) => &transition.to,
            None => &self.start,
        }
    }

    fn last_move(&self) -> Option<&Transition> {
        self.attempt().next_back()
    }

    /// The number of moves in the current attempt.
    pub fn move_count(&self) -> u32 {
        (self.current - self.attempt_start()) as u32
    }

    /// The index of the current attempt's `Begin`.
    fn attempt_start(&self) -> usize {
        match self.entries[self.current] {
            UndoEntry::Begin { .. } => self.current,
            UndoEntry::Move { number, .. } => self.current - number,
        }
    }

    /// The transitions of the current attempt.
    pub fn attempt(&self) -> impl DoubleEndedIterator<Item = &Transition> {
        self.entries[self.attempt_start()..=self.current].iter().filter_map(|entry| match entry {
            UndoEntry::Move { transition, .. } => Some(transition),
            UndoEntry::Begin { .. } => None,
        })
    }

    /// The moves of the current attempt.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.attempt().map(|transition| transition.sweep.step)
    }

    /// Whether the player has seen part of the solution during the current attempt.
    pub fn is_assisted(&self) -> bool {
        self.entries[self.attempt_start()] == UndoEntry::Begin { assisted: true }
    }

    /// Marks every attempt that undo or redo can reach as assisted. Only a new restart is unmarked.
    pub fn mark_assisted(&mut self) {
        for entry in &mut self.entries {
            if let UndoEntry::Begin { assisted } = entry {
                *assisted = true;
            }
        }
    }

    /// Adds a move that [`Board::step`] has made from the current position.
    pub fn advance(&mut self, transition: Transition) -> SessionChange {
        debug_assert_eq!(transition.from, *self.position());
        let number = self.move_count() as usize + 1;
        self.push(UndoEntry::Move { number, transition: transition.clone() });
        SessionChange::Moved(transition)
    }

    /// Begins a new attempt. One that has no moves yet only loses its mark of help, so that there is
    /// nothing to undo.
    pub fn restart(&mut self) -> Option<SessionChange> {
        if self.move_count() == 0 {
            if self.is_assisted() {
                // Redo must not bring back moves that were made with help.
                self.entries.truncate(self.current);
                self.entries.push(UndoEntry::Begin { assisted: false });
            }
            return None;
        }
        let from = self.position().clone();
        self.push(UndoEntry::Begin { assisted: false });
        Some(SessionChange::Jumped { from, to: self.start.clone() })
    }

    /// Takes back the last move or restart, if there is one.
    pub fn undo(&mut self) -> Option<SessionChange> {
        if self.current == 0 {
            return None;
        }
        if let Some(transition) = self.last_move().cloned() {
            self.current -= 1;
            return Some(SessionChange::Undone(transition));
        }
        Some(self.jump_to(self.current - 1))
    }

    /// Repeats the move or restart that was last undone, if there is one.
    pub fn redo(&mut self) -> Option<SessionChange> {
        match self.entries.get(self.current + 1)? {
            UndoEntry::Move { transition, .. } => {
                self.current += 1;
                Some(SessionChange::Moved(transition.clone()))
            }
            UndoEntry::Begin { .. } => Some(self.jump_to(self.current + 1)),
        }
    }

    /// Undoes moves until the current attempt has at most `moves`.
    pub fn rewind_to(&mut self, moves: usize) -> SessionChange {
        self.jump_to(self.current.min(self.attempt_start() + moves))
    }

    /// The number of moves that were optimal before the first that was not. `None` if all were, or
    /// if the level is unsolvable.
    ///
    /// # Errors
    /// The first error of `moves_to_go`.
    pub fn moves_before_par_was_lost<E>(
        &self,
        mut moves_to_go: impl FnMut(&Position) -> Result<Option<u32>, E>,
    ) -> Result<Option<usize>, E> {
        let Some(mut before) = moves_to_go(&self.start)? else {
            return Ok(None);
        };
        for (index, transition) in self.attempt().enumerate() {
            match moves_to_go(&transition.to)? {
                Some(after) if after < before => before = after,
                _ => return Ok(Some(index)),
            }
        }
        Ok(None)
    }

    /// The number of moves after which the level could still be solved. `None` if it never could.
    ///
    /// # Errors
    /// The first error of `is_solvable`.
    pub fn moves_before_dead_end<E>(
        &self,
        mut is_solvable: impl FnMut(&Position) -> Result<bool, E>,
    ) -> Result<Option<usize>, E> {
        let mut positions = vec![&self.start];
        positions.extend(self.attempt().map(|transition| &transition.to));

        // Each question may cost a search. No move leads out of a dead end, so a binary search works.
        let mut solvable_count = 0;
        let mut first_dead_end = positions.len();
        while solvable_count < first_dead_end {
            let middle = solvable_count.midpoint(first_dead_end);
            if is_solvable(positions[middle])? {
                solvable_count = middle + 1;
            } else {
                first_dead_end = middle;
            }
        }
        Ok(solvable_count.checked_sub(1))
    }

    /// Makes the entry at `index` the current one.
    fn jump_to(&mut self, index: usize) -> SessionChange {
        let from = self.position().clone();
        self.current = index;
        SessionChange::Jumped { from, to: self.position().clone() }
    }

    /// Adds an entry after the current one, and drops all that redo could have brought back.
    fn push(&mut self, entry: UndoEntry) {
        self.entries.truncate(self.current + 1);
        self.entries.push(entry);
        self.current += 1;
    }

    /// The whole undo stack, for saving.
    pub fn history(&self) -> History {
        let actions = self.entries.iter().map(|entry| match entry {
            UndoEntry::Begin { assisted } => PlayerAction::Begin { assisted: *assisted },
            UndoEntry::Move { transition, .. } => PlayerAction::Move(transition.sweep.step),
        });
        History::new(actions, self.current)
    }

    /// Plays a saved `history` on `board`. An attempt ends at its first move that is not legal there.
    pub fn replay(board: &Board, start: Position, history: &History) -> Self {
        let mut session = Self::new(start);
        let mut current = 0;
        let mut is_attempt_over = false;
        for (index, action) in history.actions().enumerate() {
            match action {
                PlayerAction::Move(step) => {
                    if !is_attempt_over {
                        is_attempt_over = !session.replay_move(board, step);
                    }
                }
                PlayerAction::Begin { assisted } => {
                    is_attempt_over = false;
                    // A new session already has the first `Begin`.
                    if index > 0 {
                        session.push(UndoEntry::Begin { assisted: false });
                    }
                    if assisted {
                        session.mark_assisted();
                    }
                }
            }
            if index <= history.current {
                current = session.current;
            }
        }
        session.current = current;
        session
    }

    /// Makes `step` unless it is refused or the level is won. Returns whether it was made.
    fn replay_move(&mut self, board: &Board, step: Move) -> bool {
        let Some(transition) = board.play_moves(self.position().clone(), [step]).next() else {
            return false;
        };
        self.advance(transition);
        true
    }
}
