//! Simulated annealing for levels with pits, crates, plates and doors.
//!
//! A run applies one random [`mutation`] after another, and the [`scorer`] rates each board. A board
//! that could be the best so far has its spare pieces removed ([`simplify`]) and is rated again, so
//! the best board is always a finished level.

mod mutation;
mod scorer;
mod simplify;

use self::{
    mutation::MutablePuzzle,
    scorer::{Evaluation, EvaluationRank},
    simplify::remove_spare_pieces,
};
pub(super) use self::{
    scorer::{PieceObjective, Scorer},
    simplify::remove_spare_walls,
};
use super::cooling::Cooling;
use crate::{job::WorkCounter, puzzle::Puzzle, rng::SeededRng};

/// The most crates in a generated level. Players like a level less the more crates it has.
pub(super) const MAX_CRATES: usize = 3;

/// The settings of one annealing run.
pub(super) struct PieceAnnealing<'a> {
    pub scorer: &'a Scorer,
    pub width: i32,
    pub height: i32,
    /// Whether the robot starts at the top left, with one goal at the bottom right.
    pub classic: bool,
    pub max_crates: usize,
    /// How many mutations to try.
    pub steps: u64,
    /// The run ends early once the total of its work counter passes this.
    pub max_total_work: u64,
    pub cooling: Cooling,
    /// Is called now and then with the number of steps since its last call.
    pub report_steps: &'a (dyn Fn(u64) + Sync),
}

/// A puzzle and the scorer's evaluation of it.
pub(super) struct ScoredPuzzle {
    pub puzzle: Puzzle,
    pub evaluation: Evaluation,
}

impl ScoredPuzzle {
    /// The key by which puzzles are compared. The greater is the better.
    pub fn rank(&self) -> EvaluationRank {
        self.evaluation.rank()
    }
}

impl PieceAnnealing<'_> {
    /// Returns the best level that the run has seen, with no spare piece. Returns `None` if no board
    /// was solvable.
    pub async fn run(
        &self,
        rng: &mut SeededRng,
        counter: &mut WorkCounter,
    ) -> Option<ScoredPuzzle> {
        let scorer = self.scorer;
        let mut working = MutablePuzzle::new(
            self.width,
            self.height,
            self.classic,
            scorer.requirements,
            self.max_crates,
            rng,
        );
        let mut current = scorer.evaluate(&working.puzzle, i32::MIN, counter).await?;
        // The fallback is the best board that does not meet all requirements.
        let mut fallback = working.puzzle.clone();
        let mut fallback_rank = current.rank();
        let mut best: Option<ScoredPuzzle> = None;
        for step in 0..self.steps {
            if counter.total() > self.max_total_work {
                break;
            }
            (self.report_steps)(1);
            let mut mutation = working.propose(rng);
            // The threshold is drawn first, so that the scorer can stop as soon as a board misses it.
            let threshold = current.score - self.draw_accepted_loss(step, rng);
            working.apply_or_undo(&mut mutation);
            let Some(evaluation) = scorer.evaluate(&working.puzzle, threshold, counter).await
            else {
                working.apply_or_undo(&mut mutation);
                continue;
            };
            current = evaluation;
            if !current.unmet.is_empty() {
                if current.rank() > fallback_rank {
                    fallback = working.puzzle.clone();
                    fallback_rank = current.rank();
                }
            } else if best.as_ref().is_none_or(|best| current.rank() > best.rank())
                && let Some(simplified) =
                    remove_spare_pieces(&working.puzzle, scorer, counter).await
            {
                if simplified.rank() < current.rank() {
                    // The spare pieces gave the board its score. If the run kept them, it would
                    // simplify the same board again at every step.
                    working.puzzle = simplified.puzzle.clone();
                    current = simplified.evaluation.clone();
                }
                if scorer.is_perfect(&keep_better(&mut best, simplified).evaluation) {
                    break;
                }
            }
        }
        if best.as_ref().is_none_or(|best| best.rank() < fallback_rank)
            && let Some(simplified) = remove_spare_pieces(&fallback, scorer, counter).await
        {
            keep_better(&mut best, simplified);
        }
        best
    }

    /// Draws the greatest loss of score that is accepted at `step`.
    fn draw_accepted_loss(&self, step: u64, rng: &mut SeededRng) -> i32 {
        let temperature = self.cooling.temperature(step, self.steps);
        // The temperature and the random number are both in 256ths.
        (temperature * u64::from(rng.exponential()) / (256 * 256)) as i32
    }
}

/// Replaces `best` if `candidate` ranks higher, and returns the one that is kept.
pub(super) fn keep_better(
    best: &mut Option<ScoredPuzzle>,
    candidate: ScoredPuzzle,
) -> &ScoredPuzzle {
    match best.take() {
        Some(earlier) if earlier.rank() >= candidate.rank() => best.insert(earlier),
        _ => best.insert(candidate),
    }
}
