//! The search on levels with pits, crates, plates and doors.
//!
//! Moves cannot all be undone here, so it runs forward from the robot. [`successors`] asks the rules
//! where a move leads, and [`bfs`] is the search. It serves [`shortest`], the [`table`] of every
//! position, the [`layers`] that are shown, and the [`beam`] for levels that are too big.

mod beam;
mod bfs;
mod cell_distances;
mod crate_paths;
mod estimate;
mod layers;
mod nodes;
mod poses;
mod route;
mod shortest;
mod successors;
mod table;
mod trace;

pub(crate) use self::{
    beam::Beam,
    estimate::Weights,
    layers::Layers,
    shortest::{Query, Shortest, Unfinished},
    table::DistanceTable,
};
use super::{Budget, TooBig};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Move, Position, SmallBoard},
};

/// Calls a generic search with the smallest sets of cells that hold the board, its first argument.
macro_rules! with_smallest_sets {
    ($module:ident::$function:ident($board:expr, $($argument:expr),*)) => {
        match $board.last_cell.row.max($board.last_cell.column) {
            ..8 => $module::$function::<1>($board, $($argument),*).await,
            8..16 => Box::pin($module::$function::<4>($board, $($argument),*)).await,
            _ => Box::pin($module::$function::<16>($board, $($argument),*)).await,
        }
    };
}

/// A shortest solution from `from`, or `None` if there is none.
pub(super) async fn shortest(
    board: &SmallBoard,
    from: &Position,
    query: Query,
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<Option<Shortest>, Unfinished> {
    with_smallest_sets!(shortest::shortest(board, from, query, budget, pace))
}

/// Some solution of at most `most_moves`. `None` proves nothing.
pub(super) async fn beam(
    board: &SmallBoard,
    from: &Position,
    beam: Beam,
    most_moves: usize,
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Option<Vec<Move>> {
    with_smallest_sets!(beam::beam(board, from, beam, most_moves, budget, pace))
}

/// The moves to go from every position that can be reached from `from`.
pub(super) async fn table(
    small: &SmallBoard,
    board: &Board,
    from: &Position,
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<DistanceTable, TooBig> {
    with_smallest_sets!(table::table(small, board, from, budget, pace))
}

/// The search from the first of `positions`, as it is seen in the layout of each.
pub(super) async fn layers(
    small: &SmallBoard,
    board: &Board,
    positions: &[Position],
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<Layers, TooBig> {
    with_smallest_sets!(layers::layers(small, board, positions, budget, pace))
}
