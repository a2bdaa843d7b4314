//! Solves the levels that one argument names. They share one budget of work, so that a large pack
//! cannot keep a command busy for minutes.

use super::{argument::MAX_TITLE_LENGTH, progress::run_with_spinner};
use crate::{
    Level, LevelError, Position, Solution, Solver, TooBig,
    job::WorkCounter,
    level::text::printable,
    puzzle::Tricks,
    solver::{Budget, Effort, PackBudget, ShortestQuery},
};

/// A pack's budget for optimal solutions, in whole searches.
const SEARCHES_FOR_OPTIMAL: u64 = 2;
/// A pack's budget for solutions of any length, in whole searches.
const SEARCHES_FOR_ANY: u64 = 10;

/// Solves the levels of a pack one after another, within one budget.
pub(super) struct PackSearch {
    budget: PackBudget,
    /// Whether it accepts a solution that is not proved to be optimal.
    accepts_any: bool,
}

impl PackSearch {
    /// Makes a search for optimal solutions of `level_count` levels.
    pub fn optimal(level_count: usize) -> Self {
        Self { budget: PackBudget::new(SEARCHES_FOR_OPTIMAL, level_count), accepts_any: false }
    }

    /// Makes a search for the best solutions that the budget allows, of `level_count` levels.
    pub fn any(level_count: usize) -> Self {
        Self { budget: PackBudget::new(SEARCHES_FOR_ANY, level_count), accepts_any: true }
    }

    /// Solves the next level from the position `from`. Returns `None` if it is unsolvable.
    ///
    /// # Errors
    /// If the level is too big to search.
    pub fn solve(
        &mut self,
        level: &Level,
        from: &Position,
    ) -> Result<Option<Solution>, LevelError> {
        if self.accepts_any {
            return self.find_any(level, from);
        }
        self.search_exactly(level, async |solver, counter| solver.prove(from, counter).await)
    }

    /// Like [`Self::solve`], but for the shortest solution that uses none of `tricks`.
    pub fn solve_without(
        &mut self,
        level: &Level,
        from: &Position,
        tricks: Tricks,
    ) -> Result<Option<Solution>, LevelError> {
        self.search_exactly(level, async |solver, counter| {
            let query = ShortestQuery::moves_without(tricks);
            let shortest = solver.find_shortest(from, query, counter).await?;
            Ok(shortest.map(|found| Solution::new(from.pose(), found.moves, found.length)))
        })
    }

    /// Runs `search` with all the budget that is left, and explains why if that is too little.
    fn search_exactly(
        &mut self,
        level: &Level,
        search: impl AsyncFnOnce(&mut Solver, &mut WorkCounter) -> Result<Option<Solution>, TooBig>,
    ) -> Result<Option<Solution>, LevelError> {
        let was_budget_low = self.budget.is_low();
        match self.budget.lend_all(|budget| with_solver(level, budget, search)) {
            Ok(solution) => Ok(solution),
            Err(_) if was_budget_low => Err(budget_used_up_error()),
            Err(cause) => Err(too_big_error(cause)),
        }
    }

    /// This search would use any amount of work, so each level gets only its share of the budget.
    fn find_any(&mut self, level: &Level, from: &Position) -> Result<Option<Solution>, LevelError> {
        let result = self.budget.lend_share(|budget| {
            with_solver(level, budget, async |solver, counter| {
                if let Some(moves) = level.winning_solution() {
                    solver.add_solution(&level.first_position(), &moves, 0);
                    solver.rejoin_known_solution(from);
                }
                solver.run_rounds(from, Effort::Full, counter).await;
                solver.best_known(from)
            })
        });
        result.map_err(|_| nothing_found_error())
    }
}

/// Runs `work` with a new solver for `level`, shows its progress, and takes its cost from `budget`.
pub(super) fn with_solver<T>(
    level: &Level,
    budget: &mut Budget,
    work: impl AsyncFnOnce(&mut Solver, &mut WorkCounter) -> T,
) -> T {
    let mut solver = Solver::new(&level.puzzle.board, *budget);
    let message = format!("searching {}", printable(level.title(), MAX_TITLE_LENGTH));
    let result = run_with_spinner(&message, work(&mut solver, &mut WorkCounter::default()));
    *budget = solver.budget;
    result
}

fn too_big_error(cause: TooBig) -> LevelError {
    LevelError::with_help(
        cause.to_string(),
        "it can still be played, and `pivotbot solve --any` looks for a solution that may not be the shortest",
    )
}

fn budget_used_up_error() -> LevelError {
    LevelError::with_help(
        "the level is too big to search with what earlier levels have left of the pack's budget",
        "as a file of its own it gets a whole search",
    )
}

fn nothing_found_error() -> LevelError {
    LevelError::with_help(
        "the level is too big to search, and no solution was found; it may still have one",
        "fewer crates or less open floor make it smaller",
    )
}
