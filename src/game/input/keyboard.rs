//! Queues every key press, in order. It reads the window's events, because Bevy's `ButtonInput`
//! would merge the presses that fall in one frame.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{
    TextInput,
    queue::{InputQueue, QueuedInput},
    repeat::{HeldControl, HeldInput},
};
use crate::game::{
    clock::Clock,
    controls::{KeyPress, KeyboardLayout, Repeat},
};

/// The kinds of modifier key.
#[derive(Clone, Copy, PartialEq)]
enum Modifier {
    /// Ctrl, Cmd or the Windows key.
    Ctrl,
    Alt,
    Shift,
}

impl Modifier {
    fn from_key(key: &Key) -> Option<Self> {
        match key {
            Key::Control | Key::Super => Some(Self::Ctrl),
            Key::Alt | Key::Meta | Key::AltGraph => Some(Self::Alt),
            Key::Shift => Some(Self::Shift),
            _ => None,
        }
    }
}

/// The modifier keys that are down. Each has its physical key, since a keyboard has two of a kind.
#[derive(Default)]
pub(super) struct HeldModifiers(Vec<(KeyCode, Modifier)>);

impl HeldModifiers {
    /// Applies a press or a release of any key. Returns whether that key is a modifier.
    fn update(&mut self, event: &KeyboardInput) -> bool {
        self.0.retain(|&(code, _)| code != event.key_code);
        let Some(modifier) = Modifier::from_key(&event.logical_key) else {
            return false;
        };
        if event.state.is_pressed() {
            self.0.push((event.key_code, modifier));
        }
        true
    }

    fn contains(&self, wanted: Modifier) -> bool {
        self.0.iter().any(|&(_, modifier)| modifier == wanted)
    }

    /// Returns whether Cmd is down. While it is, macOS reports the release of no other key.
    fn is_cmd_down(&self) -> bool {
        self.0.iter().any(|(code, _)| matches!(code, KeyCode::SuperLeft | KeyCode::SuperRight))
    }

    fn clear(&mut self) {
        self.0.clear();
    }
}

/// Queues key presses, and reacts to the other window events that affect input.
pub(super) fn read_window_events(
    mut events: MessageReader<WindowEvent>,
    mut modifiers: Local<HeldModifiers>,
    mut queue: ResMut<InputQueue>,
    mut held: ResMut<HeldInput>,
    mut layout: ResMut<KeyboardLayout>,
    mut text_input: ResMut<TextInput>,
    mut clock: ResMut<Clock>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(event) => {
                let is_modifier = modifiers.update(event);
                let has_alt = modifiers.contains(Modifier::Alt);
                // A key with Alt is for the window manager, unless it types a character in a field.
                let is_for_game = !has_alt || text_input.has_focus;
                if is_modifier {
                    // With other modifiers, the key that is held would mean something else.
                    held.clear();
                } else if !event.state.is_pressed() {
                    held.release(HeldControl::Key(event.key_code));
                } else if is_for_game {
                    let press = to_key_press(event, &modifiers);
                    let is_unmodified = !press.shift && !press.ctrl && !has_alt;
                    if is_unmodified && let Some(character) = press.character() {
                        layout.observe(press.code, character);
                    }
                    start_repeating(&mut held, event, &press, &modifiers);
                    queue.push_input(QueuedInput::Key(press));
                }
            }
            // The keys that are down will be released in another window.
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                modifiers.clear();
                held.clear();
            }
            // egui gets a new size one frame after the camera does.
            WindowEvent::WindowResized(_)
            | WindowEvent::WindowScaleFactorChanged(_)
            | WindowEvent::WindowOccluded(_) => clock.keep_awake(),
            WindowEvent::MouseButtonInput(_) => text_input.let_focus_settle(),
            _ => {}
        }
    }
}

/// Makes a new press repeat while its key is held, unless the release would never be reported.
fn start_repeating(
    held: &mut HeldInput,
    event: &KeyboardInput,
    press: &KeyPress,
    modifiers: &HeldModifiers,
) {
    if modifiers.is_cmd_down() {
        held.clear();
    } else if !event.repeat {
        let repeated = KeyPress { repeat: Repeat::ByGame, ..press.clone() };
        held.hold(HeldControl::Key(event.key_code), QueuedInput::Key(repeated));
    }
}

fn to_key_press(event: &KeyboardInput, modifiers: &HeldModifiers) -> KeyPress {
    // People remap Caps Lock to these two keys.
    let code = match event.logical_key {
        Key::Escape => KeyCode::Escape,
        Key::Backspace => KeyCode::Backspace,
        _ => event.key_code,
    };
    let repeat = if !event.repeat {
        Repeat::No
    } else if modifiers.is_cmd_down() {
        // Only the system knows that the key is still down, so its repeats stand in for the game's.
        Repeat::ByGame
    } else {
        Repeat::BySystem
    };
    KeyPress {
        code,
        logical: event.logical_key.clone(),
        text: event.text.as_ref().map(ToString::to_string),
        // Windows reports AltGr as Ctrl and Alt.
        ctrl: modifiers.contains(Modifier::Ctrl) && !modifiers.contains(Modifier::Alt),
        shift: modifiers.contains(Modifier::Shift),
        repeat,
    }
}
