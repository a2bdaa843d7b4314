//! Key presses, each one and in order. `ButtonInput` would merge those that fall in one frame.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{
    Input, InputQueue, TextInput,
    repeat::{Held, Holder},
};
use crate::game::{
    clock::Clock,
    controls::{KeyPress, KeyboardLayout, Repeat},
};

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
    mut inputs: ResMut<InputQueue>,
    mut held: ResMut<Held>,
    mut layout: ResMut<KeyboardLayout>,
    mut typing: ResMut<TextInput>,
    mut clock: ResMut<Clock>,
) {
    for event in events.read() {
        match event {
            // What was held now means something else.
            WindowEvent::KeyboardInput(event) if modifiers.follow(event) => *held = Held::default(),
            WindowEvent::KeyboardInput(event) if event.state.is_pressed() => {
                let press = press(event, &modifiers);
                // With Alt it is the window manager's, unless it spells a character in a field.
                if modifiers.has(Key::Alt) && !typing.has_focus {
                    continue;
                }
                if let Some(letter) = press
                    .character()
                    .filter(|_| !press.shift && !press.ctrl && !modifiers.has(Key::Alt))
                {
                    layout.observe(press.code, letter);
                }
                if modifiers.hide_releases() {
                    *held = Held::default();
                } else if !event.repeat {
                    let again = Input::Key(KeyPress { repeat: Repeat::ByGame, ..press.clone() });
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
            // egui learns of a new size a frame after the camera does.
            WindowEvent::WindowResized(_)
            | WindowEvent::WindowScaleFactorChanged(_)
            | WindowEvent::WindowOccluded(_) => clock.keep_awake(),
            WindowEvent::MouseButtonInput(_) => typing.let_focus_settle(),
            _ => {}
        }
    }
}

fn press(event: &KeyboardInput, modifiers: &Modifiers) -> KeyPress {
    KeyPress {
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
