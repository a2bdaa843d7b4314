//! Solves levels with pits, crates, plates and doors.
//!
//! A push cannot be undone, so the search runs forward from the robot. [`bfs`] is that search, and
//! [`successors`] gets its moves from the rules. It is used to find the [`shortest`] solution, to
//! build the [`table`] of every position, to record [`layers`] for playback, and by the [`beam`]
//! search for levels that are too big.
//!
//! A *layout* is where the crates are and which pits are open. A *position* is a layout and the
//! robot's pose. The parameter `N` is the number of `u64`s in a set of cells.

mod beam;
mod bfs;
mod cell_distances;
mod crate_paths;
mod edges;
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
    beam::BeamSettings,
    estimate::EstimateWeights,
    layers::{LayerFigures, SearchLayers},
    shortest::{OutOfBudget, ShortestQuery, ShortestSolution},
    table::DistanceTable,
};
use super::{Budget, TooBig};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Move, Position, SmallBoard},
};

/// Calls a generic search with the smallest `N` whose sets of cells hold the board, which is the
/// first argument. The futures for large `N` are boxed, so that they do not enlarge the common one.
macro_rules! with_smallest_sets {
    ($module:ident::$function:ident($board:expr, $($argument:expr),*)) => {
        match $board.last_cell.row.max($board.last_cell.column) {
            ..8 => $module::$function::<1>($board, $($argument),*).await,
            8..16 => Box::pin($module::$function::<4>($board, $($argument),*)).await,
            _ => Box::pin($module::$function::<16>($board, $($argument),*)).await,
        }
    };
}

/// Finds a shortest solution from `from` that meets `query`. Returns `None` if there is none.
pub(super) async fn find_shortest(
    board: &SmallBoard,
    from: &Position,
    query: ShortestQuery,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<Option<ShortestSolution>, OutOfBudget> {
    with_smallest_sets!(shortest::find_shortest(board, from, query, budget, counter))
}

/// Looks for any solution of at most `max_moves`. A result of `None` proves nothing.
pub(super) async fn beam_search(
    board: &SmallBoard,
    from: &Position,
    settings: BeamSettings,
    max_moves: usize,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Option<Vec<Move>> {
    with_smallest_sets!(beam::beam_search(board, from, settings, max_moves, budget, counter))
}

/// Computes the moves to go from every position that can be reached from `from`.
pub(super) async fn build_table(
    small_board: &SmallBoard,
    board: &Board,
    from: &Position,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<DistanceTable, TooBig> {
    with_smallest_sets!(table::build_table(small_board, board, from, budget, counter))
}

/// Records the search from the first of `positions`, for playback in the layout of each of them.
pub(super) async fn record_layers(
    small_board: &SmallBoard,
    board: &Board,
    positions: &[Position],
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<SearchLayers, TooBig> {
    with_smallest_sets!(layers::record_layers(small_board, board, positions, budget, counter))
}
