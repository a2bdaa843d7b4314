//! Draws the animation with which a level opens: its tiles spring up in a wave from the robot.
//! `done` goes from 0 to 1 during the animation.

use emath::{Pos2, easing};

use super::{RoundedRect, Scenery, Shape, board, cell_area, centre_of, robot};
use crate::puzzle::{Board, Cell, Pose};

/// A board with more cells than this appears at once.
pub(crate) const MAX_CELLS: usize = 16 * 16;
/// The fraction of the whole animation during which one tile grows.
const GROWTH_TIME: f32 = 0.45;
/// A tile that is smaller than this is not drawn yet.
const MIN_TILE_SIZE: f32 = 0.02;

/// Returns the size of whatever stands at `point`. It starts at 0, overshoots, and ends at 1.
pub(crate) fn size_at(board: &Board, robot: Pose, point: Pos2, done: f32) -> f32 {
    let origin = robot::centre(robot);
    let bounds = board::bounds(board);
    let to_furthest_corner = (origin - bounds.min).max(bounds.max - origin).length();
    let start = (1.0 - GROWTH_TIME) * origin.distance(point) / to_furthest_corner;
    let grown = ((done - start) / GROWTH_TIME).clamp(0.0, 1.0);
    easing::back_out(grown)
}

/// Draws the frame, and each tile at the size that it has reached.
pub(crate) fn draw(
    board: &Board,
    robot: Pose,
    scenery: &Scenery,
    done: f32,
    scale: f32,
    out: &mut Vec<Shape>,
) {
    let background = RoundedRect::rect(board::bounds(board), 0.0, scenery.land.grass);
    out.push(background.into());
    for cell in board.cells() {
        let size = size_at(board, robot, centre_of(cell), done);
        if size < MIN_TILE_SIZE {
            continue;
        }
        let first_shape = out.len();
        draw_floor(cell, size, scenery, out);
        board::draw_tile(board, cell, scenery, scale, out);
        for shape in &mut out[first_shape..] {
            shape.scale(centre_of(cell), size.min(1.0));
        }
    }
    board::draw_frame(board, scenery, out);
}

/// Draws the floor of one cell. It is round while `size` is small, and becomes square.
fn draw_floor(cell: Cell, size: f32, scenery: &Scenery, out: &mut Vec<Shape>) {
    let colours = &scenery.board;
    let colour = if board::is_dark_square(cell) { colours.floor_dark } else { colours.floor };
    let corner_radius = (1.0 - size).max(0.0) * 0.5;
    out.push(RoundedRect::rect(cell_area(cell), corner_radius, colour).into());
}
