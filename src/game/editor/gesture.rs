//! Applies each [`BoardAction`]: a press, a drag, a release, or a key that stands in for them.
//!
//! A drag that moves something takes its last change back and makes it again from the start. So
//! whatever it passes over comes back, and all of it is one undo step.

use bevy::prelude::*;

use super::{
    Editor,
    actions::{BoardAction, Gesture, GestureKind, Mode},
    draft::UndoStep,
};
use crate::{
    Cell, Move,
    game::{analysis::Analysis, notices::Notices, world::BoardCamera},
    puzzle::editing::{
        BrushStroke, Edge, EditError, LineEdit, Tool, can_drag, drag_piece, fill_connected,
        line_between,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_board_action);
}

fn apply_board_action(
    action: On<BoardAction>,
    mut editor: ResMut<Editor>,
    mut analysis: ResMut<Analysis>,
    mut camera: ResMut<BoardCamera>,
    mut notices: ResMut<Notices>,
) {
    // The camera follows the keyboard's cursor, but must hold still under the mouse.
    match *action {
        BoardAction::Step(_) | BoardAction::StepAndDraw(_) => camera.is_following = true,
        BoardAction::Hover(_) | BoardAction::Press { .. } => camera.is_following = false,
        _ => {}
    }
    let is_click = matches!(*action, BoardAction::Press { .. } | BoardAction::ClickAtCursor);
    if is_click && analysis.step() > 0 {
        // The pieces are not where the author sees them, so the click only goes back to the start.
        analysis.seek(0);
        return;
    }

    if let Err(error) = editor.act_on_board(*action) {
        notices.info(error);
    }
    editor.version_after_action = editor.draft.version;
}

impl Editor {
    fn act_on_board(&mut self, action: BoardAction) -> Result<(), EditError> {
        match action {
            BoardAction::Hover(cell) => self.cursor = cell,
            BoardAction::Press { cell, erases } => self.press(cell, erases)?,
            BoardAction::Drag(cell) => self.drag_to(cell)?,
            BoardAction::DragEdge { edge, count } => self.drag_edge(edge, count)?,
            BoardAction::Release => self.release()?,
            BoardAction::CancelGesture => self.cancel_gesture(),
            BoardAction::ClickAtCursor => self.click_at_cursor()?,
            BoardAction::Step(step) => self.step(step)?,
            BoardAction::StepAndDraw(step) => self.step_and_draw(step),
        }
        Ok(())
    }

    /// Whether a drag with the tool moves what is on `cell`, and does not paint.
    pub(super) fn drags_piece_on(&self, cell: Cell) -> bool {
        self.tool != Tool::ERASER && can_drag(self.puzzle(), cell)
    }

    /// Begins a gesture on `cell`.
    fn press(&mut self, cell: Cell, erases: bool) -> Result<(), EditError> {
        self.gesture = None;
        self.cursor = cell;
        match self.mode {
            _ if erases => {
                self.put_selection_down();
                self.begin_stroke(BrushStroke::new(Tool::ERASER, cell))?;
            }
            Mode::Select => {
                let kind = self.grab_or_begin_selection(cell);
                self.begin(kind);
            }
            Mode::Lock => {
                self.begin(GestureKind::Locking { locks: !self.draft.locked.contains(&cell) });
                self.drag_to(cell)?;
            }
            Mode::Fill if let Tool::Paint(tile) = self.tool => {
                let filled = fill_connected(self.puzzle(), cell, tile)?;
                self.draft.replace_puzzle(filled);
            }
            // Only the release shows whether this is a click or a drag.
            _ if self.drags_piece_on(cell) => {
                self.begin(GestureKind::Piece { from: cell, to: None });
            }
            _ => self.begin_stroke(BrushStroke::toggling(self.tool, self.puzzle(), cell))?,
        }
        Ok(())
    }

    /// Continues the gesture to `cell`, which may be off the board.
    fn drag_to(&mut self, cell: Cell) -> Result<(), EditError> {
        let previous = self.cursor;
        self.cursor = self.clamp_to_board(cell);
        let Some(mut gesture) = self.gesture else { return Ok(()) };
        let undo_step = if gesture.has_changed { UndoStep::JoinLast } else { UndoStep::New };
        match &mut gesture.kind {
            GestureKind::Stroke(stroke) => {
                gesture.has_changed |=
                    self.draft.change(undo_step, |level| stroke.extend(&mut level.puzzle, cell));
            }
            GestureKind::Piece { from, to } => {
                if gesture.has_changed {
                    self.draft.take_back();
                }
                let last_target = to.get_or_insert(*from);
                let mut moved = drag_piece(self.puzzle(), *from, cell);
                if moved.is_some() {
                    *last_target = cell;
                } else {
                    moved = drag_piece(self.puzzle(), *from, *last_target);
                }
                gesture.has_changed = moved.is_some_and(|moved| self.draft.replace_puzzle(moved));
            }
            GestureKind::Selecting => self.select_to(self.cursor),
            GestureKind::MovingSelection { grabbed, region } => {
                let board = &self.puzzle().board;
                let to =
                    region.moved_on(board, cell.row - grabbed.row, cell.column - grabbed.column);
                self.move_selection(to)?;
            }
            GestureKind::Locking { locks } => {
                let cells = [previous].into_iter().chain(line_between(previous, self.cursor));
                gesture.has_changed |= self.draft.change_with_locks(undo_step, |_, locked| {
                    for cell in cells {
                        if *locks {
                            locked.insert(cell);
                        } else {
                            locked.remove(&cell);
                        }
                    }
                });
            }
            GestureKind::Edge { .. } => {}
        }
        self.gesture = Some(gesture);
        Ok(())
    }

    /// Ends the gesture. If a thing was pressed and not dragged, the tool is used on it.
    fn release(&mut self) -> Result<(), EditError> {
        let mut result = Ok(());
        if let Some(Gesture { kind: GestureKind::Piece { from, to: None }, .. }) = self.gesture {
            result = self.begin_stroke(BrushStroke::toggling(self.tool, self.puzzle(), from));
        }
        self.gesture = None;
        result
    }

    /// Undoes what the gesture has changed, and leaves nothing to redo.
    fn cancel_gesture(&mut self) {
        if self.gesture.take().is_some_and(|gesture| gesture.has_changed) {
            self.draft.take_back();
        }
    }

    /// Moves `edge` outwards by `count` lines from where the gesture found it. If the board may not
    /// have that size, it keeps the last size that it could have.
    fn drag_edge(&mut self, edge: Edge, count: i32) -> Result<(), EditError> {
        self.selection = None;
        let mut last_count = 0;
        if let Some(Gesture { kind: GestureKind::Edge { count }, has_changed }) = self.gesture {
            last_count = count;
            if has_changed {
                self.draft.take_back();
            }
        }
        let result = self.move_edge(edge, count);
        if result.is_err() {
            self.move_edge(edge, last_count)?;
        }
        result
    }

    fn move_edge(&mut self, edge: Edge, count: i32) -> Result<(), EditError> {
        let has_changed = self.edit_lines(LineEdit::at_edge(&self.puzzle().board, edge, count))?;
        self.gesture = Some(Gesture { kind: GestureKind::Edge { count }, has_changed });
        Ok(())
    }

    /// Does at the cursor what a click does. If cells are selected, it lets go of them instead.
    fn click_at_cursor(&mut self) -> Result<(), EditError> {
        if self.selection.take().is_some() {
            return Ok(());
        }
        let pressed = self.press(self.cursor, false);
        let released = self.release();
        pressed.and(released)
    }

    /// Moves the cursor, and with it whatever is selected.
    fn step(&mut self, step: Move) -> Result<(), EditError> {
        let Some(selection) = self.selection else {
            self.cursor = self.cell_beside_cursor(step);
            return Ok(());
        };
        let (rows, columns) = step.direction();
        let from = selection.region;
        let to = from.moved_on(&self.puzzle().board, rows, columns);
        self.move_selection(to)?;
        self.cursor =
            self.cursor.offset(to.first.row - from.first.row, to.first.column - from.first.column);
        Ok(())
    }

    /// Moves the cursor, and paints, selects or locks both cells. As in a drag, a cell that may not
    /// be painted is skipped without a message.
    fn step_and_draw(&mut self, step: Move) {
        let stroke = BrushStroke::new(self.tool, self.cursor);
        let target = self.cell_beside_cursor(step);
        match self.mode {
            Mode::Select => {
                if self.selection.is_none() {
                    self.grab_or_begin_selection(self.cursor);
                }
                self.begin(GestureKind::Selecting);
            }
            Mode::Lock => self.begin(GestureKind::Locking { locks: true }),
            // The drag alone lays the robot or the plank along the step.
            _ if matches!(self.tool, Tool::Robot | Tool::Plank) => {
                self.begin(GestureKind::Stroke(stroke))
            }
            _ => {
                let _ = self.begin_stroke(stroke);
            }
        }
        let _ = self.drag_to(target);
        self.gesture = None;
    }

    fn begin(&mut self, kind: GestureKind) {
        self.gesture = Some(Gesture { kind, has_changed: false });
    }

    /// Paints the cell where `stroke` starts. If that is refused, a drag can still continue it.
    fn begin_stroke(&mut self, stroke: BrushStroke) -> Result<(), EditError> {
        let mut result = Ok(());
        let has_changed = self.draft.change(UndoStep::New, |level| {
            result = stroke.begin(&mut level.puzzle);
        });
        self.gesture = Some(Gesture { kind: GestureKind::Stroke(stroke), has_changed });
        result
    }
}
