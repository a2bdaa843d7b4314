//! Asking for a line of text: a file's name, an address.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::Screen;
use crate::game::{
    input::{Action, Inputs, Typing},
    turn::{Current, Step, Turn},
    ui::{Egui, Gui},
};

/// Longer than any path or address.
const MOST_LETTERS: usize = 4096;

#[derive(Resource, Clone)]
pub(crate) struct Question {
    pub title: &'static str,
    pub remark: String,
    /// The field's name, and what stands in it.
    pub field: &'static str,
    pub text: String,
    /// The button that answers, and what follows from the answer.
    pub verb: &'static str,
    pub answer: fn(String) -> Action,
}

impl Question {
    pub(super) fn draw_field(&mut self, gui: &mut Gui, ui: &mut Ui) {
        gui.focus_field(self.field);
        if let Some(text) = gui.text_field(ui, self.field, &self.text, MOST_LETTERS).written {
            self.text = text;
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, converse.in_set(Step::Command));
}

fn converse(
    mut commands: Commands,
    current: Res<Current>,
    question: Option<Res<Question>>,
    egui: Res<Egui>,
    mut typing: ResMut<Typing>,
    mut inputs: ResMut<Inputs>,
) {
    match (&current.action, question) {
        (Action::Ask(question), _) => {
            commands.insert_resource(question.clone());
            // So that a question that is asked again begins with its text selected too.
            egui.0.memory_mut(egui::Memory::stop_text_input);
            inputs.push_next(Screen::Prompt);
            typing.let_focus_settle();
        }
        (Action::Answer, Some(question)) if current.screen == Screen::Prompt => {
            inputs.push_next((question.answer)(question.text.trim().into()));
            inputs.push_next(Action::Back);
            typing.let_focus_settle();
        }
        (Action::Back, _) if current.screen == Screen::Prompt => typing.let_focus_settle(),
        _ => {}
    }
}
