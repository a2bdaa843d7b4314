//! Draws the robot: a capsule with an eye at each end.

mod confetti;
mod face;
mod geometry;

pub(crate) use confetti::draw_confetti;
use ecolor::Color32;
use emath::{Vec2, pos2, vec2};
pub(crate) use face::Face;
use geometry::angle_of;
pub(super) use geometry::ends_between;
pub(crate) use geometry::{RobotEnds, centre, ends, ends_during, middle};

use super::{RoundedRect, Shape, ShapeGroup, THEME, board::DETAIL_SCALE};

/// The robot has at most this many shape groups.
pub(crate) const MAX_SHAPE_GROUPS: usize = 9;
/// The ends of a robot that lies flat, with its middle at the origin.
const FLAT_ENDS: RobotEnds = [pos2(-0.5, 0.0), pos2(0.5, 0.0)];
/// From the floor to the top of the robot, where its eyes and its grille are.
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
    let body_layer = |down: f32, radius: f32, colour: Color32| {
        let capsule = RoundedRect::capsule(FLAT_ENDS, radius, colour);
        ShapeGroup::new(middle(ends) + vec2(0.0, down), angle_of(ends), [capsule])
    };
    let mut groups = vec![
        body_layer(0.08, 0.41, colours.shadow),
        body_layer(0.04, 0.39, colours.robot_side),
        body_layer(-0.05, 0.39, colours.robot_shine),
        body_layer(-0.03, 0.375, colours.robot),
        grille(ends),
    ];
    for end in ends {
        groups.push(face::eyeball(end + TO_TOP));
        groups.push(face::pupil(end + TO_TOP, face));
    }
    groups
}

/// Returns the robot for a board whose cells are tiny: one capsule, enlarged so that it can be seen.
fn plain_body(ends: RobotEnds, scale: f32) -> ShapeGroup {
    let radius = 0.45 * DETAIL_SCALE / scale;
    let body = RoundedRect::capsule(FLAT_ENDS, radius, THEME.board.robot)
        .outlined(radius / 4.0, THEME.board.ink);
    ShapeGroup::new(middle(ends), angle_of(ends), [body])
}

/// Returns the three short bars between the eyes.
fn grille(ends: RobotEnds) -> ShapeGroup {
    let bars = [-0.1, 0.0, 0.1].map(|x| {
        RoundedRect::capsule([pos2(x, -0.11), pos2(x, 0.11)], 0.022, THEME.board.robot_side)
    });
    ShapeGroup::new(middle(ends) + TO_TOP, angle_of(ends), bars)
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
