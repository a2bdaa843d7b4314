//! Running rounds of the search, and recording what they and others have found.

use std::sync::Arc;

use super::Solver;
use crate::{
    job::WorkCounter,
    puzzle::{Move, Position, Transition},
    solver::{
        Answer, DistanceTable, Effort, SearchResult, Solution, TooBig,
        rounds::{Outcome, Round, Search},
    },
};

impl Solver {
    /// [`Self::solve`], in slices.
    pub(crate) async fn prove(
        &mut self,
        from: &Position,
        pace: &mut WorkCounter,
    ) -> Result<Option<Solution>, TooBig> {
        if !self.answer(from).is_proved() && !self.is_too_big(from) {
            let search = self.prepare(from, Round::PROOF, self.cache.get(from).rounds_done);
            self.record(search.run(pace).await);
        }
        if self.answer(from).is_proved() { self.best_known(from) } else { Err(TooBig) }
    }

    /// Runs the rounds of `effort` that have not been run from `from`.
    pub(crate) async fn search(&mut self, from: &Position, effort: Effort, pace: &mut WorkCounter) {
        while let Some(search) = self.next_search(from, effort) {
            self.record(search.run(pace).await);
        }
    }

    /// The next round that could add to what is known of `from`.
    pub(crate) fn next_search(&self, from: &Position, effort: Effort) -> Option<Search> {
        if self.answer(from).is_proved() {
            return None;
        }
        let known = self.cache.get(from);
        let mut rounds = effort.rounds().iter().zip(1..).skip(known.rounds_done);
        let (&round, rounds_done) =
            rounds.find(|(round, _)| !(round.is_proof() && known.is_too_big))?;
        let mut search = self.prepare(from, round, rounds_done);
        // If the budget is short, the later rounds must get some of it.
        search.budget = search.budget.at_most(self.budget.work() / 2);
        Some(search)
    }

    fn prepare(&self, from: &Position, round: Round, rounds_done: usize) -> Search {
        Search {
            board: Arc::clone(&self.board),
            from: from.clone(),
            round,
            rounds_done,
            best: self.answer(from).moves(),
            budget: self.budget.at_most(round.work),
        }
    }

    pub(crate) fn record(&mut self, SearchResult { search, outcome, work }: SearchResult) {
        let from = &search.from;
        self.budget.deduct(work);
        self.cache.trim(&self.board, from);
        self.cache.entry(from).rounds_done = search.rounds_done;
        match (outcome, search.best) {
            (Outcome::Shortest(moves), _) => self.offer(from, &moves, moves.len() as u32),
            (Outcome::Shorter(moves), _) => self.offer(from, &moves, 0),
            (Outcome::NoneShorter, Some(best)) => {
                self.cache.add_lower_bound(&self.board, from, best)
            }
            (Outcome::NoneShorter, None) => self.cache.entry(from).is_dead_end = true,
            (Outcome::AtLeast(moves), _) => {
                self.cache.entry(from).is_too_big |= search.round.is_proof();
                self.cache.add_lower_bound(&self.board, from, moves);
            }
            (Outcome::Nothing, _) => {}
        }
    }

    /// Takes `moves` for a solution from `from` if they win, and `at_least` for a proved lower bound.
    pub(crate) fn offer(&mut self, from: &Position, moves: &[Move], at_least: u32) {
        if !self.board.has_pieces() {
            return;
        }
        let way: Vec<Transition> =
            self.board.play_moves(from.clone(), moves.iter().copied()).collect();
        if self.board.is_won(way.last().map_or(from.pose, |made| made.to.pose)) {
            self.cache.add_solution(from, &way);
        }
        self.cache.add_lower_bound(&self.board, from, at_least);
    }

    /// Answers from `table` from now on.
    pub(crate) fn keep_table(&mut self, table: DistanceTable) {
        self.table = Some(table);
    }

    /// Takes it as proved that there is no solution from `from`.
    pub(crate) fn note_dead_end(&mut self, from: &Position) {
        self.cache.entry(from).is_dead_end = true;
    }

    /// Takes it that the whole exact search from `from` does not fit.
    pub(crate) fn note_too_big(&mut self, from: &Position) {
        self.cache.entry(from).is_too_big = true;
    }

    /// If one move leads from `from` onto a known solution, makes that the solution from `from`. So
    /// a player who has just left the ghost's path has a hint at once.
    pub(crate) fn rejoin(&mut self, from: &Position) {
        if self.answer(from) != Answer::Unknown {
            return;
        }
        let rest = |made: Transition| Some((self.cache.get(&made.to).at_most?, made));
        let best = self.board.legal_moves(from).filter_map(rest).min_by_key(|&(moves, _)| moves);
        if let Some((_, made)) = best {
            let rest = self.cache.way(&self.board, &made.to);
            self.cache.add_solution(from, &[vec![made], rest].concat());
        }
    }
}
