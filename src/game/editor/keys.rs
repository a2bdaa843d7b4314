//! The keys that mean something only in the editor.

use bevy::prelude::*;

use super::{
    EDITOR, analysis::MakeHarder, commands::RevertDraft, edit::EditorAction, save_plan::SaveDraft,
    saving::AskWhereToSave,
};
use crate::{
    Move,
    game::{
        controls::{Command, KeyPress},
        input::{Request, add_keymap},
        sharing::AskForFile,
    },
    puzzle::{Symmetry, editing::Tool},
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
    request_for_letter(press)
}

/// With Ctrl a direction resizes the board, and with Shift it paints. Alone, it moves the cursor.
fn request_for_direction(press: &KeyPress, step: Move) -> Option<Request> {
    let edit = if press.ctrl {
        let (rows, columns) = step.direction();
        EditorAction::ResizeBy { columns, rows }
    } else if press.shift {
        EditorAction::PaintTowards(step)
    } else {
        return None;
    };
    Some(Request::from(edit).repeating())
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
            'g' => Some(MakeHarder.into()),
            'i' => Some(EditorAction::ShowOrHideToggles.into()),
            _ => None,
        }
    }
}
