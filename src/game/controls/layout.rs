//! Works out what is printed on the player's keys, from the keys that they press. The game needs
//! that to label a key that is bound by its position.

use bevy::{platform::collections::HashMap, prelude::*};

/// The three rows of letter keys, by position.
#[rustfmt::skip]
const LETTER_KEYS: [KeyCode; 33] = {
    use KeyCode::*;
    [
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ]
};

const QWERTY: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,./";

/// The characters on [`LETTER_KEYS`] in common layouts. With these, one key press can correct all
/// the labels.
const KNOWN_LAYOUTS: [&str; 6] = [
    QWERTY,
    "qwertzuiopü+asdfghjklöäyxcvbnm,.-", // QWERTZ
    "azertyuiop^$qsdfghjklmùwxcvbn,;:!", // AZERTY
    "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz", // Dvorak
    "qwfpgjluy;[]arstdhneio'zxcvbkm,./", // Colemak
    "йцукенгшщзхъфывапролджэячсмитьбю.", // ЙЦУКЕН
];

/// Returns the character on the key at `code` in one of the [`KNOWN_LAYOUTS`].
fn character_in(layout: &str, code: KeyCode) -> Option<char> {
    let index = LETTER_KEYS.iter().position(|&key| key == code)?;
    layout.chars().nth(index)
}

/// Returns the character on the key at `code` on a QWERTY keyboard.
pub(super) fn qwerty_character(code: KeyCode) -> Option<char> {
    character_in(QWERTY, code)
}

/// What the game knows about the player's keyboard layout. It starts by assuming QWERTY.
#[derive(Resource)]
pub(crate) struct KeyboardLayout {
    /// The character on each letter key that the player has pressed.
    observed: HashMap<KeyCode, char>,
    /// The known layout that is assumed for the other keys.
    assumed: &'static str,
}

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self { observed: HashMap::default(), assumed: QWERTY }
    }
}

impl KeyboardLayout {
    /// Records that the key at `code` has typed `character`.
    pub fn observe(&mut self, code: KeyCode, character: char) {
        let is_unexpected = self.character_at(code).is_some_and(|expected| expected != character);
        if is_unexpected {
            // If a key changes its character, the player has switched layouts.
            if self.observed.contains_key(&code) {
                self.observed.clear();
            }
            let matching_layout = KNOWN_LAYOUTS
                .into_iter()
                .find(|layout| character_in(layout, code) == Some(character));
            if let Some(layout) = matching_layout
                && character.is_alphabetic()
            {
                self.assumed = layout;
            }
        }
        if LETTER_KEYS.contains(&code) {
            self.observed.insert(code, character);
        }
    }

    /// Returns the character on the key at `code`, if that is one of the letter keys.
    pub(super) fn character_at(&self, code: KeyCode) -> Option<char> {
        self.observed.get(&code).copied().or(character_in(self.assumed, code))
    }

    /// Returns the key that has `character`. If none has, as on a layout that is not Latin, it
    /// returns the key that has it on QWERTY.
    pub(super) fn key_for(&self, character: char) -> Option<KeyCode> {
        for code in LETTER_KEYS {
            if self.character_at(code) == Some(character) {
                return Some(code);
            }
        }
        match character {
            '+' | '=' => Some(KeyCode::Equal),
            '-' => Some(KeyCode::Minus),
            _ => LETTER_KEYS.into_iter().find(|&code| qwerty_character(code) == Some(character)),
        }
    }

    /// Returns the label of the key at `code`, such as "W", "↑" or "Num 8".
    pub(super) fn label(&self, code: KeyCode) -> String {
        if let Some(character) = self.character_at(code) {
            return character.to_uppercase().collect();
        }
        let label = match code {
            KeyCode::ArrowUp => "↑",
            KeyCode::ArrowLeft => "←",
            KeyCode::ArrowRight => "→",
            KeyCode::ArrowDown => "↓",
            KeyCode::NumpadAdd => "Num +",
            KeyCode::NumpadSubtract => "Num −",
            KeyCode::Escape => "Esc",
            KeyCode::PageUp => "PgUp",
            KeyCode::PageDown => "PgDn",
            KeyCode::Unidentified(_) => "?",
            _ => {
                let variant_name = format!("{code:?}");
                return variant_name.trim_start_matches("Digit").replace("Numpad", "Num ");
            }
        };
        label.into()
    }
}
