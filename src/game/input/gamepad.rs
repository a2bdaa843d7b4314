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
    request::Request,
};
use crate::{
    Move,
    game::{
        controls::{ButtonBindings, Command},
        schedule::{InputMode, Screen, ScreenKind, Screens},
        settings::Settings,
    },
};

/// The stick makes a move when it goes further than this from the centre. Its full range is 1.
const PUSH_THRESHOLD: f32 = 0.75;
/// The stick can make another move after it has come back nearer than this to the centre.
const RELEASE_THRESHOLD: f32 = 0.4;

/// The card that takes any button as the player's new choice for a command.
pub(crate) const CHOOSING_BUTTON: Screen = Screen::card("Choosing a button");

/// The player has pressed this button on [`CHOOSING_BUTTON`].
#[derive(Event, Clone)]
pub(crate) struct ButtonChosen(pub GamepadButton);

/// Returns the request that `button` makes on `screen`. The player's own buttons count only while they
/// steer the robot, so that menus always work as their labels say.
pub(super) fn button_request(
    button: GamepadButton,
    screen: Screen,
    chosen: &ButtonBindings,
) -> Option<Request> {
    let is_on_board = screen.kind == ScreenKind::Page && screen.input_mode != InputMode::Menu;
    let command = match button {
        GamepadButton::Start => Command::Back,
        _ if screen == CHOOSING_BUTTON => return Some(ButtonChosen(button).into()),
        _ if screen.input_mode == InputMode::Robot => chosen.command(button)?,
        GamepadButton::East if !is_on_board => Command::Back,
        _ => ButtonBindings::default().command(button)?,
    };
    Some(command.into())
}

/// Queues each button press, and tracks the button that is held.
pub(super) fn read_buttons(
    mut events: MessageReader<GamepadButtonStateChangedEvent>,
    mut queue: ResMut<InputQueue>,
    mut held: ResMut<HeldInput>,
    screens: Res<Screens>,
    settings: Res<Settings>,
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
        if let Some(request) = button_request(event.button, screens.top(), &settings.buttons)
            && request.repeats
        {
            held.hold(control, QueuedInput::Request(request));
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
