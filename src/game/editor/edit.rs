//! Applies each [`EditorAction`] to the open draft, the tool or the mode.

use bevy::prelude::*;

use super::{
    Draft, Editor,
    actions::{EditorAction, Mode},
    draft::UndoStep,
};
use crate::{
    Level,
    game::notices::Notices,
    level::move_names,
    puzzle::{
        Symmetry, Tile,
        editing::{self, EditError, Tool},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_action);
}

fn apply_action(
    action: On<EditorAction>,
    mut editor: ResMut<Editor>,
    mut notices: ResMut<Notices>,
) {
    let action = action.event();
    // The action begins an undo step of its own, so no earlier one can be added to.
    editor.gesture = None;
    editor.put_selection_down();
    let result = editor.apply(action);
    editor.version_after_action = editor.draft.version;

    if *action == EditorAction::CopySelection {
        notices.info(tr!("editor-copy-explanation"));
    }
    let Err(error) = result else { return };
    if matches!(action, EditorAction::SetSize(_)) {
        // A save may come straight after this edit, and its notice would replace any but a warning.
        notices.warn(error);
    } else {
        notices.info(error);
    }
}

impl Editor {
    fn apply(&mut self, action: &EditorAction) -> Result<(), EditError> {
        let board = &self.puzzle().board;
        match action {
            EditorAction::SelectTool(tool) => {
                self.tool = *tool;
                if self.mode != Mode::Fill || !matches!(tool, Tool::Paint(_)) {
                    self.set_mode(Mode::Paint);
                }
            }
            EditorAction::ToggleMode(mode) if *mode == self.mode => self.set_mode(Mode::Paint),
            EditorAction::ToggleMode(mode) => self.set_mode(*mode),
            EditorAction::CopySelection => self.copy_selection(),
            EditorAction::FillSelection => self.fill_selection(self.tile_to_fill_with())?,
            EditorAction::ClearSelection => self.fill_selection(Tile::Floor)?,
            EditorAction::Insert(line) => self.insert_line(*line)?,
            EditorAction::Remove(line) => self.remove_lines(*line)?,
            EditorAction::ResizeBy { columns, rows } => {
                self.resize(board.width() + columns, board.height() + rows)?;
            }
            EditorAction::SetSize(size) => {
                let size = editing::parse_size(size)?;
                self.resize(size.width, size.height)?;
            }
            EditorAction::Transform(symmetry) => self.transform(*symmetry)?,
            EditorAction::ReplacePuzzle(puzzle) => {
                self.draft.replace_puzzle(puzzle.clone());
            }
            EditorAction::SetMetadata(metadata, undo_step) => {
                self.draft.change(*undo_step, |level| level.metadata = metadata.clone());
            }
            EditorAction::ToggleChallenge => {
                self.draft.change(UndoStep::New, |level| {
                    level.metadata.is_challenge = !level.is_challenge();
                });
            }
            EditorAction::ShowOrHideToggles => self.shows_toggles = !self.shows_toggles,
            EditorAction::NewDraft => self.open(Draft::blank()),
        }
        Ok(())
    }

    fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        self.selection = None;
        if mode == Mode::Fill {
            self.tool = Tool::Paint(self.tile_to_fill_with());
        }
    }

    /// The tool's tile. The robot and a plank cannot fill an area, so walls stand in for them.
    fn tile_to_fill_with(&self) -> Tile {
        match self.tool {
            Tool::Paint(tile) => tile,
            Tool::Robot | Tool::Plank => Tile::Wall,
        }
    }

    fn resize(&mut self, width: i32, height: i32) -> Result<(), EditError> {
        let resized = editing::resized(self.puzzle(), width, height)?;
        self.selection = None;
        self.draft.change_with_locks(UndoStep::New, |level, locked| {
            locked.retain(|&cell| resized.board.contains(cell));
            level.puzzle = resized;
        });
        Ok(())
    }

    fn transform(&mut self, symmetry: Symmetry) -> Result<(), EditError> {
        if let Some(selection) = self.selection
            && symmetry != Symmetry::ROTATE
        {
            let reflected = editing::reflect_region(self.puzzle(), selection.region, symmetry)?;
            self.draft.replace_puzzle(reflected);
            return Ok(());
        }
        self.selection = None;
        self.draft.change_with_locks(UndoStep::New, |level, locked| {
            let board = &level.puzzle.board;
            *locked = locked.iter().map(|&cell| symmetry.apply_to_cell(cell, board)).collect();
            transform_level(level, symmetry);
        });
        Ok(())
    }
}

/// Mirrors or rotates the board of `level`, and the moves of its solution with it.
fn transform_level(level: &mut Level, symmetry: Symmetry) {
    level.puzzle = symmetry.apply(&level.puzzle);
    let names: Vec<&str> = move_names(&level.metadata.solution)
        .map(|name| name.parse().map_or(name, |step| symmetry.apply_to_move(step).name()))
        .collect();
    level.metadata.solution = names.join(" ");
}
