//! The kind of device that the player is using.

use bevy::prelude::*;

use super::queue::{InputQueue, QueuedInput};
use crate::game::platform;

/// The device that the latest press came from. Texts name their controls for it.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputDevice {
    /// A keyboard, or the mouse that goes with one.
    Keyboard,
    Gamepad,
    Touch,
}

impl Default for InputDevice {
    /// The best guess before the first press.
    fn default() -> Self {
        if platform::is_touch_first() { Self::Touch } else { Self::Keyboard }
    }
}

/// Notes a press of a key or of a gamepad. The mouse and fingers are noted in egui's pass.
pub(super) fn track_keyboard_and_gamepad(queue: Res<InputQueue>, mut device: ResMut<InputDevice>) {
    for input in queue.iter() {
        match input {
            QueuedInput::Key(_) => *device = InputDevice::Keyboard,
            QueuedInput::Button(_) | QueuedInput::Stick(_) => *device = InputDevice::Gamepad,
            QueuedInput::Request(_) => {}
        }
    }
}
