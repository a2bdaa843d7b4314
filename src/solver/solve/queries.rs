//! The [`Solver`]'s searches whose results go to the caller and are not cached.

use super::Solver;
use crate::{
    job::WorkCounter,
    puzzle::{Board, Position, Puzzle},
    solver::{
        BiteQuery, BlockBfs, DistanceTable, SearchLayers, ShortestQuery, ShortestSolution, TooBig,
        bite::bite, budget::MAX_WORK, pieces, walls,
    },
};

impl Solver {
    /// A shortest solution from `from` that meets `query`, or `None` if there is none.
    pub(crate) async fn find_shortest(
        &mut self,
        from: &Position,
        query: ShortestQuery,
        counter: &mut WorkCounter,
    ) -> Result<Option<ShortestSolution>, TooBig> {
        // Setting up is work too. On an unsolvable board it is most of the work.
        let area = self.board.area();
        self.budget.spend(area / 4, 0)?;
        counter.spend(area).await;

        let Some(board) = self.board.small() else {
            return Ok(shortest_in_maze(&self.board, from, query, counter).await);
        };
        let mut loan = self.budget.lend(MAX_WORK);
        let result = pieces::find_shortest(board, from, query, &mut loan, counter).await;
        self.budget.charge(loan);
        result.map_err(|_| TooBig)
    }

    /// Runs [`Self::find_shortest`] from the start of another puzzle, with this solver's budget.
    pub(crate) async fn find_shortest_on(
        &mut self,
        puzzle: &Puzzle,
        query: ShortestQuery,
        counter: &mut WorkCounter,
    ) -> Result<Option<ShortestSolution>, TooBig> {
        let mut other = Self::new(&puzzle.board, self.budget);
        let result = other.find_shortest(&puzzle.first_position(), query, counter).await;
        self.budget = other.budget;
        result
    }

    /// Computes the moves to go from every position that can be reached from `from`. The board must
    /// have pieces.
    pub(crate) async fn build_table(
        &mut self,
        from: &Position,
        counter: &mut WorkCounter,
    ) -> Result<DistanceTable, TooBig> {
        let small_board = self.board.small().ok_or(TooBig)?;
        let mut loan = self.budget.lend(MAX_WORK);
        let table = pieces::build_table(small_board, &self.board, from, &mut loan, counter).await;
        self.budget.charge(loan);
        table
    }

    /// The bite of `puzzle`, which must be solvable and have this solver's board.
    pub(crate) async fn bite(
        &mut self,
        puzzle: &Puzzle,
        query: BiteQuery,
        counter: &mut WorkCounter,
    ) -> Result<u32, TooBig> {
        let mut table = None;
        if self.board.has_pieces() {
            table = Some(self.build_table(&puzzle.first_position(), counter).await?);
        }
        Ok(bite(puzzle, table.as_ref(), query, counter).await)
    }

    /// Records the search from the first of `positions`, for the game to play back in the layout of
    /// each of them. The board must have pieces.
    pub(crate) async fn record_layers(
        &self,
        positions: &[Position],
        counter: &mut WorkCounter,
    ) -> Result<SearchLayers, TooBig> {
        let small_board = self.board.small().ok_or(TooBig)?;
        let mut budget = self.budget.lend(MAX_WORK);
        pieces::record_layers(small_board, &self.board, positions, &mut budget, counter).await
    }
}

async fn shortest_in_maze(
    board: &Board,
    from: &Position,
    query: ShortestQuery,
    counter: &mut WorkCounter,
) -> Option<ShortestSolution> {
    let length = BlockBfs::from_goals(board).run_to_in_slices(board, from.pose, counter).await?;
    if length as usize > query.max_moves {
        return None;
    }
    let moves = if query.wants_moves { walls::solve(board, from.pose)? } else { Vec::new() };
    Some(ShortestSolution { length, moves })
}
