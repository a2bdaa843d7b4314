//! One instant of what a level is seen to do.

use std::f32::consts::PI;

use emath::{Pos2, vec2};

use super::{
    centre_of,
    robot::{self, Face, RobotEnds},
};
use crate::puzzle::{Cell, Position, Refusal, SessionChange, Transition};

/// Of a move that fills a pit, the share in which things travel. In the rest, the crate sinks.
pub(super) const TRAVEL: f32 = 0.6;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Clip {
    Rest(Position),
    Change(SessionChange),
    /// A move from this position that is tried and refused.
    Bump(Position, Refusal),
}

impl Clip {
    /// The position before it and after it.
    pub fn positions(&self) -> [&Position; 2] {
        match self {
            Self::Rest(at) | Self::Bump(at, _) => [at, at],
            Self::Change(SessionChange::Made(made)) => [&made.from, &made.to],
            Self::Change(SessionChange::Undone(made)) => [&made.to, &made.from],
            Self::Change(SessionChange::Leapt { from, to }) => [from, to],
        }
    }
}

/// A fraction `t` of the way through an act.
#[derive(Clone, Copy)]
pub(crate) struct ClipFrame<'a> {
    pub clip: &'a Clip,
    pub t: f32,
}

impl<'a> ClipFrame<'a> {
    /// If the act is a move, forwards or backwards: how far it has travelled, and how far sunk.
    fn progress(self) -> Option<(&'a Transition, f32, f32)> {
        let (made, t) = match self.clip {
            Clip::Change(SessionChange::Made(made)) => (made, self.t),
            Clip::Change(SessionChange::Undone(made)) => (made, 1.0 - self.t),
            _ => return None,
        };
        let travel = if made.pushes().any(|push| push.fills) { TRAVEL } else { 1.0 };
        Some((made, (t / travel).min(1.0), ((t - travel) / (1.0 - TRAVEL)).max(0.0)))
    }

    /// From 0 to 1 as `is_so` becomes true of the position, and back.
    pub(super) fn blend(self, is_so: impl Fn(&Position) -> bool) -> f32 {
        let [before, after] =
            self.clip.positions().map(|position| f32::from(u8::from(is_so(position))));
        emath::lerp(before..=after, self.t.clamp(0.0, 1.0))
    }

    /// The position whose crates and pits are drawn. A move is drawn from its beginning.
    fn base(self) -> &'a Position {
        self.progress()
            .map_or(self.clip.positions()[usize::from(self.t >= 0.5)], |(made, ..)| &made.from)
    }

    pub(super) fn is_plugged(self, pit: Cell) -> bool {
        !self.base().has_pit(pit)
    }

    /// Where a crate is, how it is tilted, and how far it has sunk.
    pub(super) fn crate_at(self, index: usize) -> Option<(Pos2, f32, f32)> {
        let cell = self.base().crates().nth(index)?;
        let Some((made, travelled, sunk)) = self.progress() else {
            return Some((centre_of(cell), 0.0, 0.0));
        };
        let Some((stroke, push)) = made
            .effects
            .pushes
            .into_iter()
            .enumerate()
            .find_map(|(stroke, push)| Some((stroke, push.filter(|push| push.from == cell)?)))
        else {
            return Some((centre_of(cell), 0.0, 0.0));
        };
        // A swinging end meets the corner's crate at once, and the landing's a little later.
        let t = match (made.sweep.pivot, stroke) {
            (None, _) => travelled,
            (Some(_), 0) => (travelled / 0.55).min(1.0),
            (Some(_), _) => ((travelled - 0.15) / 0.85).max(0.0),
        };
        // A swatted crate leaves the ground, and leans the way that it flies.
        let air = if made.sweep.pivot.is_some() { (PI * t).sin() } else { 0.0 };
        let way = centre_of(push.to) - centre_of(cell);
        let centre = centre_of(cell) + t * way - vec2(0.0, 0.16 * air);
        Some((centre, 0.3 * air * (way.x + way.y), if push.fills { sunk } else { 0.0 }))
    }

    pub fn ends(self) -> RobotEnds {
        match self.clip {
            Clip::Rest(at) => robot::ends(at.pose),
            Clip::Change(SessionChange::Made(made) | SessionChange::Undone(made)) => {
                robot::along(made.sweep, self.progress().map_or(0.0, |(_, t, _)| t))
            }
            Clip::Change(SessionChange::Leapt { from, to }) => {
                robot::between(from.pose, to.pose, self.t)
            }
            Clip::Bump(_, refusal) => robot::along(refusal.sweep, self.t),
        }
    }

    /// The robot looks where it is going. At rest it is free to look anywhere.
    pub fn face(self) -> Option<Face> {
        let [from, to] = self.clip.positions().map(|position| position.pose);
        match self.clip {
            Clip::Rest(_) => None,
            Clip::Change(_) => Some(Face::towards(robot::ends(from), robot::centre(to))),
            Clip::Bump(..) => Some(Face::Wincing),
        }
    }
}
