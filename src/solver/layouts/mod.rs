//! The search on levels with pits, crates, plates and doors.
//!
//! Moves cannot all be undone here, so it runs forward from the robot. [`terrain`] states the step,
//! [`frontier`] runs it, and the rest are its uses: a shortest way, the whole [`field`], and the
//! [`layers`] that are shown.

mod bits;
mod field;
mod frontier;
mod layers;
mod terrain;

use self::{bits::Poses, frontier::Frontier, terrain::Terrain};
pub(crate) use self::{field::Field, layers::Layers};
use super::{Budget, TooBig};
use crate::{
    job::Pace,
    puzzle::{Board, Move, Position, Tricks},
};

/// Calls the instance of a generic `async fn` whose square is the smallest that holds `$board`.
macro_rules! fitted {
    ($board:expr, $function:ident($($argument:expr),*)) => {
        match $board.width().max($board.height()) {
            ..=8 => $function::<1>($($argument),*).await,
            9..=16 => Box::pin($function::<4>($($argument),*)).await,
            _ => Box::pin($function::<16>($($argument),*)).await,
        }
    };
}
use fitted;

/// What a search is asked.
#[derive(Clone, Copy)]
pub(crate) struct Query {
    pub forbidden: Tricks,
    /// A longer way counts as none.
    pub most_moves: usize,
    pub wants_moves: bool,
}

impl Query {
    pub const PAR: Self =
        Self { forbidden: Tricks::NONE, most_moves: usize::MAX, wants_moves: false };
    pub const MOVES: Self = Self { wants_moves: true, ..Self::PAR };
}

/// The length of a shortest way, and its moves if they were wanted.
pub(crate) type Found = Option<(u32, Vec<Move>)>;

pub(crate) async fn shortest(
    board: &Board,
    from: &Position,
    query: Query,
    budget: &mut Budget,
    pace: &mut Pace,
) -> Result<Found, TooBig> {
    fitted!(board, shortest_in(board, from, query, budget, pace))
}

/// No way is shorter than that of a robot alone with the walls. So a search for a way of at most
/// `bound` moves may leave out every pose that is too far from a goal even then. It is tried with
/// tight bounds first, for as long as that is much the cheaper.
async fn shortest_in<const N: usize>(
    board: &Board,
    from: &Position,
    query: Query,
    budget: &mut Budget,
    pace: &mut Pace,
) -> Result<Found, TooBig> {
    let terrain = Terrain::<N>::new(board, query.forbidden);
    // By number of moves: the poses from which a robot alone wins in so many.
    let mut within = Vec::with_capacity(32);
    let mut poses = terrain.winning;
    while within.last() != Some(&poses) {
        within.push(poses);
        poses = terrain.spread_alone(poses);
    }
    let start = Poses::single(from.pose);
    let Some(least) = within.iter().position(|&poses| !(poses & start).is_empty()) else {
        return Ok(None);
    };
    let (mut frontier, mut slack, mut last_work) = (Frontier::new(terrain), 0_usize, 0);
    loop {
        let bound = least.saturating_add(slack).min(query.most_moves);
        frontier.begin(from);
        while frontier.win.is_none() && !frontier.is_over() && frontier.depth() < bound {
            frontier.allowed = within[(bound - frontier.depth() - 1).min(within.len() - 1)];
            frontier.advance(true, budget, pace).await?;
        }
        if frontier.win.is_some() {
            let moves = if query.wants_moves { frontier.trace() } else { Some(Vec::new()) };
            return Ok(moves.map(|moves| (frontier.depth() as u32, moves)));
        }
        if bound == query.most_moves || frontier.is_over() && frontier.left_out.is_empty() {
            return Ok(None);
        }
        let pays = slack < 4 || frontier.work > 3 * last_work && frontier.work > 100;
        (slack, last_work) = (if pays { 2 * slack + 2 } else { usize::MAX }, frontier.work);
    }
}
