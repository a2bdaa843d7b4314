//! Draws the robot: a capsule with an eye at each end, a mouth between them, and an antenna.

mod confetti;
mod face;
mod geometry;

use std::f32::consts::PI;

pub(crate) use confetti::draw_confetti;
use ecolor::Color32;
use emath::{Pos2, Rot2, Vec2, pos2, vec2};
pub(crate) use face::Face;
use geometry::angle_of;
pub(super) use geometry::ends_between;
pub(crate) use geometry::{RobotEnds, centre, ends, ends_during, heading, middle};

use super::{RoundedRect, Shape, ShapeGroup, THEME, board::DETAIL_SCALE};

/// The robot has at most this many shape groups.
pub(crate) const MAX_SHAPE_GROUPS: usize = 10;
/// The ends of a robot that lies flat, with its middle at the origin.
const FLAT_ENDS: RobotEnds = [pos2(-0.5, 0.0), pos2(0.5, 0.0)];
/// From the floor to the top of the robot, where its eyes and its mouth are.
const TO_TOP: Vec2 = vec2(0.0, -0.04);

/// Draws the robot with its ends at `ends`.
pub(crate) fn draw(ends: RobotEnds, face: Face, scale: f32, out: &mut Vec<Shape>) {
    for group in shape_groups(ends, face, scale) {
        out.extend(group.placed());
    }
}

/// Returns the robot's shape groups, from the bottom up. As it moves, only their places change.
pub(crate) fn shape_groups(ends: RobotEnds, face: Face, scale: f32) -> Vec<ShapeGroup> {
    if scale < DETAIL_SCALE {
        return vec![plain_body(ends, scale)];
    }
    let colours = &THEME.board;
    // Rounding keeps the shapes the same during a turn, so that their meshes are kept.
    let length = (ends[0].distance(ends[1]) * 64.0).round() / 64.0;
    let body_layer = |down: f32, radius: f32, colour: Color32| {
        // A body that is squeezed bulges.
        let radius = radius + 0.2 * (1.0 - length);
        let capsule = RoundedRect::capsule(FLAT_ENDS.map(|end| end * length), radius, colour);
        ShapeGroup::new(middle(ends) + vec2(0.0, down), angle_of(ends), [capsule])
    };
    let mut groups = vec![
        body_layer(0.08, 0.41, colours.shadow),
        face::antenna(top_of(ends), face),
        body_layer(0.04, 0.39, colours.robot_side),
        body_layer(-0.05, 0.39, colours.robot_shine),
        body_layer(-0.025, 0.37, colours.robot),
        face::mouth(middle(ends) + 0.1 * (1.0 - uprightness(ends)) * Vec2::DOWN + TO_TOP, face),
    ];
    for end in ends {
        groups.push(face::eyeball(end + TO_TOP));
        groups.push(face::pupil(end + TO_TOP, middle(ends) - end, face));
    }
    groups
}

/// Returns the shape groups of a robot that jumps for joy. `done` goes from 0 to 1.
pub(crate) fn celebrating_shape_groups(ends: RobotEnds, done: f32, scale: f32) -> Vec<ShapeGroup> {
    const JUMPS: f32 = 3.0;
    // It leans to one side in one jump, and to the other in the next. Each jump is lower.
    let swing = (JUMPS * PI * done).sin() * (1.0 - 0.7 * done);
    let centre = middle(ends);
    let ends = ends.map(|end| centre + Rot2::from_angle(0.2 * swing) * (end - centre));
    let mut groups = shape_groups(ends, Face::Happy, scale);
    // The first group is the shadow, which stays on the ground.
    for group in groups.iter_mut().skip(1) {
        group.centre.y -= 0.4 * swing.abs();
    }
    groups
}

/// Returns 0 for a robot that lies flat, and 1 for an upright one.
fn uprightness([first, second]: RobotEnds) -> f32 {
    (second.y - first.y).abs()
}

/// Returns the point on the robot's back where its antenna stands.
fn top_of(ends: RobotEnds) -> Pos2 {
    let upper_end = if ends[0].y < ends[1].y { ends[0] } else { ends[1] };
    middle(ends).lerp(upper_end, uprightness(ends)) - vec2(0.0, 0.4)
}

/// Returns the robot for a board whose cells are tiny: one capsule, enlarged so that it can be seen.
fn plain_body(ends: RobotEnds, scale: f32) -> ShapeGroup {
    let radius = 0.45 * DETAIL_SCALE / scale;
    let body = RoundedRect::capsule(FLAT_ENDS, radius, THEME.board.robot)
        .outlined(radius / 4.0, THEME.board.ink);
    ShapeGroup::new(middle(ends), angle_of(ends), [body])
}

/// Returns the ghost: a see-through robot of one colour.
pub(crate) fn ghost_shapes(ends: RobotEnds, colour: Color32) -> ShapeGroup {
    let body =
        RoundedRect::capsule(FLAT_ENDS, 0.37, colour.gamma_multiply(0.55)).outlined(0.05, colour);
    let mut rects = vec![body];
    for end in FLAT_ENDS {
        let eyeball = RoundedRect::disc(end, 0.2, THEME.board.eye);
        let pupil = RoundedRect::disc(end, 0.09, colour);
        rects.extend([eyeball, pupil]);
    }
    ShapeGroup::new(middle(ends), angle_of(ends), rects)
}
