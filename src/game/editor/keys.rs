//! The keys that mean something only in the editor.

use bevy::prelude::*;

use super::{
    EDITOR,
    actions::{BoardAction, EditorAction, Mode},
    commands::RevertDraft,
    form::OpenForm,
    ideas::ToggleIdeas,
    save_plan::SaveDraft,
    saving::AskWhereToSave,
};
use crate::{
    Move,
    game::{
        analysis::{DETAILS, StepThrough},
        controls::{Command, KeyPress},
        input::{Request, add_keymap},
        schedule::OpenScreen,
        sharing::AskForFile,
    },
    puzzle::{
        Symmetry,
        editing::{Line, Tool},
    },
};

/// The keyboard's number keys. They select the tools in the order of [`Tool::all`].
const NUMBER_KEYS: &[KeyCode] = &[
    KeyCode::Digit1,
    KeyCode::Digit2,
    KeyCode::Digit3,
    KeyCode::Digit4,
    KeyCode::Digit5,
    KeyCode::Digit6,
    KeyCode::Digit7,
    KeyCode::Digit8,
    KeyCode::Digit9,
];

pub(super) fn plugin(app: &mut App) {
    add_keymap(app, EDITOR, request_for_key);
}

/// What `press` does in the editor. `bound` is the command that the key has in play.
/// If this returns `None`, the key has its usual meaning.
fn request_for_key(press: &KeyPress, bound: Option<Command>) -> Option<Request> {
    if let Some(step) = press.arrow() {
        return request_for_direction(press, step);
    }
    if let Some(Command::Move(step)) = bound {
        return request_for_direction(press, step);
    }
    if !press.ctrl
        && let Some(tool) = tool_for_key(press.code)
    {
        return Some(EditorAction::SelectTool(tool).into());
    }
    request_for_sign(press).or_else(|| request_for_letter(press))
}

/// These keys go by their place on the keyboard, as many layouts need Shift or AltGr for the signs.
fn request_for_sign(press: &KeyPress) -> Option<Request> {
    let line = if press.shift { Line::Column } else { Line::Row };
    match press.code {
        _ if press.ctrl => None,
        KeyCode::BracketRight => Some(EditorAction::Insert(line).into()),
        KeyCode::BracketLeft => Some(EditorAction::Remove(line).into()),
        KeyCode::Delete => Some(EditorAction::ClearSelection.into()),
        KeyCode::F3 => Some(OpenScreen(DETAILS).into()),
        _ => None,
    }
}

/// With Ctrl a direction resizes the board, and with Shift it draws. Alone, it moves the cursor.
fn request_for_direction(press: &KeyPress, step: Move) -> Option<Request> {
    let request: Request = if press.ctrl {
        let (rows, columns) = step.direction();
        EditorAction::ResizeBy { columns, rows }.into()
    } else if press.shift {
        BoardAction::StepAndDraw(step).into()
    } else {
        return None;
    };
    Some(request.repeating())
}

fn tool_for_key(code: KeyCode) -> Option<Tool> {
    let index = NUMBER_KEYS.iter().position(|&key| key == code)?;
    Tool::all().nth(index)
}

fn request_for_letter(press: &KeyPress) -> Option<Request> {
    if press.is_browser_safe_shortcut('n') {
        return Some(EditorAction::NewDraft.into());
    }
    if press.is_browser_safe_shortcut('r') {
        return Some(RevertDraft.into());
    }
    let letter = press.letter()?;
    if press.ctrl {
        match letter {
            'o' => Some(AskForFile.into()),
            's' if press.shift => Some(AskWhereToSave.into()),
            's' => Some(SaveDraft::ToSource.into()),
            _ => None,
        }
    } else {
        match letter {
            't' => Some(EditorAction::Transform(Symmetry::ROTATE).into()),
            'm' if press.shift => Some(EditorAction::Transform(Symmetry::FLIP).into()),
            'm' => Some(EditorAction::Transform(Symmetry::MIRROR).into()),
            'f' if press.shift => Some(EditorAction::FillSelection.into()),
            'f' => Some(EditorAction::ToggleMode(Mode::Fill).into()),
            'v' => Some(EditorAction::ToggleMode(Mode::Select).into()),
            'k' => Some(EditorAction::ToggleMode(Mode::Lock).into()),
            'y' => Some(EditorAction::CopySelection.into()),
            'g' => Some(ToggleIdeas.into()),
            'n' => Some(OpenForm.into()),
            'p' if press.shift => Some(Request::from(StepThrough::Back).repeating()),
            'p' => Some(Request::from(StepThrough::Forward).repeating()),
            'i' => Some(EditorAction::ShowOrHideToggles.into()),
            _ => None,
        }
    }
}
