//! Fills in the placeholders of a level's note, such as `{undo}`, with what to press on the device
//! that the player is using.

use std::borrow::Cow;

use super::gui::Gui;
use crate::{
    Move,
    game::{
        controls::{Command, button_label},
        input::InputDevice,
    },
};

/// A control that a note can name.
struct NamedControl {
    /// What the author writes between the braces.
    name: &'static str,
    /// The commands whose keys are named to a player with a keyboard.
    commands: &'static [Command],
}

const CONTROLS: [NamedControl; 7] = [
    NamedControl {
        name: "slide",
        commands: &[
            Command::Move(Move::Up),
            Command::Move(Move::Left),
            Command::Move(Move::Down),
            Command::Move(Move::Right),
        ],
    },
    NamedControl {
        name: "turn",
        commands: &[
            Command::Move(Move::UpLeft),
            Command::Move(Move::UpRight),
            Command::Move(Move::DownLeft),
            Command::Move(Move::DownRight),
        ],
    },
    NamedControl { name: "undo", commands: &[Command::Undo] },
    NamedControl { name: "restart", commands: &[Command::Restart] },
    NamedControl { name: "clue", commands: &[Command::Clue] },
    NamedControl { name: "hint", commands: &[Command::Hint] },
    NamedControl { name: "next", commands: &[Command::NextLevel] },
];

impl Gui<'_> {
    /// Returns `note` with each placeholder replaced by an instruction, such as "tap Undo".
    pub fn with_control_names<'a>(&self, note: &'a str) -> Cow<'a, str> {
        let mut text = Cow::Borrowed(note);
        for control in &CONTROLS {
            let placeholder = format!("{{{}}}", control.name);
            if text.contains(&placeholder) {
                text = text.replace(&placeholder, &self.instruction(control)).into();
            }
        }
        text
    }

    fn instruction(&self, control: &NamedControl) -> String {
        match self.device() {
            InputDevice::Keyboard => self.keyboard_instruction(control.commands),
            InputDevice::Gamepad => self.gamepad_instruction(control),
            InputDevice::Touch => tr!("instruction-touch", control = control.name),
        }
    }

    /// Names a group of buttons, such as the D-pad, or each button if the player has changed them.
    fn gamepad_instruction(&self, control: &NamedControl) -> String {
        let chosen = &self.settings.buttons;
        let buttons = control.commands.iter().filter_map(|&command| chosen.button(command));
        let mut labels: Vec<String> = buttons.map(button_label).collect();
        match labels.pop().filter(|_| !chosen.is_default()) {
            None => tr!("instruction-gamepad", control = control.name),
            Some(only) if labels.is_empty() => tr!("instruction-button", button = only),
            Some(last) => tr!("instruction-keys", keys = labels.join(", "), last = last),
        }
    }

    /// Names the main keys of `commands`, as in "press the U key" or "press Q, E, Z or C".
    fn keyboard_instruction(&self, commands: &[Command]) -> String {
        let mut keys: Vec<String> = commands.iter().map(|&command| self.key(command)).collect();
        let last = keys.pop().unwrap_or_default();
        if keys.is_empty() {
            return tr!("instruction-key", key = last);
        }
        tr!("instruction-keys", keys = keys.join(", "), last = last)
    }
}
