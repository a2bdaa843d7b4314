//! Searches for the board of a given size with the greatest detour, par or bite. It anneals several
//! boards independently, on all cores, and returns the best.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::{
    GeneratedPuzzle, Goal, Limits, Requirements,
    anneal::{Annealing, Cooling},
    level_objective::LevelObjective,
    maze_edits::MazeEdits,
    maze_objective::{MazeLengths, MazeObjective},
    piece_edits::{MAX_CRATES, PieceEdits, first_room},
    scorer::{Aim, ScoredPuzzle, Scorer},
    simplify::remove_spare_walls,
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

/// The arguments of one search. The same arguments always give the same board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ExtremeSearch {
    pub width: i32,
    pub height: i32,
    pub seed: u64,
    /// How many boards to try, in all runs together. `None` asks for the default.
    pub effort: Option<u64>,
    /// Whether the robot starts at the top left, with one goal at the bottom right.
    pub classic: bool,
    pub goal: Goal,
    pub requirements: Requirements,
    pub limits: Limits,
}

impl ExtremeSearch {
    /// How many boards it tries. By default that takes two cores about a second for a maze of up to
    /// 8×8, and a few seconds for anything else.
    pub fn effort(&self) -> u64 {
        let area = self.area();
        let default = if !self.is_plain_maze() {
            // Past 5×5 the searches among crates grow quickly, up to the scorer's limit on work.
            if area <= 25 { 200_000 } else { (1_200_000 / area).max(8000) }
        } else if self.width <= 8 && self.height <= 8 {
            12_000_000
        } else {
            300_000_000 / area.max(80)
        };
        self.effort.unwrap_or(default)
    }

    /// Runs the search on all cores. It calls `report_steps` now and then with the number
    /// of boards that were tried since the last call.
    pub fn run(&self, report_steps: impl Fn(u64) + Sync) -> GeneratedPuzzle {
        let annealing = Annealing {
            report_steps: &report_steps,
            ..Annealing::new(self.effort().div_ceil(self.run_count()), self.cooling())
        };
        let found = if self.is_plain_maze() {
            self.find_plain_maze(&annealing)
        } else {
            self.find_level(&annealing)
        };
        found.unwrap_or_else(|| GeneratedPuzzle::empty(self.width, self.height, self.requirements))
    }

    fn area(&self) -> u64 {
        (self.width * self.height) as u64
    }

    /// Whether the board is a maze that is judged by its lengths alone, which is far quicker.
    fn is_plain_maze(&self) -> bool {
        self.requirements.is_maze() && self.goal != Goal::Bite && self.limits == Limits::default()
    }

    /// The number of runs that share the effort.
    fn run_count(&self) -> u64 {
        if !self.is_plain_maze() {
            return MIN_RUNS;
        }
        let steps_per_run = 150 * self.area() * self.area();
        (self.effort() / steps_per_run).clamp(MIN_RUNS, 1 << 20).next_multiple_of(MIN_RUNS)
    }

    fn cooling(&self) -> Cooling {
        match self.goal {
            Goal::Detour => Cooling { hot: 14, cold: 8 },
            Goal::Par if self.requirements.is_maze() => Cooling { hot: 10, cold: 5 },
            Goal::Par => Cooling { hot: 48, cold: 24 },
            Goal::Bite => Cooling { hot: 48, cold: 24 },
        }
    }

    fn maze_edits(&self) -> MazeEdits<'static> {
        if self.classic { MazeEdits::Walls } else { MazeEdits::Everything }
    }

    fn find_plain_maze(&self, annealing: &Annealing) -> Option<GeneratedPuzzle> {
        let best = best_of(self.run_count(), |run| finish(self.anneal_plain_maze(annealing, run)))?;
        let puzzle = finish(tidy_maze(best, &mut WorkCounter::default()));
        Some(GeneratedPuzzle { puzzle, shortfalls: Vec::new() })
    }

    /// Does the run with the number `run`. Returns the figure of the goal, and the maze.
    async fn anneal_plain_maze(
        &self,
        annealing: &Annealing<'_>,
        run: u64,
    ) -> Option<(i32, Puzzle)> {
        let is_for_par = self.goal == Goal::Par;
        // A large detour needs a long solution, so par counts a little there too.
        let mut objective =
            MazeObjective::new(
                |MazeLengths { par, detour }| {
                    if is_for_par { 20 * par } else { 16 * detour + 4 * par }
                },
            );
        let rng = &mut SeededRng::new(self.seed, run);
        let counter = &mut WorkCounter::default();
        let empty = Puzzle::empty(self.width, self.height);
        annealing.run(empty, &self.maze_edits(), &mut objective, rng, counter).await;

        let puzzle = objective.best?;
        let MazeLengths { par, detour } = MazeLengths::measure(&puzzle, counter).await?;
        Some((if is_for_par { par } else { detour }, puzzle))
    }

    fn find_level(&self, annealing: &Annealing) -> Option<GeneratedPuzzle> {
        let scorer = Scorer::new(Aim::Largest(self.goal), self.requirements, self.limits);
        let best = best_of(self.run_count(), |run| {
            let found = finish(self.anneal_level(annealing, &scorer, run))?;
            // Of two levels that score the same, the shorter is the better.
            Some(((found.rank(), Reverse(found.evaluation.par)), found))
        })?;
        let ScoredPuzzle { puzzle, evaluation } =
            finish(remove_spare_walls(best, &scorer, &mut WorkCounter::default()));
        Some(GeneratedPuzzle { puzzle, shortfalls: evaluation.shortfalls })
    }

    /// Does the run with the number `run`, and returns its best level.
    async fn anneal_level(
        &self,
        annealing: &Annealing<'_>,
        scorer: &Scorer,
        run: u64,
    ) -> Option<ScoredPuzzle> {
        let mut objective = LevelObjective::new(scorer);
        let rng = &mut SeededRng::new(self.seed, run);
        let counter = &mut WorkCounter::default();
        if self.requirements.is_maze() {
            let empty = Puzzle::empty(self.width, self.height);
            annealing.run(empty, &self.maze_edits(), &mut objective, rng, counter).await;
        } else {
            let room = first_room(self.width, self.height, self.classic, rng);
            let pieces = self.requirements.allowed_pieces();
            let edits = PieceEdits::new(&pieces, MAX_CRATES, self.classic);
            annealing.run(room, &edits, &mut objective, rng, counter).await;
        }
        objective.into_best(counter).await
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
