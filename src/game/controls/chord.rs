//! Defines [`Chord`]: a key with its modifiers, such as Ctrl+Z, which a command can be bound to.

use bevy::{input::keyboard::Key, prelude::*};
use serde::{Deserialize, Serialize};

use super::{Command, KeyPress, KeyboardLayout, Repeat};

/// How a chord identifies its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum KeyName {
    /// By its position, so that the eight move keys form the same ring on every layout.
    #[serde(rename = "At")]
    Physical(KeyCode),
    /// By what is printed on it, so that H is the hint on every layout.
    #[serde(rename = "Letter")]
    Character(char),
}

/// A key with its modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chord {
    key: KeyName,
    ctrl: bool,
    shift: bool,
}

impl Chord {
    /// Makes a chord of the key at this position, with no modifiers.
    pub(super) fn physical(code: KeyCode) -> Self {
        Self { key: KeyName::Physical(code), ctrl: false, shift: false }
    }

    /// Makes a chord of the key with this character on it, with no modifiers.
    pub(super) fn character(character: char) -> Self {
        Self { key: KeyName::Character(character), ctrl: false, shift: false }
    }

    pub(super) fn with_ctrl(self) -> Self {
        Self { ctrl: true, ..self }
    }

    pub(super) fn with_shift(self) -> Self {
        Self { shift: true, ..self }
    }

    pub(super) fn needs_shift(self) -> bool {
        self.shift
    }

    pub(super) fn is_physical(self) -> bool {
        matches!(self.key, KeyName::Physical(_))
    }

    /// Makes the chord that binds `press` to `command`. A move ignores Shift, and cannot have Ctrl:
    /// then this returns `None`.
    pub fn for_command(press: &KeyPress, command: Command) -> Option<Self> {
        if matches!(command, Command::Move(_)) {
            return if press.ctrl { None } else { Some(Self::physical(press.code)) };
        }
        let key = match press.letter() {
            Some(letter) if letter.is_ascii_alphabetic() => KeyName::Character(letter),
            _ => KeyName::Physical(press.code),
        };
        Some(Self { key, ctrl: press.ctrl, shift: press.shift })
    }

    /// Returns the key press that makes this chord, or `None` if `layout` has no such key.
    pub(super) fn to_press(self, layout: &KeyboardLayout) -> Option<KeyPress> {
        let code = match self.key {
            KeyName::Physical(code) => code,
            KeyName::Character(character) => layout.key_for(character)?,
        };
        let character = match self.key {
            KeyName::Physical(code) => layout.character_at(code),
            KeyName::Character(character) => Some(character),
        };
        let logical = match character {
            Some(character) => Key::Character(character.to_string().into()),
            None => Key::Dead(None),
        };
        Some(KeyPress {
            code,
            logical,
            text: None,
            ctrl: self.ctrl,
            shift: self.shift,
            repeat: Repeat::No,
        })
    }

    /// Returns whether `press` makes this chord. A chord without Shift matches a press with it too.
    pub(super) fn matches(self, press: &KeyPress) -> bool {
        let is_same_key = match self.key {
            KeyName::Physical(code) => code == press.code,
            KeyName::Character(character) => Some(character) == press.letter(),
        };
        let has_needed_shift = press.shift || !self.shift;
        is_same_key && self.ctrl == press.ctrl && has_needed_shift
    }

    /// Returns a label such as "Ctrl+Shift+Z".
    pub fn label(self, layout: &KeyboardLayout) -> String {
        let ctrl = if self.ctrl { "Ctrl+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        let key = match self.key {
            KeyName::Physical(code) => layout.label(code),
            KeyName::Character(character) => character.to_uppercase().collect(),
        };
        format!("{ctrl}{shift}{key}")
    }
}
