//! Generates puzzles in which the robot's shape matters, by simulated annealing.
//!
//! A [`Recipe`] gives a level of a chosen difficulty, [`ExtremeSearch`] looks for the level of a
//! size with the largest par, detour or bite, and [`find_variations`] changes an author's own board.
//! All three run the one annealer in [`anneal`], each with its own score and its own edits.
//!
//! All arithmetic is on integers and all effort is counted in steps, so a seed gives the same puzzle
//! on every machine.

mod anneal;
mod bite_score;
mod difficulty;
mod edit;
mod endless;
// Only the command line uses this search, and it needs threads.
#[cfg(not(target_arch = "wasm32"))]
mod extreme;
mod level_objective;
mod limits;
mod maze_edits;
mod maze_objective;
mod piece_edits;
mod requirements;
mod scorer;
mod searches;
mod shortfall;
mod simplify;
mod tidy;
mod variations;

pub(crate) use difficulty::Difficulty;
pub(crate) use endless::Recipe;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use extreme::ExtremeSearch;
pub(crate) use limits::Limits;
pub(crate) use requirements::{Requirement, Requirements, TileKind, TileMix};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use scorer::Goal;
pub(crate) use shortfall::Shortfall;
pub(crate) use variations::{
    BadOriginal, Hardness, Variation, VariationEffort, VariationQuery, best_distinct,
    find_variations,
};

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
