//! Draws what the analysis has found over the board.
//!
//! Shapes are measured in cells. `scale` is the number of points in a cell, so a size in points is
//! divided by it.

use std::cmp::Ordering;

use bevy_egui::egui::{Color32, Pos2, Rect, vec2};

use super::results::ParByToggledCell;
use crate::{
    Cell,
    game::world::BoardViewport,
    picture::{
        RoundedRect, Shape, THEME, area_of,
        board::{self, DETAIL_SCALE},
        cell_area, centre_of, robot,
    },
    puzzle::{Board, Puzzle, Tile},
    solver::Measures,
};

/// The size of text on the board, in points.
const TEXT_POINTS: f32 = 11.0;
/// In a cell of fewer points than this, a mark stands in for the toggle figure.
const MIN_SCALE_FOR_FIGURES: f32 = 20.0;
/// In a cell of fewer points than this, a tag has no text.
const MIN_SCALE_FOR_TAG_TEXT: f32 = 22.0;

/// Hatches the floor that the robot can never cover.
pub(super) fn draw_hatching(
    board: &Board,
    measures: &Measures,
    viewport: BoardViewport,
    shapes: &mut Vec<Shape>,
) {
    if let Some(unreachable) = &measures.unreachable {
        // Where cells are tiny, one cell stands for a square of `stride` by `stride` cells.
        let stride = (DETAIL_SCALE / 2.0 / viewport.scale).ceil() as usize;
        let square = vec2(1.0, 1.0) * stride as f32;
        let [first, last] = board::visible_range(board, viewport.view());
        for row in (first.row..=last.row).step_by(stride) {
            for column in (first.column..=last.column).step_by(stride) {
                let cell = Cell::new(row, column);
                if unreachable.contains(cell) {
                    let area = Rect::from_min_size(cell_area(cell).min, square);
                    hatch_area(area.intersect(board::bounds(board)), viewport.scale, shapes);
                }
            }
        }
    }
}

/// On an unsolvable board, draws a ghost where the robot gets nearest to a goal, and marks each cell
/// that would open a way with the par that it would give.
pub(crate) fn draw_near_miss(
    puzzle: &Puzzle,
    measures: &Measures,
    scale: f32,
    shapes: &mut Vec<Shape>,
) {
    if let Some(pose) = measures.nearest_pose(puzzle).filter(|&pose| pose != puzzle.start) {
        shapes.extend(robot::ghost_shapes(robot::ends(pose), THEME.board.refusal).placed());
    }
    for opening in measures.openings.iter().flat_map(|openings| &openings.found) {
        let margin = (4.0 / scale - 0.3).max(-0.07);
        let area = area_of(opening.tile.cells_covered(opening.cell)).expand(margin);
        let frame = RoundedRect::rect(area, 0.16, Color32::TRANSPARENT);
        shapes.push(frame.outlined(7.0 / scale, THEME.board.eye).into());
        shapes.push(frame.outlined(3.5 / scale, THEME.board.goal).into());
        draw_tag(area.center(), &format!("={}", opening.par), scale, shapes);
    }
}

/// Shades `area`. If cells are large enough, it also draws three diagonal lines across it.
fn hatch_area(area: Rect, scale: f32, shapes: &mut Vec<Shape>) {
    let colour = THEME.light.muted;
    shapes.push(RoundedRect::rect(area, 0.0, colour.gamma_multiply(0.3)).into());
    if scale < DETAIL_SCALE {
        return;
    }
    let diagonals = [
        [area.left_center(), area.center_top()],
        [area.left_bottom(), area.right_top()],
        [area.center_bottom(), area.right_center()],
    ];
    for ends in diagonals {
        shapes.push(Shape::line(ends, 0.03, colour.gamma_multiply(0.5)));
    }
}

/// Writes in the corner of each cell what a toggle between wall and floor would do to `par`.
pub(super) fn draw_toggle_figures(
    board: &Board,
    toggles: &ParByToggledCell,
    par: u32,
    viewport: BoardViewport,
    shapes: &mut Vec<Shape>,
) {
    let view = viewport.view().expand(1.0);
    // A single figure has no neighbours to run into.
    let has_room = viewport.scale >= MIN_SCALE_FOR_FIGURES || toggles.len() == 1;
    for (&cell, &toggled_par) in toggles {
        if !view.contains(centre_of(cell)) {
            continue;
        }
        let Some(text) = toggle_figure(par, toggled_par) else { continue };
        let colour = if board.tile(cell) == Tile::Wall { THEME.board.eye } else { THEME.board.ink };
        if has_room {
            let size = (TEXT_POINTS / viewport.scale).max(0.2);
            let half_width = 0.3 * size * text.chars().count() as f32;
            let centre = cell_area(cell).right_top() + vec2(-0.1 - half_width, 0.1 + size / 2.0);
            shapes.push(Shape::label(centre, text, size, colour));
        } else {
            // The mark says that the cell matters. Zooming in shows how.
            shapes.push(RoundedRect::square(centre_of(cell), 0.4, 0.0, colour).into());
        }
    }
}

/// The text for a toggle that changes `par` to `toggled_par`, or `None` if it changes nothing.
/// A cross means that the toggle makes the level unsolvable.
fn toggle_figure(par: u32, toggled_par: Option<u32>) -> Option<String> {
    let Some(toggled_par) = toggled_par else { return Some("×".into()) };
    match toggled_par.cmp(&par) {
        Ordering::Greater => Some(format!("+{}", toggled_par - par)),
        Ordering::Less => Some(format!("−{}", par - toggled_par)),
        Ordering::Equal => None,
    }
}

/// Tags each piece that could be removed with no change to par or to the needed tricks.
pub(super) fn draw_idle_tags(measures: &Measures, scale: f32, shapes: &mut Vec<Shape>) {
    for piece in measures.idle.as_deref().unwrap_or_default() {
        draw_tag(
            centre_of(piece.cells[0]) + vec2(0.0, 0.3),
            &tr!("analysis-idle-tag"),
            scale,
            shapes,
        );
    }
}

fn draw_tag(centre: Pos2, text: &str, scale: f32, shapes: &mut Vec<Shape>) {
    let text_size = (TEXT_POINTS / scale).clamp(0.18, 0.36);
    let half_length = vec2(0.2 * text_size * text.chars().count() as f32, 0.0);
    let ends = [centre - half_length, centre + half_length];
    shapes.push(RoundedRect::capsule(ends, 0.62 * text_size, THEME.board.ink).into());
    if scale >= MIN_SCALE_FOR_TAG_TEXT {
        shapes.push(Shape::label(centre, text, text_size, THEME.board.eye));
    }
}
