//! Draws the bridge from one island of the map to the next.

use emath::{Pos2, Rect, easing, vec2};

use crate::picture::{RoundedRect, Shape, THEME, colour::shaded};

const WIDTH: f32 = 0.46;
/// From the middle of one board to the next.
const BOARD_SPACING: f32 = 0.17;
/// An unbuilt bridge has this many boards at each end.
const BOARDS_AT_EACH_END: usize = 2;
/// While it is built, this many boards are falling into place at once.
const FALLING_BOARDS: f32 = 3.0;

/// Draws the bridge between two points. `built` goes from 0 to 1 as it grows from the first.
/// Where it is missing, a dotted line shows the way.
pub(super) fn draw([start, end]: [Pos2; 2], built: f32, out: &mut Vec<Shape>) {
    let colours = &THEME.board;
    let count = (start.distance(end) / BOARD_SPACING).round() as usize;
    let angle = (end - start).angle();
    let place_of = |index: usize| start.lerp(end, index as f32 / count as f32);
    // How far board number `index` has come on its way into place, from 0 to 1.
    let arrival = |index: usize| {
        if index < BOARDS_AT_EACH_END || index + BOARDS_AT_EACH_END > count {
            return 1.0;
        }
        ((built * (count as f32 + FALLING_BOARDS) - index as f32) / FALLING_BOARDS).clamp(0.0, 1.0)
    };

    if built > 0.0 {
        let ends = [start, start.lerp(end, built)].map(|point| point + vec2(0.0, 0.2));
        out.push(Shape::line(ends, WIDTH, colours.shadow));
    }
    for index in (0..=count).step_by(2).filter(|&index| arrival(index) == 0.0) {
        out.push(RoundedRect::disc(place_of(index), 0.045, colours.pit_wave).into());
    }
    let light_wood = colours.crate_top;
    for (drop, colour) in [(0.06, colours.crate_side), (0.0, light_wood)] {
        for index in (0..=count).filter(|&index| arrival(index) > 0.0) {
            let size = easing::back_out(arrival(index));
            let centre = place_of(index) + vec2(0.0, drop - 0.3 * (1.0 - arrival(index)));
            let board = Rect::from_center_size(centre, size * vec2(0.85 * BOARD_SPACING, WIDTH));
            let colour = if index % 3 == 1 { shaded(colour, 0.08) } else { colour };
            out.push(RoundedRect::rect(board, 0.03, colour).turned(angle).into());
        }
    }

    let to_side = WIDTH / 2.0 * (end - start).normalized().rot90();
    for side in [-to_side, to_side] {
        let rope_start = start + side - vec2(0.0, 0.12);
        if built > 0.0 {
            out.push(Shape::line(
                [rope_start, rope_start + built * (end - start)],
                0.04,
                colours.deck,
            ));
        }
        for foot in [start + side, end + side] {
            let post = [foot, foot - vec2(0.0, 0.14)];
            out.push(RoundedRect::capsule(post, 0.055, colours.crate_side).into());
        }
    }
}
