//! Reads gamepads. The D-pad slides the robot, the four shoulder buttons turn it, and the left stick
//! does both.

use bevy::{
    input::gamepad::{GamepadButtonStateChangedEvent, GamepadEvent},
    prelude::*,
};

use super::{
    move_towards,
    queue::{InputQueue, QueuedInput},
    repeat::{HeldControl, HeldInput},
};
use crate::{
    Move,
    game::{
        controls::Command,
        schedule::{InputMode, Screen, ScreenKind, Screens},
    },
};

/// The stick makes a move when it goes further than this from the centre. Its full range is 1.
const PUSH_THRESHOLD: f32 = 0.75;
/// The stick can make another move after it has come back nearer than this to the centre.
const RELEASE_THRESHOLD: f32 = 0.4;

/// Returns the command that `button` gives on `screen`.
pub(super) fn button_command(button: GamepadButton, screen: Screen) -> Option<Command> {
    let is_on_board = screen.kind == ScreenKind::Page && screen.input_mode != InputMode::Menu;
    let command = match button {
        GamepadButton::DPadUp => Command::Move(Move::Up),
        GamepadButton::DPadLeft => Command::Move(Move::Left),
        GamepadButton::DPadRight => Command::Move(Move::Right),
        GamepadButton::DPadDown => Command::Move(Move::Down),
        GamepadButton::LeftTrigger => Command::Move(Move::UpLeft),
        GamepadButton::RightTrigger => Command::Move(Move::UpRight),
        GamepadButton::LeftTrigger2 => Command::Move(Move::DownLeft),
        GamepadButton::RightTrigger2 => Command::Move(Move::DownRight),
        GamepadButton::East if is_on_board => Command::Undo,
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

/// Queues each button press, and tracks the button that is held.
pub(super) fn read_buttons(
    mut events: MessageReader<GamepadButtonStateChangedEvent>,
    mut queue: ResMut<InputQueue>,
    mut held: ResMut<HeldInput>,
    screens: Res<Screens>,
    window: Single<&Window>,
) {
    // A gamepad sends its events even while another program has the focus.
    if !window.focused {
        events.clear();
        return;
    }
    for event in events.read() {
        let control = HeldControl::Button(event.button);
        if !event.state.is_pressed() {
            held.release(control);
            continue;
        }
        queue.push_input(QueuedInput::Button(event.button));
        if let Some(command) = button_command(event.button, screens.top())
            && command.repeats()
        {
            held.hold(control, QueuedInput::Request(command.into()));
        }
    }
}

/// The state of the left stick.
#[derive(Default)]
pub(super) struct LeftStick {
    /// `x` points right and `y` points up.
    position: Vec2,
    /// Whether it has made a move and has not come back to the centre since.
    is_pushed: bool,
}

/// Queues a move when the left stick is pushed, and tracks it while it is held.
pub(super) fn read_stick(
    mut events: MessageReader<GamepadEvent>,
    mut stick: Local<LeftStick>,
    mut queue: ResMut<InputQueue>,
    mut held: ResMut<HeldInput>,
    screens: Res<Screens>,
    window: Single<&Window>,
) {
    for event in events.read() {
        match event {
            GamepadEvent::Axis(change) if change.axis == GamepadAxis::LeftStickX => {
                stick.position.x = change.value;
            }
            GamepadEvent::Axis(change) if change.axis == GamepadAxis::LeftStickY => {
                stick.position.y = change.value;
            }
            GamepadEvent::Connection(change) if change.disconnected() => {
                *stick = LeftStick::default();
                held.clear();
            }
            _ => {}
        }
    }

    // This waits until both axes are read. Otherwise each diagonal push would begin as a slide.
    let distance = stick.position.length();
    if stick.is_pushed && distance < RELEASE_THRESHOLD {
        stick.is_pushed = false;
        held.release(HeldControl::Stick);
    } else if !stick.is_pushed && distance > PUSH_THRESHOLD {
        stick.is_pushed = true;
        if window.focused {
            let push = QueuedInput::Stick(stick_direction(stick.position, screens.top()));
            queue.push_input(push.clone());
            held.hold(HeldControl::Stick, push);
        }
    }
}

/// Returns the move that a stick at `position` makes. In a menu it is never diagonal, because the
/// diagonals are the shoulder buttons' there, and a careless push would reorder a pack.
fn stick_direction(position: Vec2, screen: Screen) -> Move {
    let Vec2 { x, y } = position;
    if screen.input_mode != InputMode::Menu {
        move_towards(x, -y)
    } else if x.abs() > y.abs() {
        move_towards(x, 0.0)
    } else {
        move_towards(0.0, -y)
    }
}
