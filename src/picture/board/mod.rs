//! Draws the part of a board that never moves: floor, walls, pits, frame and goals.
//!
//! `tiles.rs` decides how each tile looks. Start there to add a tile.

mod geometry;
mod refusal;
mod terrain;
mod tiles;
mod walls;

use ecolor::Color32;
use emath::{Rect, pos2, vec2};
use geometry::{CellRange, RunDirection, runs};
pub(crate) use geometry::{DETAIL_SCALE, FRAME_WIDTH, bounds, cells_in, visible_range};
pub(crate) use refusal::draw_refusal;
use terrain::draw_goal;
pub(super) use terrain::goal_sign;
pub(super) use tiles::draw_tile;
pub(crate) use tiles::{PiecePicture, plain_colour};
pub(super) use walls::draw_walls;

use super::{
    RoundedRect, Scenery, Shape, THEME, area_of, cell_area,
    colour::{lit, shaded},
};
use crate::puzzle::{Board, Cell, Tile};

/// How much of the frame's side shows below its top.
const FRAME_HEIGHT: f32 = 0.05;

/// Draws the part of `board` that is in `view`, at `scale` pixels per cell.
pub(crate) fn draw(board: &Board, scenery: &Scenery, view: Rect, scale: f32, out: &mut Vec<Shape>) {
    let range = visible_range(board, view.expand(1.0));
    let is_detailed = scale >= DETAIL_SCALE;
    let is_wall = |cell: Cell| board.contains(cell) && !board.floor().contains(cell);
    let is_goal = |cell: Cell| board.goals().contains(cell);

    out.push(RoundedRect::rect(area_of(range), 0.0, scenery.board.floor).into());
    if is_detailed {
        for cell in cells_in(range).filter(|&cell| is_dark_square(cell)) {
            out.push(RoundedRect::rect(cell_area(cell), 0.0, scenery.board.floor_dark).into());
        }
        draw_walls(range, &is_wall, scenery, scale, out);
    } else {
        draw_plain_cells(range, &is_wall, scenery.board.wall, out);
    }

    // A board with pieces is small, so these are drawn whether or not they are in view.
    for cell in Tile::pieces().flat_map(|piece| board.cells_of(piece)) {
        draw_tile(board, cell, scenery, scale, out);
    }
    draw_frame(board, scenery, out);

    if is_detailed {
        draw_frame_joints(board, range, scenery, out);
        for cell in cells_in(range).filter(|&cell| is_goal(cell)) {
            draw_goal(cell, scale, out);
        }
    } else {
        draw_plain_cells(range, &is_goal, THEME.board.goal, out);
        draw_goal_markers(board, scale, out);
    }
}

/// Whether `cell` has the darker of the floor's two colours, which alternate as on a chessboard.
pub(super) fn is_dark_square(cell: Cell) -> bool {
    (cell.row + cell.column) % 2 == 1
}

/// Draws the low stone frame round the board.
pub(super) fn draw_frame(board: &Board, scenery: &Scenery, out: &mut Vec<Shape>) {
    /// The frame covers this much of the outer cells, so that no gap shows.
    const OVERLAP: f32 = 0.01;
    let centre_line = bounds(board).expand(FRAME_WIDTH / 2.0 - OVERLAP);
    let frame = RoundedRect::rect(centre_line, 0.14, Color32::TRANSPARENT);
    let colour = scenery.board.frame;
    let side = RoundedRect { centre: frame.centre + vec2(0.0, FRAME_HEIGHT), ..frame };
    out.push(side.outlined(FRAME_WIDTH, shaded(colour, 0.3)).into());
    out.push(frame.outlined(FRAME_WIDTH, lit(colour, 0.2)).into());
}

/// Draws a joint in the frame between each two rows and each two columns of `range`.
fn draw_frame_joints(board: &Board, range: CellRange, scenery: &Scenery, out: &mut Vec<Shape>) {
    let [first, last] = range;
    let middle = bounds(board).expand(FRAME_WIDTH / 2.0);
    let colour = shaded(scenery.board.frame, 0.08);
    for x in (first.column + 1..=last.column).map(|column| column as f32) {
        for y in [middle.top(), middle.bottom()] {
            out.push(Shape::line([pos2(x, y - 0.08), pos2(x, y + 0.08)], 0.03, colour));
        }
    }
    for y in (first.row + 1..=last.row).map(|row| row as f32) {
        for x in [middle.left(), middle.right()] {
            out.push(Shape::line([pos2(x - 0.08, y), pos2(x + 0.08, y)], 0.03, colour));
        }
    }
}

/// Draws an enlarged sign on each goal of a board whose cells are tiny. If there are many goals,
/// their colour is enough, and this draws nothing.
pub(crate) fn draw_goal_markers(board: &Board, scale: f32, out: &mut Vec<Shape>) {
    const MAX_MARKERS: usize = 64;
    let has_too_many = board.goals().iter().nth(MAX_MARKERS).is_some();
    if has_too_many {
        return;
    }
    for cell in board.goals().iter() {
        draw_goal(cell, scale, out);
    }
}

/// Fills the selected cells with `colour`. Neighbours in a row share one rectangle.
fn draw_plain_cells(
    range: CellRange,
    is_selected: &impl Fn(Cell) -> bool,
    colour: Color32,
    out: &mut Vec<Shape>,
) {
    for run in runs(range, RunDirection::Across, is_selected) {
        out.push(RoundedRect::rect(area_of(run), 0.0, colour).into());
    }
}
