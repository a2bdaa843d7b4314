//! The undo history of a session, in the compact form that is saved.

use serde::{Deserialize, Serialize};

use super::Move;

/// The character for the start of an attempt.
const BEGIN: char = '|';
/// The character for the start of an attempt in which the player had help.
const BEGIN_ASSISTED: char = '?';

/// One entry of a [`History`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PlayerAction {
    Move(Move),
    /// The start of the level, or a restart. `assisted` applies to all moves until the next one.
    Begin {
        assisted: bool,
    },
}

impl PlayerAction {
    fn to_char(self) -> char {
        match self {
            Self::Move(step) => step.arrow(),
            Self::Begin { assisted: false } => BEGIN,
            Self::Begin { assisted: true } => BEGIN_ASSISTED,
        }
    }

    fn from_char(character: char) -> Self {
        match Move::from_arrow(character) {
            Some(step) => Self::Move(step),
            None => Self::Begin { assisted: character == BEGIN_ASSISTED },
        }
    }
}

/// What a player has done on a level, including the actions that redo would bring back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct History {
    /// One character for each [`PlayerAction`].
    #[serde(rename = "deeds")]
    actions: String,
    /// The index of the last action that is not undone.
    #[serde(rename = "present")]
    pub(super) current: usize,
}

/// The history of a level that has only just been opened.
impl Default for History {
    fn default() -> Self {
        Self { actions: BEGIN.to_string(), current: 0 }
    }
}

impl History {
    pub(super) fn new(actions: impl Iterator<Item = PlayerAction>, current: usize) -> Self {
        Self { actions: actions.map(PlayerAction::to_char).collect(), current }
    }

    /// The actions, oldest first.
    pub(super) fn actions(&self) -> impl Iterator<Item = PlayerAction> + '_ {
        self.actions.chars().map(PlayerAction::from_char)
    }

    /// Marks every attempt in it as made with help.
    pub fn mark_assisted(&mut self) {
        self.actions = self.actions.replace(BEGIN, &BEGIN_ASSISTED.to_string());
    }
}
