//! The anytime search: rounds that find a solution soon, then shorter ones, and a proof if it fits.

use std::sync::Arc;

use super::{
    Budget,
    budget::MAX_WORK,
    pieces::{self, Beam, Query, Unfinished, Weights},
};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Move, Position},
};

#[derive(Clone, Copy)]
pub(super) enum Method {
    Exact,
    Beam(Beam),
}

#[derive(Clone, Copy)]
pub(super) struct Round {
    pub method: Method,
    /// The most work that it may do.
    pub work: u64,
}

impl Round {
    /// The exact search with all that one search may have.
    pub const PROOF: Self = Self { method: Method::Exact, work: MAX_WORK };

    const fn beam(width: usize, weights: Weights, work: u64) -> Self {
        Self { method: Method::Beam(Beam { width, weights }), work }
    }

    pub fn is_proof(self) -> bool {
        matches!(self.method, Method::Exact) && self.work == MAX_WORK
    }
}

/// Hurries to put crates in place, so that a narrow beam gets through.
const GREEDY: Weights = Weights { push: 10, travel: 2, errand: 16, prefers_doors: false };
/// Near to what the moves really cost, so that a wide beam finds short solutions.
const CAREFUL: Weights = Weights { push: 5, travel: 2, errand: 4, prefers_doors: false };
/// For levels on which the route through the pits is a false lead.
const BY_DOORS: Weights = Weights { push: 7, travel: 3, errand: 8, prefers_doors: true };

/// Small levels end in the first round. Each later one looks only for a shorter solution.
pub(super) const ROUNDS: [Round; 7] = [
    Round { method: Method::Exact, work: 600_000 },
    Round::beam(100, GREEDY, 4_000_000),
    Round::beam(400, BY_DOORS, 12_000_000),
    Round::PROOF,
    Round::beam(1500, CAREFUL, 30_000_000),
    Round::beam(3000, GREEDY, 50_000_000),
    Round::beam(8000, CAREFUL, MAX_WORK),
];

/// How many of the rounds to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    /// A fraction of a second, which is enough for a solution on most levels.
    Quick,
    /// Up to the whole exact search.
    Proof,
    Full,
}

impl Effort {
    pub(super) fn rounds(self) -> &'static [Round] {
        match self {
            Self::Quick => &ROUNDS[..3],
            Self::Proof => &ROUNDS[..4],
            Self::Full => &ROUNDS,
        }
    }
}

/// One round from one position. It borrows nothing, so it can run while the solver is consulted.
pub(crate) struct Search {
    pub(super) board: Arc<Board>,
    pub(super) from: Position,
    pub(super) round: Round,
    /// What `Known::rounds_done` becomes.
    pub(super) rounds_done: usize,
    /// The length of the best known solution, which this has to beat.
    pub(super) best: Option<u32>,
    pub(super) budget: Budget,
}

/// Where one search lies in a series, for a progress bar.
#[derive(Clone, Copy)]
pub(crate) struct SearchProgress {
    before: f32,
    share: f32,
    work: u64,
}

impl SearchProgress {
    /// How much of the series is done, from 0 to 1, when the search has done `work`.
    pub fn after(self, work: u64) -> f32 {
        self.before + self.share * (work as f32 / self.work.max(1) as f32).min(1.0)
    }
}

/// That of a whole search that stands alone.
impl Default for SearchProgress {
    fn default() -> Self {
        Self { before: 0.0, share: 1.0, work: MAX_WORK }
    }
}

/// What a [`Search`] has found, for the solver to record.
pub(crate) struct SearchResult {
    pub(super) search: Search,
    pub(super) outcome: Outcome,
    pub(super) work: u64,
}

pub(super) enum Outcome {
    Shortest(Vec<Move>),
    /// It is proved that nothing beats the best known solution or, if none is known, that there is none.
    NoneShorter,
    /// The exact search has not ended.
    AtLeast(u32),
    /// A solution that beats the best known.
    Shorter(Vec<Move>),
    Nothing,
}

impl Search {
    pub fn progress(&self) -> SearchProgress {
        let step = 1.0 / ROUNDS.len() as f32;
        let before = self.rounds_done.saturating_sub(1) as f32 * step;
        SearchProgress { before, share: step, work: self.budget.work() }
    }

    pub async fn run(self, pace: &mut WorkCounter) -> SearchResult {
        let mut budget = self.budget;
        let outcome = self.find(&mut budget, pace).await;
        SearchResult { work: self.budget.work() - budget.work(), outcome, search: self }
    }

    async fn find(&self, budget: &mut Budget, pace: &mut WorkCounter) -> Outcome {
        let Some(board) = self.board.small() else { return Outcome::Nothing };
        let most_moves = self.best.map_or(usize::MAX, |best| best.saturating_sub(1) as usize);
        match self.round.method {
            Method::Beam(beam) => {
                let moves = pieces::beam(board, &self.from, beam, most_moves, budget, pace).await;
                moves.map_or(Outcome::Nothing, Outcome::Shorter)
            }
            Method::Exact => {
                let query = Query { most_moves, ..Query::MOVES };
                match pieces::shortest(board, &self.from, query, budget, pace).await {
                    Ok(Some(shortest)) => Outcome::Shortest(shortest.moves),
                    Ok(None) => Outcome::NoneShorter,
                    Err(Unfinished { at_least }) => Outcome::AtLeast(at_least),
                }
            }
        }
    }
}
