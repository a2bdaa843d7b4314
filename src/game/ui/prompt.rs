//! The dialog that asks for a line of text, such as the name of a file or an address.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{
    context::Egui,
    gui::Gui,
    layer::UiLayer,
    menu::{Menu, MenuItem, add_menu_navigation},
};
use crate::game::{
    input::{InputQueue, Reply, TextInput},
    schedule::{InputMode, MoveCursor, Screen, Screens, on_top},
};

/// The dialog's screen.
pub(crate) const PROMPT: Screen = Screen::card("Prompt").with_input_mode(InputMode::Form);
/// This is longer than any path or address.
const MAX_CHARS: usize = 4096;

/// Opens the dialog.
#[derive(Event, Clone)]
pub(crate) struct AskForText {
    pub title: String,
    /// The explanation under the title.
    pub explanation: String,
    /// The name of the text field.
    pub field: String,
    /// The text that the field starts with.
    pub text: String,
    /// The label of the item that submits the text, such as "Open".
    pub submit_label: String,
    /// Turns the submitted text into the request to queue.
    pub answer: Reply<String>,
}

/// The question that the dialog shows. Its `text` changes as the player types.
#[derive(Resource, Deref, DerefMut)]
struct OpenPrompt(AskForText);

/// The player has chosen the item that submits the text.
#[derive(Event, Clone)]
struct SubmitPrompt;

/// Adds the dialog.
pub(super) fn plugin(app: &mut App) {
    add_menu_navigation(app, PROMPT, prompt_menu);
    app.add_observer(open_prompt);
    app.add_observer(submit_prompt);
    app.add_systems(
        EguiPrimaryContextPass,
        prompt_menu.pipe(draw_prompt).run_if(on_top(PROMPT)).in_set(UiLayer::Menus),
    );
}

fn open_prompt(
    question: On<AskForText>,
    mut commands: Commands,
    egui: Res<Egui>,
    mut screens: ResMut<Screens>,
    mut text_input: ResMut<TextInput>,
) {
    commands.insert_resource(OpenPrompt(question.clone()));
    // A field selects its text when it gains the focus, so it must not have the focus already.
    egui.0.memory_mut(egui::Memory::stop_text_input);
    screens.open(PROMPT);
    text_input.let_focus_settle();
}

fn submit_prompt(
    _: On<SubmitPrompt>,
    prompt: Res<OpenPrompt>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    screens.close(PROMPT);
    let text = prompt.text.trim().to_owned();
    inputs.push_next((prompt.answer)(text));
}

fn prompt_menu(prompt: Res<OpenPrompt>) -> Menu {
    let submit = MenuItem::new(&prompt.submit_label, SubmitPrompt).with_key("Enter");
    Menu::new(&prompt.title, &prompt.explanation, [submit, MenuItem::back(tr!("cancel"))])
}

fn draw_prompt(In(menu): In<Menu>, mut gui: Gui, mut prompt: ResMut<OpenPrompt>) {
    menu.draw_card(&mut gui, |gui, ui| {
        gui.focus_field(&prompt.field);
        let response = gui.text_field(ui, &prompt.field, &prompt.text, MAX_CHARS);
        if let Some(text) = response.new_text {
            prompt.text = text;
        }
        // Enter in the field chooses the item under the cursor, which must be the one that submits.
        if response.has_gained_focus {
            gui.inputs.push_next(MoveCursor(0));
        }
    });
}
