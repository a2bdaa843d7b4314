//! Wraps a level with what the game computes about it: its fingerprint, its par, its figures and
//! its share code.

use std::{
    ops::Deref,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use super::fingerprint;
use crate::{
    Level, Solution,
    job::{WorkCounter, finish},
    puzzle::{Symmetry, Tricks},
    solver::{BiteQuery, Budget, MAX_BITE, Solver, TooBig, needed_tricks},
};

/// Why the solver has no answer about a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoAnswer {
    /// The search has not finished.
    Searching,
    /// The search has used its whole budget.
    TooBig,
}

impl From<TooBig> for NoAnswer {
    fn from(_: TooBig) -> Self {
        Self::TooBig
    }
}

/// The fewest moves to a goal. `Ok(None)` means that there is no solution.
pub(crate) type MovesToGo = Result<Option<u32>, NoAnswer>;

/// Describes a par for the player: "par 7", "no way through", or "par ?" while it is unknown.
pub(crate) fn par_label(par: MovesToGo) -> String {
    match par {
        Ok(Some(par)) => tr!("par-known", par = par),
        Ok(None) => tr!("par-unsolvable"),
        Err(_) => tr!("par-unknown"),
    }
}

/// Describes a bite for the player, such as "bite 120".
pub(crate) fn bite_label(bite: u32) -> String {
    if bite >= MAX_BITE {
        tr!("bite-highest", bite = MAX_BITE)
    } else {
        tr!("bite-known", bite = bite)
    }
}

/// What a pack's screen shows of a level besides its par.
#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelFigures {
    /// `None` if the level is unsolvable or too big.
    pub bite: Option<u32>,
    /// The tricks that it is known to need.
    pub needs: Tricks,
    /// A hash that its mirrored and rotated copies share.
    pub canonical_hash: u64,
}

/// A level with cached results. It is shared in an `Arc`, so every user gets a result that one finds.
#[derive(Debug)]
pub(crate) struct PlayableLevel {
    pub level: Level,
    /// A hash of the tiles and the start. Records are saved under it, so it must never change.
    pub fingerprint: String,
    /// The par, or `None` if the level is unsolvable. With pieces, a quick search may not find it.
    /// The first full search then sets it.
    par: OnceLock<Option<u32>>,
    /// With pieces: the solution that proved the par, so that no search is done twice.
    solution: OnceLock<Solution>,
    /// Whether a full search for the par has run out of budget.
    is_too_big: AtomicBool,
    share_code: OnceLock<String>,
    figures: OnceLock<LevelFigures>,
}

impl PlayableLevel {
    /// Wraps `level`, and computes its par if that is quick. For a maze it always is.
    pub fn new(level: Level) -> Arc<Self> {
        let playable = Self {
            fingerprint: fingerprint(&level),
            level,
            par: OnceLock::new(),
            solution: OnceLock::new(),
            is_too_big: AtomicBool::new(false),
            share_code: OnceLock::new(),
            figures: OnceLock::new(),
        };
        if playable.puzzle.board.has_pieces() {
            let mut budget = Budget::QUICK;
            finish(playable.search_par(&mut budget, &mut WorkCounter::default()));
        } else {
            playable.par.get_or_init(|| playable.level.par());
        }
        Arc::new(playable)
    }

    /// Returns the cached par, or why there is none. It never searches.
    pub fn par(&self) -> MovesToGo {
        if let Some(&par) = self.par.get() {
            Ok(par)
        } else if self.is_too_big.load(Ordering::Relaxed) {
            Err(NoAnswer::TooBig)
        } else {
            Err(NoAnswer::Searching)
        }
    }

    /// Caches the result of a full exact search from the start.
    pub fn cache_par(&self, result: Result<Option<Solution>, TooBig>) {
        let Ok(solution) = result else {
            self.is_too_big.store(true, Ordering::Relaxed);
            return;
        };
        self.par.get_or_init(|| solution.as_ref().map(Solution::at_least));
        if let Some(solution) = solution {
            self.solution.get_or_init(|| solution);
        }
    }

    /// Searches for the par, caches it, and takes the work that it did out of `budget`.
    pub async fn search_par(&self, budget: &mut Budget, counter: &mut WorkCounter) {
        let is_full_search = budget.work_left() >= Budget::ONE_SEARCH.work_left();
        let mut solver = Solver::new(&self.puzzle.board, *budget);
        let result = solver.prove(&self.first_position(), counter).await;
        *budget = solver.budget;
        // Running out of a small budget does not show that the level is too big.
        if result.is_ok() || is_full_search {
            self.cache_par(result);
        }
    }

    /// Returns the cached figures, once [`Self::measure`] has run.
    pub fn figures(&self) -> Option<LevelFigures> {
        self.figures.get().copied()
    }

    /// Searches for par and the figures within `budget`, and caches them.
    pub async fn measure(&self, mut budget: Budget, counter: &mut WorkCounter) {
        if self.par() == Err(NoAnswer::Searching) {
            self.search_par(&mut budget, counter).await;
        }
        let puzzle = &self.puzzle;
        let canonical_hash = Symmetry::canonical_hash(puzzle);
        counter.spend(8 * puzzle.board.area()).await;
        let mut figures = LevelFigures { bite: None, needs: Tricks::NONE, canonical_hash };
        let mut solver = Solver::new(&puzzle.board, budget);
        if let Some(solution) = self.solution.get() {
            let moves = solution.moves().iter().copied();
            let path: Vec<_> = puzzle.board.play_moves(self.first_position(), moves).collect();
            figures.needs =
                needed_tricks(&mut solver, puzzle, &path, counter).await.unwrap_or_default();
        }
        if let Ok(Some(_)) = self.par() {
            figures.bite = solver.bite(puzzle, BiteQuery::FULL, counter).await.ok();
        }
        self.figures.get_or_init(|| figures);
    }

    /// Gives `solver` the cached result for the start, so that it does not search for it again.
    /// Until par is proved, it gets the author's solution.
    pub fn seed_solver(&self, solver: &mut Solver) {
        let start = self.first_position();
        if let Some(solution) = self.solution.get() {
            solver.add_solution(&start, solution.moves(), solution.at_least());
            return;
        }
        if let Some(moves) = self.winning_solution() {
            solver.add_solution(&start, &moves, 0);
        }
        match self.par() {
            Ok(None) => solver.mark_dead_end(&start),
            Err(NoAnswer::TooBig) => solver.mark_too_big(&start),
            Ok(Some(_)) | Err(NoAnswer::Searching) => {}
        }
    }

    /// Returns the share code. The first call computes it.
    pub fn share_code(&self) -> &str {
        self.share_code.get_or_init(|| self.level.to_share_code())
    }
}

impl Deref for PlayableLevel {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}
