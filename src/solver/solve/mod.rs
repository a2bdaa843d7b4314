//! [`Solver`], which finds solutions and hints for any position of one level.
//!
//! This file has its public methods and its look-ups. [`anytime`] runs its searches and caches their
//! results, and [`queries`] has the searches that are not cached.

mod anytime;
mod queries;

use std::{
    fmt, iter,
    sync::{Arc, OnceLock},
};

use super::{
    Answer, Budget, DistanceTable, Effort, MazeDistances, Solution, TooBig, cache::PositionCache,
    walls,
};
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
    /// The budget that all of its searches share.
    pub(crate) budget: Budget,
    table: SolverTable,
    /// The results of the searches among pieces. A maze has no use for it.
    cache: PositionCache,
}

/// The moves to go from every position of the level. The variant says which kind of level it is.
enum SolverTable {
    /// The table of a maze is cheap, so it is computed when it is first needed.
    Maze(OnceLock<MazeDistances>),
    /// The table of a level with pieces may be too big, so it is there only if a caller supplies it.
    Pieces(Option<DistanceTable>),
}

impl Solver {
    /// An optimal solution from `from`, or `None` if there is none.
    ///
    /// # Errors
    /// If the level is too big to search. A level of walls alone never is.
    pub fn solve(&mut self, from: &Position) -> Result<Option<Solution>, TooBig> {
        finish(self.prove(from, &mut WorkCounter::default()))
    }

    /// The best solution from `from` that is found in a few seconds. It is optimal unless the
    /// level is too big for [`solve`](Self::solve). `None` if it is proved that there is none.
    ///
    /// # Errors
    /// If neither a solution nor that proof is found.
    pub fn solve_any(&mut self, from: &Position) -> Result<Option<Solution>, TooBig> {
        finish(self.run_rounds(from, Effort::Full, &mut WorkCounter::default()));
        self.best_known(from)
    }

    /// The first move of a solution from `from`. It searches only until some solution is known, so
    /// following the hints wins, but on a big level not always in par. `None` on a goal and in a
    /// dead end.
    ///
    /// # Errors
    /// As for [`solve_any`](Self::solve_any).
    pub fn hint(&mut self, from: &Position) -> Result<Option<Move>, TooBig> {
        while self.answer(from) == Answer::Unknown {
            if !self.improve(from) {
                return Err(TooBig);
            }
        }
        Ok(self.best_move(from).map(|transition| transition.sweep.step))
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
        let result = finish(search.run(&mut WorkCounter::default()));
        self.record(result);
        true
    }

    /// The best solution from `from` that has been found so far. `None` if it is proved that there
    /// is none.
    ///
    /// # Errors
    /// If neither is known yet.
    pub fn best_known(&self, from: &Position) -> Result<Option<Solution>, TooBig> {
        if let SolverTable::Maze(distances) = &self.table
            && distances.get().is_none()
        {
            return Ok(self.solve_maze_without_table(from));
        }
        let at_least = match self.answer(from) {
            Answer::Exactly(moves) => moves,
            Answer::AtMost(_) => self.cache.get(from).at_least,
            Answer::DeadEnd => return Ok(None),
            Answer::Unknown => return Err(TooBig),
        };
        let moves = self.hint_path(from).map(|transition| transition.sweep.step).collect();
        Ok(Some(Solution::new(from.pose, moves, at_least)))
    }
}

/// Constructors, and look-ups that start no search among pieces.
impl Solver {
    /// A solver whose searches share `budget`.
    pub(crate) fn new(board: &Board, budget: Budget) -> Self {
        let table = if board.has_pieces() {
            SolverTable::Pieces(None)
        } else {
            SolverTable::Maze(OnceLock::new())
        };
        Self { board: Arc::new(board.clone()), budget, table, cache: PositionCache::default() }
    }

    /// A solver for many questions about `puzzle`. Each search has a budget of its own.
    pub(crate) fn for_puzzle(puzzle: &Puzzle) -> Self {
        let mut solver = Self::new(&puzzle.board, Budget::UNLIMITED);
        solver.cache.start = Some(puzzle.first_position());
        solver
    }

    /// What is known about the moves from `from` to a goal.
    pub(crate) fn answer(&self, from: &Position) -> Answer {
        let from_table = match &self.table {
            SolverTable::Maze(distances) => {
                Answer::proved(self.maze_distances(distances).moves_to_go(from.pose))
            }
            SolverTable::Pieces(Some(table)) => table.answer(from),
            SolverTable::Pieces(None) => Answer::Unknown,
        };
        if from_table.is_proved() { from_table } else { self.cached_answer(from) }
    }

    fn cached_answer(&self, from: &Position) -> Answer {
        let facts = self.cache.get(from);
        if facts.is_dead_end || !self.board.can_stand(from) {
            return Answer::DeadEnd;
        }
        if self.board.is_won(from.pose) {
            return Answer::Exactly(0);
        }
        if facts.at_most.is_none() {
            return Answer::Unknown;
        }
        // The moves are counted, because a later part of the solution may have been shortened since
        // `at_most` was stored.
        let moves = self.cache.solution(&self.board, from).count() as u32;
        if moves <= facts.at_least { Answer::Exactly(moves) } else { Answer::AtMost(moves) }
    }

    /// Whether the whole exact search from `from` has run out of its budget.
    pub(crate) fn is_too_big(&self, from: &Position) -> bool {
        self.cache.get(from).is_too_big && !self.answer(from).is_proved()
    }

    /// The moves of a player who follows the hint from `from`. It is empty if no solution is known.
    pub(crate) fn hint_path(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        iter::successors(self.best_move(from), |previous| self.best_move(&previous.to))
    }

    /// The move that the hint shows.
    fn best_move(&self, from: &Position) -> Option<Transition> {
        match &self.table {
            SolverTable::Maze(distances) => self.maze_distances(distances).best_move(from.pose),
            SolverTable::Pieces(Some(table)) => self.best_move_by_table(table, from),
            SolverTable::Pieces(None) => self.cache.first_move(&self.board, from),
        }
    }

    fn best_move_by_table(&self, table: &DistanceTable, from: &Position) -> Option<Transition> {
        let cached = self.cache.first_move(&self.board, from);
        let answer = table.answer(from);
        if answer == Answer::Unknown {
            return cached;
        }
        let one_move_nearer = Answer::Exactly(answer.moves()?.checked_sub(1)?);
        // The cached move comes first, so that a path on screen does not change to another as short.
        let mut candidates = cached.into_iter().chain(self.board.legal_moves(from));
        candidates.find(|transition| table.answer(&transition.to) == one_move_nearer)
    }

    /// The maze's table, which the first call computes.
    fn maze_distances<'a>(&self, distances: &'a OnceLock<MazeDistances>) -> &'a MazeDistances {
        distances.get_or_init(|| {
            finish(MazeDistances::compute(&self.board, &mut WorkCounter::default()))
        })
    }

    /// Finds the same moves as the maze's table gives, in less time and memory than the table takes.
    fn solve_maze_without_table(&self, from: &Position) -> Option<Solution> {
        // The position may belong to another level.
        if self.board.first_wall(from.pose.cells()).is_some() {
            return None;
        }
        let moves = walls::solve(&self.board, from.pose)?;
        Some(Solution::optimal(from.pose, moves))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({}×{})", self.board.width(), self.board.height())
    }
}
