//! Draws the water in pits, and goals.

use std::f32::consts::FRAC_PI_2;

use emath::{Pos2, Vec2, pos2, vec2};

use super::geometry::DETAIL_SCALE;
use crate::{
    picture::{RoundedRect, Shape, ShapeGroup, THEME, cell_area, centre_of, colour::shaded},
    puzzle::{Board, Cell, Tile},
};

/// Draws a pit as water with two waves. If the cell above it is no pit, it has a bank with surf.
pub(super) fn draw_pit(board: &Board, cell: Cell, out: &mut Vec<Shape>) {
    /// Where the waves start, from the cell's top-left corner.
    const WAVE_STARTS: [Vec2; 2] = [vec2(0.12, 0.52), vec2(0.4, 0.78)];

    let colours = &THEME.board;
    let area = cell_area(cell);
    out.push(RoundedRect::rect(area, 0.0, colours.pit).into());
    if board.tile(cell.offset(-1, 0)) != Tile::Pit {
        let bands = [
            (0.32, shaded(colours.pit, 0.14)),
            (0.22, colours.pit_wave),
            (0.18, shaded(colours.pit_bank, 0.2)),
            (0.11, colours.pit_bank),
        ];
        for (height, colour) in bands {
            out.push(RoundedRect::rect(area.with_max_y(area.top() + height), 0.0, colour).into());
        }
    }
    for start in WAVE_STARTS {
        out.push(Shape::line(wave_points(area.min + start), 0.045, colours.pit_wave));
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

/// Draws a goal. It grows where cells are tiny, so that it can still be found.
pub(super) fn draw_goal(cell: Cell, scale: f32, out: &mut Vec<Shape>) {
    let size = (DETAIL_SCALE / scale).max(1.0);
    out.extend(ShapeGroup::new(centre_of(cell), 0.0, goal_sign(Pos2::ZERO, size)).placed());
}

/// Returns the sign of a goal: a flag in a ring. At a `size` of 1 it fills a cell.
pub(crate) fn goal_sign(centre: Pos2, size: f32) -> [RoundedRect; 5] {
    let colours = &THEME.board;
    let stroke = |from: Pos2, to: Pos2, radius: f32, colour| {
        let ends = [from, to].map(|end| centre + size * end.to_vec2());
        RoundedRect::capsule(ends, size * radius, colour)
    };
    let pale = colours.eye.lerp_to_gamma(colours.goal, 0.1);
    let flag_tip = pos2(0.17, -0.1);
    [
        RoundedRect::disc(centre, 0.39 * size, pale).outlined(0.1 * size, colours.goal),
        stroke(pos2(-0.08, -0.19), flag_tip, 0.04, colours.goal_flag),
        stroke(pos2(-0.08, -0.02), flag_tip, 0.04, colours.goal_flag),
        stroke(pos2(-0.06, -0.105), pos2(0.03, -0.105), 0.055, colours.goal_flag),
        stroke(pos2(-0.1, -0.22), pos2(-0.1, 0.24), 0.03, colours.ink),
    ]
}
