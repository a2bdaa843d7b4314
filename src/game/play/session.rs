//! The components of a level that is being played, by the player or by a script.

use bevy::prelude::*;

use crate::{Move, game::controls::Command, puzzle::Session};

/// The level's current position and its undo history.
#[derive(Component, Deref, DerefMut)]
#[require(Intent, ProposedMove, WinStatus)]
pub(super) struct PlaySession(pub Session);

/// The command that the level is to obey in this turn: a move, undo, redo or restart.
#[derive(Component, Default)]
pub(super) struct Intent(pub Option<Command>);

/// The move that the rules have yet to accept or refuse in this turn.
#[derive(Component, Default)]
pub(super) struct ProposedMove(pub Option<Move>);

/// Whether the level is won.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(super) enum WinStatus {
    /// The level has just been spawned. The moves that were replayed on it may already win.
    #[default]
    Unchecked,
    /// The robot is not on a goal.
    Unsolved,
    /// The robot is on a goal.
    Won {
        /// Whether the player saw part of the solution before the win.
        with_help: bool,
    },
}

impl WinStatus {
    /// Whether the level is won, with or without help.
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Won { .. })
    }
}

/// Marks a level whose replayed moves won it without help when they were first played.
#[derive(Component)]
pub(super) struct WonUnaided;
