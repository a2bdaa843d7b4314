//! A level with what the game needs to know about it, and where a level comes from.

use std::{
    ops::Deref,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::{
    Level,
    generator::Recipe,
    job::{Pace, finish},
    level::{pack, text::par_in_words},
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

/// Where a level came from. This is stored with the level in hand and with unsaved work.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Source {
    /// Compiled in, under this path.
    Shipped(String),
    File(#[serde(serialize_with = "lossy")] PathBuf),
    /// In a pack's file: the level's name, and how many before it have that name too.
    Packed(#[serde(serialize_with = "lossy")] PathBuf, String, usize),
    Generated(Recipe),
    /// Pasted, linked or new. The text tells one from another.
    Scratch(String),
}

impl Source {
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Packed(path, ..) => Some(path),
            _ => None,
        }
    }

    pub fn pack(&self) -> Option<&Path> {
        self.file().filter(|_| matches!(self, Self::Packed(..)))
    }

    /// The level's `title` as it is shown. One that came from a file's name loses its number.
    pub fn shown<'a>(&self, title: &'a str) -> &'a str {
        let is_a_files = match self {
            Self::File(path) => pack::stem(path) == title,
            Self::Packed(..) => {
                !title.contains(|letter: char| letter == ' ' || letter.is_uppercase())
            }
            _ => false,
        };
        if is_a_files { pack::without_number(title) } else { title }
    }
    /// That of a level with no file. Its words count too, so that each has its own draft.
    pub fn of_scratch(level: &Level) -> Self {
        Self::Scratch(digest(level.to_ron().as_bytes()))
    }
}

/// A path that is not Unicode must not stop everything else from being saved.
fn lossy<S: Serializer>(
    path: &impl AsRef<std::path::Path>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&path.as_ref().to_string_lossy())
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
        let fingerprint = digest(level.puzzle.rows().collect::<Vec<_>>().join("\n").as_bytes());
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

/// The first 128 bits of the SHA-256, in hexadecimal.
pub(crate) fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
