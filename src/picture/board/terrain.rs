//! Draws walls, the water in pits, and goals.

use std::f32::consts::FRAC_PI_2;

use emath::{Pos2, Rect, Vec2, vec2};

use super::geometry::{CellRange, DETAIL_SCALE, RunDirection, cells_in, runs};
use crate::{
    picture::{RoundedRect, Scenery, Shape, THEME, area_of, cell_area, centre_of},
    puzzle::{Board, Cell, Tile},
};

/// The gap between a wall and the edge of its cell.
const WALL_MARGIN: f32 = 0.04;
const WALL_CORNER_RADIUS: f32 = 0.17;
/// How much of a wall's side shows below its top.
const WALL_HEIGHT: f32 = 0.13;

/// Draws the walls in `range`. Walls that touch look like one piece.
pub(super) fn draw_walls(
    range: CellRange,
    is_wall: &impl Fn(Cell) -> bool,
    scenery: &Scenery,
    out: &mut Vec<Shape>,
) {
    let areas = wall_areas(range, is_wall);
    for &side in &areas {
        out.push(RoundedRect::rect(side, WALL_CORNER_RADIUS, scenery.wall_side).into());
    }
    for area in &areas {
        let top = area.with_max_y(area.max.y - WALL_HEIGHT);
        out.push(RoundedRect::rect(top, WALL_CORNER_RADIUS, scenery.wall).into());
    }
    // Each cell has one stud, so that the player can count the cells of a long wall.
    for cell in cells_in(range).filter(|&cell| is_wall(cell)) {
        let centre = centre_of(cell) - vec2(0.0, 0.06);
        out.push(RoundedRect::square(centre, 0.3, 0.08, scenery.wall_stud).into());
    }
}

/// Returns overlapping rectangles that together cover the walls with no holes: their rows, their
/// columns, and their bands of two rows.
fn wall_areas(range: CellRange, is_wall: &impl Fn(Cell) -> bool) -> Vec<Rect> {
    let is_long = |[first, last]: &CellRange| first != last;
    let is_wall_over_wall = |cell: Cell| is_wall(cell) && is_wall(cell.offset(1, 0));

    let rows = runs(range, RunDirection::Across, is_wall);
    let columns = runs(range, RunDirection::Down, is_wall).filter(is_long);
    let bands = runs(range, RunDirection::Across, &is_wall_over_wall)
        .filter(is_long)
        .map(|[first, last]| [first, last.offset(1, 0)]);
    rows.chain(columns).chain(bands).map(|run| area_of(run).shrink(WALL_MARGIN)).collect()
}

/// Draws a pit as water with two waves. It has a bank if the cell above it is no pit.
pub(super) fn draw_pit(board: &Board, cell: Cell, out: &mut Vec<Shape>) {
    const BANK_HEIGHT: f32 = 0.18;
    /// Where the waves start, from the cell's top-left corner.
    const WAVE_STARTS: [Vec2; 2] = [vec2(0.14, 0.45), vec2(0.38, 0.73)];

    let colours = &THEME.board;
    let area = cell_area(cell);
    out.push(RoundedRect::rect(area, 0.0, colours.pit).into());
    if board.tile(cell.offset(-1, 0)) != Tile::Pit {
        let bank = area.with_max_y(area.top() + BANK_HEIGHT);
        out.push(RoundedRect::rect(bank, 0.0, colours.pit_bank).into());
    }
    for start in WAVE_STARTS {
        out.push(Shape::line(wave_points(area.min + start), 0.04, colours.pit_wave));
    }
}

/// Returns points along two periods of a sine wave that goes right from `start`.
fn wave_points(start: Pos2) -> Vec<Pos2> {
    const SEGMENTS: u8 = 16;
    const SEGMENT_WIDTH: f32 = 0.03;
    const AMPLITUDE: f32 = 0.035;
    let point = |index: f32| {
        let phase = index * FRAC_PI_2 / 2.0;
        start + vec2(SEGMENT_WIDTH * index, -AMPLITUDE * phase.sin())
    };
    (0..=SEGMENTS).map(f32::from).map(point).collect()
}

/// Draws a goal as a target. It grows where cells are tiny, so that it can still be found.
pub(super) fn draw_goal(cell: Cell, scale: f32, out: &mut Vec<Shape>) {
    let centre = centre_of(cell);
    let colour = THEME.board.goal;
    let pale = THEME.board.eye.lerp_to_gamma(colour, 0.2);
    let size = (DETAIL_SCALE / scale).max(1.0);

    let outer_ring = RoundedRect::disc(centre, 0.35 * size, pale).outlined(0.08 * size, colour);
    let bullseye = RoundedRect::disc(centre, 0.16 * size, colour);
    out.push(outer_ring.into());
    out.push(bullseye.into());
}
