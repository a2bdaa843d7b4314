//! A shortest way to a goal.

use std::iter;

use crate::puzzle::{Move, Pose};

/// One shortest way to a goal. On a level of walls alone, it is the one that the hint shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    start: Pose,
    moves: Vec<Move>,
}

impl Solution {
    pub(crate) fn new(start: Pose, moves: Vec<Move>) -> Self {
        Self { start, moves }
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The pose before the first move, and then the pose after each.
    pub fn poses(&self) -> impl Iterator<Item = Pose> + '_ {
        let after_each = self.moves.iter().scan(self.start, |pose, &step| {
            *pose = pose.after(step);
            Some(*pose)
        });
        iter::once(self.start).chain(after_each)
    }
}
