//! Giving the guide its time, and commands that have to wait for it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{PLAY, guide::Guide, rules::Playing};
use crate::{
    game::{
        catalog::Unknown,
        clock::Clock,
        controls::Command,
        input::{Current, Inputs},
        notices::Notices,
        schedule::{Phase, Screens},
    },
    puzzle::Position,
};

/// A command that is given again when more is known, if the level still stands as it did.
#[derive(Component, Default)]
pub(super) struct Waiting(pub Option<(Command, Position)>);

/// The guide, for a command that cannot be obeyed without an answer from it.
#[derive(SystemParam)]
pub(super) struct Consult<'w, 's> {
    level: Single<'w, 's, (&'static mut Guide, &'static mut Waiting)>,
    current: Res<'w, Current>,
    pub notices: ResMut<'w, Notices>,
}

impl Consult<'_, '_> {
    /// The answer to `question`. If there is none, tells why, and has the command wait for it `at`
    /// the present position.
    pub fn about<T>(
        &mut self,
        at: &Position,
        question: impl FnOnce(&mut Guide) -> Result<T, Unknown>,
    ) -> Option<T> {
        let answer = question(&mut self.level.0);
        match answer {
            Err(Unknown::Searching) => {
                self.level.1.0 = self.current.command.map(|command| (command, at.clone()));
            }
            Err(Unknown::TooBig) => self.notices.tell("This level is too big to search."),
            Ok(_) => {}
        }
        answer.ok()
    }
}

/// The guide knows more than it did.
#[derive(Event, Clone)]
pub(super) struct Learned;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, study.in_set(Phase::Follow));
}

fn study(
    level: Single<(&mut Guide, &mut Waiting, &Playing)>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
    mut inputs: ResMut<Inputs>,
) {
    let (mut guide, mut waiting, session) = level.into_inner();
    if guide.knows_all_from_the_start() || screens.base() != PLAY {
        return;
    }
    waiting.0.take_if(|(_, at)| at != session.position() || screens.top() != PLAY);
    if guide.study(&mut clock) {
        inputs.push(Learned);
        waiting.0.take().into_iter().for_each(|(command, _)| inputs.push(command));
    }
}
