//! Fills in the placeholders of a level's note, such as `{undo}`, with what to press on the device
//! that the player is using.

use std::borrow::Cow;

use super::gui::Gui;
use crate::{
    Move,
    game::{controls::Command, input::InputDevice},
};

/// A control that a note can name.
struct NamedControl {
    /// What the author writes.
    placeholder: &'static str,
    /// The commands whose keys are named to a player with a keyboard.
    commands: &'static [Command],
    on_gamepad: &'static str,
    by_touch: &'static str,
}

const CONTROLS: [NamedControl; 7] = [
    NamedControl {
        placeholder: "{slide}",
        commands: &[
            Command::Move(Move::Up),
            Command::Move(Move::Left),
            Command::Move(Move::Down),
            Command::Move(Move::Right),
        ],
        on_gamepad: "press the D-pad",
        by_touch: "swipe up, down, left or right",
    },
    NamedControl {
        placeholder: "{turn}",
        commands: &[
            Command::Move(Move::UpLeft),
            Command::Move(Move::UpRight),
            Command::Move(Move::DownLeft),
            Command::Move(Move::DownRight),
        ],
        on_gamepad: "press a shoulder button or trigger",
        by_touch: "swipe diagonally",
    },
    NamedControl {
        placeholder: "{undo}",
        commands: &[Command::Undo],
        on_gamepad: "press the right face button",
        by_touch: "tap Undo",
    },
    NamedControl {
        placeholder: "{restart}",
        commands: &[Command::Restart],
        on_gamepad: "press the left face button",
        by_touch: "tap Restart",
    },
    NamedControl {
        placeholder: "{clue}",
        commands: &[Command::Clue],
        on_gamepad: "press Start and choose Clue",
        by_touch: "tap Clue",
    },
    NamedControl {
        placeholder: "{hint}",
        commands: &[Command::Hint],
        on_gamepad: "press the top face button",
        by_touch: "tap Hint",
    },
    NamedControl {
        placeholder: "{next}",
        commands: &[Command::NextLevel],
        on_gamepad: "press Start and choose Next level",
        by_touch: "tap Menu and then Next level",
    },
];

impl Gui<'_> {
    /// Returns `note` with each placeholder replaced by an instruction, such as "tap Undo".
    pub fn with_control_names<'a>(&self, note: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(note);
        for control in &CONTROLS {
            if text.contains(control.placeholder) {
                text = text.replace(control.placeholder, &self.instruction(control)).into();
            }
        }
        text
    }

    fn instruction(&self, control: &NamedControl) -> String {
        match self.device() {
            InputDevice::Keyboard => format!("press {}", self.name_keys(control.commands)),
            InputDevice::Gamepad => control.on_gamepad.into(),
            InputDevice::Touch => control.by_touch.into(),
        }
    }

    /// Names the main keys of `commands`, as in "the U key" or "Q, E, Z or C".
    fn name_keys(&self, commands: &[Command]) -> String {
        let mut keys: Vec<String> = commands.iter().map(|&command| self.key(command)).collect();
        let last = keys.pop().unwrap_or_default();
        if keys.is_empty() {
            return format!("the {last} key");
        }
        format!("{} or {last}", keys.join(", "))
    }
}
