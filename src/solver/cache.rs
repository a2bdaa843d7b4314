//! Caches what searches have found about single positions: solutions, lower bounds and dead ends.

use std::iter;

use hashbrown::HashMap;

use crate::puzzle::{Board, Move, Position, Transition};

/// With more positions than this, about 8 MiB, the cache drops all but the solutions in use.
const MAX_POSITIONS: usize = 20_000;

/// What is known about one position.
#[derive(Clone, Copy, Default)]
pub(super) struct PositionFacts {
    /// No solution has fewer moves.
    pub at_least: u32,
    /// The length of the best solution when it was stored. It falls with each `next_move`, so
    /// following those moves always ends.
    pub at_most: Option<u32>,
    /// The first move of that solution.
    pub next_move: Option<Move>,
    pub is_dead_end: bool,
    /// Whether a whole exact search from here has run out of its budget.
    pub is_too_big: bool,
    /// How many rounds of the anytime search have been run from here.
    pub rounds_done: usize,
}

/// The facts about each position that a search has started from, or that a solution passes.
#[derive(Default)]
pub(super) struct PositionCache {
    positions: HashMap<Position, PositionFacts>,
    /// The level's start, whose solution is never dropped.
    pub start: Option<Position>,
}

impl PositionCache {
    /// The facts about `position`, which are the defaults if it is not cached.
    pub fn get(&self, position: &Position) -> PositionFacts {
        self.positions.get(position).copied().unwrap_or_default()
    }

    /// The facts about `position`, for changing. Adds it to the cache if it is new.
    pub fn entry(&mut self, position: &Position) -> &mut PositionFacts {
        self.positions.entry(position.clone()).or_default()
    }

    /// The first move of the best known solution from `from`.
    pub fn first_move(&self, board: &Board, from: &Position) -> Option<Transition> {
        let step = self.get(from).next_move?;
        board.step(from, step).ok()
    }

    /// The best known solution from `from`. It is empty if none is known.
    pub fn solution<'a>(
        &'a self,
        board: &'a Board,
        from: &Position,
    ) -> impl Iterator<Item = Transition> + use<'a> {
        let first = self.first_move(board, from);
        iter::successors(first, |previous| self.first_move(board, &previous.to))
    }

    /// Stores `path`, which wins from `from`. A position on it that already has a solution as short
    /// keeps that one.
    pub fn add_solution(&mut self, from: &Position, path: &[Transition]) {
        let end = path.last().map_or(from, |last| &last.to);
        self.entry(end).at_most = Some(0);
        let mut moves_to_go = 0;
        for transition in path.iter().rev() {
            moves_to_go += 1;
            let facts = self.entry(&transition.from);
            if let Some(known) = facts.at_most
                && known <= moves_to_go
            {
                moves_to_go = known;
            } else {
                facts.at_most = Some(moves_to_go);
                facts.next_move = Some(transition.sweep.step);
            }
        }
    }

    /// Stores that no solution from `from` is shorter than `at_least`. Each later position of its
    /// best solution gets a bound too, one move lower than the one before.
    pub fn add_lower_bound(&mut self, board: &Board, from: &Position, at_least: u32) {
        let mut bound = self.raise_lower_bound(from, at_least);
        let mut here = from.clone();
        while let Some(transition) = self.first_move(board, &here) {
            here = transition.to;
            bound = self.raise_lower_bound(&here, bound.saturating_sub(1));
        }
    }

    /// Raises the lower bound of `position` to `at_least`, and returns the bound that it has then.
    fn raise_lower_bound(&mut self, position: &Position, at_least: u32) -> u32 {
        let facts = self.entry(position);
        facts.at_least = facts.at_least.max(at_least);
        facts.at_least
    }

    /// If the cache is full, drops all but the solutions from the start and from `current`.
    pub fn trim(&mut self, board: &Board, current: &Position) {
        if self.positions.len() <= MAX_POSITIONS {
            return;
        }
        let mut in_use = HashMap::new();
        for from in self.start.iter().chain([current]) {
            in_use.insert(from.clone(), self.get(from));
            for transition in self.solution(board, from) {
                let facts = self.get(&transition.to);
                in_use.insert(transition.to, facts);
            }
        }
        self.positions = in_use;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Level, Pose};

    #[test]
    fn a_full_cache_keeps_the_solutions_from_the_start_and_from_here() {
        let puzzle = Level::parse("RR$.G.\n......").unwrap().puzzle;
        let board = &puzzle.board;
        let start = puzzle.first_position();
        let here = board.step(&start, Move::Down).unwrap().to;
        let mut cache = PositionCache { start: Some(start.clone()), ..PositionCache::default() };
        let solutions = [
            (&start, vec![Move::Right; 3]),
            (&here, vec![Move::Right, Move::Right, Move::Right, Move::Up]),
        ];
        for (from, moves) in solutions {
            let path: Vec<Transition> = board.play_moves(from.clone(), moves).collect();
            cache.add_solution(from, &path);
        }
        for column in 0..MAX_POSITIONS as i32 {
            cache.entry(&Position::without_pieces(Pose::at(Cell::new(9, column), false)));
        }

        cache.trim(board, &here);

        assert_eq!(cache.solution(board, &start).count(), 3);
        assert_eq!(cache.solution(board, &here).count(), 4);
        assert_eq!(cache.positions.len(), 9);
    }
}
