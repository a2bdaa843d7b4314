//! Draws the poses that the search has found, and the solution that it traces back, on the board.

use bevy_egui::egui::Color32;

use super::animation::SearchFrame;
use crate::{
    Cell, Pose,
    game::world::BoardViewport,
    picture::{
        RoundedRect, Scenery, Shape, THEME, area_of,
        board::{self, DETAIL_SCALE},
        robot,
    },
    puzzle::Board,
};

/// The line of a very long solution skips positions, so that it has at most this many points.
const MAX_LINE_POINTS: usize = 2000;
/// The width of that line in points, unless that is less than [`MIN_LINE_WIDTH`].
const LINE_WIDTH_IN_POINTS: f32 = 3.0;
/// The smallest width of that line, in cells.
const MIN_LINE_WIDTH: f32 = 0.09;

/// The radius of a pose's bar, in cells.
const BAR_RADIUS: f32 = 0.15;
/// The length of a bar in the newest layer, as a fraction of the distance between the robot's ends.
const LONG_BAR: f32 = 0.62;
/// The length of every other bar.
const SHORT_BAR: f32 = 0.36;
/// How far the colour of an older bar fades towards that of the floor.
const OLD_BAR_FADE: f32 = 0.72;
/// From this many points per cell, a bar is labelled with its layer.
const MIN_LABEL_SCALE: f32 = 34.0;
/// A label has room for three digits.
const MAX_LABELLED_LAYER: usize = 999;

/// The smallest side of a tinted square, in points.
const MIN_TINT_SIDE: f32 = 6.0;
/// The opacity of a tinted square near the newest layer.
const NEW_TINT_OPACITY: f32 = 0.9;
/// The opacity of every other tinted square.
const OLD_TINT_OPACITY: f32 = 0.25;

/// The colour that stands for upright poses, or for flat ones.
fn pose_colour(is_upright: bool) -> Color32 {
    if is_upright { THEME.board.search_upright } else { THEME.board.search_flat }
}

/// Draws `frame`: each pose as a bar or, where cells are too small for that, as a tint.
pub(super) fn draw_search(
    frame: &SearchFrame,
    board: &Board,
    viewport: BoardViewport,
    shapes: &mut Vec<Shape>,
) {
    let line = traced_line(frame, viewport);
    if viewport.scale >= DETAIL_SCALE {
        shapes.push(line);
        draw_bars(frame, board, viewport, shapes);
    } else {
        draw_tints(frame, board, viewport, shapes);
        shapes.push(line);
    }
}

/// The line through the part of the solution that has been traced back.
fn traced_line(frame: &SearchFrame, viewport: BoardViewport) -> Shape {
    let stride = 1 + frame.traced.len() / MAX_LINE_POINTS;
    let positions = frame.traced.iter().step_by(stride);
    let points: Vec<_> = positions.map(|position| robot::centre(position.pose)).collect();
    let width = (LINE_WIDTH_IN_POINTS / viewport.scale).max(MIN_LINE_WIDTH);
    Shape::line(points, width, THEME.board.goal)
}

/// Draws each found pose that is in view as a bar that lies as the robot would.
fn draw_bars(frame: &SearchFrame, board: &Board, viewport: BoardViewport, shapes: &mut Vec<Shape>) {
    for cell in board::cells_in(board::visible_range(board, viewport.view().expand(1.0))) {
        for pose in poses_at(cell) {
            let Some(layer) = frame.layer_of(board, pose) else { continue };
            let style = PoseBarStyle::new(frame, pose, layer);
            let centre = robot::centre(pose);
            let ends = robot::ends(pose).map(|end| centre.lerp(end, style.length));
            shapes.push(RoundedRect::capsule(ends, BAR_RADIUS, style.fill).into());
            if viewport.scale >= MIN_LABEL_SCALE && layer <= MAX_LABELLED_LAYER {
                let size = if layer < 100 { 0.22 } else { 0.16 };
                shapes.push(Shape::label(centre, layer, size, style.label_colour));
            }
        }
    }
}

/// How the bar of one pose looks.
struct PoseBarStyle {
    fill: Color32,
    label_colour: Color32,
    /// A fraction of the distance between the robot's ends.
    length: f32,
}

impl PoseBarStyle {
    /// Poses on the traced solution and in the newest layer are solid. Older ones are pale.
    fn new(frame: &SearchFrame, pose: Pose, layer: usize) -> Self {
        let colours = &THEME.board;
        let colour = pose_colour(pose.is_upright());
        if frame.is_traced(pose, layer) {
            Self { fill: colours.goal, label_colour: colours.eye, length: SHORT_BAR }
        } else if layer == frame.layer {
            Self { fill: colour, label_colour: colours.eye, length: LONG_BAR }
        } else {
            let pale = colour.lerp_to_gamma(Scenery::plain().board.floor, OLD_BAR_FADE);
            Self { fill: pale, label_colour: colours.ink, length: SHORT_BAR }
        }
    }
}

/// Divides the view into squares of cells, and tints each by the poses on its top-left cell.
fn draw_tints(
    frame: &SearchFrame,
    board: &Board,
    viewport: BoardViewport,
    shapes: &mut Vec<Shape>,
) {
    let side = (MIN_TINT_SIDE / viewport.scale).ceil() as i32;
    let visible_squares = board::visible_range(board, viewport.view())
        .map(|cell| Cell::new(cell.row / side, cell.column / side));
    for square in board::cells_in(visible_squares) {
        let corner = Cell::new(square.row * side, square.column * side);
        let found = poses_at(corner)
            .into_iter()
            .filter_map(|pose| Some((pose, frame.layer_of(board, pose)?)));
        let Some((pose, layer)) = found.min_by_key(|&(_, layer)| layer) else { continue };

        // The bright front of the search is about two squares wide.
        let is_at_front = layer + 2 * side as usize >= frame.layer;
        let opacity = if is_at_front { NEW_TINT_OPACITY } else { OLD_TINT_OPACITY };
        let colour = pose_colour(pose.is_upright()).gamma_multiply(opacity);
        let area = area_of([corner, corner.offset(side - 1, side - 1)]);
        shapes.push(RoundedRect::rect(area.intersect(board::bounds(board)), 0.0, colour).into());
    }
}

/// The flat pose and the upright pose whose top-left cell is `cell`.
fn poses_at(cell: Cell) -> [Pose; 2] {
    [Pose::at(cell, false), Pose::at(cell, true)]
}
