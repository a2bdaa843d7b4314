//! Emptying the queue: one run of the [`Turn`] schedule for each request.

use bevy::prelude::*;

use super::{
    Input, InputQueue, Request, TextInput, gamepad, keymap::Keymaps, repeat::Held,
    request::RequestKind,
};
use crate::game::{
    clock::Clock,
    controls::{Command, Repeat},
    schedule::{InputMode, Phase, Screen, Screens, Turn, TurnStep},
    settings::Settings,
};

/// What this turn is about.
#[derive(Resource)]
pub(crate) struct CurrentRequest {
    /// `None` in the turn that follows an event.
    pub command: Option<Command>,
    /// The screen that it was meant for, which stays the same even if the turn opens another.
    pub screen: Screen,
}

/// A run condition: this turn has a command that was meant for `screen`.
pub(crate) fn any_command_on(screen: Screen) -> impl Fn(Res<CurrentRequest>) -> bool + Clone {
    move |current: Res<CurrentRequest>| current.screen == screen && current.command.is_some()
}

/// A run condition: this turn has `command`, meant for `screen`.
pub(crate) fn command_on(
    screen: Screen,
    command: Command,
) -> impl Fn(Res<CurrentRequest>) -> bool + Clone {
    move |current: Res<CurrentRequest>| current.screen == screen && current.command == Some(command)
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(CurrentRequest { command: None, screen: Screen::TITLE });
    app.add_systems(Update, take_turns.in_set(Phase::Act));
    app.add_systems(Turn, go_back.in_set(TurnStep::Command));
}

fn take_turns(world: &mut World) -> Result {
    while let Some(request) = world.run_system_cached(next_request)? {
        let screen = world.resource::<Screens>().top();
        match request.kind {
            RequestKind::Command(command) => {
                world.insert_resource(CurrentRequest { command: Some(command), screen })
            }
            RequestKind::Event(trigger) => {
                world.insert_resource(CurrentRequest { command: None, screen });
                trigger(world);
                world.flush();
            }
        }
        world.run_schedule(Turn);
    }
    Ok(())
}

/// The next thing to do, as the screen that is now on top understands it.
fn next_request(
    mut inputs: ResMut<InputQueue>,
    mut typing: ResMut<TextInput>,
    mut clock: ResMut<Clock>,
    mut held: ResMut<Held>,
    screens: Res<Screens>,
    settings: Res<Settings>,
    keymaps: Res<Keymaps>,
) -> Option<Request> {
    let screen = screens.top();
    loop {
        // What a click brings about goes before the keys that are waiting for that click.
        let must_wait =
            matches!(inputs.0.front()?, Input::Key(press) if typing.must_wait(press, screen));
        let at =
            inputs.0.iter().position(|input| !must_wait || matches!(input, Input::Request(_)))?;
        let input = inputs.0.remove(at)?;
        clock.keep_awake();
        if !matches!(input, Input::Request(_)) {
            held.begins_on(screen);
        }
        let request = match input {
            Input::Request(request) => Some(request),
            Input::Stick(step) => Some(Command::Move(step).into()),
            Input::Button(button) => gamepad::meaning(button, screen).map(Request::from),
            Input::Key(press) if typing.takes(&press, screen) => {
                typing.forward(&press).map(Request::from)
            }
            Input::Key(press) => {
                keymaps.meaning(&press, screen, &settings.keys).filter(|request| {
                    match press.repeat {
                        Repeat::No => true,
                        Repeat::ByGame => request.repeats,
                        Repeat::BySystem => false,
                    }
                })
            }
        };
        if request.is_some() {
            return request;
        }
    }
}

fn go_back(current: Res<CurrentRequest>, mut screens: ResMut<Screens>) {
    if current.command == Some(Command::Back) && current.screen.input_mode != InputMode::Steering {
        screens.close(current.screen);
    }
}
