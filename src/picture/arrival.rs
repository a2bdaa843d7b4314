//! A board that is still arriving: its tiles spring up in a wave from the robot.

use emath::{Pos2, easing};

use super::{RoundedRect, Scenery, Shape, area_of, board, centre_of, pieces, robot};
use crate::puzzle::{Board, Pose, Tile};

/// A board with more cells than this is simply there.
pub(crate) const MOST_CELLS: usize = 16 * 16;
/// The share of the whole in which one tile grows.
const GROWING: f32 = 0.45;

/// The size of what stands at `point`, a fraction `done` of the way through. It ends at 1.
pub(crate) fn size_at(board: &Board, robot: Pose, point: Pos2, done: f32) -> f32 {
    let (origin, bounds) = (robot::centre(robot), board::bounds(board));
    let reach = (origin - bounds.min).max(bounds.max - origin).length();
    let begins = (1.0 - GROWING) * origin.distance(point) / reach;
    easing::back_out(((done - begins) / GROWING).clamp(0.0, 1.0))
}

pub(crate) fn draw(
    board: &Board,
    robot: Pose,
    scenery: &Scenery,
    done: f32,
    scale: f32,
    out: &mut Vec<Shape>,
) {
    out.push(RoundedRect::rect(board::bounds(board), 0.0, scenery.frame).into());
    out.push(board::frame(board, scenery));
    for cell in board.cells() {
        let (size, first) = (size_at(board, robot, centre_of(cell), done), out.len());
        if size < 0.02 {
            continue;
        }
        let floor = [scenery.floor, scenery.floor_dark][(cell.row + cell.column) as usize % 2];
        out.push(RoundedRect::rect(area_of([cell; 2]), (1.0 - size).max(0.0) * 0.5, floor).into());
        match board.tile(cell) {
            Tile::Wall => board::walls([cell; 2], &|_| true, scenery, out),
            Tile::Pit => pieces::pit(board, cell, out),
            Tile::Goal => board::goal(cell, scale, out),
            _ => {}
        }
        out[first..].iter_mut().for_each(|shape| shape.scale(centre_of(cell), size.min(1.0)));
    }
}
