//! Computes where the robot is, at rest and during a move.

use std::f32::consts::FRAC_PI_2;

use emath::{Pos2, Rot2, Vec2};

use crate::{
    picture::centre_of,
    puzzle::{Pose, Sweep},
};

/// The centres of the robot's two ends, in cells.
pub(crate) type RobotEnds = [Pos2; 2];

/// Returns the ends of a robot that rests in `pose`.
pub(crate) fn ends(pose: Pose) -> RobotEnds {
    pose.cells().map(centre_of)
}

/// Returns the point halfway between the two ends.
pub(crate) fn middle([one, other]: RobotEnds) -> Pos2 {
    one.lerp(other, 0.5)
}

/// Returns the middle of a robot that rests in `pose`.
pub(crate) fn centre(pose: Pose) -> Pos2 {
    middle(ends(pose))
}

/// Returns the direction in which `sweep` takes the robot's middle. Its length is 1.
pub(crate) fn heading(sweep: Sweep) -> Vec2 {
    (centre(sweep.to) - centre(sweep.from)).normalized()
}

/// Returns the direction from the first end to the second: clockwise, in radians.
pub(super) fn angle_of([first, second]: RobotEnds) -> f32 {
    (second - first).angle()
}

/// Returns the ends at a fraction `t` through a move. In a turn, one end swings round the other.
pub(crate) fn ends_during(sweep: Sweep, t: f32) -> RobotEnds {
    let Some(pivot) = sweep.pivot.map(centre_of) else {
        return ends_between(sweep.from, sweep.to, t);
    };
    // An arm goes from the pivot to the end that swings.
    let arm_before = 2.0 * (centre(sweep.from) - pivot);
    let arm_after = 2.0 * (centre(sweep.to) - pivot);
    // This cross product is 1 for a clockwise turn, and -1 for an anticlockwise one.
    let direction = arm_before.x * arm_after.y - arm_before.y * arm_after.x;
    let rotation = Rot2::from_angle(t * direction * FRAC_PI_2);
    [pivot, pivot + rotation * arm_before]
}

/// Returns the ends at a fraction `t` along the straight line between any two poses.
pub(crate) fn ends_between(from: Pose, to: Pose, t: f32) -> RobotEnds {
    let middle = centre(from).lerp(centre(to), t);
    let angle = emath::lerp(angle_of(ends(from))..=angle_of(ends(to)), t);
    let to_end = Vec2::angled(angle) / 2.0;
    [middle - to_end, middle + to_end]
}
