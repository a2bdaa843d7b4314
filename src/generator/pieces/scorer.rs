//! Scores a board with pieces: how near it is to the wanted par or load, and whether it needs the
//! required tricks.

use std::{cmp::Reverse, ops::RangeInclusive};

use crate::{
    generator::{
        difficulty::distance_from_band,
        requirements::{Requirement, Requirements},
    },
    job::WorkCounter,
    puzzle::{Puzzle, Transition, Tricks, tricks_used},
    solver::{Budget, Load, ShortestQuery, ShortestSolution, Solver, TooBig},
};

/// A board that takes more work than this to search is rejected. So no run is slow, and every
/// generated level can be measured and hinted at once.
const MAX_WORK_PER_SEARCH: u64 = 40_000;
/// The score of one move of par or load.
const SCORE_PER_MOVE: i32 = 16;
/// The score that an unmet requirement costs when its trick saves no move.
const UNMET_PENALTY: i32 = 12 * SCORE_PER_MOVE;
/// The most of that penalty that is given back for the moves that the trick saves.
const MAX_PENALTY_REFUND: i32 = 6 * SCORE_PER_MOVE;

/// The work of replaying one move of a solution.
const REPLAY_WORK_PER_MOVE: usize = 16;

/// What a board with pieces is scored for, besides its requirements.
#[derive(Clone, Debug)]
pub(crate) enum PieceObjective {
    /// The higher par is, the better.
    LongestPar,
    /// The load should be in this range. Any load in it scores 0, and any other less.
    LoadIn(RangeInclusive<u32>),
}

/// Scores boards against one set of requirements and one objective.
pub(crate) struct Scorer {
    pub requirements: Requirements,
    /// The same requirements, one by one.
    requirement_list: Vec<Requirement>,
    objective: PieceObjective,
}

/// The score and the figures of a solvable board.
#[derive(Clone, Debug)]
pub(crate) struct Evaluation {
    pub score: i32,
    pub par: u32,
    /// It is measured only if it is the objective.
    pub load: Option<u32>,
    /// The requirements that the board does not meet.
    pub unmet: Vec<Requirement>,
}

/// Orders evaluations. The greater is the better, and no score makes up for an unmet requirement.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct EvaluationRank {
    unmet_count: Reverse<usize>,
    score: i32,
}

impl Evaluation {
    /// The key by which evaluations are compared.
    pub fn rank(&self) -> EvaluationRank {
        EvaluationRank { unmet_count: Reverse(self.unmet.len()), score: self.score }
    }
}

impl Scorer {
    /// A scorer for boards that should meet `requirements`.
    pub fn new(requirements: Requirements, objective: PieceObjective) -> Self {
        Self { requirements, requirement_list: requirements.list(), objective }
    }

    /// Whether no board could score higher.
    pub fn is_perfect(&self, evaluation: &Evaluation) -> bool {
        matches!(self.objective, PieceObjective::LoadIn(_)) && evaluation.score == 0
    }

    /// Scores `puzzle`. Returns `None` if it is unsolvable or too big, or as soon as its score is
    /// known to be below `threshold`.
    pub async fn evaluate(
        &self,
        puzzle: &Puzzle,
        threshold: i32,
        counter: &mut WorkCounter,
    ) -> Option<Evaluation> {
        let wants_moves = matches!(self.objective, PieceObjective::LoadIn(_));
        let query = ShortestQuery { wants_moves, ..ShortestQuery::PAR };
        let shortest = find_shortest(puzzle, query, counter).await.ok()??;
        let par = shortest.length;
        let mut load = None;
        let mut used_tricks = None;
        let mut score = match &self.objective {
            PieceObjective::LongestPar => SCORE_PER_MOVE * par as i32,
            PieceObjective::LoadIn(band) => {
                let solution = replay(puzzle, shortest, counter).await;
                let total = Load::from_solution(&solution).total();
                load = Some(total);
                used_tricks = Some(tricks_used(&solution));
                -SCORE_PER_MOVE * distance_from_band(total, band) as i32
            }
        };
        let mut unmet = Vec::new();
        for &requirement in &self.requirement_list {
            if score < threshold {
                return None;
            }
            let saved = moves_saved(puzzle, par, requirement, used_tricks, counter).await.ok()?;
            if let Some(saved) = saved {
                score -= UNMET_PENALTY - MAX_PENALTY_REFUND.min(2 * SCORE_PER_MOVE * saved as i32);
                unmet.push(requirement);
            }
        }
        (score >= threshold).then_some(Evaluation { score, par, load, unmet })
    }
}

/// The most moves that one trick of `requirement` saves, or `None` if the puzzle needs one of them.
///
/// `used_tricks` are those of one optimal solution, if they are known. No other trick saves a move.
async fn moves_saved(
    puzzle: &Puzzle,
    par: u32,
    requirement: Requirement,
    used_tricks: Option<Tricks>,
    counter: &mut WorkCounter,
) -> Result<Option<u32>, TooBig> {
    let mut saved = 0;
    for trick in requirement.tricks().iter() {
        if used_tricks.is_some_and(|used| !used.contains(trick)) {
            continue;
        }
        let Some(without) =
            find_shortest(puzzle, ShortestQuery::par_without(trick), counter).await?
        else {
            return Ok(None);
        };
        saved = saved.max(without.length - par);
    }
    Ok(Some(saved))
}

/// A shortest solution that meets `query`, found within the generator's small budget.
pub(super) async fn find_shortest(
    puzzle: &Puzzle,
    query: ShortestQuery,
    counter: &mut WorkCounter,
) -> Result<Option<ShortestSolution>, TooBig> {
    let mut solver = Solver::new(&puzzle.board, Budget::with_work(MAX_WORK_PER_SEARCH));
    solver.find_shortest(&puzzle.first_position(), query, counter).await
}

/// Plays the moves of `solution`, to learn what each does.
async fn replay(
    puzzle: &Puzzle,
    solution: ShortestSolution,
    counter: &mut WorkCounter,
) -> Vec<Transition> {
    counter.spend(REPLAY_WORK_PER_MOVE * solution.moves.len()).await;
    puzzle.board.play_moves(puzzle.first_position(), solution.moves).collect()
}
