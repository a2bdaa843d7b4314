//! Painting with the mouse or a finger.

use bevy_egui::egui::{Event, PointerButton, Pos2, Response};

use super::edit::Edit;
use crate::{
    Cell,
    game::{
        ui::{is_pinch, is_press_for},
        world::BoardViewport,
    },
    puzzle::Board,
};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Brush {
    #[default]
    Up,
    /// A finger rests on this cell. It may yet be the first of a pinch, so nothing is painted.
    Touching(Cell),
    Painting,
}

impl Brush {
    /// Read from the events, not from where the pointer ends up: a frame may hold a long stroke.
    pub fn edits(
        &mut self,
        response: &Response,
        canvas: BoardViewport,
        board: &Board,
        mut cursor: Cell,
    ) -> Vec<Edit> {
        if is_pinch(&response.ctx) {
            return Vec::from_iter(
                (std::mem::take(self) == Self::Painting).then_some(Edit::TakeBack),
            );
        }
        let (events, is_finger) =
            response.ctx.input(|input| (input.events.clone(), input.any_touches()));
        let is_on_board = |at: Pos2| canvas.area.contains(at) && board.contains(canvas.cell_at(at));
        let mut edits = Vec::new();
        for event in events {
            match event {
                Event::PointerButton { button: PointerButton::Middle, .. } => {}
                Event::PointerButton { pos, button, pressed: true, .. }
                    if is_on_board(pos) && is_press_for(response) =>
                {
                    cursor = canvas.cell_at(pos);
                    *self = if is_finger { Self::Touching(cursor) } else { Self::Painting };
                    let erases = button == PointerButton::Secondary;
                    edits.push(if is_finger {
                        Edit::Hover(cursor)
                    } else {
                        Edit::Press { cell: cursor, erases }
                    });
                }
                Event::PointerButton { pressed, .. } => {
                    edits.extend(self.land().filter(|_| !pressed));
                    *self = Self::Up;
                }
                Event::PointerMoved(at)
                    if canvas.cell_at(at) != cursor && (*self != Self::Up || is_on_board(at)) =>
                {
                    edits.extend(self.land());
                    cursor = canvas.cell_at(canvas.area.clamp(at));
                    edits.push(if *self == Self::Painting {
                        Edit::Drag(cursor)
                    } else {
                        Edit::Hover(cursor)
                    });
                }
                _ => {}
            }
        }
        edits
    }

    /// Begins the stroke of a finger that was resting.
    fn land(&mut self) -> Option<Edit> {
        let Self::Touching(cell) = *self else { return None };
        *self = Self::Painting;
        Some(Edit::Press { cell, erases: false })
    }
}
