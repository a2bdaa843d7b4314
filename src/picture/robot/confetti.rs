//! Draws the confetti that greets the robot at a goal.

use emath::{Pos2, Rect, Vec2, vec2};

use crate::picture::{RoundedRect, Shape, THEME};

const PAPER_COUNT: u8 = 70;
const PAPER_SIZE: Vec2 = vec2(0.17, 0.09);
/// The angle from each paper to the next. It spreads them evenly, like the seeds of a sunflower.
const GOLDEN_ANGLE: f32 = 2.399_963;

/// Draws a growing ring and a fountain of paper from `goal`. `done` goes from 0 to 1.
pub(crate) fn draw_confetti(goal: Pos2, done: f32, out: &mut Vec<Shape>) {
    let colours = &THEME.board;
    // The burst starts fast and slows down.
    let spread = 1.0 - (1.0 - done).powi(3);
    let ring = RoundedRect::ring(goal, 0.4 + 2.2 * spread, 0.12 * (1.0 - spread), colours.goal);
    out.push(ring.into());

    // The papers rise and then fall. In the last third they shrink to nothing.
    let fall = vec2(0.0, 1.3 * done * done - 0.6 * spread);
    let size = PAPER_SIZE * (3.0 - 3.0 * done).min(1.0);
    let paper_colours =
        [colours.robot, colours.goal, colours.ghost, THEME.dark.gold, colours.search_upright];
    for (index, colour) in (0..PAPER_COUNT).map(f32::from).zip(paper_colours.into_iter().cycle()) {
        let range = 0.7 + (index / f32::from(PAPER_COUNT)).sqrt() * 2.6;
        let flight = Vec2::angled(index * GOLDEN_ANGLE) * range * spread;
        let paper = Rect::from_center_size(goal + flight + fall, size);
        let spin = index + 9.0 * done;
        out.push(RoundedRect::rect(paper, 0.02, colour).turned(spin).into());
    }
}
