//! Turns the events of the mouse or a finger into edits.

use bevy_egui::egui::{Event, InputState, PointerButton, Pos2, Response};

use super::{actions::BoardAction, handles::Handle};
use crate::{
    Cell,
    game::{
        ui::{is_pinch, is_press_for},
        world::BoardViewport,
    },
    puzzle::Board,
};

/// A drag of a handle changes one line for each cell that it crosses, but at least one for each so
/// many points. A small screen has little room to drag in.
const MAX_POINTS_PER_LINE: f32 = 48.0;
/// Where cells are tiny, it changes at most one line for each so many points.
const MIN_POINTS_PER_LINE: f32 = 12.0;

/// What the pointer is doing on the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum BrushState {
    /// Nothing is pressed.
    #[default]
    Up,
    /// A finger rests on this cell. It may be the first finger of a pinch, so it does not paint
    /// yet.
    Touching(Cell),
    /// A gesture is under way.
    Painting,
    Resizing(HandleDrag),
}

/// The drag of a handle. The board changes under it, so it remembers how things were at the press.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct HandleDrag {
    handle: Handle,
    origin: Pos2,
    points_per_line: f32,
    /// The lines that it has added so far. `None` until it has changed any.
    count: Option<i32>,
}

impl HandleDrag {
    fn new(handle: Handle, origin: Pos2, viewport: BoardViewport) -> Self {
        let points_per_line = viewport.scale.clamp(MIN_POINTS_PER_LINE, MAX_POINTS_PER_LINE);
        Self { handle, origin, points_per_line, count: None }
    }

    fn move_to(&mut self, point: Pos2, edits: &mut Vec<BoardAction>) {
        let count = (self.handle.pull(point - self.origin) / self.points_per_line).round() as i32;
        if count != self.count.unwrap_or(0) {
            self.count = Some(count);
            edits.push(BoardAction::DragEdge { edge: self.handle.edge, count });
        }
    }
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
        handles: &[Handle],
        mut cursor: Cell,
    ) -> Vec<BoardAction> {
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
                    *self = Self::Up;
                    if !is_press_for(response) {
                        continue;
                    }
                    if is_on_board(pos) {
                        cursor = viewport.cell_at(pos);
                        self.press(cursor, button, is_finger, &mut edits);
                    } else if let Some(&handle) = handles.iter().find(|handle| handle.is_at(pos)) {
                        *self = Self::Resizing(HandleDrag::new(handle, pos, viewport));
                    }
                }
                Event::PointerButton { pressed: false, .. } => self.release(&mut edits),
                Event::PointerMoved(point) if let Self::Resizing(drag) = self => {
                    drag.move_to(point, &mut edits)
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
        edits: &mut Vec<BoardAction>,
    ) {
        if is_finger {
            *self = Self::Touching(cell);
            edits.push(BoardAction::Hover(cell));
        } else {
            *self = Self::Painting;
            edits.push(BoardAction::Press { cell, erases: button == PointerButton::Secondary });
        }
    }

    /// Ends the gesture. A click on a handle adds one line.
    fn release(&mut self, edits: &mut Vec<BoardAction>) {
        self.begin_finger_stroke(edits);
        if let Self::Resizing(HandleDrag { handle, count: None, .. }) = *self {
            edits.push(BoardAction::DragEdge { edge: handle.edge, count: 1 });
        }
        if *self != Self::Up {
            edits.push(BoardAction::Release);
        }
        *self = Self::Up;
    }

    fn move_to(&mut self, cell: Cell, edits: &mut Vec<BoardAction>) {
        self.begin_finger_stroke(edits);
        if *self == Self::Painting {
            edits.push(BoardAction::Drag(cell));
        } else {
            edits.push(BoardAction::Hover(cell));
        }
    }

    /// If a finger is resting on a cell, this begins its stroke there.
    fn begin_finger_stroke(&mut self, edits: &mut Vec<BoardAction>) {
        if let Self::Touching(cell) = *self {
            *self = Self::Painting;
            edits.push(BoardAction::Press { cell, erases: false });
        }
    }

    /// Ends the gesture, and undoes what it has changed.
    fn cancel(&mut self, edits: &mut Vec<BoardAction>) {
        if matches!(self, Self::Painting | Self::Resizing(_)) {
            edits.push(BoardAction::CancelGesture);
        }
        *self = Self::Up;
    }
}
