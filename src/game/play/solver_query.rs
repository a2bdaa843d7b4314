//! Runs the guide's searches for a few milliseconds each frame. A command that needs a result is
//! retried when the result arrives.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Hint, PLAY, active_level::LevelInfo, level_solver::LevelSolver, rules::PlaySession};
use crate::{
    game::{
        catalog::{NoAnswer, Progress},
        clock::Clock,
        controls::Command,
        input::{CurrentRequest, InputQueue},
        notices::Notices,
        schedule::{Phase, Screens},
    },
    puzzle::Position,
};

/// A command that is given again when more is known, if the level still stands as it did.
#[derive(Component, Default)]
pub(super) struct PendingCommand(pub Option<(Command, Position)>);

/// The guide, for a command that cannot be obeyed without an answer from it.
#[derive(SystemParam)]
pub(super) struct SolverQuery<'w, 's> {
    level: Single<'w, 's, (&'static mut LevelSolver, &'static mut PendingCommand)>,
    current: Res<'w, CurrentRequest>,
    pub notices: ResMut<'w, Notices>,
}

impl SolverQuery<'_, '_> {
    /// The answer to `question`. If there is none, tells why, and has the command wait for it `at`
    /// the present position.
    pub fn about<T>(
        &mut self,
        at: &Position,
        question: impl FnOnce(&mut LevelSolver) -> Result<T, NoAnswer>,
    ) -> Option<T> {
        let answer = question(&mut self.level.0);
        match answer {
            Err(NoAnswer::Searching) => {
                self.level.1.0 = self.current.command.map(|command| (command, at.clone()));
            }
            Err(NoAnswer::TooBig) => self.notices.info("This level is too big to search."),
            Ok(_) => {}
        }
        answer.ok()
    }
}

/// The guide knows more than it did.
#[derive(Event, Clone)]
pub(super) struct SearchFinished;

/// The player does not want to wait for the search any longer.
#[derive(Event, Clone)]
pub(super) struct CancelSearch;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (offer_record, study).chain().in_set(Phase::Follow));
    app.add_observer(|_: On<CancelSearch>, mut waiting: Single<&mut PendingCommand>| {
        waiting.0 = None
    });
}

/// The player's best solution is the best known one if the solver has none as short.
fn offer_record(
    level: Single<(&mut LevelSolver, Ref<LevelInfo>)>,
    progress: Res<Progress>,
    mut inputs: ResMut<InputQueue>,
) {
    let (mut guide, stage) = level.into_inner();
    let is_new = stage.is_added() || progress.is_changed();
    if is_new
        && let Some(record) = progress.best(&stage.level)
        && guide.offer(record.moves())
    {
        inputs.push(SearchFinished);
    }
}

fn study(
    level: Single<(&mut LevelSolver, &mut PendingCommand, &PlaySession, &Hint)>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<InputQueue>,
) {
    let (mut guide, mut waiting, session, hint) = level.into_inner();
    if screens.base() != PLAY {
        return guide.pause();
    }
    waiting.0.take_if(|(_, at)| at != session.position() || screens.top() != PLAY);
    if waiting.0.is_none() {
        guide.wait_only_for(hint.answer.map(|_| session.position()));
    }
    if guide.study(&mut clock) {
        inputs.push(SearchFinished);
        if let Some((command, _)) = waiting.0.take() {
            inputs.push(command);
        }
    }
}
