//! A key, button or stick that is held does its action again and again.

use bevy::prelude::*;

use super::{Input, InputQueue};
use crate::{
    game::{
        clock::Clock,
        schedule::{Screen, Screens},
    },
    picture::THEME,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holder {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
}

struct Hold {
    holder: Holder,
    input: Input,
    /// Seconds until the next repeat. `None` in the frame of the press, whose time came before it.
    wait: Option<f32>,
    /// The screen on which the press had its turn. On another it would mean something else.
    screen: Option<Screen>,
}

/// Only the latest thing held repeats, as on any keyboard.
#[derive(Resource, Default)]
pub(super) struct Held(Option<Hold>);

impl Held {
    pub fn hold(&mut self, holder: Holder, input: Input) {
        self.0 = Some(Hold { holder, input, wait: None, screen: None });
    }

    /// Notes that a press has its turn on `screen`. The last to have one is the one that is held.
    pub fn begins_on(&mut self, screen: Screen) {
        self.0.iter_mut().for_each(|hold| hold.screen = Some(screen));
    }

    pub fn release(&mut self, released: Holder) {
        self.0.take_if(|hold| hold.holder == released);
    }
}

pub(super) fn repeat(
    mut held: ResMut<Held>,
    mut inputs: ResMut<InputQueue>,
    mut clock: ResMut<Clock>,
    screens: Res<Screens>,
) {
    held.0.take_if(|hold| hold.screen.is_some_and(|screen| screen != screens.top()));
    let Some(hold) = &mut held.0 else { return };
    clock.keep_awake();
    // Counted in the clock's bounded steps, so that one stalled frame is not taken for a long press.
    let mut wait = hold.wait.map_or(THEME.timing.repeat_delay, |wait| wait - clock.delta);
    if wait <= 0.0 {
        wait = THEME.timing.repeat_interval;
        inputs.0.push_back(hold.input.clone());
    }
    hold.wait = Some(wait);
}
