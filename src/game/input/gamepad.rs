//! Gamepads: the cross slides, the four shoulder buttons are the four turns, the stick does both.

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadEvent},
    prelude::*,
};

use super::{
    Input, InputQueue, move_towards,
    repeat::{Held, Holder},
};
use crate::{
    Move,
    game::{
        controls::Command,
        schedule::{InputMode, Screen, ScreenKind, Screens},
    },
};

/// The stick makes a move when it passes the first, and is ready again once within the second.
const PUSHED: f32 = 0.75;
const CENTRED: f32 = 0.4;

pub(super) fn meaning(button: GamepadButton, screen: Screen) -> Option<Command> {
    let on_board = screen.kind == ScreenKind::Whole && screen.input_mode != InputMode::Choosing;
    let command = match button {
        GamepadButton::DPadUp => Command::Move(Move::Up),
        GamepadButton::DPadLeft => Command::Move(Move::Left),
        GamepadButton::DPadRight => Command::Move(Move::Right),
        GamepadButton::DPadDown => Command::Move(Move::Down),
        GamepadButton::LeftTrigger => Command::Move(Move::UpLeft),
        GamepadButton::RightTrigger => Command::Move(Move::UpRight),
        GamepadButton::LeftTrigger2 => Command::Move(Move::DownLeft),
        GamepadButton::RightTrigger2 => Command::Move(Move::DownRight),
        GamepadButton::East if on_board => Command::Undo,
        GamepadButton::East | GamepadButton::Start => Command::Back,
        GamepadButton::West => Command::Restart,
        GamepadButton::North => Command::Hint,
        GamepadButton::Select => Command::Nudge,
        GamepadButton::LeftThumb => Command::Redo,
        GamepadButton::RightThumb => Command::Overview,
        GamepadButton::South => Command::Confirm,
        _ => return None,
    };
    Some(command)
}

#[derive(Default)]
pub(super) struct Stick {
    position: Vec2,
    is_pushed: bool,
}

pub(super) fn read(
    mut events: MessageReader<GamepadEvent>,
    mut presses: MessageReader<GamepadButtonStateChangedEvent>,
    mut stick: Local<Stick>,
    mut inputs: ResMut<InputQueue>,
    mut held: ResMut<Held>,
    screens: Res<Screens>,
    window: Single<&Window>,
) {
    // A pad is heard whichever window has the focus.
    for press in presses.read().filter(|_| window.focused) {
        let holder = Holder::Button(press.button);
        if !press.state.is_pressed() {
            held.release(holder);
            continue;
        }
        inputs.0.push_back(Input::Button(press.button));
        if let Some(command) =
            meaning(press.button, screens.top()).filter(|command| command.repeats())
        {
            held.hold(holder, Input::Request(command.into()));
        }
    }
    for event in events.read() {
        match event {
            GamepadEvent::Axis(axis) if axis.axis == GamepadAxis::LeftStickX => {
                stick.position.x = axis.value
            }
            GamepadEvent::Axis(axis) if axis.axis == GamepadAxis::LeftStickY => {
                stick.position.y = axis.value
            }
            GamepadEvent::Connection(change) if change.disconnected() => {
                (*stick, *held) = default();
            }
            _ => {}
        }
    }
    // Judged once both axes are in, or each diagonal would begin as a slide.
    let reach = stick.position.length();
    if reach < CENTRED && std::mem::take(&mut stick.is_pushed) {
        held.release(Holder::Stick);
    } else if reach > PUSHED && !std::mem::replace(&mut stick.is_pushed, true) && window.focused {
        let push = Input::Stick(move_towards(stick.position.x, -stick.position.y));
        inputs.0.push_back(push.clone());
        held.hold(Holder::Stick, push);
    }
}
