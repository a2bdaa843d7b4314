//! The hunt for the most extreme board of a size, on all cores.

use std::{
    cmp::Reverse,
    num::NonZero,
    sync::atomic::{AtomicU64, Ordering},
    thread,
};

use super::{
    GeneratedPuzzle, Requirements, Shortfall,
    anneal::{Annealing, Cost, Freedom},
    pieces::{Aim, Find, Judge, MOST_CRATES, Run, clear_walls},
    rng::SeededRng,
    tidy::tidy,
};
use crate::{
    job::{WorkCounter, finish},
    puzzle::Puzzle,
};

/// The effort is shared among independent runs. Their number follows from the arguments alone,
/// never from the number of cores.
const FEWEST_RUNS: u64 = 4;

/// What to make as large as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    Detour,
    Par,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ExtremeSearch {
    pub width: i32,
    pub height: i32,
    pub seed: u64,
    /// Boards to try.
    pub effort: u64,
    /// Whether start and goal stay where the judge's problem has them.
    pub classic: bool,
    /// With pieces it is always par, for a detour has no meaning there.
    pub objective: Objective,
    pub requirements: Requirements,
}

impl ExtremeSearch {
    /// For two cores: about a second's work on a maze of one tile, and a few on anything else.
    pub fn default_effort(width: i32, height: i32, order: Requirements) -> u64 {
        if !order.is_maze() {
            // Past 5×5 the searches among crates grow quickly, up to the judge's limit.
            match (width * height) as u64 {
                ..=25 => 200_000,
                area => (1_200_000 / area).max(8000),
            }
        } else if width <= 8 && height <= 8 {
            12_000_000
        } else {
            300_000_000 / (width * height).max(80) as u64
        }
    }

    fn runs(&self) -> u64 {
        if !self.requirements.is_maze() {
            return FEWEST_RUNS;
        }
        let area = (self.width * self.height) as u64;
        (self.effort / (area * area * 150))
            .clamp(FEWEST_RUNS, 1 << 20)
            .next_multiple_of(FEWEST_RUNS)
    }

    /// Works on `threads` threads, and tells `progress` the steps done since it was last told.
    pub fn run(&self, threads: NonZero<usize>, progress: impl Fn(u64) + Sync) -> GeneratedPuzzle {
        let (empty, pace) = (
            GeneratedPuzzle::empty(self.width, self.height, self.requirements),
            &mut WorkCounter::default(),
        );
        if self.requirements.is_maze() {
            let best = best_of(self.runs(), threads, |run| finish(self.one_run(run, &progress)));
            return GeneratedPuzzle {
                puzzle: finish(tidy(best.unwrap_or(empty.puzzle), pace)),
                ..empty
            };
        }
        let judge = Judge::new(self.requirements, Aim::LongestPar);
        let run = Run {
            judge: &judge,
            size: (self.width, self.height),
            classic: self.classic,
            most_crates: MOST_CRATES,
            steps: self.effort.div_ceil(self.runs()),
            most_work: u64::MAX,
            heat: (48, 24),
            progress: &progress,
        };
        let best = best_of(self.runs(), threads, |number| {
            let find = finish(
                run.find(&mut SeededRng::new(self.seed, number), &mut WorkCounter::default()),
            )?;
            Some((find.rank(), find))
        });
        best.map_or(empty, |best| {
            let Find { puzzle, verdict } = finish(clear_walls(best, &judge, pace));
            GeneratedPuzzle {
                puzzle,
                shortfalls: verdict.unmet.into_iter().map(Shortfall::Unmet).collect(),
            }
        })
    }

    async fn one_run(&self, run: u64, progress: &(dyn Fn(u64) + Sync)) -> Option<(i32, Puzzle)> {
        let heat = if self.objective == Objective::Par { (10, 5) } else { (14, 8) };
        let freedom = if self.classic { Freedom::Walls } else { Freedom::Everything };
        let annealing =
            Annealing { freedom, steps: self.effort.div_ceil(self.runs()), heat, progress };
        // A long way is the raw material of a detour, so par counts a little there too.
        let score = |_: &Puzzle, cost: Cost| match self.objective {
            Objective::Detour => 16 * cost.detour + 4 * cost.par,
            Objective::Par => 20 * cost.par,
        };
        let (mut dice, mut pace) = (SeededRng::new(self.seed, run), WorkCounter::default());
        let (_, puzzle) = annealing
            .run(Puzzle::empty(self.width, self.height), score, &mut dice, &mut pace)
            .await?;
        let cost = Cost::of(&puzzle, &mut pace).await?;
        Some((if self.objective == Objective::Par { cost.par } else { cost.detour }, puzzle))
    }
}

/// The find of the highest rank among `runs` runs, and of equals the earliest run's.
fn best_of<Rank: Ord + Copy + Send, Found: Send>(
    runs: u64,
    threads: NonZero<usize>,
    one_run: impl Fn(u64) -> Option<(Rank, Found)> + Sync,
) -> Option<Found> {
    let next_run = AtomicU64::new(0);
    let key = |&(run, (rank, _)): &(u64, (Rank, Found))| (rank, Reverse(run));
    let work = || {
        let taken = std::iter::repeat_with(|| next_run.fetch_add(1, Ordering::Relaxed));
        let found =
            taken.take_while(|&run| run < runs).filter_map(|run| Some((run, one_run(run)?)));
        found.max_by_key(key)
    };
    thread::scope(|scope| {
        // A thread that cannot be had leaves its share to the others.
        let helpers: Vec<_> = (1..threads.get())
            .flat_map(|_| thread::Builder::new().spawn_scoped(scope, work))
            .collect();
        let own = work();
        let others = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        others.chain([own]).flatten().max_by_key(key).map(|(_, (_, found))| found)
    })
}
