//! The solver, and the figures that are measured with it.
//!
//! [`Solver`] answers for any position within a [`Budget`]. It uses the search in [`walls`] for a
//! maze (a board of walls alone), and the one in [`pieces`] for a board with pits, crates, planks,
//! plates or doors.

mod answer;
mod astray;
mod bite;
mod budget;
mod cache;
pub(crate) mod clue;
mod load;
mod measures;
mod near_miss;
mod needs;
mod one_shot;
mod pieces;
mod rounds;
mod solution;
mod solution_count;
mod solve;
mod walls;

pub(crate) use answer::Answer;
pub(crate) use astray::astray;
pub(crate) use bite::{BiteQuery, MAX_BITE};
pub use budget::TooBig;
pub(crate) use budget::{Budget, PackBudget};
pub(crate) use load::Load;
pub(crate) use measures::Measures;
pub(crate) use near_miss::{Opening, Openings};
pub(crate) use needs::{PieceGroup, idle_pieces, needed_tricks};
pub(crate) use one_shot::{par, solve};
pub(crate) use pieces::{
    DistanceTable, LayerFigures, SearchLayers, ShortestQuery, ShortestSolution,
};
pub(crate) use rounds::{Effort, SearchProgress, SearchResult};
pub use solution::Solution;
pub use solve::Solver;
pub(crate) use walls::{BlockBfs, MazeDistances, WalkDistances, par as maze_par, walk_length};

#[cfg(test)]
mod tests;
