//! The solver, and what is measured with it.
//!
//! [`Solver`] answers for any position within a [`Budget`]. It has a search for [`walls`] alone, and
//! one among [`pieces`], which takes what a piece does from the rules in `puzzle`.

mod astray;
mod budget;
mod cache;
pub(crate) mod clue;
mod load;
mod measures;
mod needs;
mod once;
mod pieces;
mod rounds;
mod solution;
mod solve;
mod walls;

pub(crate) use astray::astray;
pub use budget::TooBig;
pub(crate) use budget::{Budget, PackBudget};
pub(crate) use cache::Answer;
pub(crate) use load::Load;
pub(crate) use measures::Measures;
pub(crate) use needs::{PieceGroup, idle_pieces, needed_tricks};
pub(crate) use once::{par, solve};
pub(crate) use pieces::{DistanceTable, Layers, Query, Shortest};
pub(crate) use rounds::{Effort, SearchProgress, SearchResult};
pub use solution::Solution;
pub use solve::Solver;
pub(crate) use walls::{MazeDistances, TiledBfs, WalkDistances, par as maze_par, walk_length};

#[cfg(test)]
mod tests;
