//! Moving by mouse or finger: a click or a swipe towards a move. And where each move's key shows.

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

/// A drag shorter than this many points is a click.
const SWIPE: f32 = 24.0;

/// The middle of the cells that a move would newly cover.
pub(super) fn spot(sweep: Sweep) -> Pos2 {
    let new_cells =
        sweep.to.cells().map(|cell| (!sweep.from.covers(cell)).then(|| centre_of(cell)));
    match new_cells {
        [Some(one), Some(other)] => robot::middle([one, other]),
        [one, other] => one.or(other).unwrap_or_default(),
    }
}

/// The move that the pointer asks for in this frame.
pub(super) fn asked_move(
    response: &Response,
    canvas: BoardViewport,
    board: &Board,
    from: &Position,
) -> Option<Move> {
    let (context, id) = (&response.ctx, Id::new("where the press began"));
    // egui forgets where a drag began as it ends.
    if let Some(origin) = context.input(|input| input.pointer.press_origin()) {
        context.data_mut(|data| data.insert_temp(id, origin));
    }
    let at = response.interact_pointer_pos().filter(|_| !is_pinch(context))?;
    let travel = if response.clicked() {
        Vec2::ZERO
    } else if response.drag_stopped_by(PointerButton::Primary) {
        at - context.data_mut(|data| data.remove_temp::<Pos2>(id))?
    } else {
        return None;
    };
    if travel.length() >= SWIPE {
        Some(move_towards(travel.x, travel.y))
    } else {
        clicked_move(canvas.to_board(at), board, from).filter(|_| is_press_for(response))
    }
}

fn clicked_move(at: Pos2, board: &Board, from: &Position) -> Option<Move> {
    let pose = from.pose;
    let offset = at - robot::centre(pose);
    let body = if pose.is_upright() { vec2(0.5, 1.0) } else { vec2(1.0, 0.5) };
    if offset.x.abs() < body.x && offset.y.abs() < body.y {
        return None;
    }
    let distance = |&step: &Move| {
        spot(board.step(from, step).map_or_else(|refusal| refusal.sweep, |made| made.sweep))
            .distance(at)
    };
    let nearest =
        Move::ALL.into_iter().min_by(|one, other| distance(one).total_cmp(&distance(other)));
    nearest.filter(|step| distance(step) < 0.6).or(Some(move_towards(offset.x, offset.y)))
}
