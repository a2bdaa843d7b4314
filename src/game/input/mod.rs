//! From keys, pads and clicks to one queue of actions.

mod action;
mod bindings;
mod gamepad;
mod keyboard;
mod layout;
mod pointer;
mod repeat;
mod typing;

use std::collections::VecDeque;

use bevy::prelude::*;

pub(super) use self::{
    action::{Action, Command, Form},
    bindings::{Bindings, Chord},
    keyboard::{Press, Repeat, spared},
    layout::Layout,
    pointer::Pointer,
    typing::Typing,
};
use super::{
    Phase,
    clock::Clock,
    editor,
    screens::{Screen, Screens},
    store::Settings,
};
use crate::Move;

/// Something that is waiting for its turn. What a key or button means is decided only then,
/// because the one before it may open another screen.
#[derive(Clone)]
enum Input {
    Key(Press),
    Button(GamepadButton),
    Stick(Move),
    Action(Action),
}

/// All that has not had its turn yet, oldest first.
#[derive(Resource, Default)]
pub(super) struct Inputs(VecDeque<Input>);

impl Inputs {
    pub fn push(&mut self, action: impl Into<Action>) {
        self.0.push_back(Input::Action(action.into()));
    }

    /// For what follows from this turn's action, and so comes before all that is waiting.
    pub fn push_next(&mut self, action: impl Into<Action>) {
        self.0.push_front(Input::Action(action.into()));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>().init_resource::<Layout>().init_resource::<Typing>();
    app.init_resource::<repeat::Held>().init_resource::<Pointer>();
    let devices = (typing::settle, keyboard::read, gamepad::read, repeat::repeat);
    app.add_systems(Update, devices.chain().in_set(Phase::Gather));
    app.add_systems(Last, stay_awake_for_the_queue.before(super::window::Sleep));
}

/// The next thing to do, as the screen that is now on top understands it.
pub(super) fn next_action(
    mut inputs: ResMut<Inputs>,
    mut typing: ResMut<Typing>,
    mut clock: ResMut<Clock>,
    mut held: ResMut<repeat::Held>,
    screens: Res<Screens>,
    settings: Res<Settings>,
) -> Option<Action> {
    let screen = screens.top();
    loop {
        // What a click brings about goes before the keys that are waiting for that click.
        let must_wait =
            matches!(inputs.0.front()?, Input::Key(press) if typing.must_wait(press, screen));
        let is_due = |input: &Input| !must_wait || matches!(input, Input::Action(_));
        let at = inputs.0.iter().position(is_due)?;
        let input = inputs.0.remove(at)?;
        clock.keep_awake();
        if !matches!(input, Input::Action(_)) {
            held.begins_on(screen);
        }
        return Some(match input {
            Input::Action(action) => action,
            Input::Stick(step) => Command::Move(step).into(),
            Input::Button(button) => match gamepad::meaning(button, screen) {
                Some(action) => action,
                None => continue,
            },
            Input::Key(press) if typing.takes(&press, screen) => match typing.forward(&press) {
                Some(action) => action,
                None => continue,
            },
            Input::Key(press) if press.repeat == Repeat::BySystem => continue,
            Input::Key(press) => match key_meaning(&press, screen, &settings.keys) {
                action if press.repeat == Repeat::No || action.repeats() => action,
                _ => continue,
            },
        });
    }
}

fn key_meaning(press: &Press, screen: Screen, bindings: &Bindings) -> Action {
    let bound = bindings.command(press);
    let arrow = press.arrow().filter(|_| screen != Screen::Play || press.ctrl);
    match (press.code, press.letter().filter(|_| press.ctrl), arrow) {
        (KeyCode::Escape, ..) => Action::Back,
        _ if screen == Screen::Rebinding => Action::Key(press.clone()),
        _ if screen == Screen::Editor
            && let Some(edit) = editor::key_meaning(press, bound) =>
        {
            edit.into()
        }
        (.., Some(step)) if press.ctrl => Action::Pan(step),
        // Menus answer to the arrows and Enter, whatever else the player has bound them to.
        (.., Some(step)) => Command::Move(step).into(),
        (KeyCode::Enter | KeyCode::NumpadEnter, ..) if screen != Screen::Play => {
            Command::Confirm.into()
        }
        _ if press.is_spared('l')
            && !matches!(bound, Some(Command::Move(_)))
            && (press.shift || bound.is_none()) =>
        {
            Action::Copy(Form::Link)
        }
        _ if let Some(command) = bound => command.into(),
        (_, Some('c'), _) => Action::Copy(if press.shift { Form::Code } else { Form::Ron }),
        (_, Some('v'), _) => Action::AskToPaste,
        _ => Action::Key(press.clone()),
    }
}

/// The move whose direction is nearest to `x` rightwards and `y` downwards.
pub(super) fn move_towards(x: f32, y: f32) -> Move {
    use Move::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    let eighths = (y.atan2(x) / std::f32::consts::FRAC_PI_4).round() as i32;
    [Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight][eighths.rem_euclid(8) as usize]
}

fn stay_awake_for_the_queue(inputs: Res<Inputs>, pointer: Res<Pointer>, mut clock: ResMut<Clock>) {
    if !inputs.0.is_empty() || pointer.is_behind() {
        clock.keep_awake();
    }
}
