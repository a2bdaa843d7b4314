//! The exact search for a shortest solution.

use super::bfs::{Bfs, Until};
use crate::{
    job::WorkCounter,
    puzzle::{Move, Position, SmallBoard, Tricks},
    solver::Budget,
};

/// What an exact search is asked.
#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub forbidden: Tricks,
    /// A longer solution counts as none.
    pub most_moves: usize,
    pub wants_moves: bool,
}

impl Query {
    pub const PAR: Self =
        Self { forbidden: Tricks::NONE, most_moves: usize::MAX, wants_moves: false };
    pub const MOVES: Self = Self { wants_moves: true, ..Self::PAR };
}

/// A shortest solution.
pub(crate) struct Shortest {
    pub length: u32,
    /// Empty unless they were wanted.
    pub moves: Vec<Move>,
}

/// The search has run out of its budget.
pub(crate) struct Unfinished {
    /// It has proved that no solution is shorter.
    pub at_least: u32,
}

pub(super) async fn shortest<const N: usize>(
    board: &SmallBoard,
    from: &Position,
    query: Query,
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<Option<Shortest>, Unfinished> {
    let mut bfs = Bfs::<N>::new(board, query.forbidden);
    budget.deduct(bfs.set_up_work() as u64);
    let result = deepen(&mut bfs, from, query, budget, pace).await;
    bfs.recycle();
    result
}

/// A search for a solution within a tight bound leaves out most positions. So tight bounds are
/// tried first, for as long as that is much the cheaper.
async fn deepen<const N: usize>(
    bfs: &mut Bfs<N>,
    from: &Position,
    query: Query,
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<Option<Shortest>, Unfinished> {
    let Some(least) = bfs.lower_bound(from) else { return Ok(None) };
    let mut at_least = least;
    let mut slack: usize = 1;
    let mut last_size = 0;
    while at_least <= query.most_moves {
        let bound = least.saturating_add(slack).min(query.most_moves);
        bfs.begin(from);
        if bfs.run(Until::WinWithin(bound), budget, pace).await.is_err() {
            return Err(Unfinished { at_least: at_least.max(bfs.depth()) as u32 });
        }
        if bfs.win.is_some() {
            let moves = if query.wants_moves { bfs.trace() } else { None };
            return Ok(Some(Shortest {
                length: bfs.depth() as u32,
                moves: moves.unwrap_or_default(),
            }));
        }
        if bfs.is_complete_within(bound) {
            break;
        }
        at_least = bound + 1;
        let size = bfs.entries.len();
        let bounds_pay = slack == 1 || size > 3 * last_size && size > 20;
        slack = if bounds_pay { slack.saturating_mul(2).saturating_add(1) } else { usize::MAX };
        last_size = size;
    }
    Ok(None)
}
