//! What is printed on the player's keys, learnt from the keys that they press.

use bevy::{platform::collections::HashMap, prelude::*};

/// The three rows of letter keys.
#[rustfmt::skip]
const PLACES: [KeyCode; 33] = {
    use KeyCode::*;
    [
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
    ]
};

/// QWERTY, QWERTZ, AZERTY, Dvorak, Colemak and ЙЦУКЕН, so that one press can put all labels right.
const KNOWN: [&str; 6] = [
    "qwertyuiop[]asdfghjkl;'zxcvbnm,./",
    "qwertzuiopü+asdfghjklöäyxcvbnm,.-",
    "azertyuiop^$qsdfghjklmùwxcvbn,;:!",
    "',.pyfgcrl/=aoeuidhtns-;qjkxbmwvz",
    "qwfpgjluy;[]arstdhneio'zxcvbkm,./",
    "йцукенгшщзхъфывапролджэячсмитьбю.",
];

fn letter_in(layout: &str, code: KeyCode) -> Option<char> {
    layout.chars().nth(PLACES.iter().position(|&place| place == code)?)
}

pub(super) fn qwerty(code: KeyCode) -> Option<char> {
    letter_in(KNOWN[0], code)
}

#[derive(Resource, Default)]
pub(crate) struct KeyboardLayout {
    seen: HashMap<KeyCode, char>,
    /// The known layout that is taken to hold for keys not yet pressed.
    guess: usize,
}

impl KeyboardLayout {
    pub fn observe(&mut self, code: KeyCode, letter: char) {
        if self.letter_at(code).is_some_and(|expected| expected != letter) {
            // A key that changes its letter means that the player has switched layouts.
            if self.seen.contains_key(&code) {
                self.seen.clear();
            }
            let fits = |layout: &&str| letter_in(layout, code) == Some(letter);
            self.guess = KNOWN
                .iter()
                .position(fits)
                .filter(|_| letter.is_alphabetic())
                .unwrap_or(self.guess);
        }
        if PLACES.contains(&code) {
            self.seen.insert(code, letter);
        }
    }

    pub(super) fn letter_at(&self, code: KeyCode) -> Option<char> {
        self.seen.get(&code).copied().or(letter_in(KNOWN[self.guess], code))
    }

    /// Where `letter` is, or on a layout that is not Latin, the key that stands in for it.
    pub(super) fn key_for(&self, letter: char) -> Option<KeyCode> {
        let printed = PLACES.into_iter().find(|&code| self.letter_at(code) == Some(letter));
        printed.or(PLACES.into_iter().find(|&code| qwerty(code) == Some(letter))).or(match letter {
            '+' | '=' => Some(KeyCode::Equal),
            '-' => Some(KeyCode::Minus),
            _ => None,
        })
    }

    /// The label of the key at `code`.
    pub(super) fn label(&self, code: KeyCode) -> String {
        if let Some(letter) = self.letter_at(code) {
            return letter.to_uppercase().collect();
        }
        let name = format!("{code:?}");
        let short = match code {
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
            _ => name.trim_start_matches("Digit"),
        };
        short.replace("Numpad", "Num ")
    }
}
