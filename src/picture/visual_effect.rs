//! What outlasts a move and tells of it: sparks, a splash, a signal to the doors, a wobble.

use std::f32::consts::{PI, TAU};

use ecolor::Color32;
use emath::{Pos2, Rect, Rot2, Vec2, easing, vec2};

use super::{
    RoundedRect, Shape, THEME, board, centre_of,
    clip::TRAVEL,
    robot::{self, RobotEnds},
};
use crate::puzzle::{Board, Cell, Position, Tile, Transition, Trick};

/// Of a signal's time, the share in which it travels from the plate to the doors.
const IN_FLIGHT: f32 = 0.4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum VisualEffect {
    /// A crate is struck at this point, and sent this way.
    Jolt(Pos2, Vec2),
    Splash(Cell),
    /// The doors open, since a plate that was bare in this position has been covered.
    Signal(Position),
    /// The robot has come to hang over this pit.
    Teeter(Cell),
    /// The robot shakes its head at a dead end.
    Dismay,
    /// Fireworks all over the board.
    Triumph,
}

impl VisualEffect {
    /// Those of a move, each after the share of the move at which it begins.
    pub fn of(made: &Transition) -> Vec<(f32, Self)> {
        let mut all = Vec::new();
        for push in made.pushes() {
            let (from, way) = (centre_of(push.from), centre_of(push.to) - centre_of(push.from));
            if made.effects.tricks.contains(Trick::Swat) {
                all.push((0.15, Self::Jolt(from - 0.3 * way, way)));
            }
            all.extend(push.fills.then_some((0.85 * TRAVEL, Self::Splash(push.to))));
        }
        if made.effects.doors_opened == Some(true) {
            all.push((0.5, Self::Signal(made.from.clone())));
        }
        let pit = made.to.pose.cells().into_iter().find(|&cell| made.to.has_pit(cell));
        all.extend(pit.map(|pit| (0.8, Self::Teeter(pit))));
        all
    }

    pub fn seconds(&self) -> f32 {
        let timing = &THEME.timing;
        match self {
            Self::Jolt(..) => timing.jolt,
            Self::Splash(_) => timing.splash,
            Self::Signal(_) => timing.signal,
            Self::Teeter(_) => timing.teeter,
            Self::Dismay => timing.dismay,
            Self::Triumph => timing.triumph,
        }
    }

    /// How far it has shaken the whole board, a fraction `done` of the way through.
    pub fn shake(&self, done: f32) -> Vec2 {
        match *self {
            Self::Jolt(_, way) => 0.05 * swing(done, 1.5) * way,
            _ => Vec2::ZERO,
        }
    }

    /// What it makes of the robot's `ends`.
    pub fn sway(&self, done: f32, ends: RobotEnds) -> RobotEnds {
        let (about, angle) = match *self {
            Self::Teeter(pit) => {
                let nearness = |end: Pos2| (1.0 - end.distance(centre_of(pit))).max(0.0);
                let hanging = usize::from(nearness(ends[1]) > nearness(ends[0]));
                (ends[1 - hanging], 0.17 * swing(done, 2.5) * nearness(ends[hanging]))
            }
            Self::Dismay => (robot::middle(ends), 0.2 * swing(done, 3.0)),
            _ => return ends,
        };
        ends.map(|end| about + Rot2::from_angle(angle) * (end - about))
    }

    pub fn draw(&self, board: &Board, done: f32, out: &mut Vec<Shape>) {
        match self {
            &Self::Jolt(at, way) => sparks(at, way, done, out),
            &Self::Splash(pit) => splash(centre_of(pit), done, out),
            Self::Signal(before) => {
                for plate in board.uncovered_plates(before) {
                    for door in board.cells_of(Tile::Door) {
                        signal(centre_of(plate), centre_of(door), done, out);
                    }
                }
            }
            Self::Triumph => fireworks(board::bounds(board), done, out),
            Self::Teeter(_) | Self::Dismay => {}
        }
    }
}

/// So many swings to and fro, which die away.
fn swing(done: f32, count: f32) -> f32 {
    (TAU * count * done).sin() * (1.0 - done)
}

fn sparks(at: Pos2, way: Vec2, done: f32, out: &mut Vec<Shape>) {
    let reach = 0.25 + 0.5 * easing::cubic_out(done);
    for angle in [-1.9, -1.2, -0.6, 0.6, 1.2, 1.9] {
        let ray = Rot2::from_angle(angle) * way;
        let ends = [at + reach * ray, at + (reach + 0.2 * (1.0 - done)) * ray];
        let spark = RoundedRect::capsule(ends, 0.05 * (1.0 - done), THEME.board.spark);
        out.push(spark.outlined(0.018 * (1.0 - done), THEME.board.crate_side).into());
    }
}

fn splash(at: Pos2, done: f32, out: &mut Vec<Shape>) {
    let colours = &THEME.board;
    let (spread, left) = (easing::cubic_out(done), 1.0 - done);
    out.push(
        RoundedRect::ring(at, 0.45 + 0.5 * spread, 0.1 * left * left, colours.pit_wave).into(),
    );
    for index in (0..14_u8).map(f32::from) {
        let vigour = 0.6 + 0.4 * (index * 0.618).fract();
        let outward = Vec2::angled(index * TAU / 14.0) * (0.4 + 0.7 * vigour * done);
        let drop = at + outward - vec2(0.0, 0.75 * vigour * (PI * done).sin());
        let size = 0.095 * vigour * (3.0 * left).min(1.0);
        out.push(
            RoundedRect::disc(drop, size, colours.pit_wave)
                .outlined(0.3 * size, colours.pit)
                .into(),
        );
    }
}

/// A comet that arcs from a plate to a door, and bursts there.
fn signal(plate: Pos2, door: Pos2, done: f32, out: &mut Vec<Shape>) {
    let colours = &THEME.board;
    let height = 0.25 + 0.12 * plate.distance(door);
    for lag in (0..8_u8).rev().map(f32::from) {
        let t = done / IN_FLIGHT - 0.06 * lag;
        if (0.0..1.0).contains(&t) {
            let at = plate.lerp(door, t) - vec2(0.0, height * (PI * t).sin());
            let dot = RoundedRect::disc(at, 0.14 - 0.014 * lag, colours.eye);
            out.push(dot.outlined(0.045, colours.circuit).into());
        }
    }
    let burst = (done - IN_FLIGHT) / (1.0 - IN_FLIGHT);
    if burst > 0.0 {
        let frame = RoundedRect::square(
            door,
            0.9 + 0.7 * easing::cubic_out(burst),
            0.25,
            Color32::TRANSPARENT,
        );
        out.push(frame.outlined(0.14 * (1.0 - burst), colours.circuit).into());
    }
}

fn fireworks(area: Rect, done: f32, out: &mut Vec<Shape>) {
    let places = [(0.15, 0.25), (0.85, 0.3), (0.3, 0.8), (0.75, 0.75), (0.5, 0.4)];
    for ((x, y), index) in places.into_iter().zip(1_u8..) {
        let own = (done - 0.1 * f32::from(index)) / 0.5;
        if (0.0..1.0).contains(&own) {
            robot::confetti(area.lerp_inside(vec2(x, y)), own, out);
        }
    }
}
