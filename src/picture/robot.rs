//! The robot, at rest and on its way.

use ecolor::Color32;
use emath::{Pos2, Rect, Rot2, Vec2, vec2};

use super::{RoundedRect, Shape, ShapeGroup, THEME, board::DETAIL_SCALE, centre_of};
use crate::puzzle::{Pose, Sweep};

/// The middles of the robot's two ends, in cells.
pub(crate) type RobotEnds = [Pos2; 2];

pub(crate) fn ends(pose: Pose) -> RobotEnds {
    pose.cells().map(centre_of)
}

pub(crate) fn middle([one, other]: RobotEnds) -> Pos2 {
    one.lerp(other, 0.5)
}

pub(crate) fn centre(pose: Pose) -> Pos2 {
    middle(ends(pose))
}

/// The robot a fraction `t` of the way through a move. A turn swings about its true pivot.
pub(crate) fn along(sweep: Sweep, t: f32) -> RobotEnds {
    let Some(pivot) = sweep.pivot.map(centre_of) else { return between(sweep.from, sweep.to, t) };
    let [arm, last_arm] = [sweep.from, sweep.to].map(|pose| 2.0 * (centre(pose) - pivot));
    let clockwise = arm.x * last_arm.y - arm.y * last_arm.x;
    [pivot, pivot + Rot2::from_angle(t * clockwise * std::f32::consts::FRAC_PI_2) * arm]
}

/// The robot a fraction `t` of the straight way between any two poses.
pub(crate) fn between(from: Pose, to: Pose, t: f32) -> RobotEnds {
    let (start, end) = (ends(from), ends(to));
    let centre = middle(start).lerp(middle(end), t);
    let angle = emath::lerp((start[1] - start[0]).angle()..=(end[1] - end[0]).angle(), t);
    [centre - Vec2::angled(angle) / 2.0, centre + Vec2::angled(angle) / 2.0]
}

/// What the robot's eyes say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Face {
    /// Looking in a direction.
    Looking(Vec2),
    /// Staring at the water, which lies in that direction.
    Alarmed(Vec2),
    Wincing,
    Glum,
    Happy,
}

impl Face {
    pub fn towards(ends: RobotEnds, target: Pos2) -> Self {
        Self::Looking((target - middle(ends)).normalized())
    }
}

/// The robot has at most this many parts.
pub(crate) const PARTS: usize = 9;
/// Its ends while it lies flat about the origin.
const AXIS: RobotEnds = [Pos2::new(-0.5, 0.0), Pos2::new(0.5, 0.0)];

/// The robot from the bottom up. As it moves, only the places of its parts change.
pub(crate) fn parts(ends: RobotEnds, face: Face, scale: f32) -> Vec<ShapeGroup> {
    let (colours, angle) = (&THEME.board, (ends[1] - ends[0]).angle());
    let body = |lowered: f32, slab: RoundedRect| {
        ShapeGroup::new(middle(ends) + vec2(0.0, lowered), angle, [slab])
    };
    if scale < DETAIL_SCALE {
        let radius = 0.45 * DETAIL_SCALE / scale;
        return vec![body(
            0.0,
            RoundedRect::capsule(AXIS, radius, colours.robot).outlined(radius / 4.0, colours.ink),
        )];
    }
    let bar = |x: f32| {
        RoundedRect::capsule([Pos2::new(x, -0.11), Pos2::new(x, 0.11)], 0.022, colours.robot_side)
    };
    let mut parts = vec![
        body(0.08, RoundedRect::capsule(AXIS, 0.41, colours.shadow)),
        body(0.04, RoundedRect::capsule(AXIS, 0.39, colours.robot_side)),
        body(-0.05, RoundedRect::capsule(AXIS, 0.39, colours.robot_shine)),
        body(-0.03, RoundedRect::capsule(AXIS, 0.375, colours.robot)),
        ShapeGroup::new(middle(ends) - vec2(0.0, 0.04), angle, [-0.1, 0.0, 0.1].map(bar)),
    ];
    for centre in ends.map(|end| end - vec2(0.0, 0.04)) {
        let white =
            RoundedRect::disc(Pos2::ZERO, 0.255, colours.eye).outlined(0.04, colours.robot_side);
        parts.extend([ShapeGroup::new(centre, 0.0, [white]), pupil(centre, face)]);
    }
    parts
}

fn pupil(eye: Pos2, face: Face) -> ShapeGroup {
    let (colours, at) = (&THEME.board, Pos2::new);
    let stroke = |from: Pos2, to: Pos2| RoundedRect::capsule([from, to], 0.035, colours.ink);
    match face {
        Face::Looking(direction) => {
            let slabs = [
                RoundedRect::disc(Pos2::ZERO, 0.125, colours.ink),
                RoundedRect::disc(at(-0.04, -0.045), 0.036, colours.eye),
            ];
            ShapeGroup::new(eye + 0.09 * direction, 0.0, slabs)
        }
        Face::Alarmed(direction) => ShapeGroup::new(
            eye + 0.12 * direction,
            0.0,
            [RoundedRect::disc(Pos2::ZERO, 0.075, colours.ink)],
        ),
        Face::Glum => {
            let lid =
                RoundedRect::capsule([at(-0.13, -0.11), at(0.13, -0.11)], 0.12, colours.robot_side);
            ShapeGroup::new(eye, 0.0, [RoundedRect::disc(at(0.0, 0.07), 0.115, colours.ink), lid])
        }
        Face::Wincing => ShapeGroup::new(eye, 0.0, [stroke(at(-0.12, 0.0), at(0.12, 0.0))]),
        Face::Happy => ShapeGroup::new(
            eye,
            0.0,
            [-0.11, 0.11].map(|side| stroke(at(0.0, -0.07), at(side, 0.04))),
        ),
    }
}

pub(crate) fn draw(ends: RobotEnds, face: Face, scale: f32, out: &mut Vec<Shape>) {
    out.extend(parts(ends, face, scale).into_iter().flat_map(ShapeGroup::placed));
}

/// The robot's see-through double.
pub(crate) fn ghost(ends: RobotEnds, colour: Color32) -> ShapeGroup {
    let body = RoundedRect::capsule(AXIS, 0.37, colour.gamma_multiply(0.55)).outlined(0.05, colour);
    let eyes = AXIS.into_iter().flat_map(|end| {
        [RoundedRect::disc(end, 0.2, THEME.board.eye), RoundedRect::disc(end, 0.09, colour)]
    });
    ShapeGroup::new(middle(ends), (ends[1] - ends[0]).angle(), [body].into_iter().chain(eyes))
}

/// A ring and a fountain of paper from the goal, a fraction `done` of the way through.
pub(crate) fn confetti(goal: Pos2, done: f32, out: &mut Vec<Shape>) {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    let colours = &THEME.board;
    let (spread, fade) = (1.0 - (1.0 - done).powi(3), (3.0 - 3.0 * done).min(1.0));
    let ring = RoundedRect::disc(goal, 0.4 + 2.2 * spread, Color32::TRANSPARENT);
    out.push(ring.outlined(0.12 * (1.0 - spread), colours.goal).into());
    let papers =
        [colours.robot, colours.goal, colours.ghost, THEME.dark.gold, colours.search_upright];
    for (index, colour) in (0..70_u8).map(f32::from).zip(papers.into_iter().cycle()) {
        let flight =
            Vec2::angled(index * GOLDEN_ANGLE) * (0.7 + (index / 70.0).sqrt() * 2.6) * spread;
        let paper = Rect::from_center_size(
            goal + flight + vec2(0.0, 1.3 * done * done - 0.6 * spread),
            vec2(0.17, 0.09) * fade,
        );
        out.push(RoundedRect::rect(paper, 0.02, colour).turned(index + 9.0 * done).into());
    }
}
