//! Lets a command ask the active level's solver a question whose answer may take many frames.
//!
//! If the answer is not ready, the command is stored as pending. `searching.rs` sends it again
//! when a search finishes.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::level_solver::LevelSolver;
use crate::{
    game::{catalog::NoAnswer, controls::Command, input::CurrentRequest, notices::Notices},
    puzzle::Position,
};

/// The command that is waiting for the solver, if there is one.
#[derive(Component, Default)]
pub(super) struct PendingCommand(pub Option<CommandToRetry>);

/// A command to send again when the solver knows more.
pub(super) struct CommandToRetry {
    pub command: Command,
    /// The position in which the command was given. The command is dropped if that changes.
    pub position: Position,
}

/// The active level's solver knows more than it did.
#[derive(Event, Clone)]
pub(super) struct SearchFinished;

/// The player does not want to wait for the search any longer.
#[derive(Event, Clone)]
pub(super) struct CancelSearch;

/// A system parameter for a command that needs an answer from the solver.
#[derive(SystemParam)]
pub(super) struct SolverQuery<'w, 's> {
    solver: Single<'w, 's, &'static mut LevelSolver>,
    pending: Single<'w, 's, &'static mut PendingCommand>,
    current: Res<'w, CurrentRequest>,
    /// Public, because a system cannot have a second `ResMut` of the same resource.
    pub notices: ResMut<'w, Notices>,
}

impl SolverQuery<'_, '_> {
    /// Returns the solver's answer to `question`, if it has one.
    ///
    /// While the solver is still searching, this turn's command waits for as long as the level
    /// stays in `position`. If the level is too big to search, the player is notified.
    pub fn answer_or_wait<T>(
        &mut self,
        position: &Position,
        question: impl FnOnce(&mut LevelSolver) -> Result<T, NoAnswer>,
    ) -> Option<T> {
        match question(&mut self.solver) {
            Ok(answer) => Some(answer),
            Err(NoAnswer::Searching) => {
                let retry = |command| CommandToRetry { command, position: position.clone() };
                self.pending.0 = self.current.command.map(retry);
                None
            }
            Err(NoAnswer::TooBig) => {
                self.notices.info(tr!("too-big-to-search"));
                None
            }
        }
    }
}
