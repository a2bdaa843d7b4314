//! Draws the robot's eyes, which show how it feels.

use emath::{Pos2, Vec2, pos2};

use super::geometry::{RobotEnds, middle};
use crate::picture::{RoundedRect, ShapeGroup, THEME};

/// The expression of the robot's eyes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Face {
    /// It looks in this direction.
    Looking(Vec2),
    /// It stares with small pupils at the water, which lies in this direction.
    Alarmed(Vec2),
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

/// Returns what is drawn on the white of the eye at `centre`.
pub(super) fn pupil(centre: Pos2, face: Face) -> ShapeGroup {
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
