//! The [`EditorAction`] event, which changes the open draft, the cursor or the tool.

use bevy::prelude::*;

use super::{Draft, Editor, draft::UndoStep};
use crate::{
    Cell, Level, Move,
    game::{notices::Notices, world::BoardCamera},
    level::{Metadata, move_names},
    puzzle::{
        Puzzle, Symmetry,
        editing::{self, BrushStroke, EditError, Tool},
    },
};

/// One thing that the author does in the editor, by key, button or pointer.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum EditorAction {
    SelectTool(Tool),
    /// The pointer is over this cell.
    Hover(Cell),
    /// Begins a stroke on `cell`. The secondary mouse button erases, whatever the tool is.
    Press {
        cell: Cell,
        erases: bool,
    },
    /// Continues the stroke to this cell.
    Drag(Cell),
    /// Undoes the stroke, because it was the start of a pinch.
    CancelStroke,
    /// Paints under the cursor, moves the cursor, and paints there too.
    PaintTowards(Move),
    /// Adds so many columns and rows. A negative number removes them.
    ResizeBy {
        columns: i32,
        rows: i32,
    },
    /// Resizes the board to a size that was typed, such as `7 × 5`.
    SetSize(String),
    /// Rotates or mirrors the board.
    Transform(Symmetry),
    /// Sets the metadata to what the panel holds.
    SetMetadata(Metadata, UndoStep),
    /// Makes the level a challenge, or an ordinary level again.
    ToggleChallenge,
    /// Replaces the draft's puzzle with this one.
    ReplacePuzzle(Puzzle),
    /// Shows or hides the figures that say what toggling each cell would do to par.
    ShowOrHideToggles,
    /// Opens a blank draft.
    NewDraft,
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_edit);
}

fn apply_edit(
    edit: On<EditorAction>,
    mut editor: ResMut<Editor>,
    mut camera: ResMut<BoardCamera>,
    mut notices: ResMut<Notices>,
) {
    let edit = edit.event();
    // The camera follows the keyboard's cursor, but must hold still under the mouse.
    match edit {
        EditorAction::PaintTowards(_) => camera.is_following = true,
        EditorAction::Hover(_) | EditorAction::Press { .. } => camera.is_following = false,
        _ => {}
    }
    let Err(error) = editor.apply(edit) else { return };
    if matches!(edit, EditorAction::SetSize(_)) {
        // A save may come straight after this edit, and its notice would replace any but a warning.
        notices.warn(error);
    } else {
        notices.info(error);
    }
}

impl Editor {
    fn apply(&mut self, edit: &EditorAction) -> Result<(), EditError> {
        let puzzle = &self.draft.level.puzzle;
        match edit {
            EditorAction::SelectTool(tool) => self.tool = *tool,
            EditorAction::Hover(cell) => self.cursor = *cell,
            EditorAction::Press { cell, erases } => {
                let stroke = if *erases {
                    BrushStroke::new(Tool::ERASER, *cell)
                } else {
                    BrushStroke::toggling(self.tool, puzzle, *cell)
                };
                self.begin_stroke(stroke, *cell)?;
            }
            EditorAction::Drag(cell) => self.extend_stroke(*cell),
            EditorAction::CancelStroke => self.cancel_stroke(),
            EditorAction::PaintTowards(step) => self.paint_towards(*step),
            EditorAction::ResizeBy { columns, rows } => {
                let width = puzzle.board.width() + columns;
                let height = puzzle.board.height() + rows;
                self.replace_puzzle(editing::resized(puzzle, width, height)?);
            }
            EditorAction::SetSize(size) => {
                let size = editing::parse_size(size)?;
                self.replace_puzzle(editing::resized(puzzle, size.width, size.height)?);
            }
            EditorAction::Transform(symmetry) => {
                self.draft.change(UndoStep::New, |level| transform_level(level, *symmetry));
            }
            EditorAction::ReplacePuzzle(puzzle) => self.replace_puzzle(puzzle.clone()),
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

    fn replace_puzzle(&mut self, puzzle: Puzzle) {
        self.draft.change(UndoStep::New, |level| level.puzzle = puzzle);
    }

    /// Paints `cell`, where `stroke` starts. If that is refused, a drag can still continue the
    /// stroke.
    fn begin_stroke(&mut self, mut stroke: BrushStroke, cell: Cell) -> Result<(), EditError> {
        let mut result = Ok(());
        stroke.has_changed = self.draft.change(UndoStep::New, |level| {
            result = stroke.begin(&mut level.puzzle);
        });
        self.stroke = Some(stroke);
        self.cursor = cell;
        result
    }

    /// Paints each cell on the line to `cell`. The whole stroke is one undo step.
    fn extend_stroke(&mut self, cell: Cell) {
        let Some(stroke) = &mut self.stroke else { return };
        let undo_step = if stroke.has_changed { UndoStep::JoinLast } else { UndoStep::New };
        let has_changed =
            self.draft.change(undo_step, |level| stroke.extend(&mut level.puzzle, cell));
        if has_changed {
            stroke.has_changed = true;
        }
        self.cursor = cell;
    }

    /// Undoes the stroke, and leaves nothing to redo.
    fn cancel_stroke(&mut self) {
        if let Some(stroke) = self.stroke.take()
            && stroke.has_changed
        {
            self.draft.undo();
            self.draft.clear_redo();
        }
    }

    fn paint_towards(&mut self, step: Move) {
        let stroke = BrushStroke::new(self.tool, self.cursor);
        if matches!(self.tool, Tool::Robot | Tool::Plank) {
            // The drag alone lays the robot or the plank along the step.
            self.stroke = Some(stroke);
        } else {
            // As in a drag, a cell that may not be painted is skipped without a message.
            let _ = self.begin_stroke(stroke, self.cursor);
        }
        let target = self.clamp_to_board(self.cell_beside_cursor(step));
        self.extend_stroke(target);
    }

    /// The cell one `step` from the cursor. It may be off the board.
    pub(super) fn cell_beside_cursor(&self, step: Move) -> Cell {
        let (rows, columns) = step.direction();
        self.cursor.offset(rows, columns)
    }

    /// The cell of the draft's board that is nearest to `cell`.
    pub(super) fn clamp_to_board(&self, cell: Cell) -> Cell {
        let last = self.draft.level.puzzle.board.bottom_right();
        Cell::new(cell.row.clamp(0, last.row), cell.column.clamp(0, last.column))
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
