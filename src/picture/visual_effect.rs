//! Draws the visual effects that go on after a move has ended: sweat, sparks, a splash, a signal
//! to the doors, a wobble, fireworks. `done` goes from 0 to 1 during an effect.

use std::f32::consts::{PI, TAU};

use ecolor::Color32;
use emath::{Pos2, Rect, Rot2, Vec2, easing, vec2};

use super::{
    RoundedRect, Shape, THEME, board, centre_of,
    clip::TRAVEL_TIME,
    robot::{self, Face, RobotEnds},
};
use crate::puzzle::{Board, Cell, Position, Sweep, Tile, Transition, Trick};

// The fraction of a move after which each effect starts.
const JOLT_START: f32 = 0.15;
/// A plank that spins reaches a crate only after the pause at the robot's own strike.
const RELAYED_JOLT_START: f32 = 0.4;
const SIGNAL_START: f32 = 0.5;
const SPLASH_START: f32 = 0.85 * TRAVEL_TIME;
const TEETER_START: f32 = 0.8;

/// An animation that reports what has happened. It does not change the position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum VisualEffect {
    /// The robot is squeezed and sweats, because this slide pushes a piece.
    Strain(Sweep),
    /// Sparks fly and the board shakes, because a crate is swatted or a plank is spun. It is struck
    /// at `point`, in `direction`, after the fraction `start` of the move.
    Jolt { point: Pos2, direction: Vec2, start: f32 },
    /// A crate or one end of a plank falls into this pit.
    Splash(Cell),
    /// The doors open. A signal flies to them from each plate that was uncovered in this position.
    Signal(Position),
    /// The robot wobbles, because one of its ends has come to hang over this pit.
    Teeter(Cell),
    /// The robot shakes its head at a dead end.
    Dismay,
    /// Fireworks burst all over the board.
    Triumph,
}

impl VisualEffect {
    /// Returns the effects that a move causes.
    pub fn of_move(transition: &Transition) -> Vec<Self> {
        let mut effects = Vec::new();
        if transition.moves_a_piece() && transition.sweep.pivot.is_none() {
            effects.push(Self::Strain(transition.sweep));
        }
        if transition.effects.tricks.contains(Trick::Swat) {
            for push in transition.effects.pushes.into_iter().flatten() {
                effects.push(Self::jolt([push.from, push.to], JOLT_START));
            }
        }
        for plank in transition.plank_moves() {
            if plank.sweep.pivot.is_some() {
                effects.push(Self::jolt(plank.sweep.end_steps()[0], JOLT_START));
                for push in plank.pushes.into_iter().flatten() {
                    effects.push(Self::jolt([push.from, push.to], RELAYED_JOLT_START));
                }
            }
            if plank.sinks {
                effects.extend(plank.sweep.to.cells().map(Self::Splash));
            }
        }
        for push in transition.pushes().filter(|push| push.fills) {
            effects.push(Self::Splash(push.to));
        }
        if transition.effects.doors_opened == Some(true) {
            effects.push(Self::Signal(transition.from.clone()));
        }
        if let Some(pit) = transition.to.overhung_pit() {
            effects.push(Self::Teeter(pit));
        }
        effects
    }

    /// Makes the jolt of a strike that knocks a piece from one cell towards the next.
    fn jolt([from, to]: [Cell; 2], start: f32) -> Self {
        let direction = centre_of(to) - centre_of(from);
        Self::Jolt { point: centre_of(from) - 0.3 * direction, direction, start }
    }

    /// Returns the fraction of its move after which the effect starts.
    pub fn start_in_move(&self) -> f32 {
        match self {
            Self::Strain(_) => 0.0,
            Self::Jolt { start, .. } => *start,
            Self::Splash(_) => SPLASH_START,
            Self::Signal(_) => SIGNAL_START,
            Self::Teeter(_) => TEETER_START,
            // No move causes these.
            Self::Dismay | Self::Triumph => 0.0,
        }
    }

    /// Returns how long the effect lasts.
    pub fn seconds(&self) -> f32 {
        let timing = &THEME.timing;
        match self {
            Self::Strain(_) => timing.strain,
            Self::Jolt { .. } => timing.jolt,
            Self::Splash(_) => timing.splash,
            Self::Signal(_) => timing.signal,
            Self::Teeter(_) => timing.teeter,
            Self::Dismay => timing.dismay,
            Self::Triumph => timing.triumph,
        }
    }

    /// Returns how far the effect moves the whole board.
    pub fn shake(&self, done: f32) -> Vec2 {
        match *self {
            Self::Jolt { direction, .. } => 0.05 * damped_swing(done, 1.5) * direction,
            _ => Vec2::ZERO,
        }
    }

    /// Returns the robot's `ends` as the effect moves them.
    pub fn sway(&self, done: f32, ends: RobotEnds) -> RobotEnds {
        match *self {
            Self::Strain(sweep) => squeeze(ends, robot::heading(sweep), done),
            Self::Teeter(pit) => teeter(ends, pit, done),
            Self::Dismay => rotate(ends, robot::middle(ends), 0.2 * damped_swing(done, 3.0)),
            _ => ends,
        }
    }

    /// Returns the face that the robot keeps while the effect lasts, if it has one.
    pub fn face(&self) -> Option<Face> {
        match *self {
            Self::Strain(sweep) => Some(Face::Straining(robot::heading(sweep))),
            _ => None,
        }
    }

    /// Draws the effect's own shapes, if it has any.
    pub fn draw(&self, board: &Board, done: f32, out: &mut Vec<Shape>) {
        match self {
            Self::Strain(sweep) => draw_sweat(*sweep, done, out),
            Self::Jolt { point, direction, .. } => draw_sparks(*point, *direction, done, out),
            Self::Splash(pit) => draw_splash(centre_of(*pit), done, out),
            Self::Signal(before) => {
                for plate in board.uncovered_plates(before) {
                    for door in board.cells_of(Tile::Door) {
                        draw_signal(centre_of(plate), centre_of(door), done, out);
                    }
                }
            }
            Self::Triumph => draw_fireworks(board::bounds(board), done, out),
            Self::Teeter(_) | Self::Dismay => {}
        }
    }
}

/// Returns a value that swings between -1 and 1 `count` times, and dies away to 0.
fn damped_swing(done: f32, count: f32) -> f32 {
    (TAU * count * done).sin() * (1.0 - done)
}

fn rotate(ends: RobotEnds, pivot: Pos2, angle: f32) -> RobotEnds {
    ends.map(|end| pivot + Rot2::from_angle(angle) * (end - pivot))
}

/// Swings the end that hangs over `pit` round the other end. The swing fades if the robot leaves.
fn teeter(ends: RobotEnds, pit: Cell, done: f32) -> RobotEnds {
    let nearness = |end: Pos2| (1.0 - end.distance(centre_of(pit))).max(0.0);
    let swing = 0.17 * damped_swing(done, 2.5);
    let [first, second] = ends;
    if nearness(second) > nearness(first) {
        rotate(ends, first, swing * nearness(second))
    } else {
        rotate(ends, second, swing * nearness(first))
    }
}

/// Presses the rear end of a robot that pushes in `direction` towards its front, and makes it shake.
fn squeeze(ends: RobotEnds, direction: Vec2, done: f32) -> RobotEnds {
    let middle = robot::middle(ends);
    let effort = (PI * done.sqrt()).sin();
    let squeezed = ends.map(|end| {
        let distance_behind = (middle - end).dot(direction).max(0.0);
        end + 0.3 * effort * distance_behind * direction
    });
    rotate(squeezed, middle, 0.05 * damped_swing(done, 4.0))
}

/// Draws drops that fly up and back from a robot that has made `sweep`.
fn draw_sweat(sweep: Sweep, done: f32, out: &mut Vec<Shape>) {
    const DIRECTIONS: [Vec2; 3] = [vec2(-0.7, -0.7), vec2(0.0, -1.0), vec2(0.7, -0.7)];
    let colours = &THEME.board;
    let start = robot::centre(sweep.from).lerp(robot::centre(sweep.to), 0.5);
    let fall = vec2(0.0, 0.3 * done * done);
    let radius = 0.07 * (PI * done).sin();
    for direction in DIRECTIONS {
        let place = start + direction * (0.45 + 0.45 * easing::cubic_out(done)) + fall;
        let drop = RoundedRect::disc(place, radius, colours.pit_wave);
        out.push(drop.outlined(0.35 * radius, colours.pit).into());
    }
}

/// Draws sparks that fan out from `point`, on both sides of `direction`.
fn draw_sparks(point: Pos2, direction: Vec2, done: f32, out: &mut Vec<Shape>) {
    const ANGLES: [f32; 6] = [-1.9, -1.2, -0.6, 0.6, 1.2, 1.9];
    let remaining = 1.0 - done;
    let near = 0.25 + 0.5 * easing::cubic_out(done);
    let far = near + 0.2 * remaining;
    for angle in ANGLES {
        let ray = Rot2::from_angle(angle) * direction;
        let ends = [point + near * ray, point + far * ray];
        let spark = RoundedRect::capsule(ends, 0.05 * remaining, THEME.board.spark);
        out.push(spark.outlined(0.018 * remaining, THEME.board.crate_side).into());
    }
}

/// Draws a ripple, and a circle of drops that fly outward in arcs.
fn draw_splash(centre: Pos2, done: f32, out: &mut Vec<Shape>) {
    const DROP_COUNT: u8 = 14;
    /// The fractional parts of its multiples look random.
    const GOLDEN_RATIO: f32 = 0.618;
    let colours = &THEME.board;
    let remaining = 1.0 - done;

    let ripple_radius = 0.45 + 0.5 * easing::cubic_out(done);
    let ripple_width = 0.1 * remaining * remaining;
    out.push(RoundedRect::ring(centre, ripple_radius, ripple_width, colours.pit_wave).into());

    for index in (0..DROP_COUNT).map(f32::from) {
        let strength = 0.6 + 0.4 * (index * GOLDEN_RATIO).fract();
        let direction = Vec2::angled(index * TAU / f32::from(DROP_COUNT));
        let distance = 0.4 + 0.7 * strength * done;
        let height = 0.75 * strength * (PI * done).sin();
        let place = centre + direction * distance - vec2(0.0, height);
        // In the last third, the drops shrink to nothing.
        let radius = 0.095 * strength * (3.0 * remaining).min(1.0);
        let drop = RoundedRect::disc(place, radius, colours.pit_wave);
        out.push(drop.outlined(0.3 * radius, colours.pit).into());
    }
}

/// Draws a comet that flies in an arc from a plate to a door, and then bursts there.
fn draw_signal(plate: Pos2, door: Pos2, done: f32, out: &mut Vec<Shape>) {
    /// The fraction of the effect during which the comet's head flies.
    const FLIGHT_TIME: f32 = 0.4;
    const DOT_COUNT: u8 = 8;
    let colours = &THEME.board;

    // Dot 0 is the head. Each later dot is smaller, and further behind.
    let arc_height = 0.25 + 0.12 * plate.distance(door);
    for index in (0..DOT_COUNT).rev().map(f32::from) {
        let flown = done / FLIGHT_TIME - 0.06 * index;
        if (0.0..1.0).contains(&flown) {
            let place = plate.lerp(door, flown) - vec2(0.0, arc_height * (PI * flown).sin());
            let dot = RoundedRect::disc(place, 0.14 - 0.014 * index, colours.eye);
            out.push(dot.outlined(0.045, colours.circuit).into());
        }
    }

    let burst = (done - FLIGHT_TIME) / (1.0 - FLIGHT_TIME);
    if burst > 0.0 {
        let side = 0.9 + 0.7 * easing::cubic_out(burst);
        let frame = RoundedRect::square(door, side, 0.25, Color32::TRANSPARENT);
        out.push(frame.outlined(0.14 * (1.0 - burst), colours.circuit).into());
    }
}

/// Draws bursts of confetti in `area`, one after another.
fn draw_fireworks(area: Rect, done: f32, out: &mut Vec<Shape>) {
    /// As fractions of the area's width and height.
    const PLACES: [Vec2; 5] =
        [vec2(0.15, 0.25), vec2(0.85, 0.3), vec2(0.3, 0.8), vec2(0.75, 0.75), vec2(0.5, 0.4)];
    const TIME_BETWEEN_BURSTS: f32 = 0.1;
    const BURST_TIME: f32 = 0.5;
    for (number, place) in (1_u8..).zip(PLACES) {
        let burst_done = (done - TIME_BETWEEN_BURSTS * f32::from(number)) / BURST_TIME;
        if (0.0..1.0).contains(&burst_done) {
            robot::draw_confetti(area.lerp_inside(place), burst_done, out);
        }
    }
}
