//! A key, button or stick that is held does its action again and again.

use bevy::prelude::*;

use super::{Input, Inputs};
use crate::{game::clock::Clock, picture::THEME};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holder {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
}

/// Only the latest thing held repeats, as on any keyboard.
#[derive(Resource, Default)]
pub(super) struct Held(Option<(Holder, Input, f64)>);

impl Held {
    pub fn hold(&mut self, holder: Holder, input: Input, clock: &Clock) {
        self.0 = Some((holder, input, clock.now + f64::from(THEME.timing.repeat_delay)));
    }

    pub fn release(&mut self, released: Holder) {
        self.0.take_if(|(holder, ..)| *holder == released);
    }
}

pub(super) fn repeat(mut held: ResMut<Held>, mut inputs: ResMut<Inputs>, mut clock: ResMut<Clock>) {
    let Some((_, input, due)) = &mut held.0 else { return };
    clock.keep_awake();
    // Once a frame at most: after a slow frame, catching up would run the robot into a wall.
    if clock.now >= *due {
        *due = clock.now + f64::from(THEME.timing.repeat_interval);
        inputs.0.push_back(input.clone());
    }
}
