//! Key presses, each one and in order. `ButtonInput` would merge those that fall in one frame.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{
    Action, Input, Inputs, Layout, Typing, layout,
    repeat::{Held, Holder},
};
use crate::{
    Move,
    game::{clock::Clock, platform::IS_BROWSER},
};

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
pub(crate) struct Press {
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

impl Press {
    /// The key's character in lower case, or that of its place where the layout is not Latin.
    pub fn letter(&self) -> Option<char> {
        let is_latin = |letter: &char| *letter < '\u{250}' && !letter.is_control();
        match &self.logical {
            Key::Dead(_) => None,
            logical => character(logical).filter(is_latin).or(layout::qwerty(self.code)),
        }
    }

    /// Whether it is `letter` with Ctrl or, since a browser keeps that chord for itself, with Shift.
    pub fn is_spared(&self, letter: char) -> bool {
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

/// The label of a chord for which [`Press::is_spared`] holds.
pub(crate) fn spared(letter: &str) -> String {
    format!("{}+{letter}", if IS_BROWSER { "Shift" } else { "Ctrl" })
}

fn character(key: &Key) -> Option<char> {
    let Key::Character(text) = key else { return None };
    text.chars().next()?.to_lowercase().next()
}

/// The modifier keys that are down, by place, since each kind comes in twos.
#[derive(Default)]
pub(super) struct Modifiers(Vec<(KeyCode, Key)>);

impl Modifiers {
    fn has(&self, wanted: Key) -> bool {
        self.0.iter().any(|(_, key)| *key == wanted)
    }

    /// macOS reports no other key's release while Cmd is down.
    fn hide_releases(&self) -> bool {
        self.0.iter().any(|(code, _)| matches!(code, KeyCode::SuperLeft | KeyCode::SuperRight))
    }

    /// Whether `event` was a modifier's.
    fn follow(&mut self, event: &KeyboardInput) -> bool {
        self.0.retain(|(code, _)| *code != event.key_code);
        let kind = match event.logical_key {
            Key::Control | Key::Super => Key::Control,
            Key::Alt | Key::Meta | Key::AltGraph => Key::Alt,
            Key::Shift => Key::Shift,
            _ => return false,
        };
        if event.state.is_pressed() {
            self.0.push((event.key_code, kind));
        }
        true
    }
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: Local<Modifiers>,
    mut inputs: ResMut<Inputs>,
    mut held: ResMut<Held>,
    mut layout: ResMut<Layout>,
    mut typing: ResMut<Typing>,
    mut clock: ResMut<Clock>,
) {
    for event in events.read() {
        match event {
            // What was held now means something else.
            WindowEvent::KeyboardInput(event) if modifiers.follow(event) => *held = Held::default(),
            WindowEvent::KeyboardInput(event) if event.state.is_pressed() => {
                let press = press(event, &modifiers);
                // With Alt it is the window manager's, unless it spells a character in a field.
                if modifiers.has(Key::Alt) && !typing.is_on {
                    continue;
                }
                if let Some(letter) = character(&press.logical)
                    .filter(|_| !press.shift && !press.ctrl && !modifiers.has(Key::Alt))
                {
                    layout.observe(press.code, letter);
                }
                if modifiers.hide_releases() {
                    *held = Held::default();
                } else if !event.repeat {
                    let again = Input::Key(Press { repeat: Repeat::ByGame, ..press.clone() });
                    held.hold(Holder::Key(event.key_code), again);
                }
                inputs.0.push_back(Input::Key(press));
            }
            WindowEvent::KeyboardInput(event) => held.release(Holder::Key(event.key_code)),
            // The release of what is down now will go to another window.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                modifiers.0.clear();
                *held = Held::default();
            }
            // Network drives tell no watcher of a change, and one tab hears nothing of another.
            WindowEvent::WindowFocused(_) => inputs.push(Action::Rescan),
            // egui learns of a new size a frame after the camera does.
            WindowEvent::WindowResized(_)
            | WindowEvent::WindowScaleFactorChanged(_)
            | WindowEvent::WindowOccluded(_) => clock.keep_awake(),
            WindowEvent::MouseButtonInput(_) => typing.let_focus_settle(),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                inputs.push(Action::OpenFile(path_buf.clone()));
            }
            _ => {}
        }
    }
}

fn press(event: &KeyboardInput, modifiers: &Modifiers) -> Press {
    Press {
        // People move these two to Caps Lock.
        code: match event.logical_key {
            Key::Escape => KeyCode::Escape,
            Key::Backspace => KeyCode::Backspace,
            _ => event.key_code,
        },
        logical: event.logical_key.clone(),
        text: event.text.as_ref().map(ToString::to_string),
        // Windows reports AltGr as Ctrl and Alt.
        ctrl: modifiers.has(Key::Control) && !modifiers.has(Key::Alt),
        shift: modifiers.has(Key::Shift),
        repeat: match (event.repeat, modifiers.hide_releases()) {
            (false, _) => Repeat::No,
            (true, false) => Repeat::BySystem,
            // Only the system knows that the key is still down, so the game keeps its pace.
            (true, true) => Repeat::ByGame,
        },
    }
}
