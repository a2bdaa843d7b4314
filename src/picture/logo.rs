//! Draws the logo: the game's name in round capitals, with the robot as its I.

use ecolor::Color32;
use emath::{Pos2, Rect, TSTransform, Vec2, pos2, vec2};

use super::{
    RoundedRect, Shape, THEME,
    board::DETAIL_SCALE,
    colour::shaded,
    robot::{self, Face},
};

/// The rectangle that the logo fills. The lines of the letters go from 0 to 1 in y.
pub(crate) const BOUNDS: Rect = Rect::from_min_max(pos2(-0.32, -0.66), pos2(8.62, 1.46));
/// Half the width of a letter's line.
const STROKE_RADIUS: f32 = 0.14;
const OUTLINE_WIDTH: f32 = 0.12;
/// How far the side of a letter shows below its face.
const DEPTH: f32 = 0.09;
const ROBOT_CENTRE: Pos2 = pos2(1.31, 0.4);
const ROBOT_SIZE: f32 = 0.86;
/// From the robot's middle to its upper end. It leans, as if it had begun a turn.
const TO_ROBOT_TOP: Vec2 = vec2(0.06, -0.496);

/// The lines of one letter.
type Letter = Vec<Vec<Pos2>>;

/// Draws the logo within [`BOUNDS`].
pub(crate) fn draw(out: &mut Vec<Shape>) {
    let colours = &THEME.board;
    let words = [
        (vec![letter_p(0.0), letter_v(2.0), letter_o(3.58), letter_t(4.62)], THEME.light.panel),
        (vec![letter_b(5.48), letter_o(6.94), letter_t(7.98)], colours.spark),
    ];
    let robot_ends = [-1.0, 1.0].map(|side| ROBOT_CENTRE + side * ROBOT_SIZE * TO_ROBOT_TOP);
    for drop in [0.0, DEPTH] {
        for (letters, _) in &words {
            draw_letters(letters, drop, STROKE_RADIUS + OUTLINE_WIDTH, colours.ink, out);
        }
        let ends = robot_ends.map(|end| end + vec2(0.0, drop - 0.04));
        out.push(RoundedRect::capsule(ends, 0.39 * ROBOT_SIZE + OUTLINE_WIDTH, colours.ink).into());
    }
    for (letters, colour) in &words {
        let side = shaded(colour.lerp_to_gamma(colours.robot, 0.45), 0.15);
        draw_letters(letters, DEPTH, STROKE_RADIUS, side, out);
        draw_letters(letters, 0.0, STROKE_RADIUS, *colour, out);
    }

    let first_shape = out.len();
    let ends = [-TO_ROBOT_TOP, TO_ROBOT_TOP].map(Vec2::to_pos2);
    robot::draw(ends, Face::Looking(vec2(0.9, 0.2)), DETAIL_SCALE, out);
    for shape in &mut out[first_shape..] {
        shape.transform(TSTransform::new(ROBOT_CENTRE.to_vec2(), ROBOT_SIZE));
    }
}

/// Draws the lines of `letters` with round ends, `drop` below their places.
fn draw_letters(letters: &[Letter], drop: f32, radius: f32, colour: Color32, out: &mut Vec<Shape>) {
    for line in letters.iter().flatten() {
        for pair in line.windows(2) {
            let ends = [pair[0], pair[1]].map(|end| end + vec2(0.0, drop));
            out.push(RoundedRect::capsule(ends, radius, colour).into());
        }
    }
}

fn letter_p(left: f32) -> Letter {
    vec![vec![pos2(left, 0.0), pos2(left, 1.0)], bowl(left, 0.0, 0.62, 0.26)]
}

fn letter_b(left: f32) -> Letter {
    let stem = vec![pos2(left, 0.0), pos2(left, 1.0)];
    vec![stem, bowl(left, 0.0, 0.49, 0.25), bowl(left, 0.49, 1.0, 0.31)]
}

fn letter_v(left: f32) -> Letter {
    vec![vec![pos2(left, 0.0), pos2(left + 0.39, 1.0), pos2(left + 0.78, 0.0)]]
}

fn letter_o(middle: f32) -> Letter {
    vec![arc(pos2(middle, 0.5), vec2(0.42, 0.5), 2)]
}

fn letter_t(middle: f32) -> Letter {
    let bar = vec![pos2(middle - 0.36, 0.0), pos2(middle + 0.36, 0.0)];
    vec![bar, vec![pos2(middle, 0.0), pos2(middle, 1.0)]]
}

/// Returns the round part of a P or a B, whose curve starts `length` to the right of the stem.
fn bowl(stem: f32, top: f32, bottom: f32, length: f32) -> Vec<Pos2> {
    let radius = (bottom - top) / 2.0;
    let curve = arc(pos2(stem + length, top + radius), Vec2::splat(radius), 1);
    [vec![pos2(stem, top)], curve, vec![pos2(stem, bottom)]].concat()
}

/// Returns points on an ellipse, clockwise from its top.
fn arc(centre: Pos2, radii: Vec2, half_turns: u8) -> Vec<Pos2> {
    const SEGMENTS_PER_HALF_TURN: u8 = 12;
    let point = |segment: u8| {
        let degrees = 180.0 * f32::from(segment) / f32::from(SEGMENTS_PER_HALF_TURN) - 90.0;
        centre + radii * Vec2::angled(degrees.to_radians())
    };
    (0..=half_turns * SEGMENTS_PER_HALF_TURN).map(point).collect()
}
