//! Paints small pictures of boards inside egui's panels: the examples in the help, and thumbnails.
//! egui draws them, as Bevy's meshes would lie under the panel.

use bevy_egui::egui::{Color32, Painter, Rect, Vec2};

use super::{egui_shapes::paint_shapes, viewport::BoardViewport};
use crate::{
    Cell,
    picture::{
        Clip, ClipFrame, RoundedRect, Scenery, Shape, THEME, board, centre_of, pieces,
        robot::{self, Face},
    },
    puzzle::{Board, Puzzle, Tile},
};

/// The thumbnail of a board with more cells a side than this has no details.
const MAX_DETAILED_SIDE: i32 = 16;
/// A thumbnail shows at most this many cells a side.
const MAX_THUMBNAIL_SIDE: i32 = 48;
const MAX_THUMBNAIL_GOALS: usize = 64;
/// In a thumbnail, the robot and the goals are drawn as if a cell had at least this many points.
const MIN_MARKER_SCALE: f32 = 6.0;

/// Paints all of `board` in `area`, and over it the shapes that `draw` adds.
/// `draw` is given the scale, in points per cell.
pub(crate) fn paint_inset(
    painter: &Painter,
    area: Rect,
    board: &Board,
    draw: impl FnOnce(f32, &mut Vec<Shape>),
) {
    let viewport = BoardViewport::whole(area, board, painter.pixels_per_point());
    let mut shapes = Vec::new();
    board::draw(board, Scenery::plain(), viewport.view(), viewport.scale, &mut shapes);
    draw(viewport.scale, &mut shapes);
    paint_clipped(painter, viewport, &shapes);
}

/// Draws a frame round each of `cells`, over the thumbnail of `board` in `area`.
pub(crate) fn mark_on_thumbnail(painter: &Painter, area: Rect, board: &Board, cells: &[Cell]) {
    let viewport = BoardViewport::whole(area, board, painter.pixels_per_point());
    let side = (MIN_MARKER_SCALE / viewport.scale).max(1.0);
    let mut shapes = Vec::new();
    for &cell in cells {
        let frame = RoundedRect::square(centre_of(cell), side, 0.15, Color32::TRANSPARENT);
        shapes.push(frame.outlined(3.5 / viewport.scale, THEME.board.eye).into());
        shapes.push(frame.outlined(2.0 / viewport.scale, THEME.board.refusal).into());
    }
    paint_clipped(painter, viewport, &shapes);
}

/// Paints a small picture of `puzzle` at its start.
pub(crate) fn paint_thumbnail(painter: &Painter, area: Rect, puzzle: &Puzzle, scenery: &Scenery) {
    let Puzzle { board, start } = puzzle;
    if board.width().max(board.height()) > MAX_DETAILED_SIDE {
        paint_sampled_thumbnail(painter, area, puzzle, scenery);
        return;
    }
    let viewport = BoardViewport::whole(area, board, painter.pixels_per_point());
    let scale = viewport.scale.max(board::DETAIL_SCALE);
    let at_start = Clip::Rest(board.position_with(*start));
    let mut shapes = Vec::new();
    board::draw(board, scenery, viewport.view(), scale, &mut shapes);
    pieces::draw(board, ClipFrame { clip: &at_start, t: 0.0 }, &mut shapes);
    robot::draw(robot::ends(*start), Face::Looking(Vec2::ZERO), scale, &mut shapes);
    paint_clipped(painter, viewport, &shapes);
}

/// Paints a large board with no details, and from only some of its cells, so that it is cheap.
fn paint_sampled_thumbnail(painter: &Painter, area: Rect, puzzle: &Puzzle, scenery: &Scenery) {
    let Puzzle { board, start } = puzzle;
    let stride = divide_rounding_up(board.width().max(board.height()), MAX_THUMBNAIL_SIDE);
    let sample = sample_without_goals(board, stride);
    let viewport = BoardViewport::whole(area, &sample, painter.pixels_per_point());

    let mut shapes = Vec::new();
    let scale_without_detail = 0.0;
    board::draw(&sample, scenery, viewport.view(), scale_without_detail, &mut shapes);
    // A board with pieces is small, so its stride is 1.
    let at_start = Clip::Rest(board.position_with(*start));
    pieces::draw(board, ClipFrame { clip: &at_start, t: 0.0 }, &mut shapes);

    let marker_size = (MIN_MARKER_SCALE / viewport.scale).max(1.0);
    for goal in board.goals().iter().take(MAX_THUMBNAIL_GOALS) {
        let centre = centre_of(goal) / stride as f32;
        shapes.push(RoundedRect::disc(centre, 0.38 * marker_size, THEME.board.goal).into());
    }
    let ends = robot::ends(*start).map(|end| end / stride as f32);
    shapes.push(RoundedRect::capsule(ends, 0.4 * marker_size, THEME.board.robot).into());
    paint_clipped(painter, viewport, &shapes);
}

/// One cell in every `stride` rows and columns of `board`. Goals become floor.
fn sample_without_goals(board: &Board, stride: i32) -> Board {
    let width = divide_rounding_up(board.width(), stride);
    let height = divide_rounding_up(board.height(), stride);
    Board::from_fn(width, height, |cell| {
        let tile = board.tile(Cell::new(cell.row * stride, cell.column * stride));
        if tile == Tile::Goal { Tile::Floor } else { tile }
    })
}

fn divide_rounding_up(dividend: i32, divisor: i32) -> i32 {
    (dividend + divisor - 1) / divisor
}

fn paint_clipped(painter: &Painter, viewport: BoardViewport, shapes: &[Shape]) {
    paint_shapes(&painter.with_clip_rect(viewport.clip), viewport.transform(), shapes);
}
