//! Keys for text fields.
//!
//! egui gets no keys but those passed on here. So a press goes to a field or to the game, never to
//! both, and the two stay in order.

use bevy::prelude::*;
use bevy_egui::{egui, helpers};

use super::Pointer;
use crate::game::{
    clock::Clock,
    controls::{Command, KeyPress, Repeat},
    platform::ExternalInput,
    schedule::{InputMode, Screen, ScreenKind},
};

#[derive(Resource, Default)]
pub(crate) struct TextInput {
    /// Whether a text field had the focus when the interface was last drawn.
    pub has_focus: bool,
    /// For egui's next pass.
    pub events: Vec<egui::Event>,
    /// The field that is being filled in on an on-screen keyboard, and its text if that is new.
    pub on_screen: Option<(String, Option<String>)>,
    /// Frames until it is known again where the focus is.
    unsettled: u8,
}

impl TextInput {
    pub fn let_focus_settle(&mut self) {
        self.unsettled = 2;
    }

    /// Whether `press` has to wait for a later frame, so that all before it reaches the right field.
    pub(super) fn must_wait(&mut self, press: &KeyPress, screen: Screen) -> bool {
        let is_taken = self.takes(press, screen);
        // A key such as Ctrl+S leaves the field first, so that what stands there counts.
        if self.has_focus
            && !is_taken
            && screen.kind != ScreenKind::Card
            && self.unsettled == 0
            && self.events.is_empty()
        {
            self.send_key(egui::Key::Enter, default());
            self.let_focus_settle();
        }
        let is_in_line = is_taken && !moves_focus(press);
        self.unsettled > 0 || !self.events.is_empty() && !is_in_line
    }

    pub(super) fn takes(&self, press: &KeyPress, screen: Screen) -> bool {
        let is_no_typing = matches!(press.code, KeyCode::F1 | KeyCode::F2 | KeyCode::F11)
            || press.ctrl && press.letter() == Some('s')
            || screen.kind == ScreenKind::Card && moves_focus(press);
        let enters_field = press.code == KeyCode::Tab
            && screen.input_mode == InputMode::Writing
            && screen.kind != ScreenKind::Card;
        enters_field || self.has_focus && !is_no_typing
    }

    /// Hands `press` to egui. Pasting needs the clipboard, so that comes back as a command.
    pub(super) fn forward(&mut self, press: &KeyPress) -> Option<Command> {
        match press.letter().filter(|_| press.ctrl) {
            _ if press.repeat == Repeat::ByGame => return None,
            // A held Tab would race through the fields.
            _ if press.repeat == Repeat::BySystem && moves_focus(press) => return None,
            Some('v') => return Some(Command::Paste),
            Some('c') => self.events.push(egui::Event::Copy),
            Some('x') => self.events.push(egui::Event::Cut),
            _ => {}
        }
        let text =
            press.text.clone().filter(|text| !press.ctrl && !text.contains(char::is_control));
        self.events.extend(text.map(egui::Event::Text));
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

    fn send_key(&mut self, key: egui::Key, modifiers: egui::Modifiers) {
        let event = |pressed: bool| egui::Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.events.extend([event(true), event(false)]);
    }
}

fn moves_focus(press: &KeyPress) -> bool {
    matches!(press.code, KeyCode::Tab | KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Escape)
}

pub(super) fn settle(mut typing: ResMut<TextInput>, pointer: Res<Pointer>) {
    typing.unsettled = typing.unsettled.saturating_sub(1);
    if pointer.is_behind() {
        typing.let_focus_settle();
    }
}

pub(super) fn follow_keyboard_on_screen(
    mut arrivals: MessageReader<ExternalInput>,
    mut typing: ResMut<TextInput>,
    mut clock: ResMut<Clock>,
    mut has_left: Local<bool>,
) {
    // A frame late, so that the field gets its last letters first.
    if std::mem::take(&mut *has_left) {
        typing.on_screen = None;
    }
    for arrival in arrivals.read() {
        clock.keep_awake();
        match (arrival, &mut typing.on_screen) {
            (ExternalInput::FieldOpened(name), open) => {
                (*open, *has_left) = (Some((name.clone(), None)), false)
            }
            (ExternalInput::FieldWritten(text), Some((_, news))) => *news = Some(text.clone()),
            (ExternalInput::FieldLeft, _) => *has_left = true,
            _ => {}
        }
    }
}
