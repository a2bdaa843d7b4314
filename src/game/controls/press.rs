//! Describes one key press, and answers questions about it that depend on the keyboard layout.

use bevy::{input::keyboard::Key, prelude::*};

use super::layout::qwerty_character;
use crate::{Move, game::platform::IS_BROWSER};

/// The first character after Unicode's main Latin blocks.
const END_OF_LATIN: char = '\u{250}';

/// Whether a key press is the repeat of a held key, and what has repeated it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeat {
    /// The key has just gone down.
    No,
    /// It repeats at the game's rate, which is the same for keys and gamepads.
    ByGame,
    /// It repeats at the system's rate, which only text fields use.
    BySystem,
}

/// A key press, with the modifiers that were down at that moment.
#[derive(Clone, Debug)]
pub(crate) struct KeyPress {
    /// The key's position on the keyboard.
    pub code: KeyCode,
    /// The key's meaning in the player's layout.
    pub logical: Key,
    /// The text that the press types.
    pub text: Option<String>,
    /// Whether Ctrl or Cmd is down.
    pub ctrl: bool,
    pub shift: bool,
    pub repeat: Repeat,
}

impl KeyPress {
    /// Returns the character that the key has in the player's layout, in lower case.
    pub fn character(&self) -> Option<char> {
        let Key::Character(text) = &self.logical else { return None };
        text.chars().next()?.to_lowercase().next()
    }

    /// Returns the character that shortcuts match, in lower case. That is the key's own character
    /// or, if that is not Latin, the one at the same position on QWERTY.
    pub fn letter(&self) -> Option<char> {
        if matches!(self.logical, Key::Dead(_)) {
            return None;
        }
        let is_latin = |character: &char| *character < END_OF_LATIN && !character.is_control();
        self.character().filter(is_latin).or(qwerty_character(self.code))
    }

    /// Returns [`Self::letter`] if Ctrl is down.
    pub fn ctrl_letter(&self) -> Option<char> {
        if self.ctrl { self.letter() } else { None }
    }

    /// Returns whether this is `letter` with Ctrl or with Shift. It is for the shortcuts whose Ctrl
    /// form a browser keeps for itself.
    pub fn is_browser_safe_shortcut(&self, letter: char) -> bool {
        self.letter() == Some(letter) && (self.ctrl || self.shift)
    }

    /// Returns the direction, if this is an arrow key.
    pub fn arrow(&self) -> Option<Move> {
        match self.code {
            KeyCode::ArrowUp => Some(Move::Up),
            KeyCode::ArrowLeft => Some(Move::Left),
            KeyCode::ArrowRight => Some(Move::Right),
            KeyCode::ArrowDown => Some(Move::Down),
            _ => None,
        }
    }
}

/// Returns the label for a [`KeyPress::is_browser_safe_shortcut`]: "Shift+L" in a browser, and
/// "Ctrl+L" on the desktop.
pub(crate) fn browser_safe_label(letter: &str) -> String {
    let modifier = if IS_BROWSER { "Shift" } else { "Ctrl" };
    format!("{modifier}+{letter}")
}
