//! Draws the robot's eyes, its mouth and its antenna, which show how it feels.

use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::geometry::{RobotEnds, middle};
use crate::picture::{RoundedRect, ShapeGroup, THEME};

/// The robot's expression.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Face {
    /// It looks in this direction.
    Looking(Vec2),
    /// It stares with small pupils at the water, which lies in this direction.
    Alarmed(Vec2),
    /// It squints and grits its teeth, as it pushes in this direction.
    Straining(Vec2),
    /// It shuts its eyes.
    Wincing,
    /// It looks down, with its eyelids half shut.
    Glum,
    /// Its eyes are arches.
    Happy,
}

impl Face {
    /// Returns the face of a robot at `ends` that looks at `target`.
    pub fn towards(ends: RobotEnds, target: Pos2) -> Self {
        Self::Looking((target - middle(ends)).normalized())
    }
}

/// Returns the white of the eye at `centre`.
pub(super) fn eyeball(centre: Pos2) -> ShapeGroup {
    let colours = &THEME.board;
    let disc = RoundedRect::disc(Pos2::ZERO, 0.255, colours.eye).outlined(0.04, colours.robot_side);
    ShapeGroup::new(centre, 0.0, [disc])
}

/// Returns what is drawn on the white of the eye at `centre`. `to_mouth` points at the mouth.
pub(super) fn pupil(centre: Pos2, to_mouth: Vec2, face: Face) -> ShapeGroup {
    let colours = &THEME.board;
    let stroke = |from: Pos2, to: Pos2| RoundedRect::capsule([from, to], 0.035, colours.ink);
    match face {
        Face::Looking(direction) => {
            let pupil = RoundedRect::disc(Pos2::ZERO, 0.125, colours.ink);
            let glint = RoundedRect::disc(pos2(-0.04, -0.045), 0.036, colours.eye);
            ShapeGroup::new(centre + 0.09 * direction, 0.0, [pupil, glint])
        }
        Face::Alarmed(direction) => {
            let pupil = RoundedRect::disc(Pos2::ZERO, 0.075, colours.ink);
            ShapeGroup::new(centre + 0.12 * direction, 0.0, [pupil])
        }
        Face::Straining(direction) => {
            let pupil = RoundedRect::disc(pos2(0.0, 0.05) + 0.07 * direction, 0.1, colours.ink);
            // The brows slope down towards the mouth.
            let slope = 0.06 * to_mouth.x.signum();
            let eyelid_ends = [pos2(-0.13, -0.13 - slope), pos2(0.13, -0.13 + slope)];
            let eyelid = RoundedRect::capsule(eyelid_ends, 0.115, colours.robot_side);
            ShapeGroup::new(centre, 0.0, [pupil, eyelid])
        }
        Face::Glum => {
            let pupil = RoundedRect::disc(pos2(0.0, 0.07), 0.115, colours.ink);
            let eyelid_ends = [pos2(-0.13, -0.11), pos2(0.13, -0.11)];
            let eyelid = RoundedRect::capsule(eyelid_ends, 0.12, colours.robot_side);
            ShapeGroup::new(centre, 0.0, [pupil, eyelid])
        }
        Face::Wincing => {
            let shut_eye = stroke(pos2(-0.12, 0.0), pos2(0.12, 0.0));
            ShapeGroup::new(centre, 0.0, [shut_eye])
        }
        Face::Happy => {
            let peak = pos2(0.0, -0.07);
            let left_side = stroke(peak, pos2(-0.11, 0.04));
            let right_side = stroke(peak, pos2(0.11, 0.04));
            ShapeGroup::new(centre, 0.0, [left_side, right_side])
        }
    }
}

/// Returns the mouth at `centre`. It stays level when the robot turns.
pub(super) fn mouth(centre: Pos2, face: Face) -> ShapeGroup {
    let colours = &THEME.board;
    let block = |y: f32, size: Vec2, radius: f32, colour| {
        RoundedRect::rect(Rect::from_center_size(pos2(0.0, y), size), radius, colour)
    };
    // A line whose corners are `rise` higher than its middle.
    let curve = |rise: f32| {
        let points = [(-0.11, -rise), (-0.045, 0.0), (0.045, 0.0), (0.11, -rise)];
        let points = points.map(|(x, y)| pos2(x, y + rise / 2.0));
        let segment = |pair: &[Pos2]| RoundedRect::capsule([pair[0], pair[1]], 0.028, colours.ink);
        points.windows(2).map(segment).collect()
    };
    let rects: Vec<RoundedRect> = match face {
        Face::Looking(_) => curve(0.055),
        Face::Glum => curve(-0.055),
        Face::Wincing => curve(0.0),
        Face::Alarmed(_) => vec![RoundedRect::disc(Pos2::ZERO, 0.07, colours.ink)],
        Face::Straining(_) => vec![
            block(0.0, vec2(0.3, 0.15), 0.05, colours.eye).outlined(0.03, colours.ink),
            block(0.0, vec2(0.09, 0.15), 0.01, colours.eye).outlined(0.02, colours.ink),
        ],
        Face::Happy => vec![
            block(-0.04, vec2(0.28, 0.1), 0.04, colours.ink),
            block(0.01, vec2(0.26, 0.2), 0.1, colours.ink),
            block(0.06, vec2(0.14, 0.07), 0.035, colours.goal_flag),
        ],
    };
    ShapeGroup::new(centre, 0.0, rects)
}

/// Returns the antenna that stands on `base`. It trails behind a push, and droops with the mood.
pub(super) fn antenna(base: Pos2, face: Face) -> ShapeGroup {
    const TIP: Pos2 = pos2(0.0, -0.17);
    let colours = &THEME.board;
    let (angle, bulb_colour) = match face {
        Face::Looking(direction) => (0.25 * direction.x, colours.spark),
        Face::Straining(direction) => (-0.7 * direction.x, colours.goal_flag),
        Face::Alarmed(_) | Face::Wincing => (0.0, colours.goal_flag),
        Face::Glum => (1.0, colours.plank_bolt),
        Face::Happy => (0.0, colours.eye),
    };
    let stalk = RoundedRect::capsule([Pos2::ZERO, TIP], 0.025, colours.robot_side);
    let bulb = RoundedRect::disc(TIP, 0.065, bulb_colour).outlined(0.03, colours.robot_side);
    ShapeGroup::new(base, angle, [stalk, bulb])
}
