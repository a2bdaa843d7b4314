//! The exact search for a shortest solution among pieces: a breadth-first search that is repeated
//! with a growing bound on the solution's length.

use super::bfs::{PositionBfs, StopCondition};
use crate::{
    job::WorkCounter,
    puzzle::{Move, Position, SmallBoard, Trick, Tricks},
    solver::Budget,
};

/// A looser bound is tried only while each search is more than this many times the one before.
const MIN_GROWTH: usize = 3;
/// A search with no more entries than this is too small for a bound to save anything.
const TINY_SEARCH_ENTRIES: usize = 20;

/// What an exact search has to find.
#[derive(Clone, Copy)]
pub(crate) struct ShortestQuery {
    /// The tricks that the solution may not use.
    pub forbidden: Tricks,
    /// A longer solution does not count.
    pub max_moves: usize,
    /// Whether the moves are needed, or only their number.
    pub wants_moves: bool,
}

impl ShortestQuery {
    /// Asks for the length of a shortest solution.
    pub const PAR: Self =
        Self { forbidden: Tricks::NONE, max_moves: usize::MAX, wants_moves: false };
    /// Asks for the moves of a shortest solution.
    pub const MOVES: Self = Self { wants_moves: true, ..Self::PAR };

    /// Asks for the length of a shortest solution that does not use `trick`.
    pub fn par_without(trick: Trick) -> Self {
        Self { forbidden: Tricks::of(&[trick]), ..Self::PAR }
    }

    /// Asks for the moves of a shortest solution that uses none of `tricks`.
    pub fn moves_without(tricks: Tricks) -> Self {
        Self { forbidden: tricks, ..Self::MOVES }
    }
}

/// A shortest solution that meets a [`ShortestQuery`].
pub(crate) struct ShortestSolution {
    /// The number of moves.
    pub length: u32,
    /// The moves. It is empty unless the query asked for them.
    pub moves: Vec<Move>,
}

/// The search has run out of its budget.
pub(crate) struct OutOfBudget {
    /// It has proved that no solution has fewer moves.
    pub at_least: u32,
}

/// Finds a shortest solution from `from` that meets `query`. Returns `None` if there is none.
pub(super) async fn find_shortest<const N: usize, const P: usize>(
    board: &SmallBoard,
    from: &Position,
    query: ShortestQuery,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<Option<ShortestSolution>, OutOfBudget> {
    let mut bfs = PositionBfs::<N, P>::new(board, query.forbidden);
    budget.deduct(bfs.set_up_work() as u64);
    let result = search_with_growing_bound(&mut bfs, from, query, budget, counter).await;
    bfs.recycle();
    result
}

/// Tries tight bounds on the solution's length first, because they prune most positions. Drops the
/// bound once it no longer saves much.
async fn search_with_growing_bound<const N: usize, const P: usize>(
    bfs: &mut PositionBfs<N, P>,
    from: &Position,
    query: ShortestQuery,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<Option<ShortestSolution>, OutOfBudget> {
    let Some(lower_bound) = bfs.lower_bound(from) else { return Ok(None) };
    let mut at_least = lower_bound;
    // How many moves over the lower bound the next search allows.
    let mut slack: usize = 1;
    let mut previous_size = 0;
    while at_least <= query.max_moves {
        let bound = lower_bound.saturating_add(slack).min(query.max_moves);
        bfs.begin(from);
        if bfs.run(StopCondition::WinWithin(bound), budget, counter).await.is_err() {
            return Err(OutOfBudget { at_least: at_least.max(bfs.depth()) as u32 });
        }
        if bfs.winning_entry.is_some() {
            let moves =
                if query.wants_moves { bfs.trace().unwrap_or_default() } else { Vec::new() };
            return Ok(Some(ShortestSolution { length: bfs.depth() as u32, moves }));
        }
        if bfs.has_pruned_nothing(bound) {
            break;
        }
        at_least = bound + 1;

        let size = bfs.entries.len();
        let is_first_search = slack == 1;
        let grows_fast = size > MIN_GROWTH * previous_size && size > TINY_SEARCH_ENTRIES;
        slack = if is_first_search || grows_fast {
            slack.saturating_mul(2).saturating_add(1)
        } else {
            usize::MAX
        };
        previous_size = size;
    }
    Ok(None)
}
