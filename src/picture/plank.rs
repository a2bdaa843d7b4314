//! Draws a plank: a narrow board with square corners, two cells long, with a bolt in each end.
//!
//! It looks the same after half a turn, because its ends are alike.

use ecolor::Color32;
use emath::{Pos2, Rect, Rot2, Vec2, pos2, vec2};

use super::{
    RoundedRect, Shape, ShapeGroup, THEME, centre_of,
    clip::{PlankPlacement, Swoosh},
    robot,
};
use crate::puzzle::Pose;

/// The length and the width of a plank. It is narrow, so that a plate shows under it.
const SIZE: Vec2 = vec2(1.84, 0.56);
const CORNER_RADIUS: f32 = 0.05;
/// How far down the screen an end sags when it hangs over a pit.
const SAG: f32 = 0.08;

/// Returns the shapes of a plank, and of the swoosh behind it if it is spinning.
pub(super) fn shapes(placement: &PlankPlacement) -> ShapeGroup {
    let colours = &THEME.board;
    let height = 1.0 - placement.sunk;
    let ends = [0, 1].map(|end| placement.ends[end] + SAG * placement.hanging[end] * Vec2::DOWN);
    let centre = robot::middle(ends);
    let angle = (ends[1] - ends[0]).angle();

    // Each layer turns by itself, so that the side stays below the top at any angle.
    let mut rects = Vec::new();
    let mut add_layer = |down: f32, layer: &[RoundedRect]| {
        for rect in layer {
            let offset = Rot2::from_angle(angle) * rect.centre.to_vec2() + vec2(0.0, down * height);
            rects.push(
                RoundedRect { centre: offset.to_pos2(), ..*rect }.turned(angle).faded(height),
            );
        }
    };
    for (x, hanging) in [-0.5, 0.5].into_iter().zip(placement.hanging) {
        if hanging > 0.0 {
            // The water is lower than the floor, so the shadow on it falls further.
            let area = Rect::from_center_size(pos2(x, 0.0), vec2(0.8, SIZE.y + 0.12));
            let shadow = RoundedRect::rect(area, 0.1, colours.ink).faded(0.3 * hanging);
            add_layer(0.16, &[shadow]);
        }
    }
    add_layer(0.08, &[board_shape(SIZE + Vec2::splat(0.03), colours.shadow)]);
    add_layer(0.04, &[board_shape(SIZE, colours.plank_side)]);
    add_layer(-0.06, &top_shapes());

    if let Some(swoosh) = placement.swoosh {
        rects.splice(0..0, swoosh_shapes(swoosh, swoosh.pivot - centre.to_vec2()));
    }
    ShapeGroup::new(centre, 0.0, rects)
}

fn board_shape(size: Vec2, fill: Color32) -> RoundedRect {
    RoundedRect::rect(Rect::from_center_size(Pos2::ZERO, size), CORNER_RADIUS, fill)
}

/// Returns the top of a flat plank, with its grain and its bolts.
fn top_shapes() -> Vec<RoundedRect> {
    const GRAIN: [[Pos2; 2]; 3] = [
        [pos2(-0.78, -0.17), pos2(0.12, -0.17)],
        [pos2(-0.24, 0.0), pos2(0.24, 0.0)],
        [pos2(-0.12, 0.17), pos2(0.78, 0.17)],
    ];
    let colours = &THEME.board;
    let top = board_shape(SIZE - Vec2::splat(0.025), colours.plank_top);
    let mut shapes = vec![top.outlined(0.025, colours.plank_side)];
    shapes.extend(GRAIN.map(|ends| RoundedRect::capsule(ends, 0.018, colours.plank_grain)));
    // The bolts mark the two points that it can turn about.
    for x in [-0.5, 0.5] {
        let bolt = RoundedRect::disc(pos2(x, 0.0), 0.075, colours.plank_bolt);
        shapes.push(bolt.outlined(0.03, colours.plank_side));
    }
    shapes
}

/// Returns three arcs round `pivot`, which taper towards the tail of `swoosh`.
fn swoosh_shapes(swoosh: Swoosh, pivot: Pos2) -> Vec<RoundedRect> {
    /// The radius of each arc, and half of its greatest width.
    const ARCS: [(f32, f32); 3] = [(1.34, 0.085), (1.06, 0.055), (0.8, 0.035)];
    const SEGMENTS: u8 = 12;
    let mut shapes = Vec::new();
    for (radius, half_width) in ARCS {
        let point = |fraction: f32| {
            pivot + radius * Vec2::angled(emath::lerp(swoosh.tail..=swoosh.head, fraction))
        };
        for segment in (0..SEGMENTS).map(f32::from) {
            let [start, end] = [segment, segment + 1.0].map(|index| index / f32::from(SEGMENTS));
            let ends = [point(start), point(end)];
            shapes.push(RoundedRect::capsule(ends, half_width * end, THEME.board.swoosh));
        }
    }
    shapes
}

/// Draws a faint plank with a dashed outline in `colour`, to show that a plank will go to `pose`.
pub(super) fn draw_outline(pose: Pose, colour: Color32, line_width: f32, out: &mut Vec<Shape>) {
    const DASH_SPACING: f32 = 0.2;
    // The fill is pale, so that the dashes show on water too.
    let pale = THEME.board.plank_top.lerp_to_gamma(THEME.board.eye, 0.55);
    let mut rects = vec![board_shape(SIZE + Vec2::splat(line_width), pale).faded(0.65)];
    let area = Rect::from_center_size(Pos2::ZERO, SIZE);
    let edges = [
        [area.left_top(), area.right_top()],
        [area.left_bottom(), area.right_bottom()],
        [area.left_top(), area.left_bottom()],
        [area.right_top(), area.right_bottom()],
    ];
    for [start, end] in edges {
        let count = (start.distance(end) / DASH_SPACING).round();
        for dash in (0..count as u8).map(f32::from) {
            let ends = [0.3, 0.7].map(|part| start.lerp(end, (dash + part) / count));
            rects.push(RoundedRect::capsule(ends, line_width / 2.0, colour));
        }
    }
    let [first, second] = pose.cells().map(centre_of);
    out.extend(ShapeGroup::new(robot::centre(pose), (second - first).angle(), rects).placed());
}
