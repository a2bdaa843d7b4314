//! Generates puzzles in which the robot's shape matters, by simulated annealing.
//!
//! A [`Recipe`] gives a level of a chosen difficulty, [`ExtremeSearch`] looks for the longest level
//! of a size, and [`mod@harder`] changes an author's own board. All arithmetic is on integers and all
//! effort is counted in steps, so a seed gives the same puzzle on every machine.

mod anneal;
mod cooling;
mod difficulty;
mod endless;
// Only the command line uses this search, and it needs threads.
#[cfg(not(target_arch = "wasm32"))]
mod extreme;
mod harder;
mod pieces;
mod requirements;
mod shortfall;
mod tidy;

pub(crate) use anneal::MazeLengths;
pub(crate) use difficulty::Difficulty;
pub(crate) use endless::Recipe;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use extreme::{ExtremeSearch, Objective};
pub(crate) use harder::make_harder;
pub(crate) use requirements::{Requirements, TileKind, TileMix};
pub(crate) use shortfall::Shortfall;

use crate::puzzle::Puzzle;

/// A generated puzzle, and how it differs from what was asked for.
#[derive(Clone, Debug)]
pub(crate) struct GeneratedPuzzle {
    pub puzzle: Puzzle,
    /// It is empty if the puzzle is all that was asked for.
    pub shortfalls: Vec<Shortfall>,
}

impl GeneratedPuzzle {
    /// An empty board that meets none of `requirements`, for when no search has found anything.
    fn empty(width: i32, height: i32, requirements: Requirements) -> Self {
        let shortfalls = requirements.list().into_iter().map(Shortfall::Unmet).collect();
        Self { puzzle: Puzzle::empty(width, height), shortfalls }
    }
}
