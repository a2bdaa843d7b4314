//! Finding puzzles in which the robot's shape matters.
//!
//! All arithmetic is on integers and all effort is counted in steps, so a seed gives the same
//! puzzle on every machine.

mod anneal;
mod endless;
mod extreme;
mod harder;
mod pieces;
mod requirements;
mod rng;
mod tidy;

pub(crate) use anneal::Cost;
pub(crate) use endless::{Difficulty, Recipe};
pub(crate) use extreme::{ExtremeSearch, Objective};
pub(crate) use harder::harder;
pub(crate) use requirements::{Requirements, Shortfall, TileKind, TileMix};

use crate::puzzle::Puzzle;

/// A level that was made to order.
#[derive(Clone, Debug)]
pub(crate) struct GeneratedPuzzle {
    pub puzzle: Puzzle,
    /// Empty if it is all that was asked for.
    pub shortfalls: Vec<Shortfall>,
}

impl GeneratedPuzzle {
    /// What is left when no search found anything.
    fn empty(width: i32, height: i32, order: Requirements) -> Self {
        let shortfalls = order.wishes().into_iter().map(Shortfall::Unmet).collect();
        Self { puzzle: Puzzle::empty(width, height), shortfalls }
    }
}
