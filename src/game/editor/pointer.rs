//! Turns the events of the mouse or a finger into edits.

use bevy_egui::egui::{Event, InputState, PointerButton, Pos2, Response};

use super::edit::EditorAction;
use crate::{
    Cell,
    game::{
        ui::{is_pinch, is_press_for},
        world::BoardViewport,
    },
    puzzle::Board,
};

/// What the pointer is doing on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum BrushState {
    /// Nothing is pressed.
    #[default]
    Up,
    /// A finger rests on this cell. It may be the first finger of a pinch, so it does not paint
    /// yet.
    Touching(Cell),
    /// A stroke is under way.
    Painting,
}

impl BrushState {
    /// Returns the edits that this frame's pointer events make.
    ///
    /// It reads every event, and not only the pointer's last position, because one frame may hold a
    /// long stroke.
    pub fn read_edits(
        &mut self,
        response: &Response,
        viewport: BoardViewport,
        board: &Board,
        mut cursor: Cell,
    ) -> Vec<EditorAction> {
        let mut edits = Vec::new();
        if is_pinch(&response.ctx) {
            self.cancel(&mut edits);
            return edits;
        }
        let events = response.ctx.input(|input| input.events.clone());
        let is_finger = response.ctx.input(InputState::any_touches);
        let is_on_board =
            |point: Pos2| viewport.area.contains(point) && board.contains(viewport.cell_at(point));

        for event in events {
            match event {
                // The middle button pans the camera.
                Event::PointerButton { button: PointerButton::Middle, .. } => {}
                Event::PointerButton { pos, button, pressed: true, .. } => {
                    if is_on_board(pos) && is_press_for(response) {
                        cursor = viewport.cell_at(pos);
                        self.press(cursor, button, is_finger, &mut edits);
                    } else {
                        *self = Self::Up;
                    }
                }
                Event::PointerButton { pressed: false, .. } => {
                    self.begin_finger_stroke(&mut edits);
                    *self = Self::Up;
                }
                Event::PointerMoved(point) => {
                    let is_in_new_cell = viewport.cell_at(point) != cursor;
                    let is_pressed = *self != Self::Up;
                    if is_in_new_cell && (is_pressed || is_on_board(point)) {
                        cursor = viewport.cell_at(viewport.area.clamp(point));
                        self.move_to(cursor, &mut edits);
                    }
                }
                _ => {}
            }
        }
        edits
    }

    /// A mouse button paints at once. A finger only moves the cursor, until it moves or lifts.
    fn press(
        &mut self,
        cell: Cell,
        button: PointerButton,
        is_finger: bool,
        edits: &mut Vec<EditorAction>,
    ) {
        if is_finger {
            *self = Self::Touching(cell);
            edits.push(EditorAction::Hover(cell));
        } else {
            *self = Self::Painting;
            edits.push(EditorAction::Press { cell, erases: button == PointerButton::Secondary });
        }
    }

    fn move_to(&mut self, cell: Cell, edits: &mut Vec<EditorAction>) {
        self.begin_finger_stroke(edits);
        if *self == Self::Painting {
            edits.push(EditorAction::Drag(cell));
        } else {
            edits.push(EditorAction::Hover(cell));
        }
    }

    /// If a finger is resting on a cell, this begins its stroke there.
    fn begin_finger_stroke(&mut self, edits: &mut Vec<EditorAction>) {
        if let Self::Touching(cell) = *self {
            *self = Self::Painting;
            edits.push(EditorAction::Press { cell, erases: false });
        }
    }

    /// Ends the stroke, and undoes what it has painted.
    fn cancel(&mut self, edits: &mut Vec<EditorAction>) {
        if *self == Self::Painting {
            edits.push(EditorAction::CancelStroke);
        }
        *self = Self::Up;
    }
}
