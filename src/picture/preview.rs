//! Draws a move before it is made: the square that a turn sweeps, and where the robot lands.

use std::ops::RangeInclusive;

use emath::Pos2;

use super::{RoundedRect, Shape, THEME, area_of, arrow, robot};
use crate::puzzle::Sweep;

/// The part of a turn that its arrow covers. The start would lie under the robot.
const ARROW_SPAN: RangeInclusive<f32> = 0.36..=0.94;
/// The arrow lies this many cells from the pivot, which keeps it clear of the key caps.
const ARROW_RADIUS: f32 = 0.72;
const ARROW_SEGMENTS: u8 = 8;

/// Draws one move in full.
pub(crate) fn draw_move(sweep: Sweep, out: &mut Vec<Shape>) {
    let colour = THEME.board.ghost;
    if sweep.step.is_turn() {
        draw_square(sweep, out);
    }
    let landing = RoundedRect::capsule(robot::ends(sweep.to), 0.37, colour.gamma_multiply(0.22));
    out.push(landing.outlined(0.04, colour).into());
    if sweep.step.is_turn() {
        draw_swing(sweep, out);
    }
}

/// Draws the squares and the arrows of several turns from one pose.
pub(crate) fn draw_turns(turns: &[Sweep], out: &mut Vec<Shape>) {
    for (index, &turn) in turns.iter().enumerate() {
        // The two turns to one side share their square.
        if turns[..index].iter().all(|earlier| earlier.area() != turn.area()) {
            draw_square(turn, out);
        }
    }
    for &turn in turns {
        draw_swing(turn, out);
    }
}

fn draw_square(turn: Sweep, out: &mut Vec<Shape>) {
    let colour = THEME.board.ghost;
    let square =
        RoundedRect::rect(area_of(turn.area()).shrink(0.03), 0.16, colour.gamma_multiply(0.12));
    out.push(square.outlined(0.025, colour.gamma_multiply(0.6)).into());
}

/// Draws an arrow along the way of the end that swings.
fn draw_swing(turn: Sweep, out: &mut Vec<Shape>) {
    let point = |segment: u8| {
        let progress = emath::lerp(ARROW_SPAN, f32::from(segment) / f32::from(ARROW_SEGMENTS));
        let [pivot, free_end] = robot::ends_during(turn, progress);
        pivot.lerp(free_end, ARROW_RADIUS)
    };
    let points: Vec<Pos2> = (0..=ARROW_SEGMENTS).map(point).collect();
    arrow::draw(&points, THEME.board.ghost, out);
}
