//! Searches for the board of a given size with the greatest detour or par. It anneals several boards
//! independently, on all cores, and returns the best.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{
    GeneratedPuzzle, Requirements, Shortfall,
    anneal::{AllowedChanges, MazeAnnealing, MazeLengths, ScoredMaze},
    cooling::Cooling,
    pieces::{
        MAX_CRATES, PieceAnnealing, PieceObjective, ScoredPuzzle, Scorer, remove_spare_walls,
    },
    tidy::tidy_maze,
};
use crate::{
    job::{WorkCounter, finish},
    puzzle::Puzzle,
    rng::SeededRng,
};

/// The effort is shared among independent runs. Their number follows from the arguments alone,
/// never from the number of cores.
const MIN_RUNS: u64 = 4;

/// What to make as large as possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    /// Par minus the steps that a one-cell piece needs.
    Detour,
    /// The moves of a shortest solution.
    Par,
}

/// The arguments of one search. The same arguments always give the same board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExtremeSearch {
    pub width: i32,
    pub height: i32,
    pub seed: u64,
    /// How many boards to try, in all runs together.
    pub effort: u64,
    /// Whether the robot starts at the top left, with one goal at the bottom right.
    pub classic: bool,
    /// It applies to mazes. With pieces the objective is always par, since a detour has no meaning
    /// there.
    pub objective: Objective,
    pub requirements: Requirements,
}

impl ExtremeSearch {
    /// The effort that takes two cores about a second for a maze of up to 8×8, and a few seconds
    /// for anything else.
    pub fn default_effort(width: i32, height: i32, requirements: Requirements) -> u64 {
        if !requirements.is_maze() {
            // Past 5×5 the searches among crates grow quickly, up to the scorer's limit on work.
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

    /// The number of runs that share the effort.
    fn run_count(&self) -> u64 {
        if !self.requirements.is_maze() {
            return MIN_RUNS;
        }
        let area = (self.width * self.height) as u64;
        (self.effort / (area * area * 150)).clamp(MIN_RUNS, 1 << 20).next_multiple_of(MIN_RUNS)
    }

    /// Runs the search on all cores. It calls `report_steps` now and then with the number
    /// of boards that were tried since the last call.
    pub fn run(&self, report_steps: impl Fn(u64) + Sync) -> GeneratedPuzzle {
        let empty = GeneratedPuzzle::empty(self.width, self.height, self.requirements);
        let counter = &mut WorkCounter::default();
        if self.requirements.is_maze() {
            let best =
                best_of(self.run_count(), |run| finish(self.anneal_maze(run, &report_steps)));
            return GeneratedPuzzle {
                puzzle: finish(tidy_maze(best.unwrap_or(empty.puzzle), counter)),
                ..empty
            };
        }
        let scorer = Scorer::new(self.requirements, PieceObjective::LongestPar);
        let annealing = PieceAnnealing {
            scorer: &scorer,
            width: self.width,
            height: self.height,
            classic: self.classic,
            max_crates: MAX_CRATES,
            steps: self.effort.div_ceil(self.run_count()),
            max_total_work: u64::MAX,
            cooling: Cooling { hot: 48, cold: 24 },
            report_steps: &report_steps,
        };
        let best = best_of(self.run_count(), |number| {
            let found = finish(
                annealing.run(&mut SeededRng::new(self.seed, number), &mut WorkCounter::default()),
            )?;
            Some((found.rank(), found))
        });
        best.map_or(empty, |best| {
            let ScoredPuzzle { puzzle, evaluation } =
                finish(remove_spare_walls(best, &scorer, counter));
            GeneratedPuzzle {
                puzzle,
                shortfalls: evaluation.unmet.into_iter().map(Shortfall::Unmet).collect(),
            }
        })
    }

    /// Does the run with the number `run`. Returns the value of the objective, and the maze.
    async fn anneal_maze(
        &self,
        run: u64,
        report_steps: &(dyn Fn(u64) + Sync),
    ) -> Option<(i32, Puzzle)> {
        let cooling = match self.objective {
            Objective::Par => Cooling { hot: 10, cold: 5 },
            Objective::Detour => Cooling { hot: 14, cold: 8 },
        };
        let allowed_changes =
            if self.classic { AllowedChanges::Walls } else { AllowedChanges::Everything };
        let annealing = MazeAnnealing {
            allowed_changes,
            steps: self.effort.div_ceil(self.run_count()),
            cooling,
            report_steps,
        };
        // A large detour needs a long solution, so par counts a little there too.
        let score = |_: &Puzzle, cost: MazeLengths| match self.objective {
            Objective::Detour => 16 * cost.detour + 4 * cost.par,
            Objective::Par => 20 * cost.par,
        };
        let mut rng = SeededRng::new(self.seed, run);
        let mut counter = WorkCounter::default();
        let ScoredMaze { puzzle, .. } = annealing
            .run(Puzzle::empty(self.width, self.height), score, &mut rng, &mut counter)
            .await?;
        let cost = MazeLengths::measure(&puzzle, &mut counter).await?;
        Some((if self.objective == Objective::Par { cost.par } else { cost.detour }, puzzle))
    }
}

/// Calls `one_run` with each number below `runs`, in parallel. Returns the result with the highest
/// rank. A tie goes to the earliest run, so the result does not depend on the number of cores.
fn best_of<Rank: Ord + Copy + Send, Output: Send>(
    runs: u64,
    one_run: impl Fn(u64) -> Option<(Rank, Output)> + Sync,
) -> Option<Output> {
    let results = (0..runs).into_par_iter().filter_map(|run| {
        let (rank, output) = one_run(run)?;
        Some((rank, Reverse(run), output))
    });
    let (_, _, best) = results.max_by_key(|&(rank, run, _)| (rank, run))?;
    Some(best)
}
