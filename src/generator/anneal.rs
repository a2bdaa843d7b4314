//! Simulated annealing, which every search of the generator uses.
//!
//! A run makes one small random edit after another. It keeps an edit if the score rises, and
//! otherwise by a chance that falls as the run cools. [`AllowedEdits`] says what it may change, and
//! an [`Objective`] what it should maximise.

use std::ops::ControlFlow;

use super::edit::AllowedEdits;
use crate::{job::WorkCounter, puzzle::Puzzle, rng::SeededRng};

/// A run has this many stages, each with one temperature.
const STAGES: u64 = 64;

/// What a run maximises. It also remembers the best boards, which are the run's result.
pub(super) trait Objective {
    /// Scores `puzzle`. Returns `None` if it is unsolvable, too big, or scores below `threshold`.
    async fn score(
        &mut self,
        puzzle: &Puzzle,
        threshold: i32,
        counter: &mut WorkCounter,
    ) -> Option<i32>;

    /// Is told that the run has moved on to `puzzle`, which has just got `score`. It may improve the
    /// puzzle. Returns the score that the run goes on with, or `Break` if no board can be better.
    async fn accept(
        &mut self,
        puzzle: &mut Puzzle,
        score: i32,
        counter: &mut WorkCounter,
    ) -> ControlFlow<(), i32>;
}

/// The temperatures at the first stage and at the last. A temperature is the loss of score that is
/// accepted half of the time.
#[derive(Clone, Copy)]
pub(super) struct Cooling {
    pub hot: u64,
    pub cold: u64,
}

impl Cooling {
    /// The temperature of `stage`, in 256ths.
    fn temperature(self, stage: u64) -> u64 {
        256 * self.hot - 256 * (self.hot - self.cold) * stage / (STAGES - 1)
    }
}

/// The settings of one run.
pub(super) struct Annealing<'a> {
    /// How many edits to try.
    pub steps: u64,
    /// The run ends early once it has done this much work.
    pub max_work: u64,
    pub cooling: Cooling,
    /// Is called after each stage with its number of steps.
    pub report_steps: &'a (dyn Fn(u64) + Sync),
}

impl Annealing<'_> {
    /// A run with no limit on its work, which reports nothing.
    pub fn new(steps: u64, cooling: Cooling) -> Self {
        Self { steps, max_work: u64::MAX, cooling, report_steps: &|_| {} }
    }

    /// Anneals `puzzle`. It does nothing if `objective` cannot score that.
    pub async fn run(
        &self,
        mut puzzle: Puzzle,
        edits: &impl AllowedEdits,
        objective: &mut impl Objective,
        rng: &mut SeededRng,
        counter: &mut WorkCounter,
    ) {
        let work_limit = counter.total().saturating_add(self.max_work);
        let Some(first_score) = objective.score(&puzzle, i32::MIN, counter).await else { return };
        let mut state = objective.accept(&mut puzzle, first_score, counter).await;

        for stage in 0..STAGES {
            let temperature = self.cooling.temperature(stage);
            let steps = self.steps_in(stage);
            for _ in 0..steps {
                let ControlFlow::Continue(current) = state else { return };
                if counter.total() > work_limit {
                    return;
                }
                let Some(mut edit) = edits.propose(&puzzle, rng) else { continue };
                // The threshold is drawn first, so that scoring can stop once a board misses it.
                let threshold = current - draw_accepted_loss(temperature, rng);
                edit.apply_or_undo(&mut puzzle);
                match objective.score(&puzzle, threshold, counter).await {
                    Some(score) => state = objective.accept(&mut puzzle, score, counter).await,
                    None => edit.apply_or_undo(&mut puzzle),
                }
            }
            (self.report_steps)(steps);
        }
    }

    /// The share of the steps that `stage` gets.
    fn steps_in(&self, stage: u64) -> u64 {
        self.steps * (stage + 1) / STAGES - self.steps * stage / STAGES
    }
}

/// Draws the greatest loss of score that is accepted at `temperature`.
#[inline]
fn draw_accepted_loss(temperature: u64, rng: &mut SeededRng) -> i32 {
    // The temperature and the random number are both in 256ths.
    (temperature * u64::from(rng.exponential()) / (256 * 256)) as i32
}
