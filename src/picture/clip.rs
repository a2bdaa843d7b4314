//! Describes one short animation, such as a move, and computes where the robot and the crates are
//! at any instant of it.

use std::f32::consts::PI;

use emath::{Pos2, vec2};

use super::{
    centre_of,
    robot::{self, Face, RobotEnds},
};
use crate::puzzle::{Cell, Position, Push, Refusal, SessionChange, Transition};

/// In a move that fills a pit, things travel for this fraction of the time. Then the crate sinks.
pub(super) const TRAVEL_TIME: f32 = 0.6;

/// One short animation.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Clip {
    /// Nothing moves.
    Rest(Position),
    /// A move, an undo, or a jump to another position.
    Change(SessionChange),
    /// The robot tries a move from this position, and the move is refused.
    Bump(Position, Refusal),
}

impl Clip {
    /// Returns the position before the clip.
    pub fn start(&self) -> &Position {
        match self {
            Self::Rest(position) | Self::Bump(position, _) => position,
            Self::Change(SessionChange::Moved(transition)) => &transition.from,
            Self::Change(SessionChange::Undone(transition)) => &transition.to,
            Self::Change(SessionChange::Jumped { from, .. }) => from,
        }
    }

    /// Returns the position after the clip.
    pub fn end(&self) -> &Position {
        match self {
            Self::Rest(position) | Self::Bump(position, _) => position,
            Self::Change(SessionChange::Moved(transition)) => &transition.to,
            Self::Change(SessionChange::Undone(transition)) => &transition.from,
            Self::Change(SessionChange::Jumped { to, .. }) => to,
        }
    }
}

/// One instant of a clip.
#[derive(Clone, Copy)]
pub(crate) struct ClipFrame<'a> {
    pub clip: &'a Clip,
    /// Goes from 0 at the clip's start to 1 at its end.
    pub t: f32,
}

/// How far a move has got. An undo is the same move, played backwards.
struct MoveProgress<'a> {
    transition: &'a Transition,
    /// How far the robot has travelled, from 0 to 1.
    travelled: f32,
    /// How far a crate that fills a pit has sunk, from 0 to 1.
    sunk: f32,
}

/// Where a crate is at one instant.
pub(super) struct CratePlacement {
    pub centre: Pos2,
    /// Clockwise, in radians.
    pub tilt: f32,
    /// How far it has sunk into a pit, from 0 to 1.
    pub sunk: f32,
}

impl<'a> ClipFrame<'a> {
    /// Returns where the robot's two ends are.
    pub fn ends(self) -> RobotEnds {
        match self.clip {
            Clip::Rest(position) => robot::ends(position.pose),
            Clip::Change(SessionChange::Moved(transition) | SessionChange::Undone(transition)) => {
                let travelled = self.move_progress().map_or(0.0, |progress| progress.travelled);
                robot::ends_during(transition.sweep, travelled)
            }
            Clip::Change(SessionChange::Jumped { from, to }) => {
                robot::ends_between(from.pose, to.pose, self.t)
            }
            Clip::Bump(_, refusal) => robot::ends_during(refusal.sweep, self.t),
        }
    }

    /// Returns the robot's face. It looks where it is going. At rest, the caller chooses a face.
    pub fn face(self) -> Option<Face> {
        match self.clip {
            Clip::Rest(_) => None,
            Clip::Change(_) => Some(Face::towards(
                robot::ends(self.clip.start().pose),
                robot::centre(self.clip.end().pose),
            )),
            Clip::Bump(..) => Some(Face::Wincing),
        }
    }

    /// Returns 1 while `condition` holds and 0 while it does not. If the clip changes that, the
    /// result fades from one to the other.
    pub(super) fn blend(self, condition: impl Fn(&Position) -> bool) -> f32 {
        let value = |position: &Position| if condition(position) { 1.0 } else { 0.0 };
        emath::lerp(value(self.clip.start())..=value(self.clip.end()), self.t.clamp(0.0, 1.0))
    }

    /// Whether a crate has already sunk into `pit`.
    pub(super) fn is_filled(self, pit: Cell) -> bool {
        !self.drawn_position().has_pit(pit)
    }

    /// Returns where the crate with `index` in reading order is, if there are that many crates.
    pub(super) fn crate_placement(self, index: usize) -> Option<CratePlacement> {
        let cell = self.drawn_position().crates().nth(index)?;
        if let Some(progress) = self.move_progress()
            && let Some(placement) = progress.pushed_crate(cell)
        {
            return Some(placement);
        }
        Some(CratePlacement { centre: centre_of(cell), tilt: 0.0, sunk: 0.0 })
    }

    /// Returns the position whose crates and pits are drawn. For a move, that is the position
    /// before it. Any other clip switches halfway.
    fn drawn_position(self) -> &'a Position {
        if let Some(progress) = self.move_progress() {
            return &progress.transition.from;
        }
        if self.t >= 0.5 { self.clip.end() } else { self.clip.start() }
    }

    /// Returns `None` unless the clip is a move or an undo.
    fn move_progress(self) -> Option<MoveProgress<'a>> {
        match self.clip {
            Clip::Change(SessionChange::Moved(made)) => Some(MoveProgress::new(made, self.t)),
            Clip::Change(SessionChange::Undone(undone)) => {
                Some(MoveProgress::new(undone, 1.0 - self.t))
            }
            Clip::Change(SessionChange::Jumped { .. }) | Clip::Rest(_) | Clip::Bump(..) => None,
        }
    }
}

impl<'a> MoveProgress<'a> {
    fn new(transition: &'a Transition, t: f32) -> Self {
        let fills_pit = transition.pushes().any(|push| push.fills);
        let travel_time = if fills_pit { TRAVEL_TIME } else { 1.0 };
        Self {
            transition,
            travelled: (t / travel_time).min(1.0),
            sunk: ((t - travel_time) / (1.0 - TRAVEL_TIME)).max(0.0),
        }
    }

    /// Returns where the crate that starts at `cell` is, if this move pushes it.
    fn pushed_crate(&self, cell: Cell) -> Option<CratePlacement> {
        let is_turn = self.transition.sweep.pivot.is_some();
        // A turn can hit two crates. It meets the one in the swept corner at once, and the one
        // where it lands a little later.
        let [first_push, second_push] = self.transition.effects.pushes;
        if let Some(push) = first_push
            && push.from == cell
        {
            let t = if is_turn { (self.travelled / 0.55).min(1.0) } else { self.travelled };
            return Some(self.place_crate(push, t));
        }
        if let Some(push) = second_push
            && push.from == cell
        {
            let t =
                if is_turn { ((self.travelled - 0.15) / 0.85).max(0.0) } else { self.travelled };
            return Some(self.place_crate(push, t));
        }
        None
    }

    /// Places a crate that is a fraction `t` through `push`. A crate that is swatted by a turn
    /// leaves the ground, and leans in the direction of its flight.
    fn place_crate(&self, push: Push, t: f32) -> CratePlacement {
        const MAX_HEIGHT: f32 = 0.16;
        const MAX_TILT: f32 = 0.3;
        let is_swatted = self.transition.sweep.pivot.is_some();
        let height = if is_swatted { (PI * t).sin() } else { 0.0 };
        let start = centre_of(push.from);
        let direction = centre_of(push.to) - start;
        CratePlacement {
            centre: start + t * direction - vec2(0.0, MAX_HEIGHT * height),
            tilt: MAX_TILT * height * (direction.x + direction.y),
            sunk: if push.fills { self.sunk } else { 0.0 },
        }
    }
}
