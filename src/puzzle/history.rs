//! A session without its board, in the form in which it is saved.

use serde::{Deserialize, Serialize};

use super::Move;

/// What the player did to reach a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayerAction {
    Move(Move),
    /// The first state, or a restart. It carries the mark for the moves that follow it.
    Begin {
        assisted: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct History {
    /// An arrow for each move, and a sign for the start and each restart.
    deeds: String,
    pub(super) present: usize,
}

/// That of a session in which nothing has happened.
impl Default for History {
    fn default() -> Self {
        Self::new([PlayerAction::Begin { assisted: false }].into_iter(), 0)
    }
}

impl History {
    const BEGIN: char = '|';
    const BEGIN_ASSISTED: char = '?';

    pub(super) fn new(deeds: impl Iterator<Item = PlayerAction>, present: usize) -> Self {
        let letter = |deed: PlayerAction| match deed {
            PlayerAction::Move(step) => step.arrow(),
            PlayerAction::Begin { assisted: false } => Self::BEGIN,
            PlayerAction::Begin { assisted: true } => Self::BEGIN_ASSISTED,
        };
        Self { deeds: deeds.map(letter).collect(), present }
    }

    pub(super) fn deeds(&self) -> impl Iterator<Item = PlayerAction> + '_ {
        self.deeds.chars().map(|letter| {
            Move::from_arrow(letter).map_or(
                PlayerAction::Begin { assisted: letter == Self::BEGIN_ASSISTED },
                PlayerAction::Move,
            )
        })
    }

    /// Marks every attempt in it.
    pub fn mark_assisted(&mut self) {
        self.deeds = self.deeds.replace(Self::BEGIN, &Self::BEGIN_ASSISTED.to_string());
    }
}
