//! The menu of the editor's commands that are needed less often.

use bevy::prelude::*;

use super::{
    Editor,
    actions::EditorAction,
    commands::RevertDraft,
    form::OpenForm,
    saving::{AskWhereToSave, BackToPack, DownloadDraft},
};
use crate::{
    game::{
        analysis::Analysis,
        catalog::{DeleteLevel, Source},
        controls::{Command, ShareFormat, browser_safe_label},
        input::{InputQueue, Request, reply},
        platform::{AppPaths, IS_BROWSER},
        schedule::{Screen, Screens},
        sharing::AskForFile,
        ui::{AskForText, KeyLabels, Menu, MenuItem, add_menu},
    },
    puzzle::{Board, Symmetry},
};

/// The menu's screen.
pub(super) const MORE: Screen = Screen::card("More in the editor");

/// In points.
const MENU_WIDTH: f32 = 520.0;

/// Closes the menu, and passes this request to the editor.
#[derive(Event, Clone)]
struct CloseAndDo(Request);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, MORE, more_menu);
    app.add_observer(close_and_do);
}

fn close_and_do(
    request: On<CloseAndDo>,
    mut screens: ResMut<Screens>,
    mut inputs: ResMut<InputQueue>,
) {
    screens.close(MORE);
    inputs.push_next(request.0.clone());
}

fn item(label: String, request: impl Into<Request>) -> MenuItem {
    MenuItem::new(label, CloseAndDo(request.into()))
}

fn more_menu(
    editor: Res<Editor>,
    analysis: Res<Analysis>,
    paths: Res<AppPaths>,
    keys: KeyLabels,
) -> Menu {
    let command_item =
        |label: String, command: Command| item(label, command).with_key(keys.label(command));
    let mut items = vec![
        item(tr!("editor-form"), OpenForm).with_key("N"),
        size_item(&editor.puzzle().board),
        item(tr!("editor-rotate"), EditorAction::Transform(Symmetry::ROTATE)).with_key("T"),
        item(tr!("editor-mirror"), EditorAction::Transform(Symmetry::MIRROR)).with_key("M"),
        command_item(tr!("editor-path"), Command::Hint).checked(!analysis.hides_path),
        item(tr!("editor-figures"), EditorAction::ShowOrHideToggles)
            .with_key("I")
            .checked(editor.shows_toggles),
        command_item(Command::Help.label(), Command::Help),
        item(tr!("editor-revert"), RevertDraft).with_key(browser_safe_label("R")),
        command_item(tr!("share"), Command::Copy(ShareFormat::Link)),
        command_item(tr!("paste"), Command::Paste),
        item(tr!("editor-new"), EditorAction::NewDraft).with_key(browser_safe_label("N")),
        item(tr!("open"), AskForFile).with_key("Ctrl+O"),
        item(tr!("save-as"), AskWhereToSave).with_key("Ctrl+Shift+S"),
    ];
    if IS_BROWSER {
        items.push(item(tr!("download"), DownloadDraft));
    }

    let draft = &editor.draft;
    let is_deletable = match &draft.source {
        Source::File(path) => path.starts_with(paths.own_levels()),
        other => matches!(other, Source::Received(_)),
    };
    if is_deletable {
        items.push(item(tr!("delete"), DeleteLevel(draft.source.clone())));
    }
    if let Some(file) = draft.source.pack() {
        let label = if draft.is_unsaved() {
            tr!("editor-save-and-back")
        } else {
            tr!("editor-back-to-pack")
        };
        items.push(item(label, BackToPack(file.into())));
    }
    items.push(MenuItem::back(tr!("back")));
    Menu { width: MENU_WIDTH, has_two_columns: true, ..Menu::new(tr!("more"), "", items) }
}

fn size_item(board: &Board) -> MenuItem {
    let size = format!("{} × {}", board.width(), board.height());
    let question = AskForText {
        title: tr!("editor-size"),
        explanation: tr!("editor-size-explanation"),
        field: tr!("editor-size"),
        text: size.clone(),
        submit_label: tr!("editor-resize"),
        answer: reply(EditorAction::SetSize),
    };
    item(tr!("editor-size"), question).with_detail(size)
}
