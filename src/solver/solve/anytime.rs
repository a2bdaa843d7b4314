//! The [`Solver`]'s methods that run rounds of the anytime search, and that store results in its cache.

use std::sync::Arc;

use super::{Solver, SolverTable};
use crate::{
    job::WorkCounter,
    puzzle::{Move, Position, Transition},
    solver::{
        Answer, DistanceTable, Effort, SearchResult, Solution, TooBig,
        rounds::{Round, RoundOutcome, RoundSearch},
    },
};

/// Running searches.
impl Solver {
    /// Does the work of [`Self::solve`] in slices.
    pub(crate) async fn prove(
        &mut self,
        from: &Position,
        counter: &mut WorkCounter,
    ) -> Result<Option<Solution>, TooBig> {
        let facts = self.cache.get(from);
        if self.needs_search(from) && !facts.is_too_big {
            let search = self.prepare_search(from, Round::PROOF, facts.rounds_done);
            self.record(search.run(counter).await);
        }
        if self.needs_search(from) {
            return Err(TooBig);
        }
        self.best_known(from)
    }

    /// Runs the rounds of `effort` that have not yet been run from `from`.
    pub(crate) async fn run_rounds(
        &mut self,
        from: &Position,
        effort: Effort,
        counter: &mut WorkCounter,
    ) {
        while let Some(search) = self.next_search(from, effort) {
            self.record(search.run(counter).await);
        }
    }

    /// The next round that could add to what is known about `from`. Pass its result to
    /// [`Self::record`].
    pub(crate) fn next_search(&self, from: &Position, effort: Effort) -> Option<RoundSearch> {
        if !self.needs_search(from) {
            return None;
        }
        let facts = self.cache.get(from);
        for (index, &round) in effort.rounds().iter().enumerate().skip(facts.rounds_done) {
            if round.is_proof() && facts.is_too_big {
                continue;
            }
            let mut search = self.prepare_search(from, round, index + 1);
            // If the budget is short, the later rounds must get some of it.
            search.budget = search.budget.lend(self.budget.work_left() / 2);
            return Some(search);
        }
        None
    }

    /// Whether the answer for `from` is still open. In a maze it never is.
    fn needs_search(&self, from: &Position) -> bool {
        match self.table {
            SolverTable::Maze(_) => false,
            SolverTable::Pieces(_) => !self.answer(from).is_proved(),
        }
    }

    fn prepare_search(&self, from: &Position, round: Round, rounds_done: usize) -> RoundSearch {
        RoundSearch {
            board: Arc::clone(&self.board),
            from: from.clone(),
            round,
            rounds_done,
            best_length: self.answer(from).moves(),
            budget: self.budget.lend(round.max_work),
        }
    }
}

/// Storing results.
impl Solver {
    /// Caches what a round has found, and charges its work to the budget.
    pub(crate) fn record(&mut self, result: SearchResult) {
        let SearchResult { search, outcome } = result;
        let from = &search.from;
        self.budget.charge(search.budget);
        self.cache.trim(&self.board, from);
        self.cache.entry(from).rounds_done = search.rounds_done;
        match outcome {
            RoundOutcome::Shortest(moves) => self.add_solution(from, &moves, moves.len() as u32),
            RoundOutcome::Shorter(moves) => self.add_solution(from, &moves, 0),
            RoundOutcome::NoneShorter => match search.best_length {
                Some(length) => self.cache.add_lower_bound(&self.board, from, length),
                None => self.mark_dead_end(from),
            },
            RoundOutcome::AtLeast(moves) => {
                if search.round.is_proof() {
                    self.mark_too_big(from);
                }
                self.cache.add_lower_bound(&self.board, from, moves);
            }
            RoundOutcome::Nothing => {}
        }
    }

    /// Caches `moves` as a solution from `from` if they win, and `at_least` as a proved lower bound.
    pub(crate) fn add_solution(&mut self, from: &Position, moves: &[Move], at_least: u32) {
        if let SolverTable::Maze(_) = self.table {
            return;
        }
        let path: Vec<Transition> =
            self.board.play_moves(from.clone(), moves.iter().copied()).collect();
        let end = path.last().map_or(from, |last| &last.to);
        if self.board.is_won(end.pose) {
            self.cache.add_solution(from, &path);
        }
        self.cache.add_lower_bound(&self.board, from, at_least);
    }

    /// Stores the result of [`Self::build_table`], so that later answers are look-ups.
    pub(crate) fn set_table(&mut self, table: DistanceTable) {
        self.table = SolverTable::Pieces(Some(table));
    }

    /// Caches that `from` is proved to have no solution.
    pub(crate) fn mark_dead_end(&mut self, from: &Position) {
        self.cache.entry(from).is_dead_end = true;
    }

    /// Caches that the whole exact search from `from` runs out of its budget.
    pub(crate) fn mark_too_big(&mut self, from: &Position) {
        self.cache.entry(from).is_too_big = true;
    }

    /// If one move leads from `from` onto a known solution, caches that as the solution from `from`.
    /// So a player who has just left the ghost's path has a hint at once.
    pub(crate) fn rejoin_known_solution(&mut self, from: &Position) {
        if self.answer(from) != Answer::Unknown {
            return;
        }
        let known_length = |transition: &Transition| self.cache.get(&transition.to).at_most;
        let best_move = self
            .board
            .legal_moves(from)
            .filter(|transition| known_length(transition).is_some())
            .min_by_key(known_length);
        let Some(first_move) = best_move else { return };
        let rest = self.cache.solution(&self.board, &first_move.to);
        let mut path = vec![first_move];
        path.extend(rest);
        self.cache.add_solution(from, &path);
    }
}
