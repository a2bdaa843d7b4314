//! Turns a click, a tap or a swipe on the board into a move, and says what the pointer is aiming at
//! before that.

use bevy_egui::egui::{Id, PointerButton, Pos2, Response};

use super::key_caps::{KeyCap, target_point};
use crate::{
    Move,
    game::{
        input::move_towards,
        ui::{is_pinch, is_press_for},
        world::BoardViewport,
    },
    picture::{area_of, robot},
    puzzle::{Position, Sweep},
};

/// A drag of at least this many points is a swipe. A shorter one is a click.
const MIN_SWIPE_LENGTH: f32 = 24.0;

/// A click within this many cells of a move's target point selects that move.
const TARGET_RADIUS: f32 = 0.6;

/// What the pointer is on.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// A click there, or the end of the swipe, would make this move.
    Move(Move),
    /// A click on the robot makes no move.
    Robot,
}

/// The mouse or a finger over the board, in one frame.
pub(super) struct BoardPointer<'a> {
    /// The response of the board's area.
    pub response: &'a Response,
    pub viewport: BoardViewport,
    pub position: &'a Position,
    pub key_caps: &'a [KeyCap],
}

impl BoardPointer<'_> {
    /// The move that the pointer asks for in this frame.
    pub fn requested_move(&self) -> Option<Move> {
        let context = &self.response.ctx;
        // egui forgets where a drag began as soon as it ends, so store that point during the press.
        let origin_id = Id::new("press origin");
        if let Some(origin) = context.input(|input| input.pointer.press_origin()) {
            context.data_mut(|data| data.insert_temp(origin_id, origin));
        }

        let pointer = self.response.interact_pointer_pos()?;
        if is_pinch(context) {
            return None;
        }
        if self.response.drag_stopped_by(PointerButton::Primary) {
            let origin = context.data_mut(|data| data.remove_temp::<Pos2>(origin_id))?;
            if let Some(step) = swiped_move(origin, pointer) {
                return Some(step);
            }
        } else if !self.response.clicked() {
            return None;
        }
        match self.aim_of_click(pointer) {
            Aim::Move(step) if is_press_for(self.response) => Some(step),
            _ => None,
        }
    }

    /// What a finger or a button that is held down aims at, or else what the mouse hovers over.
    pub fn aim(&self) -> Option<Aim> {
        let context = &self.response.ctx;
        if !self.response.is_pointer_button_down_on() {
            return self.aim_near(self.viewport.to_board(self.response.hover_pos()?));
        }
        let origin = context.input(|input| input.pointer.press_origin())?;
        let pointer = self.response.interact_pointer_pos()?;
        if is_pinch(context) || !context.input(|input| input.pointer.primary_down()) {
            return None;
        }
        Some(swiped_move(origin, pointer).map_or_else(|| self.aim_of_click(pointer), Aim::Move))
    }

    /// What a click at `pointer` is on. Far from the robot, it is the move in that direction.
    fn aim_of_click(&self, pointer: Pos2) -> Aim {
        let point = self.viewport.to_board(pointer);
        let offset = point - robot::centre(self.position.pose);
        self.aim_near(point).unwrap_or_else(|| Aim::Move(move_towards(offset.x, offset.y)))
    }

    /// The key cap, the robot or the target of a move that is at `point`, which is in cells.
    fn aim_near(&self, point: Pos2) -> Option<Aim> {
        if let Some(cap) = self.key_caps.iter().find(|cap| cap.area.contains(point)) {
            return Some(Aim::Move(cap.step));
        }
        if area_of(self.position.pose.cells()).contains(point) {
            return Some(Aim::Robot);
        }
        // Refused moves count too, so that the player is shown why they are refused.
        let distance_to =
            |step: Move| target_point(Sweep::new(self.position.pose, step)).distance(point);
        let nearest =
            Move::ALL.into_iter().min_by(|&a, &b| distance_to(a).total_cmp(&distance_to(b)))?;
        (distance_to(nearest) < TARGET_RADIUS).then_some(Aim::Move(nearest))
    }
}

/// The move of a drag between two points of the window, if it is long enough to be a swipe.
fn swiped_move(origin: Pos2, pointer: Pos2) -> Option<Move> {
    let drag = pointer - origin;
    (drag.length() >= MIN_SWIPE_LENGTH).then(|| move_towards(drag.x, drag.y))
}
