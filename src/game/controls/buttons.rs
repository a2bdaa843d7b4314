//! Maps the buttons of a gamepad to commands, and lets the player swap them.

use std::collections::BTreeMap;

use bevy::prelude::GamepadButton;
use serde::{Deserialize, Serialize};

use super::Command;
use crate::Move;

/// The command of each button, until the player changes it. Start always opens the menu.
const DEFAULT_BUTTONS: [(GamepadButton, Command); 15] = [
    (GamepadButton::DPadUp, Command::Move(Move::Up)),
    (GamepadButton::DPadLeft, Command::Move(Move::Left)),
    (GamepadButton::DPadRight, Command::Move(Move::Right)),
    (GamepadButton::DPadDown, Command::Move(Move::Down)),
    (GamepadButton::LeftTrigger, Command::Move(Move::UpLeft)),
    (GamepadButton::RightTrigger, Command::Move(Move::UpRight)),
    (GamepadButton::LeftTrigger2, Command::Move(Move::DownLeft)),
    (GamepadButton::RightTrigger2, Command::Move(Move::DownRight)),
    (GamepadButton::East, Command::Undo),
    (GamepadButton::LeftThumb, Command::Redo),
    (GamepadButton::West, Command::Restart),
    (GamepadButton::North, Command::Hint),
    (GamepadButton::Select, Command::Nudge),
    (GamepadButton::RightThumb, Command::Overview),
    (GamepadButton::South, Command::Confirm),
];

/// The buttons that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct ButtonBindings(BTreeMap<Command, GamepadButton>);

impl ButtonBindings {
    /// Returns each command that has a button, with that button.
    pub fn iter(&self) -> impl Iterator<Item = (Command, GamepadButton)> {
        DEFAULT_BUTTONS
            .into_iter()
            .map(|(default, command)| (command, self.0.get(&command).copied().unwrap_or(default)))
    }

    /// Returns the command that `button` gives.
    pub fn command(&self, button: GamepadButton) -> Option<Command> {
        self.iter().find(|&(_, bound)| bound == button).map(|(command, _)| command)
    }

    /// Returns the button that gives `command`.
    pub fn button(&self, command: Command) -> Option<GamepadButton> {
        self.iter().find(|&(bound, _)| bound == command).map(|(_, button)| button)
    }

    /// Returns whether every command has its usual button.
    pub fn is_default(&self) -> bool {
        self.iter().eq(Self::default().iter())
    }

    /// Gives `button` to `command`. The command that had it gets the old button of `command`.
    pub fn swap(&mut self, command: Command, button: GamepadButton) {
        if let (Some(previous_owner), Some(old_button)) =
            (self.command(button), self.button(command))
        {
            self.0.insert(previous_owner, old_button);
            self.0.insert(command, button);
        }
    }
}

/// Returns the name of `button` for the player.
pub(crate) fn button_label(button: GamepadButton) -> String {
    tr!("gamepad-button", button = format!("{button:?}"))
}
