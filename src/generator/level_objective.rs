//! Looks for the best finished level by a [`Scorer`].
//!
//! Most boards get only a rough score. One that could be the best so far has its spare pieces
//! removed and its bite measured in full, since a noisy score rewards luck.

use std::ops::ControlFlow;

use super::{
    anneal::Objective,
    scorer::{Evaluation, ScoredPuzzle, Scorer},
    simplify::remove_spare_pieces,
};
use crate::{job::WorkCounter, puzzle::Puzzle, solver::BiteQuery};

/// The objective of one run, with the best boards that it has seen.
pub(super) struct LevelObjective<'a> {
    scorer: &'a Scorer,
    /// The evaluation of the board that was scored last.
    latest: Option<Evaluation>,
    /// The best board that has been finished.
    best: Option<ScoredPuzzle>,
    /// The best board that has a shortfall. It is finished only if nothing better turns up.
    fallback: Option<ScoredPuzzle>,
}

impl<'a> LevelObjective<'a> {
    /// An objective that has seen no board yet.
    pub fn new(scorer: &'a Scorer) -> Self {
        Self { scorer, latest: None, best: None, fallback: None }
    }

    /// The best level of the run, with no spare piece. Returns `None` if no board was solvable.
    pub async fn into_best(mut self, counter: &mut WorkCounter) -> Option<ScoredPuzzle> {
        if let Some(fallback) = self.fallback.take()
            && is_better(&fallback.evaluation, self.best.as_ref())
            && let Some(finished) = self.finish(&fallback.puzzle, counter).await
        {
            finished.keep_if_better(&mut self.best);
        }
        self.best
    }

    /// Removes the spare pieces of `puzzle`, and gives it its exact score.
    async fn finish(&self, puzzle: &Puzzle, counter: &mut WorkCounter) -> Option<ScoredPuzzle> {
        let mut level = remove_spare_pieces(puzzle, self.scorer, counter).await?;
        if self.scorer.wanted_bite().is_some() {
            let exact = self.scorer.evaluate(&level.puzzle, i32::MIN, BiteQuery::FULL, counter);
            level.evaluation = exact.await?;
        }
        Some(level)
    }
}

impl Objective for LevelObjective<'_> {
    async fn score(
        &mut self,
        puzzle: &Puzzle,
        threshold: i32,
        counter: &mut WorkCounter,
    ) -> Option<i32> {
        self.latest = self.scorer.evaluate(puzzle, threshold, BiteQuery::ESTIMATE, counter).await;
        self.latest.as_ref().map(|evaluation| evaluation.score)
    }

    async fn accept(
        &mut self,
        puzzle: &mut Puzzle,
        mut score: i32,
        counter: &mut WorkCounter,
    ) -> ControlFlow<(), i32> {
        let Some(evaluation) = self.latest.take() else { return ControlFlow::Continue(score) };
        if !evaluation.shortfalls.is_empty() {
            if is_better(&evaluation, self.fallback.as_ref()) {
                self.fallback = Some(ScoredPuzzle { puzzle: puzzle.clone(), evaluation });
            }
        } else if is_better(&evaluation, self.best.as_ref())
            && let Some(finished) = self.finish(puzzle, counter).await
        {
            if finished.rank() < evaluation.rank() {
                // Spare pieces or luck gave the board its score. If the run kept that score, it
                // would finish the same board again at every step.
                *puzzle = finished.puzzle.clone();
                score = finished.evaluation.score;
            }
            let best = finished.keep_if_better(&mut self.best);
            if self.scorer.is_perfect(&best.evaluation) {
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(score)
    }
}

fn is_better(evaluation: &Evaluation, than: Option<&ScoredPuzzle>) -> bool {
    than.is_none_or(|other| evaluation.rank() > other.rank())
}
