//! The shapes that the editor draws over its board: the cursor, and what the analysis has found.
//!
//! Shapes are measured in cells. `scale` is the number of points in a cell, so a size in points is
//! divided by it.

use std::cmp::Ordering;

use bevy_egui::egui::{Color32, Rect, vec2};

use super::{Analysis, Editor};
use crate::{
    Cell,
    game::world::BoardViewport,
    picture::{
        RoundedRect, Shape, THEME, area_of,
        board::{self, DETAIL_SCALE},
        centre_of, robot,
    },
    puzzle::{Board, Tile},
};

/// The size of text on the board, in points.
const TEXT_POINTS: f32 = 11.0;
/// In a cell of fewer points than this, a mark stands in for the toggle figure.
const MIN_SCALE_FOR_FIGURES: f32 = 20.0;
/// In a cell of fewer points than this, the "idle" tag has no text.
const MIN_SCALE_FOR_TAG_TEXT: f32 = 22.0;

/// Hatches the floor that the robot can never cover. On an unsolvable board, it also shows where
/// the robot gets stuck.
pub(super) fn draw_hatching(
    editor: &Editor,
    analysis: &Analysis,
    viewport: BoardViewport,
    shapes: &mut Vec<Shape>,
) {
    let Some(measures) = analysis.current_measures() else { return };
    let board = &editor.draft.level.puzzle.board;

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

    let has_solution = measures.par.is_some() || measures.at_most.is_some();
    if !has_solution && let Some(nearest_pose) = measures.end {
        shapes.extend(robot::ghost_shapes(robot::ends(nearest_pose), THEME.board.refusal).placed());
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

/// Draws the toggle figures, a tag on each idle piece, and the cursor.
pub(super) fn draw_figures(
    editor: &Editor,
    analysis: &Analysis,
    viewport: BoardViewport,
    shapes: &mut Vec<Shape>,
) {
    if let Some(measures) = analysis.current_measures() {
        if editor.shows_toggles {
            let board = &editor.draft.level.puzzle.board;
            draw_toggle_figures(board, analysis, measures.par, viewport, shapes);
        }
        for piece in measures.idle.as_deref().unwrap_or_default() {
            draw_idle_tag(piece.cells[0], viewport.scale, shapes);
        }
    }
    draw_cursor(editor.cursor, viewport.scale, shapes);
}

/// Writes in the corner of each cell what a toggle between wall and floor would do to `par`.
fn draw_toggle_figures(
    board: &Board,
    analysis: &Analysis,
    par: Option<u32>,
    viewport: BoardViewport,
    shapes: &mut Vec<Shape>,
) {
    let view = viewport.view().expand(1.0);
    // A single figure has no neighbours to run into.
    let has_room = viewport.scale >= MIN_SCALE_FOR_FIGURES || analysis.toggles.len() == 1;
    for (&cell, &toggled_par) in &analysis.toggles {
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
            // The mark says that the cell matters, and the panel says how.
            shapes.push(RoundedRect::square(centre_of(cell), 0.4, 0.0, colour).into());
        }
    }
}

/// The text for a toggle that changes `par` to `toggled_par`, or `None` if it changes nothing.
/// A cross means that the toggle makes the level unsolvable.
fn toggle_figure(par: Option<u32>, toggled_par: Option<u32>) -> Option<String> {
    match (par, toggled_par) {
        (Some(par), Some(toggled_par)) => match toggled_par.cmp(&par) {
            Ordering::Greater => Some(format!("+{}", toggled_par - par)),
            Ordering::Less => Some(format!("−{}", par - toggled_par)),
            Ordering::Equal => None,
        },
        (Some(_), None) => Some("×".into()),
        (None, Some(toggled_par)) => Some(format!("={toggled_par}")),
        (None, None) => None,
    }
}

/// Tags a piece that could be removed with no change to par or to the needed tricks.
fn draw_idle_tag(cell: Cell, scale: f32, shapes: &mut Vec<Shape>) {
    let centre = centre_of(cell) + vec2(0.0, 0.3);
    let text_size = (TEXT_POINTS / scale).clamp(0.18, 0.36);
    let half_length = vec2(0.6 * text_size, 0.0);
    let ends = [centre - half_length, centre + half_length];
    shapes.push(RoundedRect::capsule(ends, 0.62 * text_size, THEME.board.ink).into());
    if scale >= MIN_SCALE_FOR_TAG_TEXT {
        shapes.push(Shape::label(centre, tr!("editor-idle"), text_size, THEME.board.eye));
    }
}

/// Draws a dark frame on a light one, so that the cursor shows on both walls and floor.
fn draw_cursor(cell: Cell, scale: f32, shapes: &mut Vec<Shape>) {
    // Round a tiny cell the frame is larger than the cell, so that it can still be seen.
    let margin = (4.0 / scale - 0.3).max(-0.02);
    let frame = RoundedRect::rect(cell_area(cell).expand(margin), 0.1, Color32::TRANSPARENT);
    shapes.push(frame.outlined(5.0 / scale, THEME.board.eye).into());
    shapes.push(frame.outlined(2.5 / scale, THEME.board.ink).into());
}

fn cell_area(cell: Cell) -> Rect {
    area_of([cell, cell])
}
