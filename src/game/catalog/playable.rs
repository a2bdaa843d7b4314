//! A level with what the game needs to know about it.

use std::{
    ops::Deref,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use sha2::{Digest, Sha256};

use crate::{
    Level, Solution,
    job::{WorkCounter, finish},
    level::text::par_in_words,
    solver::{Budget, Solver, TooBig},
};

/// Why a question about a level has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NoAnswer {
    Searching,
    TooBig,
}

impl From<TooBig> for NoAnswer {
    fn from(_: TooBig) -> Self {
        Self::TooBig
    }
}

/// The fewest moves to a goal, or `None` with no way through.
pub(crate) type MovesToGo = Result<Option<u32>, NoAnswer>;

pub(crate) fn par_label(par: MovesToGo) -> String {
    par.map_or("par ?".into(), par_in_words)
}

#[derive(Debug)]
pub(crate) struct PlayableLevel {
    pub level: Level,
    /// Depends on the tiles and the start alone. Records are stored under it, so it never changes.
    pub fingerprint: String,
    /// Among crates it may take more than a glance, and is then set by whoever first searches.
    par: OnceLock<Option<u32>>,
    /// Among crates: the solution that par was found with, so that no search is done twice.
    solution: OnceLock<Solution>,
    is_too_big: AtomicBool,
    code: OnceLock<String>,
}

impl PlayableLevel {
    pub fn new(level: Level) -> Arc<Self> {
        let playable = Self {
            fingerprint: fingerprint(&level),
            level,
            par: OnceLock::new(),
            solution: OnceLock::new(),
            is_too_big: AtomicBool::new(false),
            code: OnceLock::new(),
        };
        if playable.puzzle.board.has_pieces() {
            let mut budget = Budget::QUICK;
            finish(playable.search_par(&mut budget, &mut WorkCounter::default()));
        } else {
            playable.par.get_or_init(|| playable.level.par());
        }
        Arc::new(playable)
    }

    pub fn par(&self) -> MovesToGo {
        match self.par.get() {
            Some(&par) => Ok(par),
            None if self.is_too_big.load(Ordering::Relaxed) => Err(NoAnswer::TooBig),
            None => Err(NoAnswer::Searching),
        }
    }

    /// Keeps what a whole exact search from the start has found.
    pub fn cache_par(&self, found: Result<Option<Solution>, TooBig>) {
        let Ok(solution) = found else {
            return self.is_too_big.store(true, Ordering::Relaxed);
        };
        self.par.get_or_init(|| solution.as_ref().map(Solution::at_least));
        if let Some(solution) = solution {
            self.solution.get_or_init(|| solution);
        }
    }

    /// Looks for par with what is left of `budget`.
    pub async fn search_par(&self, budget: &mut Budget, pace: &mut WorkCounter) {
        let is_whole_search = budget.work() >= Budget::ONE_SEARCH.work();
        let mut solver = Solver::new(&self.puzzle.board, *budget);
        let found = solver.prove(&self.first_position(), pace).await;
        *budget = solver.budget;
        if found.is_ok() || is_whole_search {
            self.cache_par(found);
        }
    }

    /// Tells `solver` what earlier searches have found.
    pub fn seed_solver(&self, solver: &mut Solver) {
        let start = self.first_position();
        match (self.par(), self.solution.get()) {
            (_, Some(solution)) => solver.offer(&start, solution.moves(), solution.at_least()),
            (Ok(None), _) => solver.note_dead_end(&start),
            (Err(NoAnswer::TooBig), _) => solver.note_too_big(&start),
            _ => {}
        }
    }

    /// The share code, made once.
    pub fn share_code(&self) -> &str {
        self.code.get_or_init(|| self.level.to_share_code())
    }
}

impl Deref for PlayableLevel {
    type Target = Level;

    fn deref(&self) -> &Level {
        &self.level
    }
}

/// What tells the board of `level` from every other.
pub(crate) fn fingerprint(level: &Level) -> String {
    digest(level.puzzle.rows().collect::<Vec<_>>().join("\n").as_bytes())
}

/// The first 128 bits of the SHA-256, in hexadecimal.
pub(crate) fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
