//! The shapes that the editor draws over its board: the locks, the selection and the cursor.
//!
//! Shapes are measured in cells. `scale` is the number of points in a cell, so a size in points is
//! divided by it.

use bevy_egui::egui::{Color32, Rect, vec2};

use super::Editor;
use crate::{
    Cell,
    picture::{RoundedRect, Shape, THEME, area_of, cell_area, centre_of},
};

/// Draws them all.
pub(super) fn draw(editor: &Editor, shows_cursor: bool, scale: f32, shapes: &mut Vec<Shape>) {
    for &cell in &editor.draft.locked {
        // A paste may have brought a smaller board.
        if editor.puzzle().board.contains(cell) {
            draw_lock(cell, shapes);
        }
    }
    if let Some(selection) = editor.selection {
        let area = area_of([selection.region.first, selection.region.last]);
        shapes.push(RoundedRect::rect(area, 0.1, THEME.light.accent.gamma_multiply(0.22)).into());
        draw_frame(area, THEME.light.accent, scale, shapes);
    } else if shows_cursor {
        draw_frame(cell_area(editor.cursor), THEME.board.ink, scale, shapes);
    }
}

/// Draws a small padlock in the top-left corner of `cell`.
fn draw_lock(cell: Cell, shapes: &mut Vec<Shape>) {
    let centre = centre_of(cell) - vec2(0.26, 0.26);
    shapes.push(RoundedRect::disc(centre, 0.21, THEME.board.ink).into());
    shapes.push(RoundedRect::ring(centre - vec2(0.0, 0.045), 0.06, 0.032, THEME.board.eye).into());
    let body = Rect::from_center_size(centre + vec2(0.0, 0.04), vec2(0.2, 0.145));
    shapes.push(RoundedRect::rect(body, 0.025, THEME.board.eye).into());
}

/// Draws a frame in `colour` on a light one, so that it shows on both walls and floor.
fn draw_frame(area: Rect, colour: Color32, scale: f32, shapes: &mut Vec<Shape>) {
    // Round a tiny cell the frame is larger than the cell, so that it can still be seen.
    let margin = (4.0 / scale - 0.3).max(-0.02);
    let frame = RoundedRect::rect(area.expand(margin), 0.1, Color32::TRANSPARENT);
    shapes.push(frame.outlined(5.0 / scale, THEME.board.eye).into());
    shapes.push(frame.outlined(2.5 / scale, colour).into());
}
