//! A solution: the moves that lead to a goal, and a proved lower bound on their number.

use std::iter;

use crate::puzzle::{Move, Pose};

/// Moves that lead to a goal. On a level of walls alone, they are the ones that the hint shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    start: Pose,
    moves: Vec<Move>,
    at_least: u32,
}

impl Solution {
    /// A solution from `start`, where it is proved that none has fewer than `at_least` moves.
    pub(crate) fn new(start: Pose, moves: Vec<Move>, at_least: u32) -> Self {
        Self { start, moves, at_least }
    }

    /// A solution from `start` that is proved to be a shortest one.
    #[inline]
    pub(crate) fn optimal(start: Pose, moves: Vec<Move>) -> Self {
        Self { start, at_least: moves.len() as u32, moves }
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

    /// It is proved that no solution has fewer moves than this.
    pub fn at_least(&self) -> u32 {
        self.at_least
    }

    /// Whether it is proved that no solution is shorter than this one.
    pub fn is_optimal(&self) -> bool {
        self.at_least as usize == self.moves.len()
    }
}
