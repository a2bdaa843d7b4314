//! Changes to the draft, the cursor and the tool.

use bevy::prelude::*;

use super::{Draft, EDITOR, Editor};
use crate::{
    Cell, Move,
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on},
        notices::Notices,
        schedule::{Turn, TurnStep},
        sharing::CopyLevel,
        world::BoardCamera,
    },
    level::Metadata,
    puzzle::{
        Puzzle, Symmetry,
        editing::{self, EditError, Tool},
    },
};

#[derive(Event, Clone, Debug, PartialEq)]
pub(super) enum Edit {
    Choose(Tool),
    /// The pointer is over this cell.
    Hover(Cell),
    /// A button goes down on this cell; the second one erases.
    Press {
        cell: Cell,
        erases: bool,
    },
    Drag(Cell),
    /// The stroke was the start of a pinch.
    TakeBack,
    /// Paints under the cursor, moves it, and paints there too.
    PaintTowards(Move),
    /// By so many columns and rows.
    Resize(i32, i32),
    /// To what was typed.
    SetSize(String),
    Transform(Symmetry),
    /// What the text fields now hold, and whether that is more of the same typing.
    Write(Metadata, bool),
    /// Puts this puzzle in place of the present one.
    Replace(Puzzle),
    SwitchToggles,
    New,
}

/// Goes back to the last save, as a step that can be undone.
#[derive(Event, Clone)]
pub(super) struct Revert;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply).add_observer(revert);
    app.add_systems(Turn, obey.run_if(any_command_on(EDITOR)).in_set(TurnStep::Command));
    app.add_systems(Turn, keep_cursor_on_board.after(TurnStep::Command));
}

fn apply(
    edit: On<Edit>,
    mut editor: ResMut<Editor>,
    mut camera: ResMut<BoardCamera>,
    mut notices: ResMut<Notices>,
) {
    // The view follows the keyboard's cursor, but must hold still under the mouse.
    match *edit {
        Edit::PaintTowards(_) => camera.is_following = true,
        Edit::Hover(_) | Edit::Press { .. } => camera.is_following = false,
        _ => {}
    }
    match (editor.edit(&edit), edit.event()) {
        // It has to outlast the news of a save that comes straight after it.
        (Err(objection), Edit::SetSize(_)) => notices.warn(objection),
        (Err(objection), _) => notices.info(objection),
        (Ok(()), _) => {}
    }
}

fn obey(
    mut commands: Commands,
    current: Res<CurrentRequest>,
    mut editor: ResMut<Editor>,
    mut camera: ResMut<BoardCamera>,
) {
    match current.command {
        Some(Command::Move(step)) => {
            (editor.cursor, camera.is_following) = (editor.beside_cursor(step), true)
        }
        Some(Command::Confirm) => {
            commands.trigger(Edit::Press { cell: editor.cursor, erases: false })
        }
        Some(Command::Undo) => editor.draft.undo(),
        Some(Command::Redo) => editor.draft.redo(),
        Some(Command::Hint) => editor.shows_path ^= true,
        Some(Command::Copy(form)) => commands.trigger(CopyLevel(editor.draft.level.clone(), form)),
        _ => {}
    }
}

fn revert(_: On<Revert>, mut editor: ResMut<Editor>, mut notices: ResMut<Notices>) {
    let saved = editor.draft.saved.clone();
    notices.info(if editor.draft.change(false, |level| *level = saved) {
        "Back to the last save. Undo brings your changes back."
    } else {
        "Nothing has changed since the last save."
    });
}

fn keep_cursor_on_board(mut editor: ResMut<Editor>) {
    let cursor = editor.on_board(editor.cursor);
    if cursor != editor.cursor {
        editor.cursor = cursor;
    }
}

impl Editor {
    fn edit(&mut self, edit: &Edit) -> Result<(), EditError> {
        let puzzle = &self.draft.level.puzzle;
        let (width, height) = (puzzle.board.width(), puzzle.board.height());
        match *edit {
            Edit::Choose(tool) => self.tool = tool,
            Edit::Hover(cell) => self.cursor = cell,
            Edit::Press { cell, erases: true } => {
                self.begin(editing::BrushStroke::new(Tool::ERASER, cell), cell)?
            }
            Edit::Press { cell, .. } => {
                self.begin(editing::BrushStroke::toggling(self.tool, puzzle, cell), cell)?
            }
            Edit::Drag(cell) => self.drag(cell),
            Edit::TakeBack => {
                if self.stroke.take().is_some_and(|stroke| stroke.has_changed) {
                    self.draft.undo();
                    self.draft.future.clear();
                }
            }
            Edit::PaintTowards(step) => {
                if self.tool == Tool::Robot {
                    self.stroke = Some(editing::BrushStroke::new(Tool::Robot, self.cursor));
                } else {
                    // As in a drag, what may not be painted is passed over.
                    let _ =
                        self.begin(editing::BrushStroke::new(self.tool, self.cursor), self.cursor);
                }
                self.drag(self.on_board(self.beside_cursor(step)));
            }
            Edit::Resize(columns, rows) => {
                self.replace(editing::resized(puzzle, width + columns, height + rows)?)
            }
            Edit::SetSize(ref size) => {
                let (width, height) = editing::parse_size(size)?;
                self.replace(editing::resized(puzzle, width, height)?);
            }
            Edit::Transform(symmetry) => self.replace(symmetry.apply(puzzle)),
            Edit::Replace(ref puzzle) => self.replace(puzzle.clone()),
            Edit::Write(ref words, joins_last) => {
                self.draft.change(joins_last, |level| level.metadata = words.clone());
            }
            Edit::SwitchToggles => self.shows_toggles ^= true,
            Edit::New => self.open(Draft::blank()),
        }
        Ok(())
    }

    fn replace(&mut self, puzzle: Puzzle) {
        self.draft.change(false, |level| level.puzzle = puzzle);
    }

    fn begin(&mut self, mut stroke: editing::BrushStroke, cell: Cell) -> Result<(), EditError> {
        let mut result = Ok(());
        stroke.has_changed =
            self.draft.change(false, |level| result = stroke.begin(&mut level.puzzle));
        (self.stroke, self.cursor) = (Some(stroke), cell);
        result
    }

    fn drag(&mut self, cell: Cell) {
        let Some(stroke) = &mut self.stroke else { return };
        let has_changed =
            self.draft.change(stroke.has_changed, |level| stroke.extend(&mut level.puzzle, cell));
        stroke.has_changed |= has_changed;
        self.cursor = cell;
    }

    fn beside_cursor(&self, step: Move) -> Cell {
        let (rows, columns) = step.direction();
        self.cursor.offset(rows, columns)
    }

    fn on_board(&self, cell: Cell) -> Cell {
        let last = self.draft.level.puzzle.board.bottom_right();
        Cell::new(cell.row.clamp(0, last.row), cell.column.clamp(0, last.column))
    }
}
