//! A level with what the game needs to know about it, and where a level comes from.

use std::{
    ops::Deref,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use serde::{Deserialize, Serialize, Serializer};
use sha2::{Digest, Sha256};

use crate::{Level, generator::Recipe};

/// Where a level came from. This is stored with the level in hand and with unsaved work.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Source {
    /// Compiled in, under this path.
    Shipped(String),
    File(#[serde(serialize_with = "lossy")] PathBuf),
    Generated(Recipe),
    /// Pasted, linked or new. The text tells one from another.
    Scratch(String),
}

impl Source {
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
    /// Depends on walls, start and goals alone. Records are stored under it, so it never changes.
    pub fingerprint: String,
    pub par: Option<u32>,
    code: OnceLock<String>,
}

impl Playable {
    pub fn new(level: Level) -> Arc<Self> {
        let fingerprint = digest(level.puzzle.rows().collect::<Vec<_>>().join("\n").as_bytes());
        Arc::new(Self { par: level.par(), level, fingerprint, code: OnceLock::new() })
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
