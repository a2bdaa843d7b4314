//! Presses keys. A list of keys is one string, such as `"d d Enter Ctrl+z"`.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};

use super::game::Game;
use crate::Move;

/// A person holds a key for about a tenth of a second, which is this many frames.
const FRAMES_PER_SLOW_PRESS: usize = 5;

impl Game {
    /// Presses and releases all of `keys` within one frame, and runs only that frame.
    pub fn send_keys(&mut self, keys: &str) -> &mut Self {
        for chord in keys.split(' ') {
            for key in chord.split('+') {
                self.key_down(key);
            }
            for key in chord.rsplit('+') {
                self.key_up(key);
            }
        }
        self.run_frames(1)
    }

    /// Presses and releases all of `keys` within one frame, and settles.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.send_keys(keys).settle()
    }

    /// Presses `keys` at a person's pace: the game sleeps before each, and each is held a moment.
    pub fn press_slowly(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.let_sleep();
            self.key_down(key).run_frames(FRAMES_PER_SLOW_PRESS);
            self.key_up(key).run_frames(1);
        }
        self.settle()
    }

    /// Presses the keys of an optimal solution. The robot must be at the start of the level.
    pub fn win(&mut self) -> &mut Self {
        let solution = self.level().solve().unwrap();
        let keys: Vec<&str> = solution.moves().iter().copied().map(key_for_move).collect();
        self.press(&keys.join(" "))
    }

    /// Queues the press of one key for the next frame.
    pub fn key_down(&mut self, name: &str) -> &mut Self {
        self.send_key_event(TestKey::named(name), ButtonState::Pressed)
    }

    /// Queues the release of one key for the next frame.
    pub fn key_up(&mut self, name: &str) -> &mut Self {
        self.send_key_event(TestKey::named(name), ButtonState::Released)
    }

    /// Presses the key at `code` on a layout where it types `character`, and settles.
    pub fn press_on_other_layout(&mut self, code: KeyCode, character: &str) -> &mut Self {
        let key = TestKey { code, logical: Key::Character(character.into()) };
        self.send_key_event(key.clone(), ButtonState::Pressed);
        self.send_key_event(key, ButtonState::Released);
        self.settle()
    }

    fn send_key_event(&mut self, key: TestKey, state: ButtonState) -> &mut Self {
        let text = match &key.logical {
            Key::Character(text) => Some(text.clone()),
            _ => None,
        };
        self.send_window_event(KeyboardInput {
            key_code: key.code,
            logical_key: key.logical,
            state,
            text,
            repeat: false,
            window: Entity::PLACEHOLDER,
        })
    }
}

/// A key, as Bevy reports it.
#[derive(Clone)]
pub struct TestKey {
    /// Its place on the keyboard.
    pub code: KeyCode,
    /// What it types or does.
    pub logical: Key,
}

impl TestKey {
    /// Returns the key of a QWERTY keyboard that is called `name`: a character, a modifier, the
    /// direction of an arrow, or the name of a [`KeyCode`].
    pub fn named(name: &str) -> Self {
        let character = Key::Character(name.into());
        match name {
            "Ctrl" => Self { code: KeyCode::ControlLeft, logical: Key::Control },
            "Cmd" => Self { code: KeyCode::SuperLeft, logical: Key::Super },
            "Shift" => Self { code: KeyCode::ShiftLeft, logical: Key::Shift },
            "Alt" => Self { code: KeyCode::AltLeft, logical: Key::Alt },
            "[" => Self { code: KeyCode::BracketLeft, logical: character },
            "]" => Self { code: KeyCode::BracketRight, logical: character },
            "Up" | "Down" | "Left" | "Right" => Self::named(&format!("Arrow{name}")),
            _ => Self::from_key_code_name(name),
        }
    }

    /// Looks up a digit, a letter, or the name of a [`KeyCode`].
    fn from_key_code_name(name: &str) -> Self {
        let parse_code = |name: &str| ron::from_str::<KeyCode>(name).unwrap();
        let character = Key::Character(name.into());
        if name.starts_with(|first: char| first.is_ascii_digit()) {
            Self { code: parse_code(&format!("Digit{name}")), logical: character }
        } else if name.len() == 1 {
            Self { code: parse_code(&format!("Key{}", name.to_uppercase())), logical: character }
        } else {
            let logical = ron::from_str(name).unwrap_or(Key::Dead(None));
            Self { code: parse_code(name), logical }
        }
    }
}

/// Returns the default key for `step`.
pub fn key_for_move(step: Move) -> &'static str {
    match step {
        Move::Up => "w",
        Move::Left => "a",
        Move::Right => "d",
        Move::Down => "s",
        Move::UpLeft => "q",
        Move::UpRight => "e",
        Move::DownLeft => "z",
        Move::DownRight => "c",
    }
}

/// Returns a list of keys that has `key` `count` times.
pub fn repeat_key(key: &str, count: usize) -> String {
    vec![key; count].join(" ")
}
