//! The solver: one type that answers for any position of a board.

mod anytime;
mod queries;

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{Answer, Budget, DistanceTable, Effort, MazeDistances, Solution, TooBig, cache::Cache};
use crate::{
    job::{WorkCounter, finish},
    puzzle::{Board, Move, Position, Puzzle, Transition},
};

/// Finds solutions and hints for any position of one level, and remembers them.
///
/// Each search is limited to 512 MiB and some seconds. The limit is counted in work, so a level gets
/// the same answers on every machine. In WebAssembly the memory is limited to 128 MiB.
///
/// ```
/// # use pivotbot::{Level, Move};
/// let level = Level::parse("RR$.~~G")?;
/// let mut solver = level.solver();
/// let mut position = level.first_position();
/// while let Some(step) = solver.hint(&position)? {
///     position = level.step(&position, step)?;
/// }
/// assert!(level.is_solved_at(position.pose()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    board: Arc<Board>,
    /// All of its searches share this.
    pub(crate) budget: Budget,
    /// With walls alone: the answer for every pose, found at the first question.
    distances: OnceLock<MazeDistances>,
    /// Among pieces: the answer for every position, if it has been given a table.
    table: Option<DistanceTable>,
    cache: Cache,
}

impl Solver {
    /// An optimal solution from `from`, or `None` if there is none.
    ///
    /// # Errors
    /// If the level is too big to search, which one of walls alone never is.
    pub fn solve(&mut self, from: &Position) -> Result<Option<Solution>, TooBig> {
        finish(self.prove(from, &mut WorkCounter::default()))
    }

    /// The best solution from `from` that is found in a few seconds. It is optimal unless the
    /// level is too big for [`solve`](Self::solve). `None` if it is proved that there is none.
    ///
    /// # Errors
    /// If neither a solution nor that proof is found.
    pub fn solve_any(&mut self, from: &Position) -> Result<Option<Solution>, TooBig> {
        finish(self.search(from, Effort::Full, &mut WorkCounter::default()));
        self.best_known(from)
    }

    /// The first move of a solution from `from`, as soon as one is known. Following the hints wins,
    /// though on a big level not always in par. `None` on a goal and in a dead end.
    ///
    /// # Errors
    /// As for [`solve_any`](Self::solve_any).
    pub fn hint(&mut self, from: &Position) -> Result<Option<Move>, TooBig> {
        while self.answer(from) == Answer::Unknown {
            if !self.improve(from) {
                return Err(TooBig);
            }
        }
        Ok(self.best_move(from).map(|made| made.sweep.step))
    }

    /// The fewest moves from `from` to a goal, or `None` in a dead end.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn moves_to_go(&mut self, from: &Position) -> Result<Option<u32>, TooBig> {
        if !self.answer(from).is_proved() {
            self.solve(from)?;
        }
        Ok(self.answer(from).moves())
    }

    /// Runs the next round of [`solve_any`](Self::solve_any), for a caller that wants to stop sooner.
    /// The first rounds take milliseconds, and the last ones seconds. Returns `false` if none was left.
    pub fn improve(&mut self, from: &Position) -> bool {
        let Some(search) = self.next_search(from, Effort::Full) else { return false };
        self.record(finish(search.run(&mut WorkCounter::default())));
        true
    }

    /// The best solution from `from` that has been found so far. `None` if it is proved that there
    /// is none.
    ///
    /// # Errors
    /// If neither is known yet.
    pub fn best_known(&self, from: &Position) -> Result<Option<Solution>, TooBig> {
        let at_least = match self.answer(from) {
            Answer::Exactly(moves) => moves,
            Answer::AtMost(_) => self.cache.get(from).at_least,
            Answer::DeadEnd => return Ok(None),
            Answer::Unknown => return Err(TooBig),
        };
        let moves = self.hint_path(from).map(|made| made.sweep.step).collect();
        Ok(Some(Solution::new(from.pose, moves, at_least)))
    }
}

/// Look-ups.
impl Solver {
    /// A solver whose searches share `budget`.
    pub(crate) fn new(board: &Board, budget: Budget) -> Self {
        Self {
            board: Arc::new(board.clone()),
            budget,
            distances: OnceLock::new(),
            table: None,
            cache: Cache::default(),
        }
    }

    /// A solver for many questions about `puzzle`, each with a budget of its own.
    pub(crate) fn for_puzzle(puzzle: &Puzzle) -> Self {
        let mut solver = Self::new(&puzzle.board, Budget::UNLIMITED);
        solver.cache.start = Some(puzzle.first_position());
        solver
    }

    /// What is known of `from`, with no search among pieces.
    pub(crate) fn answer(&self, from: &Position) -> Answer {
        if let Some(moves) = self.measured(from) {
            return moves.map_or(Answer::DeadEnd, Answer::Exactly);
        }
        let known = self.cache.get(from);
        if known.is_dead_end || !self.board.can_stand(from) {
            return Answer::DeadEnd;
        }
        if self.board.is_won(from.pose) {
            return Answer::Exactly(0);
        }
        if known.at_most.is_none() {
            return Answer::Unknown;
        }
        // A later part of the solution may have been shortened since it was recorded.
        match self.cache.way(&self.board, from).len() as u32 {
            moves if moves <= known.at_least => Answer::Exactly(moves),
            moves => Answer::AtMost(moves),
        }
    }

    /// The moves to go from `from`, if a table has it.
    fn measured(&self, from: &Position) -> Option<Option<u32>> {
        if self.board.has_pieces() {
            return self.table.as_ref()?.moves_to_go(from);
        }
        let search = || finish(MazeDistances::search(&self.board, &mut WorkCounter::default()));
        Some(self.distances.get_or_init(search).moves_to_go(from.pose))
    }

    /// Whether the whole exact search from `from` has run out of its budget.
    pub(crate) fn is_too_big(&self, from: &Position) -> bool {
        self.cache.get(from).is_too_big && !self.answer(from).is_proved()
    }

    /// The moves that following the hint from `from` makes. There are none if no solution is known.
    pub(crate) fn hint_path(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        std::iter::successors(self.best_move(from), |made| self.best_move(&made.to))
    }

    fn best_move(&self, from: &Position) -> Option<Transition> {
        let cached = self.cache.get(from).next.and_then(|step| self.board.step(from, step).ok());
        let Some(to_go) = self.measured(from) else { return cached };
        let nearer = to_go?.checked_sub(1)?;
        // A way that has been shown stays the way, even once others as short are known.
        let mut moves = cached.into_iter().chain(self.board.legal_moves(from));
        moves.find(|made| self.measured(&made.to) == Some(Some(nearer)))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({}×{})", self.board.width(), self.board.height())
    }
}
