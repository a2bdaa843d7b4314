//! What searches have found out about single positions.

use hashbrown::HashMap;

use crate::puzzle::{Board, Move, Position, Transition};

/// Past this many positions, about 8 MiB, the cache keeps only the solutions that are in use.
const MOST_POSITIONS: usize = 20_000;

/// What is known of the moves from a position to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    /// Proved to be the fewest.
    Exactly(u32),
    /// The length of the best known solution. A shorter one may exist.
    AtMost(u32),
    /// Proved to have no solution.
    DeadEnd,
    /// No solution is known, and there may be one.
    Unknown,
}

impl Answer {
    pub fn is_proved(self) -> bool {
        matches!(self, Self::Exactly(_) | Self::DeadEnd)
    }

    /// The length of the best known solution.
    pub fn moves(self) -> Option<u32> {
        match self {
            Self::Exactly(moves) | Self::AtMost(moves) => Some(moves),
            Self::DeadEnd | Self::Unknown => None,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    /// No solution is shorter.
    pub at_least: u32,
    /// The length of the best solution when it was recorded. It falls along each `next`, so
    /// following those always ends.
    pub at_most: Option<u32>,
    /// The first move of that solution.
    pub next: Option<Move>,
    pub is_dead_end: bool,
    /// Whether a whole exact search from here has run out of its budget.
    pub is_too_big: bool,
    pub rounds_done: usize,
}

#[derive(Default)]
pub(super) struct Cache {
    positions: HashMap<Position, Known>,
    /// The level's start, whose solution is always kept.
    pub start: Option<Position>,
}

impl Cache {
    pub fn get(&self, position: &Position) -> Known {
        self.positions.get(position).copied().unwrap_or_default()
    }

    pub fn entry(&mut self, position: &Position) -> &mut Known {
        self.positions.entry(position.clone()).or_default()
    }

    /// The best known solution from `from`.
    pub fn way(&self, board: &Board, from: &Position) -> Vec<Transition> {
        let next = |here: &Position| board.step(here, self.get(here).next?).ok();
        std::iter::successors(next(from), |made| next(&made.to)).collect()
    }

    /// Records `way`, which wins from `from`, for each position on it that knows none as short.
    pub fn add_solution(&mut self, from: &Position, way: &[Transition]) {
        let mut rest = 0;
        self.entry(way.last().map_or(from, |made| &made.to)).at_most = Some(0);
        for made in way.iter().rev() {
            let known = self.entry(&made.from);
            rest += 1;
            match known.at_most {
                Some(at_most) if at_most <= rest => rest = at_most,
                _ => {
                    known.at_most = Some(rest);
                    known.next = Some(made.sweep.step);
                }
            }
        }
    }

    /// Records that no solution from `from` is shorter than `at_least`, and what follows from that
    /// for the positions on its best one.
    pub fn add_lower_bound(&mut self, board: &Board, from: &Position, at_least: u32) {
        let known = self.entry(from);
        known.at_least = known.at_least.max(at_least);
        let mut at_least = known.at_least;
        for made in self.way(board, from) {
            let known = self.entry(&made.to);
            at_least = known.at_least.max(at_least.saturating_sub(1));
            known.at_least = at_least;
        }
    }

    /// If the cache is full, forgets all but the solutions from the start and from `current`.
    pub fn trim(&mut self, board: &Board, current: &Position) {
        if self.positions.len() <= MOST_POSITIONS {
            return;
        }
        let mut kept = HashMap::new();
        for from in self.start.iter().chain([current]) {
            kept.insert(from.clone(), self.get(from));
            for Transition { to, .. } in self.way(board, from) {
                let known = self.get(&to);
                kept.insert(to, known);
            }
        }
        self.positions = kept;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Level, Pose};

    #[test]
    fn a_full_cache_keeps_the_solutions_from_the_start_and_from_here() {
        let puzzle = Level::parse("RR$.G.\n......").unwrap().puzzle;
        let (board, start) = (&puzzle.board, puzzle.first_position());
        let here = board.step(&start, Move::Down).unwrap().to;
        let mut cache = Cache { start: Some(start.clone()), ..Cache::default() };
        let ways = [
            (&start, vec![Move::Right; 3]),
            (&here, vec![Move::Right, Move::Right, Move::Right, Move::Up]),
        ];
        for (from, moves) in ways {
            cache.add_solution(from, &board.play_moves(from.clone(), moves).collect::<Vec<_>>());
        }
        for column in 0..MOST_POSITIONS as i32 {
            cache.entry(&Position::without_pieces(Pose::at(Cell::new(9, column), false)));
        }
        cache.trim(board, &here);
        assert_eq!([&start, &here].map(|from| cache.way(board, from).len()), [3, 4]);
        assert_eq!(cache.positions.len(), 9);
    }
}
