//! Scores variations by bite and par, and keeps the most promising ones.

use std::ops::ControlFlow;

use super::edits::Comparison;
use crate::{
    generator::{
        anneal::Objective,
        bite_score::{bite_score, min_bite_for},
        searches::SearchBudget,
    },
    job::WorkCounter,
    puzzle::{Cell, Puzzle},
    solver::BiteQuery,
};

/// The score of one move of par. Bite comes first, but it does not rise for ever.
const SCORE_PER_MOVE: i32 = 4;
/// The score that a changed cell costs, so that a change which does nothing is taken back.
const CHANGE_PENALTY: i32 = 1;

/// How hard a level is. Bite counts before par.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hardness {
    /// It is `None` if the original is too big to measure it on many boards.
    pub bite: Option<u32>,
    pub par: u32,
}

/// A level that is harder than the original.
pub(crate) struct Variation {
    pub puzzle: Puzzle,
    pub hardness: Hardness,
    /// The cells that differ from the original, in reading order.
    pub changed_cells: Vec<Cell>,
}

/// A promising board and its rough score.
struct Candidate {
    score: i32,
    puzzle: Puzzle,
}

/// Collects the boards with the highest rough scores.
pub(super) struct VariationObjective<'a> {
    comparison: &'a Comparison<'a>,
    counts_bite: bool,
    max_candidates: usize,
    /// The best first.
    candidates: Vec<Candidate>,
}

impl<'a> VariationObjective<'a> {
    /// An objective that scores par, and bite too if `counts_bite` is set.
    pub fn new(comparison: &'a Comparison<'a>, counts_bite: bool, max_candidates: usize) -> Self {
        Self { comparison, counts_bite, max_candidates, candidates: Vec::new() }
    }

    /// Takes back each change without which `candidate` scores as well. Otherwise the candidates
    /// would be one good idea with thirty idle cells beside it.
    async fn without_idle_changes(
        &mut self,
        mut candidate: Candidate,
        counter: &mut WorkCounter,
    ) -> Candidate {
        for cell in self.comparison.changed_cells(&candidate.puzzle) {
            let puzzle = self.comparison.restored_at(&candidate.puzzle, cell);
            if let Some(score) = self.score(&puzzle, candidate.score, counter).await
                && puzzle.board.plate_door_mismatch()
                    == candidate.puzzle.board.plate_door_mismatch()
            {
                candidate = Candidate { score, puzzle };
            }
        }
        candidate
    }

    fn has_candidate(&self, puzzle: &Puzzle) -> bool {
        self.candidates.iter().any(|candidate| candidate.puzzle == *puzzle)
    }

    /// Measures the candidates in full, and returns those that beat `original`.
    pub async fn into_variations(
        self,
        original: Hardness,
        counter: &mut WorkCounter,
    ) -> Vec<Variation> {
        let mut variations = Vec::new();
        for Candidate { puzzle, .. } in self.candidates {
            let Ok(Some(par)) = SearchBudget::VARIATION.par(&puzzle, counter).await else {
                continue;
            };
            let mut bite = None;
            if original.bite.is_some() {
                bite = SearchBudget::VARIATION.bite(&puzzle, BiteQuery::FULL, counter).await;
            }
            if bite > original.bite || par > original.par {
                let changed_cells = self.comparison.changed_cells(&puzzle);
                variations.push(Variation {
                    puzzle,
                    hardness: Hardness { bite, par },
                    changed_cells,
                });
            }
        }
        variations
    }
}

impl Objective for VariationObjective<'_> {
    async fn score(
        &mut self,
        puzzle: &Puzzle,
        threshold: i32,
        counter: &mut WorkCounter,
    ) -> Option<i32> {
        let par = SearchBudget::VARIATION.par(puzzle, counter).await.ok()??;
        let changes = self.comparison.changed_cells(puzzle).len();
        counter.spend(self.comparison.work()).await;
        let mut score = SCORE_PER_MOVE * par as i32 - CHANGE_PENALTY * changes as i32;
        if self.counts_bite {
            let min = min_bite_for(threshold.saturating_sub(score));
            let query = BiteQuery { min, ..BiteQuery::ESTIMATE };
            score += bite_score(SearchBudget::VARIATION.bite(puzzle, query, counter).await?);
        }
        (score >= threshold).then_some(score)
    }

    async fn accept(
        &mut self,
        puzzle: &mut Puzzle,
        score: i32,
        counter: &mut WorkCounter,
    ) -> ControlFlow<(), i32> {
        let last_kept = self.candidates.get(self.max_candidates - 1);
        if last_kept.is_some_and(|last| score <= last.score) || self.has_candidate(puzzle) {
            return ControlFlow::Continue(score);
        }
        let candidate = Candidate { score, puzzle: puzzle.clone() };
        let candidate = self.without_idle_changes(candidate, counter).await;
        if !self.has_candidate(&candidate.puzzle) {
            let index = self.candidates.partition_point(|other| other.score >= candidate.score);
            self.candidates.insert(index, candidate);
            self.candidates.truncate(self.max_candidates);
        }
        ControlFlow::Continue(score)
    }
}
