//! The editor's actions, their keys, and the system that applies them.

use bevy::prelude::*;

use super::{Draft, Editor};
use crate::{
    Cell, Level, Move,
    game::{
        board::BoardCamera,
        catalog::Source,
        input::{Action, Command, Press},
        screens::Screen,
        turn::{Current, Step, Turn, meant_for},
        ui::Notices,
    },
    level::Words,
    puzzle::{
        Puzzle, Symmetry,
        drawing::{self, Objection, Stroke, Tool},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Edit {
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
    Write(Words, bool),
    /// Puts this puzzle in place of the present one.
    Replace(Puzzle),
    MakeHarder,
    SwitchToggles,
    New,
    Revert,
    /// Takes up the unsaved work at this place in its list.
    Resume(usize),
    Save,
    Overwrite,
    SaveCopy,
    AskWhere,
    SaveAs(String),
    Reload,
}

/// The editor's own keys. `bound` is what the key means in play.
pub(crate) fn key_meaning(press: &Press, bound: Option<Command>) -> Option<Edit> {
    let step = press.arrow().or(match bound {
        Some(Command::Move(step)) => Some(step),
        _ => None,
    });
    let digit = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4]
        .iter()
        .position(|&code| code == press.code);
    Some(match (step, press.letter(), press.ctrl) {
        (Some(step), _, true) => Edit::Resize(step.direction().1, step.direction().0),
        (Some(step), ..) => return press.shift.then_some(Edit::PaintTowards(step)),
        (_, _, false) if let Some(digit) = digit => Edit::Choose(Tool::ALL[digit]),
        (_, Some('t'), false) => Edit::Transform(Symmetry::ROTATE),
        (_, Some('m'), false) => {
            Edit::Transform(if press.shift { Symmetry::FLIP } else { Symmetry::MIRROR })
        }
        (_, Some('g'), false) => Edit::MakeHarder,
        (_, Some('i'), false) => Edit::SwitchToggles,
        (_, Some('s'), true) => {
            if press.shift {
                Edit::AskWhere
            } else {
                Edit::Save
            }
        }
        _ if press.is_spared('n') => Edit::New,
        _ if press.is_spared('r') => Edit::Revert,
        _ => return None,
    })
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, apply.run_if(meant_for(Screen::Editor)).in_set(Step::Command));
}

fn apply(
    current: Res<Current>,
    mut editor: ResMut<Editor>,
    mut camera: ResMut<BoardCamera>,
    mut notices: ResMut<Notices>,
) {
    let result = match &current.action {
        Action::Edit(Edit::Revert) => {
            let saved = editor.draft.saved.clone();
            notices.tell(if editor.draft.change(false, |level| *level = saved) {
                "Back to the last save. Undo brings your changes back."
            } else {
                "Nothing has changed since the last save."
            });
            Ok(())
        }
        Action::ReceiveFile(level) => {
            editor.open(Draft::new(Source::of_scratch(level), (**level).clone()));
            *camera = BoardCamera::default();
            Ok(())
        }
        Action::Edit(edit) => editor.edit(edit),
        Action::Command(command) => editor.obey(*command),
        Action::Receive(level) => {
            editor.take_in(level);
            Ok(())
        }
        _ => return,
    };
    // The view follows the keyboard's cursor, but must hold still under the mouse.
    match current.action {
        Action::Command(Command::Move(_)) | Action::Edit(Edit::PaintTowards(_)) => {
            camera.is_following = true
        }
        Action::Edit(Edit::Hover(_) | Edit::Press { .. }) => camera.is_following = false,
        _ => {}
    }
    editor.cursor = editor.on_board(editor.cursor);
    match (result, &current.action) {
        // It has to outlast the news of a save that comes straight after it.
        (Err(objection), Action::Edit(Edit::SetSize(_))) => notices.warn(objection.to_string()),
        (Err(objection), _) => notices.tell(objection.to_string()),
        (Ok(()), _) => {}
    }
}

impl Editor {
    fn edit(&mut self, edit: &Edit) -> Result<(), Objection> {
        let puzzle = &self.draft.level.puzzle;
        let (width, height) = (puzzle.board.width(), puzzle.board.height());
        match *edit {
            Edit::Choose(tool) => self.tool = tool,
            Edit::Hover(cell) => self.cursor = cell,
            Edit::Press { cell, erases: true } => {
                self.begin(Stroke::new(Tool::Floor, cell), cell)?
            }
            Edit::Press { cell, .. } => {
                self.begin(Stroke::toggling(self.tool, puzzle, cell), cell)?
            }
            Edit::Drag(cell) => self.drag(cell),
            Edit::TakeBack if self.stroke.take().is_some_and(|stroke| stroke.has_changed) => {
                self.draft.undo();
                self.draft.future.clear();
            }
            Edit::PaintTowards(step) => {
                if self.tool == Tool::Robot {
                    self.stroke = Some(Stroke::new(Tool::Robot, self.cursor));
                } else {
                    // As in a drag, what may not be painted is passed over.
                    let _ = self.begin(Stroke::new(self.tool, self.cursor), self.cursor);
                }
                self.drag(self.on_board(self.beside_cursor(step)));
            }
            Edit::Resize(columns, rows) => {
                self.replace(drawing::resized(puzzle, width + columns, height + rows)?)
            }
            Edit::SetSize(ref size) => {
                let (width, height) = drawing::parse_size(size)?;
                self.replace(drawing::resized(puzzle, width, height)?);
            }
            Edit::Transform(symmetry) => self.replace(symmetry.apply(puzzle)),
            Edit::Replace(ref puzzle) => self.replace(puzzle.clone()),
            Edit::Write(ref words, joins_last) => {
                self.draft.change(joins_last, |level| level.words = words.clone());
            }
            Edit::SwitchToggles => self.shows_toggles ^= true,
            Edit::New => self.open(Draft::blank()),
            _ => {}
        }
        Ok(())
    }

    fn obey(&mut self, command: Command) -> Result<(), Objection> {
        match command {
            Command::Move(step) => self.cursor = self.beside_cursor(step),
            Command::Confirm => self.edit(&Edit::Press { cell: self.cursor, erases: false })?,
            Command::Undo => self.draft.undo(),
            Command::Redo => self.draft.redo(),
            Command::Hint => self.shows_path ^= true,
            _ => {}
        }
        Ok(())
    }

    /// A pasted level takes the place of the board. Its words do too, if it has any.
    fn take_in(&mut self, pasted: &Level) {
        self.draft.change(false, |level| {
            level.puzzle = pasted.puzzle.clone();
            if pasted.words != Words::default() {
                level.words = pasted.words.clone();
            }
        });
    }

    fn replace(&mut self, puzzle: Puzzle) {
        self.draft.change(false, |level| level.puzzle = puzzle);
    }

    fn begin(&mut self, mut stroke: Stroke, cell: Cell) -> Result<(), Objection> {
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

    pub(super) fn on_board(&self, cell: Cell) -> Cell {
        let last = self.draft.level.puzzle.board.bottom_right();
        Cell::new(cell.row.clamp(0, last.row), cell.column.clamp(0, last.column))
    }
}
