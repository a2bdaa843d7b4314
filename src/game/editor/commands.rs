//! What the game's common commands do in the editor: move the cursor, paint, undo, redo and copy.
//! It also has [`RevertDraft`], which undoes every change since the last save.

use bevy::prelude::*;

use super::{EDITOR, Editor, actions::BoardAction, draft::UndoStep};
use crate::game::{
    analysis::Analysis,
    controls::Command,
    input::{CurrentRequest, any_command_on},
    notices::Notices,
    schedule::{Turn, TurnStep},
    sharing::CopyLevel,
};

/// Takes the open draft back to its last save, as a step that can be undone.
#[derive(Event, Clone)]
pub(super) struct RevertDraft;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(revert_draft);
    app.add_systems(Turn, handle_command.run_if(any_command_on(EDITOR)).in_set(TurnStep::Command));
    app.add_systems(Turn, follow_changed_board.after(TurnStep::Command));
}

fn handle_command(
    mut commands: Commands,
    current: Res<CurrentRequest>,
    mut editor: ResMut<Editor>,
    mut analysis: ResMut<Analysis>,
) {
    let Some(command) = current.command else { return };
    match command {
        Command::Move(step) => commands.trigger(BoardAction::Step(step)),
        Command::Confirm => commands.trigger(BoardAction::ClickAtCursor),
        Command::Undo => editor.draft.undo(),
        Command::Redo => editor.draft.redo(),
        Command::Hint => analysis.hides_path = !analysis.hides_path,
        Command::Copy(format) => commands.trigger(CopyLevel(editor.draft.level.clone(), format)),
        _ => {}
    }
}

fn revert_draft(_: On<RevertDraft>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>) {
    let saved = editor.draft.saved.clone();
    let has_changed = editor.draft.change(UndoStep::New, |level| *level = saved);
    if has_changed {
        notices.info(tr!("editor-reverted"));
    } else {
        notices.info(tr!("editor-nothing-to-revert"));
    }
}

/// A resize or an undo may leave the cursor off the board, and the selection out of date.
fn follow_changed_board(mut editor: ResMut<Editor>) {
    if editor.draft.version != editor.version_after_action {
        editor.version_after_action = editor.draft.version;
        editor.deselect();
    }
    let cursor = editor.clamp_to_board(editor.cursor);
    if cursor != editor.cursor {
        editor.cursor = cursor;
    }
}
