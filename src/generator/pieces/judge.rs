//! How well a board with pieces meets an order.

use std::ops::RangeInclusive;

use crate::{
    generator::{
        endless::distance,
        requirements::{Requirement, Requirements},
    },
    job::WorkCounter,
    puzzle::{Puzzle, Transition, Tricks},
    solver::{Budget, Load, Query, Shortest, Solver, TooBig},
};

/// A board that takes more work than this to search is passed over. So no run crawls, and every
/// level that is made can be measured and hinted at once.
const MOST_WORK: u64 = 40_000;
/// Scores are in these parts of a move.
const MOVE: i32 = 16;
/// What a wish costs when its trick saves no move, and how much of that saved moves can win back.
const UNMET: i32 = 12 * MOVE;
const NEARLY_MET: i32 = 6 * MOVE;

#[derive(Clone, Debug)]
pub(crate) enum Aim {
    LongestPar,
    Load(RangeInclusive<u32>),
}

pub(crate) struct Judge {
    pub order: Requirements,
    wishes: Vec<Requirement>,
    aim: Aim,
}

/// What was found of a board with a way through.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub score: i32,
    pub par: u32,
    /// Found only where it is the aim.
    pub load: Option<u32>,
    pub unmet: Vec<Requirement>,
}

impl Verdict {
    pub fn rank(&self) -> (i32, i32) {
        (-(self.unmet.len() as i32), self.score)
    }
}

impl Judge {
    pub fn new(order: Requirements, aim: Aim) -> Self {
        Self { order, wishes: order.wishes(), aim }
    }

    /// Whether nothing could be better.
    pub fn is_content(&self, verdict: &Verdict) -> bool {
        matches!(self.aim, Aim::Load(_)) && verdict.score == 0
    }

    /// `None` with no way through, for a board that is too big, and for a score below `bar`.
    pub async fn weigh(
        &self,
        puzzle: &Puzzle,
        bar: i32,
        pace: &mut WorkCounter,
    ) -> Option<Verdict> {
        let wants_moves = matches!(self.aim, Aim::Load(_));
        let (par, way) = search(puzzle, Query { wants_moves, ..Query::PAR }, pace).await.ok()??;
        let (mut score, load) = match &self.aim {
            Aim::LongestPar => (MOVE * par as i32, None),
            Aim::Load(band) => {
                let load = Load::of(&way).total();
                (-MOVE * distance(load, band) as i32, Some(load))
            }
        };
        let (used, mut unmet) = (wants_moves.then(|| crate::puzzle::tricks_used(&way)), Vec::new());
        for &wish in &self.wishes {
            (score >= bar).then_some(())?;
            if let Some(saved) = moves_saved(puzzle, par, wish, used, pace).await.ok()? {
                score -= UNMET - NEARLY_MET.min(2 * MOVE * saved as i32);
                unmet.push(wish);
            }
        }
        (score >= bar).then_some(Verdict { score, par, load, unmet })
    }
}

/// The most moves that a trick of `wish` saves, or `None` if one is needed. `used` is what an
/// optimal way does, if that is known.
async fn moves_saved(
    puzzle: &Puzzle,
    par: u32,
    wish: Requirement,
    used: Option<Tricks>,
    pace: &mut WorkCounter,
) -> Result<Option<u32>, TooBig> {
    let mut saved = 0;
    for trick in wish.tricks().iter().filter(|&trick| used.is_none_or(|used| used.contains(trick)))
    {
        let query = Query { forbidden: Tricks::of(&[trick]), ..Query::PAR };
        let Some((longer, _)) = search(puzzle, query, pace).await? else { return Ok(None) };
        saved = saved.max(longer - par);
    }
    Ok(Some(saved))
}

/// The length of a shortest way, and the way if it was asked for.
pub(super) async fn search(
    puzzle: &Puzzle,
    query: Query,
    pace: &mut WorkCounter,
) -> Result<Option<(u32, Vec<Transition>)>, TooBig> {
    let from = puzzle.first_position();
    let mut solver = Solver::new(&puzzle.board, Budget::of_work(MOST_WORK));
    let Some(Shortest { length, moves }) = solver.shortest(&from, query, pace).await? else {
        return Ok(None);
    };
    pace.spend(16 * moves.len()).await;
    Ok(Some((length, puzzle.board.play_moves(from, moves).collect())))
}
