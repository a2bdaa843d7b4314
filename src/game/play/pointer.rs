//! Turns a click, a tap or a swipe on the board into a move.

use bevy_egui::egui::{Id, PointerButton, Pos2, Response, Vec2, vec2};

use crate::{
    Move,
    game::{
        input::move_towards,
        ui::{is_pinch, is_press_for},
        world::BoardViewport,
    },
    picture::{centre_of, robot},
    puzzle::{Board, Position, Sweep},
};

/// A drag of at least this many points is a swipe. A shorter one is a click.
const MIN_SWIPE_LENGTH: f32 = 24.0;

/// A click within this many cells of a move's target point selects that move.
const TARGET_RADIUS: f32 = 0.6;

/// The point that stands for a move on the board: the middle of the cells that the robot would
/// enter. The move's key cap is drawn there, and a click near it makes the move.
pub(super) fn target_point(sweep: Sweep) -> Pos2 {
    let [first, second] = sweep.to.cells();
    if sweep.from.covers(first) {
        centre_of(second)
    } else if sweep.from.covers(second) {
        centre_of(first)
    } else {
        robot::middle([centre_of(first), centre_of(second)])
    }
}

/// The move that the pointer asks for in this frame. `response` is that of the board's area.
pub(super) fn requested_move(
    response: &Response,
    viewport: BoardViewport,
    board: &Board,
    position: &Position,
) -> Option<Move> {
    let context = &response.ctx;
    // egui forgets where a drag began as soon as it ends, so store that point during the press.
    let origin_id = Id::new("press origin");
    if let Some(origin) = context.input(|input| input.pointer.press_origin()) {
        context.data_mut(|data| data.insert_temp(origin_id, origin));
    }

    let pointer = response.interact_pointer_pos()?;
    if is_pinch(context) {
        return None;
    }
    let drag = if response.clicked() {
        Vec2::ZERO
    } else if response.drag_stopped_by(PointerButton::Primary) {
        let origin = context.data_mut(|data| data.remove_temp::<Pos2>(origin_id))?;
        pointer - origin
    } else {
        return None;
    };

    if drag.length() >= MIN_SWIPE_LENGTH {
        return Some(move_towards(drag.x, drag.y));
    }
    let step = clicked_move(viewport.to_board(pointer), board, position)?;
    if is_press_for(response) { Some(step) } else { None }
}

/// The move that a click on the board asks for: the one whose target point is near, or else the one
/// in the direction of the click. A click on the robot asks for none. `click` is in cells.
fn clicked_move(click: Pos2, board: &Board, position: &Position) -> Option<Move> {
    let offset = click - robot::centre(position.pose);
    let half_size = if position.pose.is_upright() { vec2(0.5, 1.0) } else { vec2(1.0, 0.5) };
    let is_on_robot = offset.x.abs() < half_size.x && offset.y.abs() < half_size.y;
    if is_on_robot {
        return None;
    }

    // Refused moves count too, so that the player is shown why they are refused.
    let distance_to = |step: Move| {
        let sweep = match board.step(position, step) {
            Ok(transition) => transition.sweep,
            Err(refusal) => refusal.sweep,
        };
        target_point(sweep).distance(click)
    };
    let nearest =
        Move::ALL.into_iter().min_by(|&a, &b| distance_to(a).total_cmp(&distance_to(b)))?;
    if distance_to(nearest) < TARGET_RADIUS {
        Some(nearest)
    } else {
        Some(move_towards(offset.x, offset.y))
    }
}
