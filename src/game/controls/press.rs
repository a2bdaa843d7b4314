//! A key going down.

use bevy::{input::keyboard::Key, prelude::*};

use super::layout;
use crate::{Move, game::platform::IS_BROWSER};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeat {
    No,
    /// At the game's own pace, which is the same for keys and pads.
    ByGame,
    /// At the system's pace, which only text fields follow.
    BySystem,
}

/// A key going down, with the modifiers as they were at that moment.
#[derive(Clone, Debug)]
pub(crate) struct KeyPress {
    /// Where the key is.
    pub code: KeyCode,
    /// What the layout makes of it.
    pub logical: Key,
    pub text: Option<String>,
    /// Ctrl, or Cmd.
    pub ctrl: bool,
    pub shift: bool,
    pub repeat: Repeat,
}

impl KeyPress {
    /// What the layout prints on the key, in lower case.
    pub fn character(&self) -> Option<char> {
        let Key::Character(text) = &self.logical else { return None };
        text.chars().next()?.to_lowercase().next()
    }

    /// The key's character in lower case, or that of its place where the layout is not Latin.
    pub fn letter(&self) -> Option<char> {
        let is_latin = |letter: &char| *letter < '\u{250}' && !letter.is_control();
        match &self.logical {
            Key::Dead(_) => None,
            _ => self.character().filter(is_latin).or(layout::qwerty(self.code)),
        }
    }

    /// Whether it is `letter` with Ctrl or, since a browser keeps that chord for itself, with Shift.
    pub fn is_browser_safe_shortcut(&self, letter: char) -> bool {
        self.letter() == Some(letter) && (self.ctrl || self.shift)
    }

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

/// The label of a chord for which [`KeyPress::is_spared`] holds.
pub(crate) fn browser_safe_label(letter: &str) -> String {
    format!("{}+{letter}", if IS_BROWSER { "Shift" } else { "Ctrl" })
}
