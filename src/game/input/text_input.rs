//! Passes key presses to egui's text fields and controls, and reads a browser's on-screen keyboard.
//!
//! egui gets no keys except those that are passed on here. So a press goes either to a field or to
//! the game, never to both, and the two kinds stay in order.

use bevy::prelude::*;
use bevy_egui::{egui, helpers};

use super::PointerQueue;
use crate::game::{
    clock::Clock,
    controls::{Command, KeyPress, Repeat},
    platform::ExternalInput,
    schedule::{InputMode, Screen, ScreenKind},
};

/// After a click or a key that may move the focus, this many frames pass before egui shows where
/// the focus is.
const FOCUS_DELAY_FRAMES: u8 = 2;

/// The state of typing into text fields.
#[derive(Resource, Default)]
pub(crate) struct TextInput {
    /// Whether a text field had the focus when the interface was last drawn.
    pub has_focus: bool,
    /// The events for egui's next pass.
    pub events: Vec<egui::Event>,
    /// The field that an on-screen keyboard is open for.
    pub on_screen: Option<OnScreenField>,
    /// How many frames remain until `has_focus` can be trusted again.
    focus_delay: u8,
}

/// A text field that is being filled in with the browser's on-screen keyboard.
pub(crate) struct OnScreenField {
    pub name: String,
    /// Its text, if that has changed since the field was last drawn.
    pub new_text: Option<String>,
}

impl TextInput {
    /// Holds back key presses for a moment, because the focus may be about to move.
    pub fn let_focus_settle(&mut self) {
        self.focus_delay = FOCUS_DELAY_FRAMES;
    }

    /// Returns whether `press` is for a text field and not for the game.
    pub(super) fn is_for_field(&self, press: &KeyPress, screen: Screen) -> bool {
        let is_card = screen.kind == ScreenKind::Card;
        let tabs_into_field =
            press.code == KeyCode::Tab && screen.input_mode == InputMode::Form && !is_card;
        if tabs_into_field {
            return true;
        }
        let is_function_key = matches!(press.code, KeyCode::F1 | KeyCode::F2 | KeyCode::F11);
        let is_save = press.ctrl_letter() == Some('s');
        let is_for_card = is_card && moves_focus(press);
        let is_for_game = is_function_key || is_save || is_for_card;
        self.has_focus && !is_for_game
    }

    /// Returns whether `press` must wait for a later frame, so that all input before it reaches the
    /// right field first.
    pub(super) fn must_wait(&self, press: &KeyPress, screen: Screen) -> bool {
        if self.focus_delay > 0 {
            return true;
        }
        // Ordinary typing can join the events that are waiting for the same field.
        let is_ordinary_typing = self.is_for_field(press, screen) && !moves_focus(press);
        !self.events.is_empty() && !is_ordinary_typing
    }

    /// Passes `press` to egui. A paste needs the clipboard, so that is returned as a command.
    pub(super) fn send_to_field(&mut self, press: &KeyPress) -> Option<Command> {
        // Text fields repeat at the system's rate. But a held Tab would race through the fields.
        let is_unwanted_repeat = match press.repeat {
            Repeat::No => false,
            Repeat::ByGame => true,
            Repeat::BySystem => moves_focus(press),
        };
        if is_unwanted_repeat {
            return None;
        }
        match press.ctrl_letter() {
            Some('v') => return Some(Command::Paste),
            Some('c') => self.events.push(egui::Event::Copy),
            Some('x') => self.events.push(egui::Event::Cut),
            _ => {}
        }
        if let Some(text) = &press.text
            && !press.ctrl
            && !text.contains(char::is_control)
        {
            self.events.push(egui::Event::Text(text.clone()));
        }
        if let Some(key) = helpers::bevy_to_egui_key(&press.logical) {
            let modifiers = egui::Modifiers {
                ctrl: press.ctrl,
                command: press.ctrl,
                shift: press.shift,
                ..default()
            };
            self.send_key(key, modifiers);
        }
        if moves_focus(press) {
            self.let_focus_settle();
        }
        None
    }

    /// Passes `press` to egui, as the Tab that moves the focus or as the Enter that presses a control.
    pub(super) fn send_to_control(&mut self, press: &KeyPress) {
        if press.repeat != Repeat::No {
            return;
        }
        let key = if press.code == KeyCode::Tab { egui::Key::Tab } else { egui::Key::Enter };
        self.send_key(key, egui::Modifiers { shift: press.shift, ..default() });
        self.let_focus_settle();
    }

    /// Sends egui a press of `key`, and then its release.
    fn send_key(&mut self, key: egui::Key, modifiers: egui::Modifiers) {
        for pressed in [true, false] {
            self.events.push(egui::Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
        }
    }
}

/// Returns whether `press` may move the focus into or out of a text field.
fn moves_focus(press: &KeyPress) -> bool {
    matches!(press.code, KeyCode::Tab | KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape)
}

/// Counts down the wait for the focus. It starts again while a click has not reached egui.
pub(super) fn count_down_focus_delay(
    mut text_input: ResMut<TextInput>,
    pointer: Res<PointerQueue>,
) {
    text_input.focus_delay = text_input.focus_delay.saturating_sub(1);
    if pointer.has_pending_events() {
        text_input.let_focus_settle();
    }
}

/// Keeps [`TextInput::on_screen`] up to date with what the page reports.
pub(super) fn read_on_screen_keyboard(
    mut inputs: MessageReader<ExternalInput>,
    mut text_input: ResMut<TextInput>,
    mut clock: ResMut<Clock>,
    mut has_closed: Local<bool>,
) {
    // Closing takes effect one frame late, so that the field gets its last characters first.
    if *has_closed {
        *has_closed = false;
        text_input.on_screen = None;
    }
    for input in inputs.read() {
        clock.keep_awake();
        match input {
            ExternalInput::FieldOpened(name) => {
                text_input.on_screen = Some(OnScreenField { name: name.clone(), new_text: None });
                *has_closed = false;
            }
            ExternalInput::FieldWritten(text) => {
                if let Some(field) = &mut text_input.on_screen {
                    field.new_text = Some(text.clone());
                }
            }
            ExternalInput::FieldLeft => *has_closed = true,
            _ => {}
        }
    }
}
