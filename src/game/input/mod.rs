//! Collects keys, gamepad input and clicks in one queue, and runs the `Turn` schedule once for each
//! request in it.

mod device;
mod gamepad;
mod keyboard;
mod keymap;
mod pointer;
mod queue;
mod repeat;
mod request;
mod tab_focus;
mod text_input;
mod turns;

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;

pub(super) use self::{
    device::InputDevice,
    gamepad::{ButtonChosen, CHOOSING_BUTTON},
    keymap::add_keymap,
    pointer::PointerQueue,
    queue::InputQueue,
    request::{Reply, Request, reply},
    tab_focus::TabFocus,
    text_input::TextInput,
    turns::{CurrentRequest, any_command_on, command_on},
};
use self::{keymap::Keymaps, repeat::HeldInput};
use super::{
    clock::Clock,
    controls::KeyboardLayout,
    schedule::{Phase, Sleep},
};
use crate::Move;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>();
    app.init_resource::<InputDevice>();
    app.init_resource::<KeyboardLayout>();
    app.init_resource::<TextInput>();
    app.init_resource::<TabFocus>();
    app.init_resource::<HeldInput>();
    app.init_resource::<PointerQueue>();
    app.init_resource::<Keymaps>();
    app.add_systems(
        Update,
        (
            text_input::count_down_focus_delay,
            text_input::read_on_screen_keyboard,
            keyboard::read_window_events,
            gamepad::read_buttons,
            gamepad::read_stick,
            repeat::repeat_held_input,
            device::track_keyboard_and_gamepad,
        )
            .chain()
            .in_set(Phase::Input),
    );
    app.add_systems(Last, stay_awake_while_input_waits.before(Sleep));
    app.add_plugins(turns::plugin);
}

/// Returns the move whose direction is nearest to a vector. `x` points right and `y` points down.
pub(super) fn move_towards(x: f32, y: f32) -> Move {
    const CLOCKWISE_FROM_RIGHT: [Move; 8] = [
        Move::Right,
        Move::DownRight,
        Move::Down,
        Move::DownLeft,
        Move::Left,
        Move::UpLeft,
        Move::Up,
        Move::UpRight,
    ];
    let eighths_of_a_circle = (y.atan2(x) / FRAC_PI_4).round() as i32;
    CLOCKWISE_FROM_RIGHT[eighths_of_a_circle.rem_euclid(8) as usize]
}

fn stay_awake_while_input_waits(
    queue: Res<InputQueue>,
    pointer: Res<PointerQueue>,
    mut clock: ResMut<Clock>,
) {
    if !queue.is_empty() || pointer.has_pending_events() {
        clock.keep_awake();
    }
}
