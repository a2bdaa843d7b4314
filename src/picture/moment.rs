//! One instant of what a level is seen to do.

use super::robot::{self, Ends, Face};
use crate::puzzle::{Change, Position, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Act {
    Rest(Position),
    Change(Change),
    /// A move from this position that is tried and refused.
    Bump(Position, Refusal),
}

impl Act {
    /// The position before it and after it.
    pub fn positions(&self) -> [&Position; 2] {
        match self {
            Self::Rest(at) | Self::Bump(at, _) => [at, at],
            Self::Change(Change::Made(made)) => [&made.from, &made.to],
            Self::Change(Change::Undone(made)) => [&made.to, &made.from],
            Self::Change(Change::Leapt { from, to }) => [from, to],
        }
    }
}

/// A fraction `t` of the way through an act.
#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub act: &'a Act,
    pub t: f32,
}

impl Moment<'_> {
    pub fn ends(self) -> Ends {
        match self.act {
            Act::Rest(at) => robot::ends(at.pose),
            Act::Change(Change::Made(made)) => robot::along(made.sweep, self.t),
            Act::Change(Change::Undone(made)) => robot::along(made.sweep, 1.0 - self.t),
            Act::Change(Change::Leapt { from, to }) => robot::between(from.pose, to.pose, self.t),
            Act::Bump(_, refusal) => robot::along(refusal.sweep, self.t),
        }
    }

    /// The robot looks where it is going. At rest it is free to look anywhere.
    pub fn face(self) -> Option<Face> {
        let [from, to] = self.act.positions().map(|position| position.pose);
        match self.act {
            Act::Rest(_) => None,
            Act::Change(_) => Some(Face::towards(robot::ends(from), robot::centre(to))),
            Act::Bump(..) => Some(Face::Wincing),
        }
    }
}
