//! Solving the levels that one argument names, within one budget.

use super::progress;
use crate::{
    Level, LevelError, Position, Solution, Solver, TooBig,
    job::WorkCounter,
    level::text::printable,
    solver::{Budget, Effort, PackBudget},
};

/// The budget of a pack, in whole searches: for optimal solutions, and for any solutions.
const SEARCHES: u64 = 2;
const SEARCHES_FOR_ANY: u64 = 10;

pub(super) struct PackSearch {
    budget: PackBudget,
    /// Whether a solution will do that is not proved to be optimal.
    takes_any: bool,
}

impl PackSearch {
    pub fn optimal(levels: usize) -> Self {
        Self { budget: PackBudget::new(SEARCHES, levels), takes_any: false }
    }

    pub fn any(levels: usize) -> Self {
        Self { budget: PackBudget::new(SEARCHES_FOR_ANY, levels), takes_any: true }
    }

    /// A solution of the next level from `from`, or `None` if it has none.
    pub fn solve(
        &mut self,
        level: &Level,
        from: &Position,
    ) -> Result<Option<Solution>, LevelError> {
        let takes_any = self.takes_any;
        let search = |budget: &mut Budget| {
            with_solver(level, budget, async |solver, pace| {
                if !takes_any {
                    return solver.prove(from, pace).await;
                }
                solver.search(from, Effort::Full, pace).await;
                solver.best_known(from)
            })
        };
        if takes_any {
            return self.budget.lend_share(search).map_err(|_| nothing_found());
        }
        let was_low = self.budget.is_low();
        self.budget.lend_all(search).map_err(|cause| too_big(cause, was_low))
    }
}

/// Runs `work` with a solver for `level` that spends from `budget`, and shows its progress.
pub(super) fn with_solver<T>(
    level: &Level,
    budget: &mut Budget,
    work: impl AsyncFnOnce(&mut Solver, &mut WorkCounter) -> T,
) -> T {
    let mut solver = Solver::new(&level.puzzle.board, *budget);
    let what = format!("searching {}", printable(level.title(), 60));
    let result = progress::show(&what, work(&mut solver, &mut WorkCounter::default()));
    *budget = solver.budget;
    result
}

/// `was_low` says that earlier levels had used up most of the pack's budget.
fn too_big(cause: TooBig, was_low: bool) -> LevelError {
    if was_low {
        return LevelError::with_help(
            "the level is too big to search with what earlier levels have left of the pack's budget",
            "as a file of its own it gets a whole search",
        );
    }
    LevelError::with_help(
        cause.to_string(),
        "it can still be played, and `pivotbot solve --any` looks for a solution that may not be the shortest",
    )
}

fn nothing_found() -> LevelError {
    LevelError::with_help(
        "the level is too big to search, and no solution was found; it may still have one",
        "fewer crates or less open floor make it smaller",
    )
}
