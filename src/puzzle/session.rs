//! One player's way through one level, with undo for everything.

use serde::{Deserialize, Serialize};

use super::{Board, Move, Pose};

/// What the player did to reach a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Deed {
    Move(Move),
    /// The first state, or a restart. It carries the mark for the moves that follow it.
    Begin {
        assisted: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct State {
    deed: Deed,
    pose: Pose,
    /// Moves since the last restart.
    moves: usize,
}

/// The states that the robot has been in, and which of them is the present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Session {
    states: Vec<State>,
    present: usize,
}

impl Session {
    pub fn new(start: Pose) -> Self {
        let first = State { deed: Deed::Begin { assisted: false }, pose: start, moves: 0 };
        Self { states: vec![first], present: 0 }
    }

    pub fn pose(&self) -> Pose {
        self.states[self.present].pose
    }

    pub fn move_count(&self) -> u32 {
        self.states[self.present].moves as u32
    }

    /// The states from the last restart to the present.
    fn attempt(&self) -> &[State] {
        &self.states[self.attempt_start()..=self.present]
    }

    fn attempt_start(&self) -> usize {
        self.present - self.states[self.present].moves
    }

    /// The poses since the last restart, the start included.
    pub fn poses(&self) -> impl Iterator<Item = Pose> + '_ {
        self.attempt().iter().map(|state| state.pose)
    }

    /// The moves since the last restart.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.attempt().iter().filter_map(|state| match state.deed {
            Deed::Move(step) => Some(step),
            Deed::Begin { .. } => None,
        })
    }

    /// Whether the player has seen part of the solution since the last restart.
    pub fn is_assisted(&self) -> bool {
        self.attempt()[0].deed == Deed::Begin { assisted: true }
    }

    /// Marks every attempt that undo or redo can reach. Only a new restart is clean again.
    pub fn mark_assisted(&mut self) {
        for state in self.states.iter_mut().filter(|state| state.moves == 0) {
            state.deed = Deed::Begin { assisted: true };
        }
    }

    /// Adds a move that the board has admitted.
    pub fn advance(&mut self, step: Move) {
        let State { pose, moves, .. } = self.states[self.present];
        self.push(State { deed: Deed::Move(step), pose: pose.after(step), moves: moves + 1 });
    }

    /// Goes back to the start as a step of its own. False if that would change nothing.
    pub fn restart(&mut self) -> bool {
        let matters = self.move_count() > 0 || self.is_assisted();
        if matters {
            self.begin(false);
        }
        matters
    }

    pub fn undo(&mut self) -> bool {
        let possible = self.present > 0;
        self.present -= usize::from(possible);
        possible
    }

    pub fn redo(&mut self) -> bool {
        let possible = self.present + 1 < self.states.len();
        self.present += usize::from(possible);
        possible
    }

    /// Undoes until only the first `moves` moves of this attempt stand.
    pub fn rewind_to(&mut self, moves: usize) {
        self.present = self.present.min(self.attempt_start() + moves);
    }

    fn begin(&mut self, assisted: bool) {
        self.push(State { deed: Deed::Begin { assisted }, ..self.states[0] });
    }

    fn push(&mut self, state: State) {
        self.states.truncate(self.present + 1);
        self.states.push(state);
        self.present += 1;
    }

    pub fn history(&self) -> History {
        let letter = |state: &State| match state.deed {
            Deed::Move(step) => step.arrow(),
            Deed::Begin { assisted: false } => History::BEGIN,
            Deed::Begin { assisted: true } => History::BEGIN_ASSISTED,
        };
        History { deeds: self.states.iter().map(letter).collect(), present: self.present }
    }

    /// Plays `history` again on `board`, each attempt as far as its moves are still legal there.
    pub fn replay(board: &Board, start: Pose, history: &History) -> Self {
        let mut session = Self::new(start);
        let (mut present, mut stuck) = (0, false);
        for (index, letter) in history.deeds.chars().enumerate() {
            match History::step(letter) {
                Some(step) => {
                    let pose = session.pose();
                    stuck |= board.is_won(pose) || board.apply(pose, step).is_err();
                    if !stuck {
                        session.advance(step);
                    }
                }
                None => {
                    stuck = false;
                    if index > 0 {
                        session.begin(false);
                    }
                    if letter == History::BEGIN_ASSISTED {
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

/// A session without its board, in the form in which it is saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct History {
    /// An arrow for each move, and a sign for the start and each restart.
    deeds: String,
    present: usize,
}

/// That of a session in which nothing has happened.
impl Default for History {
    fn default() -> Self {
        Self { deeds: Self::BEGIN.into(), present: 0 }
    }
}

impl History {
    const BEGIN: char = '|';
    const BEGIN_ASSISTED: char = '?';

    /// As [`Session::mark_assisted`].
    pub fn mark_assisted(&mut self) {
        let deeds =
            self.deeds.strip_prefix([Self::BEGIN, Self::BEGIN_ASSISTED]).unwrap_or(&self.deeds);
        let marked =
            deeds.chars().map(|deed| if deed == Self::BEGIN { Self::BEGIN_ASSISTED } else { deed });
        self.deeds = [Self::BEGIN_ASSISTED].into_iter().chain(marked).collect();
    }

    /// The move that an arrow stands for.
    pub fn step(arrow: char) -> Option<Move> {
        Move::ALL.into_iter().find(|step| step.arrow() == arrow)
    }
}
