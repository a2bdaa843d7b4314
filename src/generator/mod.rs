//! Finding puzzles in which the robot's shape matters.
//!
//! All arithmetic is on integers and all effort is counted in steps, so a seed gives the same
//! puzzle on every machine.

mod anneal;
mod dice;
mod endless;
mod extreme;
mod harder;
mod tidy;

pub(crate) use anneal::Cost;
pub(crate) use endless::{Difficulty, Recipe};
pub(crate) use extreme::{Hunt, Prize};
pub(crate) use harder::harder;
