//! The anytime search among pieces: a fixed series of searches, called rounds.
//!
//! The early rounds find some solution quickly. The later ones look for a shorter solution, and for
//! a proof that it is the shortest.

use std::sync::Arc;

use super::{
    Budget,
    budget::MAX_WORK,
    pieces::{self, BeamSettings, EstimateWeights, OutOfBudget, ShortestQuery},
};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Move, Position},
};

/// The search that a round runs.
#[derive(Clone, Copy)]
pub(super) enum Algorithm {
    /// Breadth-first search, which proves its result if it finishes.
    Exact,
    /// Beam search, which proves nothing but copes with big levels.
    Beam(BeamSettings),
}

/// One search of the series.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub algorithm: Algorithm,
    pub max_work: u64,
}

impl Round {
    /// The exact search with the whole budget of one search.
    pub const PROOF: Self = Self { algorithm: Algorithm::Exact, max_work: MAX_WORK };

    const fn beam(width: usize, weights: EstimateWeights, max_work: u64) -> Self {
        Self { algorithm: Algorithm::Beam(BeamSettings { width, weights }), max_work }
    }

    /// Whether this is [`Self::PROOF`].
    pub fn is_proof(self) -> bool {
        matches!(self.algorithm, Algorithm::Exact) && self.max_work == MAX_WORK
    }
}

/// Favours putting crates in place early, so that even a narrow beam finds a solution.
const GREEDY: EstimateWeights =
    EstimateWeights { push: 10, travel: 2, delivery: 16, prefers_doors: false };
/// Is close to what the moves really cost, so that a wide beam finds short solutions.
const REALISTIC: EstimateWeights =
    EstimateWeights { push: 5, travel: 2, delivery: 4, prefers_doors: false };
/// Suits levels on which the route over the pits looks short but does not work.
const VIA_DOORS: EstimateWeights =
    EstimateWeights { push: 7, travel: 3, delivery: 8, prefers_doors: true };

/// The series. A small level ends in the first round. Each later round looks only for a solution
/// that is shorter than the best so far.
pub(super) const ROUNDS: [Round; 7] = [
    Round { algorithm: Algorithm::Exact, max_work: 600_000 },
    Round::beam(100, GREEDY, 4_000_000),
    Round::beam(400, VIA_DOORS, 12_000_000),
    Round::PROOF,
    Round::beam(1500, REALISTIC, 30_000_000),
    Round::beam(3000, GREEDY, 50_000_000),
    Round::beam(8000, REALISTIC, MAX_WORK),
];

/// Where [`Round::PROOF`] is in [`ROUNDS`].
const PROOF_INDEX: usize = 3;

/// How many of the rounds to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effort {
    /// The rounds that take a fraction of a second. They find a solution on most levels.
    Quick,
    /// The quick rounds and the whole exact search.
    Proof,
    /// Every round.
    Full,
}

impl Effort {
    /// The rounds to run, in order.
    pub(super) fn rounds(self) -> &'static [Round] {
        match self {
            Self::Quick => &ROUNDS[..PROOF_INDEX],
            Self::Proof => &ROUNDS[..=PROOF_INDEX],
            Self::Full => &ROUNDS,
        }
    }
}

/// Converts the work that one search has done into the progress of its whole series.
#[derive(Clone, Copy)]
pub(crate) struct SearchProgress {
    /// The fraction of the series that comes before this search.
    fraction_before: f32,
    /// The fraction of the series that this search makes up.
    own_fraction: f32,
    max_work: u64,
}

impl SearchProgress {
    /// How much of the series is done, from 0 to 1, when the search has done `work`.
    pub fn fraction_after(self, work: u64) -> f32 {
        let own_progress = (work as f32 / self.max_work.max(1) as f32).min(1.0);
        self.fraction_before + self.own_fraction * own_progress
    }
}

/// The progress of a whole search that is not part of a series.
impl Default for SearchProgress {
    fn default() -> Self {
        Self { fraction_before: 0.0, own_fraction: 1.0, max_work: MAX_WORK }
    }
}

/// One round from one position, ready to run. It borrows nothing, so the solver can answer
/// questions while it runs.
pub(crate) struct RoundSearch {
    pub(super) board: Arc<Board>,
    pub(super) from: Position,
    pub(super) round: Round,
    /// How many rounds from this position count as done once this one has run.
    pub(super) rounds_done: usize,
    /// The length of the best known solution, which this search has to beat.
    pub(super) best_length: Option<u32>,
    /// The part of the solver's budget that is lent to this search.
    pub(super) budget: Budget,
}

/// A finished [`RoundSearch`] and what it found, for the solver to record.
pub(crate) struct SearchResult {
    pub(super) search: RoundSearch,
    pub(super) outcome: RoundOutcome,
}

/// What a round has found.
pub(super) enum RoundOutcome {
    /// The exact search found a shortest solution.
    Shortest(Vec<Move>),
    /// The exact search proved that nothing beats the best known solution. If none is known, the
    /// position is a dead end.
    NoneShorter,
    /// The exact search ran out of budget, but proved that a solution needs this many moves.
    AtLeast(u32),
    /// The beam search found a solution that beats the best known one.
    Shorter(Vec<Move>),
    /// The beam search found nothing.
    Nothing,
}

impl RoundSearch {
    /// The place of this round in the series, for a progress bar.
    pub fn progress(&self) -> SearchProgress {
        let own_fraction = 1.0 / ROUNDS.len() as f32;
        let fraction_before = self.rounds_done.saturating_sub(1) as f32 * own_fraction;
        SearchProgress { fraction_before, own_fraction, max_work: self.budget.work_left() }
    }

    /// Runs the round.
    pub async fn run(mut self, counter: &mut WorkCounter) -> SearchResult {
        let outcome = self.run_algorithm(counter).await;
        SearchResult { search: self, outcome }
    }

    async fn run_algorithm(&mut self, counter: &mut WorkCounter) -> RoundOutcome {
        let Some(board) = self.board.small() else { return RoundOutcome::Nothing };
        let from = &self.from;
        let budget = &mut self.budget;
        let max_moves = match self.best_length {
            Some(length) => length.saturating_sub(1) as usize,
            None => usize::MAX,
        };
        match self.round.algorithm {
            Algorithm::Beam(settings) => {
                match pieces::beam_search(board, from, settings, max_moves, budget, counter).await {
                    Some(moves) => RoundOutcome::Shorter(moves),
                    None => RoundOutcome::Nothing,
                }
            }
            Algorithm::Exact => {
                let query = ShortestQuery { max_moves, ..ShortestQuery::MOVES };
                match pieces::find_shortest(board, from, query, budget, counter).await {
                    Ok(Some(shortest)) => RoundOutcome::Shortest(shortest.moves),
                    Ok(None) => RoundOutcome::NoneShorter,
                    Err(OutOfBudget { at_least }) => RoundOutcome::AtLeast(at_least),
                }
            }
        }
    }
}
