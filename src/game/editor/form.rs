//! The form for a level's words: its name, author, note, clue and solution.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{
    Editor, actions::EditorAction, draft::UndoStep, save_plan::SaveDraft,
    solution::TakeBestSolution,
};
use crate::{
    game::{
        controls::{Command, KeyPress},
        input::{Request, TextInput, add_keymap},
        schedule::{InputMode, Screen, Screens, on_top},
        ui::{Button, Gui, Menu, MenuItem, UiLayer, add_menu_navigation},
    },
    level::Metadata,
};

const FORM: Screen = Screen::card("Name and notes").with_input_mode(InputMode::Form);

/// The field for a name or an author takes at most this many characters.
const MAX_NAME_CHARS: usize = 200;
/// The field for a note or a clue takes at most this many characters.
const MAX_NOTE_CHARS: usize = 2000;
/// The field for a solution takes at most this many characters.
const MAX_SOLUTION_CHARS: usize = 20_000;

/// Opens the form, with the focus on the name.
#[derive(Event, Clone)]
pub(super) struct OpenForm;

/// The field that was last typed in, while more typing in it joins the same undo step.
#[derive(Resource, Default)]
struct TypingIn(Option<MetadataField>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypingIn>();
    add_menu_navigation(app, FORM, form_menu);
    add_keymap(app, FORM, save_on_ctrl_s);
    app.add_observer(open_form);
    app.add_systems(
        EguiPrimaryContextPass,
        form_menu.pipe(draw_form).run_if(on_top(FORM)).in_set(UiLayer::Menus),
    );
}

fn open_form(
    _: On<OpenForm>,
    mut screens: ResMut<Screens>,
    mut text_input: ResMut<TextInput>,
    mut typing_in: ResMut<TypingIn>,
) {
    // The board may have changed since the last typing, and that is an undo step of its own.
    typing_in.0 = None;
    screens.open(FORM);
    text_input.let_focus_settle();
}

fn save_on_ctrl_s(press: &KeyPress, _: Option<Command>) -> Option<Request> {
    (press.ctrl_letter() == Some('s')).then(|| SaveDraft::ToSource.into())
}

fn form_menu() -> Menu {
    Menu::new(tr!("editor-form"), "", [MenuItem::back(tr!("editor-form-done")).with_key("Enter")])
}

fn draw_form(
    In(menu): In<Menu>,
    mut gui: Gui,
    editor: Res<Editor>,
    mut typing_in: ResMut<TypingIn>,
) {
    let level = &editor.draft.level;
    menu.draw_card(&mut gui, |gui, ui| {
        gui.focus_field(&tr!("field-name"));
        for field in MetadataField::ALL {
            field.draw(gui, ui, &level.metadata, &mut typing_in.0);
        }
        match level.check_solution() {
            Some(Ok(moves)) => {
                gui.secondary_text(ui, &tr!("editor-solution-wins", count = moves.len()))
            }
            Some(Err(error)) => {
                gui.secondary_text(ui, &tr!("analysis-warning", cause = error.to_string()))
            }
            None => {}
        }
        let take_best = Button::new(tr!("editor-take-solution"), "", TakeBestSolution);
        let challenge = Button::new(tr!("editor-challenge"), "", EditorAction::ToggleChallenge)
            .switch(level.is_challenge());
        gui.buttons(ui, 1, 32.0, [take_best, challenge]);
    });
}

/// A text of the metadata that has a field in the form.
#[derive(Clone, Copy, PartialEq)]
enum MetadataField {
    Name,
    Author,
    Note,
    Clue,
    Solution,
}

impl MetadataField {
    const ALL: [Self; 5] = [Self::Name, Self::Author, Self::Note, Self::Clue, Self::Solution];

    /// Draws the field, and queues what is typed. More typing in the field `typing_in` joins the
    /// same undo step.
    fn draw(self, gui: &mut Gui, ui: &mut Ui, metadata: &Metadata, typing_in: &mut Option<Self>) {
        let (name, text, max_chars) = match self {
            Self::Name => (tr!("field-name"), &metadata.name, MAX_NAME_CHARS),
            Self::Author => (tr!("field-author"), &metadata.author, MAX_NAME_CHARS),
            Self::Note => (tr!("field-note"), &metadata.note, MAX_NOTE_CHARS),
            Self::Clue => (tr!("editor-clue"), &metadata.clue, MAX_NOTE_CHARS),
            Self::Solution => (tr!("editor-solution"), &metadata.solution, MAX_SOLUTION_CHARS),
        };
        let field = gui.text_field(ui, &name, text, max_chars);
        if let Some(written) = field.new_text {
            let mut metadata = metadata.clone();
            *self.text_in(&mut metadata) = written;
            let is_same_field = typing_in.replace(self) == Some(self);
            let undo_step = if is_same_field { UndoStep::JoinLast } else { UndoStep::New };
            gui.inputs.push_next(EditorAction::SetMetadata(metadata, undo_step));
        }
        typing_in.take_if(|open| *open == self && !field.is_editing);
    }

    fn text_in(self, metadata: &mut Metadata) -> &mut String {
        match self {
            Self::Name => &mut metadata.name,
            Self::Author => &mut metadata.author,
            Self::Note => &mut metadata.note,
            Self::Clue => &mut metadata.clue,
            Self::Solution => &mut metadata.solution,
        }
    }
}
