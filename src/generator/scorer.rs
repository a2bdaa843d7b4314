//! Scores a board by all that was asked of it: its goal, its limits, and the tricks that it needs.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{
    Limits, Shortfall,
    bite_score::{bite_score, min_bite_for},
    difficulty::distance_from_band,
    requirements::{Requirement, Requirements, TileKind},
    searches::SearchBudget,
};
use crate::{
    job::WorkCounter,
    puzzle::{Puzzle, Transition, Tricks, tricks_used},
    solver::{BiteQuery, Load, MAX_BITE, ShortestQuery, ShortestSolution, TooBig, walk_length},
};

/// The work of replaying one move of a solution.
const REPLAY_WORK_PER_MOVE: usize = 16;

/// The score of one move of par, detour or load.
const SCORE_PER_MOVE: i32 = 16;
/// The score that each move of par over the limit costs.
const OVER_PAR_PENALTY: i32 = 4 * SCORE_PER_MOVE;
/// The score that an unmet requirement costs when its trick saves no move.
const UNMET_PENALTY: i32 = 12 * SCORE_PER_MOVE;
/// The most of that penalty that is given back for the moves that the trick saves.
const MAX_PENALTY_REFUND: i32 = 6 * SCORE_PER_MOVE;

/// The figure to make as large as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Par minus the steps that a one-cell piece needs. It is a measure of mazes.
    Detour,
    /// The moves of a shortest solution.
    Par,
    /// The moves that a player who does not think needs to win.
    Bite,
}

impl Goal {
    /// Every goal.
    pub const ALL: [Self; 3] = [Self::Detour, Self::Par, Self::Bite];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Detour => "detour",
            Self::Par => "par",
            Self::Bite => "bite",
        }
    }
}

/// What a board is scored for, besides its requirements and limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    /// The higher this figure is, the better.
    Largest(Goal),
    /// The load should be in this range. Any load in it scores 0, and any other less.
    LoadIn(RangeInclusive<u32>),
}

/// Scores boards against one aim, one set of requirements, and limits.
pub(super) struct Scorer {
    aim: Aim,
    requirements: Vec<Requirement>,
    limits: Limits,
}

/// The score and the figures of a solvable board.
#[derive(Clone, Debug)]
pub(super) struct Evaluation {
    pub score: i32,
    pub par: u32,
    /// It is measured only if it is the aim.
    pub load: Option<u32>,
    /// The requirements and the limits that the board does not meet.
    pub shortfalls: Vec<Shortfall>,
}

/// Orders evaluations. The greater is the better, and no score makes up for a shortfall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct EvaluationRank {
    shortfall_count: Reverse<usize>,
    score: i32,
}

impl Evaluation {
    /// The key by which evaluations are compared.
    pub fn rank(&self) -> EvaluationRank {
        EvaluationRank { shortfall_count: Reverse(self.shortfalls.len()), score: self.score }
    }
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

    /// Puts this into `best` if it ranks higher than what is there, and returns the one that is kept.
    pub fn keep_if_better(self, best: &mut Option<Self>) -> &Self {
        match best.take() {
            Some(earlier) if earlier.rank() >= self.rank() => best.insert(earlier),
            _ => best.insert(self),
        }
    }
}

impl Scorer {
    /// A scorer for boards that should meet `requirements` and `limits`.
    pub fn new(aim: Aim, requirements: Requirements, limits: Limits) -> Self {
        Self { aim, requirements: requirements.list(), limits }
    }

    /// Whether no board could score higher.
    pub fn is_perfect(&self, evaluation: &Evaluation) -> bool {
        let has_only_penalties = matches!(self.aim, Aim::LoadIn(_) | Aim::Largest(Goal::Bite));
        has_only_penalties && evaluation.score == 0 && evaluation.shortfalls.is_empty()
    }

    /// The bite beyond which the score does not rise, or `None` if bite does not count.
    pub fn wanted_bite(&self) -> Option<u32> {
        if self.aim == Aim::Largest(Goal::Bite) {
            return Some(MAX_BITE);
        }
        self.limits.min_bite.filter(|&min| min > 0)
    }

    /// Scores `puzzle`, and measures its bite with the runs of `bite_query` if that counts. Returns
    /// `None` if it is unsolvable or too big, or as soon as its score is known to be below `threshold`.
    ///
    /// The cheap parts come first, and the later ones can only lower the score.
    pub async fn evaluate(
        &self,
        puzzle: &Puzzle,
        threshold: i32,
        bite_query: BiteQuery,
        counter: &mut WorkCounter,
    ) -> Option<Evaluation> {
        let aims_for_load = matches!(self.aim, Aim::LoadIn(_));
        let query = ShortestQuery { wants_moves: aims_for_load, ..ShortestQuery::PAR };
        let shortest =
            SearchBudget::NEW_LEVEL.find_shortest(puzzle, query, counter).await.ok()??;
        let par = shortest.length;
        let solution = replay(puzzle, shortest, counter).await;
        let mut evaluation = self.score_lengths(puzzle, par, &solution)?;

        let mut helpful_tricks = if aims_for_load { tricks_used(&solution) } else { Tricks::ALL };
        if puzzle.board.planks().next().is_none() {
            helpful_tricks = helpful_tricks.without(TileKind::Planks.tricks());
        }
        for &requirement in &self.requirements {
            if evaluation.score < threshold {
                return None;
            }
            let tricks = requirement.tricks().intersection(helpful_tricks);
            if let Some(saved) = moves_saved(puzzle, par, tricks, counter).await.ok()? {
                let refund = MAX_PENALTY_REFUND.min(2 * SCORE_PER_MOVE * saved as i32);
                evaluation.score -= UNMET_PENALTY - refund;
                evaluation.shortfalls.push(Shortfall::Unmet(requirement));
            }
        }

        // Nobody wins in fewer moves than par, so a long level has the bite without measuring it.
        if let Some(max) = self.wanted_bite().filter(|&wanted| wanted > par)
            && evaluation.score >= threshold
        {
            // The table is slow to build. While a rough score has other faults, par stands in for bite.
            let is_rough = bite_query.runs < BiteQuery::FULL.runs;
            let can_wait = is_rough && aims_for_load && evaluation.score < 0;
            let allowed_loss = evaluation.score.saturating_sub(threshold);
            let min = min_bite_for(bite_score(max).saturating_sub(allowed_loss));
            let bite = if can_wait {
                par
            } else {
                SearchBudget::NEW_LEVEL
                    .bite(puzzle, BiteQuery { min, max, ..bite_query }, counter)
                    .await?
            };
            evaluation.score -= bite_score(max) - bite_score(bite);
            evaluation.shortfalls.extend(self.limits.check_bite(bite));
        }
        (evaluation.score >= threshold).then_some(evaluation)
    }

    /// The part of the evaluation that follows from one shortest solution, whose moves are known
    /// only if the aim is load.
    fn score_lengths(
        &self,
        puzzle: &Puzzle,
        par: u32,
        solution: &[Transition],
    ) -> Option<Evaluation> {
        let mut load = None;
        let mut score = match &self.aim {
            Aim::Largest(Goal::Par) => SCORE_PER_MOVE * par as i32,
            Aim::Largest(Goal::Detour) => {
                SCORE_PER_MOVE * (par - walk_length(&puzzle.board, puzzle.start)?) as i32
            }
            Aim::Largest(Goal::Bite) => 0,
            Aim::LoadIn(band) => {
                let total = *load.insert(Load::from_solution(solution).total());
                -SCORE_PER_MOVE * distance_from_band(total, band) as i32
            }
        };
        score -= OVER_PAR_PENALTY * self.limits.moves_over(par) as i32;
        let shortfalls = self.limits.check_par(par).into_iter().collect();
        Some(Evaluation { score, par, load, shortfalls })
    }
}

/// The most moves that one of `tricks` saves, or `None` if the puzzle needs one of them.
async fn moves_saved(
    puzzle: &Puzzle,
    par: u32,
    tricks: Tricks,
    counter: &mut WorkCounter,
) -> Result<Option<u32>, TooBig> {
    let mut saved = 0;
    for trick in tricks.iter() {
        let query = ShortestQuery::par_without(trick);
        let Some(without) = SearchBudget::NEW_LEVEL.find_shortest(puzzle, query, counter).await?
        else {
            return Ok(None);
        };
        saved = saved.max(without.length - par);
    }
    Ok(Some(saved))
}

/// Plays the moves of `solution`, if it has them, to learn what each does.
async fn replay(
    puzzle: &Puzzle,
    solution: ShortestSolution,
    counter: &mut WorkCounter,
) -> Vec<Transition> {
    counter.spend(REPLAY_WORK_PER_MOVE * solution.moves.len()).await;
    puzzle.board.play_moves(puzzle.first_position(), solution.moves).collect()
}
