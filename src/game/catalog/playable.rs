//! A level with what the game needs to know about it.

use std::{
    ops::Deref,
    sync::{Arc, OnceLock},
};

use sha2::{Digest, Sha256};

use crate::{
    Level,
    job::{Pace, finish},
    level::text::par_in_words,
    solver::{Budget, Query, TooBig, shortest},
};

/// Why a question about a level has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unknown {
    Searching,
    TooBig,
}

impl From<TooBig> for Unknown {
    fn from(_: TooBig) -> Self {
        Self::TooBig
    }
}

/// The fewest moves to a goal, or `None` with no way through.
pub(crate) type ToGo = Result<Option<u32>, Unknown>;

pub(crate) fn par_label(par: ToGo) -> String {
    par.map_or("par ?".into(), par_in_words)
}

#[derive(Debug)]
pub(crate) struct Playable {
    pub level: Level,
    /// Depends on the tiles and the start alone. Records are stored under it, so it never changes.
    pub fingerprint: String,
    /// Among crates it may take more than a glance, and is then set by whoever first searches.
    par: OnceLock<ToGo>,
    code: OnceLock<String>,
}

impl Playable {
    pub fn new(level: Level) -> Arc<Self> {
        let fingerprint = fingerprint(&level);
        let playable = Self { level, fingerprint, par: OnceLock::new(), code: OnceLock::new() };
        if let Ok(par) = finish(playable.search_par(Budget::GLANCE)) {
            playable.learn_par(Ok(par));
        }
        Arc::new(playable)
    }

    pub fn par(&self) -> ToGo {
        self.par.get().copied().unwrap_or(Err(Unknown::Searching))
    }

    pub fn learn_par(&self, par: ToGo) {
        self.par.get_or_init(|| par);
    }

    pub async fn search_par(&self, mut budget: Budget) -> ToGo {
        let (board, from) = (&self.puzzle.board, self.puzzle.first_position());
        if !board.has_pieces() {
            return Ok(self.level.par());
        }
        let found = shortest(board, &from, Query::PAR, &mut budget, &mut Pace::default()).await?;
        Ok(found.map(|(par, _)| par))
    }

    /// The share code, made once.
    pub fn code(&self) -> &str {
        self.code.get_or_init(|| self.level.to_share_code())
    }
}

impl Deref for Playable {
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
