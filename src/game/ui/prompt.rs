//! Asking for a line of text: a file's name, an address.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Egui, Gui, Menu, MenuItem, UiLayer, add_page_menu};
use crate::game::{
    input::{InputQueue, Reply, TextInput, any_command_on},
    schedule::{InputMode, Screen, Screens, Turn, on_top},
};

pub(crate) const PROMPT: Screen = Screen::card("Prompt").with(InputMode::Writing);
/// Longer than any path or address.
const MOST_LETTERS: usize = 4096;

#[derive(Event, Clone)]
pub(crate) struct AskForText {
    pub title: &'static str,
    pub remark: String,
    /// The field's name, and what stands in it.
    pub field: &'static str,
    pub text: String,
    /// The button that answers, and what follows from the answer.
    pub verb: &'static str,
    pub answer: Reply<String>,
}

#[derive(Resource, Deref, DerefMut)]
struct Question(AskForText);

#[derive(Event, Clone)]
struct Answer;

pub(super) fn plugin(app: &mut App) {
    add_page_menu(app, PROMPT, menu);
    app.add_observer(ask).add_observer(answer);
    // The next key must not go to a field that has just closed.
    app.add_systems(
        Turn,
        (|mut typing: ResMut<TextInput>| typing.let_focus_settle()).run_if(any_command_on(PROMPT)),
    );
    app.add_systems(
        EguiPrimaryContextPass,
        menu.pipe(draw).run_if(on_top(PROMPT)).in_set(UiLayer::Menus),
    );
}

fn ask(
    ask: On<AskForText>,
    mut commands: Commands,
    egui: Res<Egui>,
    mut screens: ResMut<Screens>,
    mut typing: ResMut<TextInput>,
) {
    commands.insert_resource(Question(ask.clone()));
    // So that a question that is asked again begins with its text selected too.
    egui.0.memory_mut(egui::Memory::stop_text_input);
    screens.open(PROMPT);
    typing.let_focus_settle();
}

fn answer(
    _: On<Answer>,
    question: Res<Question>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    screens.close(PROMPT);
    inputs.push_next((question.answer)(question.text.trim().into()));
}

fn menu(question: Res<Question>) -> Menu {
    Menu::new(
        question.title,
        &question.remark,
        [MenuItem::new(question.verb, Answer).with_key("Enter"), MenuItem::back("Cancel")],
    )
}

fn draw(In(menu): In<Menu>, mut gui: Gui, mut question: ResMut<Question>) {
    menu.draw_card(&mut gui, |gui, ui| {
        gui.focus_field(question.field);
        if let Some(text) = gui.text_field(ui, question.field, &question.text, MOST_LETTERS).written
        {
            question.text = text;
        }
    });
}
