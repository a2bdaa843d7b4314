//! Solves and measures boards within a small budget, since the generator tries thousands of them.

use crate::{
    job::WorkCounter,
    puzzle::Puzzle,
    solver::{BiteQuery, Budget, ShortestQuery, ShortestSolution, Solver, TooBig},
};

/// The work that one board may take. A board that takes more is passed over.
#[derive(Clone, Copy)]
pub(super) struct SearchBudget {
    /// For a shortest solution.
    per_search: u64,
    /// For the table of all positions, which bite is measured on.
    per_table: u64,
}

impl SearchBudget {
    /// With this no run is slow, and every generated level can be hinted at once.
    pub const NEW_LEVEL: Self = Self { per_search: 40_000, per_table: 200_000 };
    /// An author's level may be larger than any that the generator would make.
    pub const VARIATION: Self = Self { per_search: 2_000_000, per_table: 300_000 };

    /// A shortest solution that meets `query`, or `None` if there is none.
    pub async fn find_shortest(
        self,
        puzzle: &Puzzle,
        query: ShortestQuery,
        counter: &mut WorkCounter,
    ) -> Result<Option<ShortestSolution>, TooBig> {
        let mut solver = Solver::new(&puzzle.board, Budget::with_work(self.per_search));
        solver.find_shortest(&puzzle.first_position(), query, counter).await
    }

    /// The par of `puzzle`, or `None` if it is unsolvable.
    pub async fn par(
        self,
        puzzle: &Puzzle,
        counter: &mut WorkCounter,
    ) -> Result<Option<u32>, TooBig> {
        let shortest = self.find_shortest(puzzle, ShortestQuery::PAR, counter).await?;
        Ok(shortest.map(|shortest| shortest.length))
    }

    /// The bite of a solvable puzzle, or `None` if its table is too big.
    pub async fn bite(
        self,
        puzzle: &Puzzle,
        query: BiteQuery,
        counter: &mut WorkCounter,
    ) -> Option<u32> {
        let mut solver = Solver::new(&puzzle.board, Budget::with_work(self.per_table));
        solver.bite(puzzle, query, counter).await.ok()
    }
}
