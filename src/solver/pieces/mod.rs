//! Solves levels with pieces.
//!
//! A push cannot be undone, so the search runs forward from the robot. [`bfs`] is that search, and
//! [`successors`] gets its moves from the rules. It is used to find the [`shortest`] solution, to
//! build the [`table`] of every position, to record [`layers`] for playback, and by the [`beam`]
//! search for levels that are too big.
//!
//! A *layout* is where the crates and planks are and which pits are open. A *position* is a layout and the
//! robot's pose. The parameter `N` is the number of `u64`s in a set of cells, and `P` is 2 if the
//! layouts have room for planks and 0 if not.

mod beam;
mod bfs;
mod cell_distances;
mod crate_paths;
mod edges;
mod estimate;
mod layers;
mod nodes;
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
    table::{DistanceTable, TablePosition},
};
use super::{Budget, TooBig};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Move, Position, SmallBoard},
};

/// Calls a generic search with the smallest layouts that hold `$position` on its board, which is the
/// first argument. The futures for large layouts are boxed, so that they do not enlarge the common one.
macro_rules! with_smallest_sets {
    ($position:expr, $module:ident::$function:ident($board:expr, $($argument:expr),*)) => {{
        let last_index = $board.last_cell.row.max($board.last_cell.column);
        let has_planks = !$position.layout().planks().is_empty();
        match (last_index, has_planks) {
            (..8, false) => $module::$function::<1, 0>($board, $($argument),*).await,
            (..8, true) => $module::$function::<1, 2>($board, $($argument),*).await,
            (8..16, false) => Box::pin($module::$function::<4, 0>($board, $($argument),*)).await,
            (8..16, true) => Box::pin($module::$function::<4, 2>($board, $($argument),*)).await,
            (_, false) => Box::pin($module::$function::<16, 0>($board, $($argument),*)).await,
            (_, true) => Box::pin($module::$function::<16, 2>($board, $($argument),*)).await,
        }
    }};
}

/// Finds a shortest solution from `from` that meets `query`. Returns `None` if there is none.
pub(super) async fn find_shortest(
    board: &SmallBoard,
    from: &Position,
    query: ShortestQuery,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<Option<ShortestSolution>, OutOfBudget> {
    with_smallest_sets!(from, shortest::find_shortest(board, from, query, budget, counter))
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
    with_smallest_sets!(from, beam::beam_search(board, from, settings, max_moves, budget, counter))
}

/// Computes the moves to go from every position that can be reached from `from`.
pub(super) async fn build_table(
    small_board: &SmallBoard,
    board: &Board,
    from: &Position,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<DistanceTable, TooBig> {
    with_smallest_sets!(from, table::build_table(small_board, board, from, budget, counter))
}

/// Records the search from the first of `positions`, for playback in the layout of each of them.
pub(super) async fn record_layers(
    small_board: &SmallBoard,
    board: &Board,
    positions: &[Position],
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<SearchLayers, TooBig> {
    with_smallest_sets!(
        positions[0],
        layers::record_layers(small_board, board, positions, budget, counter)
    )
}
