//! Numbers the rows and the columns of a board, from 1, as messages do.

use emath::{Pos2, Rect, pos2, vec2};

use crate::{
    picture::{RoundedRect, Shape, THEME, board::FRAME_WIDTH},
    puzzle::Board,
};

/// The size of the numbers, in cells.
const FONT_SIZE: f32 = 0.34;
/// Where cells are small, the numbers keep this size, and only some rows and columns get one.
const MIN_FONT_PIXELS: f32 = 10.0;
/// The width of a digit, as a fraction of the font's size.
const DIGIT_WIDTH: f32 = 0.66;

/// Returns the room that the numbers need beside the board's cells, at `scale` pixels per cell.
pub(super) fn margin(board: &Board, scale: f32) -> f32 {
    let widest = tag_width(board.height()).max(tag_width(1));
    FRAME_WIDTH + font_size(scale) * (widest + 0.3)
}

/// Draws the numbers above the board and at its left.
pub(super) fn draw(board: &Board, scale: f32, out: &mut Vec<Shape>) {
    let size = font_size(scale);
    let needed = size * (tag_width(board.width().max(board.height())) + 0.1);
    let step = [1, 2, 5, 10, 20, 50, 100, 200].into_iter().find(|&step| step as f32 >= needed);
    let numbers = |last: i32| (1..=last).filter(|number| number % step.unwrap_or(500) == 0);
    let distance = |width: f32| FRAME_WIDTH + size * (0.15 + width / 2.0);

    for column in numbers(board.width()) {
        draw_tag(pos2(column as f32 - 0.5, -distance(tag_width(1))), column, size, out);
    }
    for row in numbers(board.height()) {
        draw_tag(pos2(-distance(tag_width(row)), row as f32 - 0.5), row, size, out);
    }
}

fn font_size(scale: f32) -> f32 {
    FONT_SIZE.max(MIN_FONT_PIXELS / scale)
}

/// Returns the width of the tag for `number`, as a fraction of the font's size.
fn tag_width(number: i32) -> f32 {
    DIGIT_WIDTH * (number.ilog10() + 2) as f32
}

/// Draws `number` on white, so that it can be read on any ground.
fn draw_tag(centre: Pos2, number: i32, size: f32, out: &mut Vec<Shape>) {
    let area = Rect::from_center_size(centre, size * vec2(tag_width(number), tag_width(1)));
    out.push(RoundedRect::rect(area, 0.5 * size, THEME.board.eye).into());
    out.push(Shape::label(centre, number, size, THEME.board.ink));
}
