//! Repeats the input of a key, button or stick while it is held.

use bevy::prelude::*;

use super::queue::{InputQueue, QueuedInput};
use crate::{
    game::{
        clock::Clock,
        schedule::{Screen, Screens},
    },
    picture::THEME,
};

/// Something that the player can hold down.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum HeldControl {
    Key(KeyCode),
    Button(GamepadButton),
    Stick,
}

/// A control that is held, and the input that it repeats.
struct RepeatingInput {
    control: HeldControl,
    input: QueuedInput,
    /// It is `None` in the frame of the press, because that frame's time passed before the press.
    seconds_to_repeat: Option<f32>,
    /// The screen on which the press had its turn. On another one it would mean something else.
    screen: Option<Screen>,
}

/// The input that repeats. Only the control that was pressed last repeats, as on any keyboard.
#[derive(Resource, Default)]
pub(super) struct HeldInput(Option<RepeatingInput>);

impl HeldInput {
    /// Repeats `input` until `control` is released or another control is held.
    pub fn hold(&mut self, control: HeldControl, input: QueuedInput) {
        self.0 = Some(RepeatingInput { control, input, seconds_to_repeat: None, screen: None });
    }

    /// Notes that a press has its turn on `screen`. The last press to do so is the one that is held.
    pub fn set_screen(&mut self, screen: Screen) {
        if let Some(repeating) = &mut self.0 {
            repeating.screen = Some(screen);
        }
    }

    /// Stops repeating if `control` is the one that is held.
    pub fn release(&mut self, control: HeldControl) {
        if self.0.as_ref().is_some_and(|repeating| repeating.control == control) {
            self.clear();
        }
    }

    /// Stops repeating.
    pub fn clear(&mut self) {
        self.0 = None;
    }
}

/// Queues the held input again each time that its timer runs out.
pub(super) fn repeat_held_input(
    mut held: ResMut<HeldInput>,
    mut queue: ResMut<InputQueue>,
    mut clock: ResMut<Clock>,
    screens: Res<Screens>,
) {
    let Some(repeating) = &mut held.0 else { return };
    if repeating.screen.is_some_and(|screen| screen != screens.top()) {
        held.clear();
        return;
    }
    clock.keep_awake();
    // The clock limits `delta`, so one stalled frame does not count as a long press.
    let mut seconds_left = match repeating.seconds_to_repeat {
        Some(seconds) => seconds - clock.delta,
        None => THEME.timing.repeat_delay,
    };
    if seconds_left <= 0.0 {
        seconds_left = THEME.timing.repeat_interval;
        queue.push_input(repeating.input.clone());
    }
    repeating.seconds_to_repeat = Some(seconds_left);
}
