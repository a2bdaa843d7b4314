//! Finding puzzles in which the robot's shape matters.
//!
//! All arithmetic is on integers and all effort is counted in steps, so a seed gives the same
//! puzzle on every machine.

mod anneal;
mod dice;
mod endless;
mod extreme;
mod harder;
mod order;
mod pieces;
mod tidy;

pub(crate) use anneal::Cost;
pub(crate) use endless::{Difficulty, Recipe};
pub(crate) use extreme::{Hunt, Prize};
pub(crate) use harder::harder;
pub(crate) use order::{Kind, Mix, Order, Shortfall};

use crate::puzzle::Puzzle;

/// A level that was made to order.
#[derive(Clone, Debug)]
pub(crate) struct Made {
    pub puzzle: Puzzle,
    /// Empty if it is all that was asked for.
    pub shortfalls: Vec<Shortfall>,
}

impl Made {
    /// What is left when no search found anything.
    fn empty(width: i32, height: i32, order: Order) -> Self {
        let shortfalls = order.wishes().into_iter().map(Shortfall::Unmet).collect();
        Self { puzzle: Puzzle::open(width, height), shortfalls }
    }
}
