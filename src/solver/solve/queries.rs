//! Searches whose results go to the caller, and not into the cache.

use super::Solver;
use crate::{
    job::WorkCounter,
    puzzle::{Board, Position, Puzzle},
    solver::{
        DistanceTable, Layers, Query, Shortest, TiledBfs, TooBig, budget::MAX_WORK, pieces, walls,
    },
};

impl Solver {
    /// A shortest solution that meets `query`. Its answer is not kept.
    pub(crate) async fn shortest(
        &mut self,
        from: &Position,
        query: Query,
        pace: &mut WorkCounter,
    ) -> Result<Option<Shortest>, TooBig> {
        // Setting out is work too, and most of it on a board with no solution.
        let area = self.board.area();
        self.budget.spend(area / 4, 0)?;
        pace.spend(area).await;
        let Some(board) = self.board.small() else {
            return Ok(shortest_among_walls(&self.board, from, query, pace).await);
        };
        let mut budget = self.budget.at_most(MAX_WORK);
        let lent = budget.work();
        let result = pieces::shortest(board, from, query, &mut budget, pace).await;
        self.budget.deduct(lent - budget.work());
        result.map_err(|_| TooBig)
    }

    /// Like [`Self::shortest`], on another board and out of this solver's budget.
    pub(crate) async fn shortest_on(
        &mut self,
        puzzle: &Puzzle,
        query: Query,
        pace: &mut WorkCounter,
    ) -> Result<Option<Shortest>, TooBig> {
        let mut other = Self::new(&puzzle.board, self.budget);
        let result = other.shortest(&puzzle.first_position(), query, pace).await;
        self.budget = other.budget;
        result
    }

    /// Among pieces: measures every position that can be reached from `from`.
    pub(crate) async fn measure_all(
        &mut self,
        from: &Position,
        pace: &mut WorkCounter,
    ) -> Result<DistanceTable, TooBig> {
        let small = self.board.small().ok_or(TooBig)?;
        let mut budget = self.budget.at_most(MAX_WORK);
        let lent = budget.work();
        let table = pieces::table(small, &self.board, from, &mut budget, pace).await;
        self.budget.deduct(lent - budget.work());
        table
    }

    /// Among pieces: the search from the first of `positions`, as it is seen in the layout of each.
    pub(crate) async fn layers(
        &self,
        positions: &[Position],
        pace: &mut WorkCounter,
    ) -> Result<Layers, TooBig> {
        let small = self.board.small().ok_or(TooBig)?;
        let mut budget = self.budget.at_most(MAX_WORK);
        pieces::layers(small, &self.board, positions, &mut budget, pace).await
    }
}

async fn shortest_among_walls(
    board: &Board,
    from: &Position,
    query: Query,
    pace: &mut WorkCounter,
) -> Option<Shortest> {
    let length = TiledBfs::from_goals(board).paced_run_to(board, from.pose, pace).await?;
    let moves = if query.wants_moves { walls::solve(board, from.pose)? } else { Vec::new() };
    (length as usize <= query.most_moves).then_some(Shortest { length, moves })
}
