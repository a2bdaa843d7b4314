//! Finding levels with pits, crates, plates and doors.
//!
//! A run anneals a [`sketch`] under the eye of a [`judge`]. Each board that could be its best so
//! far has its spare pieces taken off and is judged again, so the best is always a finished level.

mod judge;
mod sketch;
mod tidy;

use self::{judge::Verdict, sketch::Sketch};
pub(super) use self::{
    judge::{Aim, Judge},
    tidy::clear_walls,
};
use super::rng::SeededRng;
use crate::{job::WorkCounter, puzzle::Puzzle};

/// Players like a level less the more crates it has.
pub(super) const MOST_CRATES: usize = 3;

/// One run from hot to cold.
pub(super) struct Run<'a> {
    pub judge: &'a Judge,
    pub size: (i32, i32),
    pub classic: bool,
    pub most_crates: usize,
    pub steps: u64,
    /// The run ends early once its pace has counted this much work in all.
    pub most_work: u64,
    /// The loss of score that is accepted half of the time, at the first step and at the last.
    pub heat: (u32, u32),
    /// Hears now and then how many more steps are done.
    pub progress: &'a (dyn Fn(u64) + Sync),
}

/// A level with no spare piece.
pub(super) struct Find {
    pub puzzle: Puzzle,
    pub verdict: Verdict,
}

impl Find {
    /// The greater is the better. Nothing makes up for a wish that is not met.
    pub fn rank(&self) -> (i32, i32) {
        self.verdict.rank()
    }
}

impl Run<'_> {
    /// The best level on the way. `None` if no board had a way through.
    pub async fn find(&self, dice: &mut SeededRng, pace: &mut WorkCounter) -> Option<Find> {
        let judge = self.judge;
        let mut sketch = Sketch::new(self.size, self.classic, judge.order, self.most_crates, dice);
        let mut present = judge.weigh(&sketch.puzzle, i32::MIN, pace).await?;
        let mut nearest = (present.rank(), sketch.puzzle.clone());
        let mut best: Option<Find> = None;
        let (hot, cold) = (u64::from(self.heat.0), u64::from(self.heat.1));
        for step in 0..self.steps {
            if pace.total() > self.most_work {
                break;
            }
            (self.progress)(1);
            let mut change = sketch.propose(dice);
            // The bar is set first, so that the judge can stop at the first search that misses it.
            let heat = 256 * hot - 256 * (hot - cold) * step / self.steps;
            let bar = present.score - ((heat * u64::from(dice.exponential())) >> 16) as i32;
            sketch.swap(&mut change);
            let Some(verdict) = judge.weigh(&sketch.puzzle, bar, pace).await else {
                sketch.swap(&mut change);
                continue;
            };
            present = verdict;
            if !present.unmet.is_empty() {
                if present.rank() > nearest.0 {
                    nearest = (present.rank(), sketch.puzzle.clone());
                }
            } else if best.as_ref().is_none_or(|best| present.rank() > best.rank())
                && let Some(find) = tidy::take_off_spare_pieces(&sketch.puzzle, judge, pace).await
            {
                if find.rank() < present.rank() {
                    // Its merit lay in spare pieces, and would tempt the run again at every step.
                    (sketch.puzzle, present) = (find.puzzle.clone(), find.verdict.clone());
                }
                best = better(best, find);
                if best.as_ref().is_some_and(|best| judge.is_content(&best.verdict)) {
                    break;
                }
            }
        }
        if best.as_ref().is_none_or(|best| best.rank() < nearest.0)
            && let Some(find) = tidy::take_off_spare_pieces(&nearest.1, judge, pace).await
        {
            best = better(best, find);
        }
        best
    }
}

/// Of equals, the earlier.
pub(super) fn better(best: Option<Find>, find: Find) -> Option<Find> {
    best.filter(|best| best.rank() >= find.rank()).or(Some(find))
}
