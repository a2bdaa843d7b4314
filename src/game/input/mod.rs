//! From keys, pads and clicks to one queue of requests, each of which has a turn.

mod gamepad;
mod keyboard;
mod keymap;
mod pointer;
mod repeat;
mod request;
mod turns;
mod typing;

use std::collections::VecDeque;

use bevy::prelude::*;

pub(super) use self::{
    keymap::add_keymap,
    pointer::Pointer,
    request::{Reply, Request, reply},
    turns::{CurrentRequest, any_command_on, command_on},
    typing::TextInput,
};
use super::{
    clock::Clock,
    controls::{KeyPress, KeyboardLayout},
    schedule::{Phase, Sleep},
};
use crate::Move;

/// Something that is waiting for its turn. What a key or button means is decided only then,
/// because the one before it may open another screen.
#[derive(Clone)]
enum Input {
    Key(KeyPress),
    Button(GamepadButton),
    Stick(Move),
    Request(Request),
}

/// All that has not had its turn yet, oldest first.
#[derive(Resource, Default)]
pub(super) struct InputQueue(VecDeque<Input>);

impl InputQueue {
    pub fn push(&mut self, request: impl Into<Request>) {
        self.0.push_back(Input::Request(request.into()));
    }

    /// For what follows from this turn, and so comes before all that is waiting.
    pub fn push_next(&mut self, request: impl Into<Request>) {
        self.0.push_front(Input::Request(request.into()));
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<KeyboardLayout>()
        .init_resource::<TextInput>();
    app.init_resource::<repeat::Held>()
        .init_resource::<Pointer>()
        .init_resource::<keymap::Keymaps>();
    let devices = (
        typing::settle,
        typing::follow_keyboard_on_screen,
        keyboard::read,
        gamepad::read,
        repeat::repeat,
    );
    app.add_systems(Update, devices.chain().in_set(Phase::Gather)).add_plugins(turns::plugin);
    app.add_systems(Last, stay_awake_for_the_queue.before(Sleep));
}

/// The move whose direction is nearest to `x` rightwards and `y` downwards.
pub(super) fn move_towards(x: f32, y: f32) -> Move {
    use Move::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
    let eighths = (y.atan2(x) / std::f32::consts::FRAC_PI_4).round() as i32;
    [Right, DownRight, Down, DownLeft, Left, UpLeft, Up, UpRight][eighths.rem_euclid(8) as usize]
}

fn stay_awake_for_the_queue(
    inputs: Res<InputQueue>,
    pointer: Res<Pointer>,
    mut clock: ResMut<Clock>,
) {
    if !inputs.0.is_empty() || pointer.is_behind() {
        clock.keep_awake();
    }
}
