//! The solver: one type that answers for any position of a board.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{
    Answer, Budget, DistanceTable, Distances, Effort, Finding, Layers, Query, Shortest, Solution,
    TooBig, Wave,
    budget::MOST_WORK,
    cache::Cache,
    pieces,
    rounds::{Outcome, Round, Search},
    walls,
};
use crate::{
    job::{Pace, finish},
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
    distances: OnceLock<Distances>,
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
        finish(self.prove(from, &mut Pace::default()))
    }

    /// The best solution from `from` that is found in about ten seconds. It is optimal unless the
    /// level is too big for [`solve`](Self::solve). `None` if it is proved that there is none.
    ///
    /// # Errors
    /// If neither a solution nor that proof is found.
    pub fn solve_any(&mut self, from: &Position) -> Result<Option<Solution>, TooBig> {
        finish(self.search(from, Effort::Full, &mut Pace::default()));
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
        self.record(finish(search.run(&mut Pace::default())));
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
        let moves = self.way(from).map(|made| made.sweep.step).collect();
        Ok(Some(Solution::new(from.pose, moves, at_least)))
    }
}

/// Look-ups.
impl Solver {
    pub(crate) fn new(board: &Board, budget: Budget) -> Self {
        Self {
            board: Arc::new(board.clone()),
            budget,
            distances: OnceLock::new(),
            table: None,
            cache: Cache::default(),
        }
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
        let search = || finish(Distances::search(&self.board, &mut Pace::default()));
        Some(self.distances.get_or_init(search).moves_to_go(from.pose))
    }

    /// Whether the whole exact search from `from` has run out of its budget.
    pub(crate) fn is_too_big(&self, from: &Position) -> bool {
        self.cache.get(from).is_too_big && !self.answer(from).is_proved()
    }

    /// The moves that following the hint from `from` makes. There are none if no solution is known.
    pub(crate) fn way(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        std::iter::successors(self.best_move(from), |made| self.best_move(&made.to))
    }

    fn best_move(&self, from: &Position) -> Option<Transition> {
        let cached = self.cache.get(from).next.and_then(|step| self.board.step(from, step).ok());
        let Some(to_go) = self.measured(from) else { return cached };
        let nearer = to_go?.checked_sub(1)?;
        // A way that has been shown stays the way, even once others as short are known.
        let mut moves = cached.into_iter().chain(self.board.exits(from));
        moves.find(|made| self.measured(&made.to) == Some(Some(nearer)))
    }
}

/// Searches.
impl Solver {
    /// [`Self::solve`], in slices.
    pub(crate) async fn prove(
        &mut self,
        from: &Position,
        pace: &mut Pace,
    ) -> Result<Option<Solution>, TooBig> {
        if !self.answer(from).is_proved() && !self.is_too_big(from) {
            let search = self.prepare(from, Round::PROOF, self.cache.get(from).rounds_done);
            self.record(search.run(pace).await);
        }
        if self.answer(from).is_proved() { self.best_known(from) } else { Err(TooBig) }
    }

    /// Runs the rounds of `effort` that have not been run from `from`.
    pub(crate) async fn search(&mut self, from: &Position, effort: Effort, pace: &mut Pace) {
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

    pub(crate) fn record(&mut self, Finding { search, outcome, work }: Finding) {
        let from = &search.from;
        self.budget.deduct(work);
        self.cache.trim(&self.board);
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
        let way: Vec<Transition> = self.board.walk(from.clone(), moves.iter().copied()).collect();
        if self.board.is_won(way.last().map_or(from.pose, |made| made.to.pose)) {
            self.cache.add_solution(from, &way);
        }
        self.cache.add_lower_bound(&self.board, from, at_least);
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
        let best = self.board.exits(from).filter_map(rest).min_by_key(|&(moves, _)| moves);
        if let Some((_, made)) = best {
            let rest = self.cache.way(&self.board, &made.to);
            self.cache.add_solution(from, &[vec![made], rest].concat());
        }
    }

    /// A shortest solution that meets `query`. Its answer is not kept.
    pub(crate) async fn shortest(
        &mut self,
        from: &Position,
        query: Query,
        pace: &mut Pace,
    ) -> Result<Option<Shortest>, TooBig> {
        // Setting out is work too, and most of it on a board with no solution.
        let area = self.board.area();
        self.budget.spend(area / 4, 0)?;
        pace.spend(area).await;
        let Some(board) = self.board.small() else {
            return Ok(shortest_among_walls(&self.board, from, query, pace).await);
        };
        let mut budget = self.budget.at_most(MOST_WORK);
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
        pace: &mut Pace,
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
        pace: &mut Pace,
    ) -> Result<DistanceTable, TooBig> {
        let small = self.board.small().ok_or(TooBig)?;
        let mut budget = self.budget.at_most(MOST_WORK);
        let lent = budget.work();
        let table = pieces::table(small, &self.board, from, &mut budget, pace).await;
        self.budget.deduct(lent - budget.work());
        table
    }

    /// Answers from `table` from now on.
    pub(crate) fn keep_table(&mut self, table: DistanceTable) {
        self.table = Some(table);
    }

    /// Among pieces: the search from the first of `positions`, as it is seen in the layout of each.
    pub(crate) async fn layers(
        &self,
        positions: &[Position],
        pace: &mut Pace,
    ) -> Result<Layers, TooBig> {
        let small = self.board.small().ok_or(TooBig)?;
        let mut budget = self.budget.at_most(MOST_WORK);
        pieces::layers(small, &self.board, positions, &mut budget, pace).await
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solver({}×{})", self.board.width(), self.board.height())
    }
}

async fn shortest_among_walls(
    board: &Board,
    from: &Position,
    query: Query,
    pace: &mut Pace,
) -> Option<Shortest> {
    let length = Wave::from_goals(board).paced_run_to(board, from.pose, pace).await?;
    let moves = if query.wants_moves { walls::solve(board, from.pose)? } else { Vec::new() };
    (length as usize <= query.most_moves).then_some(Shortest { length, moves })
}

/// Par, for a caller with only that one question: the solver's search without its cache.
#[inline]
pub(crate) fn par(puzzle: &Puzzle) -> Result<Option<u32>, TooBig> {
    if !puzzle.board.has_pieces() {
        return Ok(walls::par(&puzzle.board, puzzle.start));
    }
    Ok(search_once(puzzle, Query::PAR)?.map(|shortest| shortest.length))
}

/// Like [`par`], for an optimal solution.
#[inline]
pub(crate) fn solve(puzzle: &Puzzle) -> Result<Option<Solution>, TooBig> {
    let moves = match puzzle.board.has_pieces() {
        true => search_once(puzzle, Query::MOVES)?.map(|shortest| shortest.moves),
        false => walls::solve(&puzzle.board, puzzle.start),
    };
    Ok(moves.map(|moves| Solution::optimal(puzzle.start, moves)))
}

/// Not inlined, so that the search for walls alone stays small.
#[inline(never)]
fn search_once(puzzle: &Puzzle, query: Query) -> Result<Option<Shortest>, TooBig> {
    let board = puzzle.board.small().ok_or(TooBig)?;
    let from = puzzle.first_position();
    let mut budget = Budget::FULL;
    finish(pieces::shortest(board, &from, query, &mut budget, &mut Pace::default()))
        .map_err(|_| TooBig)
}
