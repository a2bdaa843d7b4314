//! Keys that identify a level or a chapter in a pack, even while a text editor rearranges the file.
//!
//! A key finds exactly what it was made from, or nothing. So an action that goes through a key
//! always affects the level that the player saw.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::digest;
use crate::{
    Level,
    level::pack::{Pack, PackIndex, PackLevel},
};

/// Identifies a level of a pack by a hash of its board and metadata. The key stays valid when the
/// level moves in the file, but not when the level changes.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct LevelKey(String);

/// Identifies a chapter of a pack by a hash of its title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChapterKey(String);

impl LevelKey {
    /// Returns the key that `level` has in a pack with no second copy of it.
    pub(super) fn for_unique_level(level: &Level) -> Self {
        Self(level_digest(level))
    }

    /// Returns the keys of all levels of `pack`, in order.
    pub fn all(pack: &Pack) -> Vec<Self> {
        let digests = pack.levels().map(pack_level_digest).collect();
        make_unique(digests, pack).into_iter().map(Self).collect()
    }

    /// Returns the key of the level at `index`.
    pub fn at(pack: &Pack, index: PackIndex) -> Option<Self> {
        let position = pack.indexed_levels().position(|(other, _)| other == index)?;
        Self::all(pack).into_iter().nth(position)
    }

    /// Returns the index of the level with this key, if `pack` has it.
    pub fn find_in(&self, pack: &Pack) -> Option<PackIndex> {
        let position = Self::all(pack).iter().position(|key| key == self)?;
        let (index, _) = pack.indexed_levels().nth(position)?;
        Some(index)
    }

    /// Returns the hash of the level's content, which exact copies have in common.
    pub(super) fn content_digest(&self) -> &str {
        self.0.split(' ').next().unwrap_or_default()
    }
}

impl ChapterKey {
    /// Returns the keys of all chapters of `pack`, in order.
    pub fn all(pack: &Pack) -> Vec<Self> {
        let digests = pack.chapters.iter().map(|chapter| digest(chapter.title.as_bytes()));
        make_unique(digests.collect(), pack).into_iter().map(Self).collect()
    }

    /// Returns the index of the chapter with this key, if `pack` has it.
    pub fn find_in(&self, pack: &Pack) -> Option<usize> {
        Self::all(pack).iter().position(|key| key == self)
    }
}

fn level_digest(level: &Level) -> String {
    digest(level.to_ron().as_bytes())
}

/// Hashes a pack's level or, if the level has an error, its text.
fn pack_level_digest(pack_level: &PackLevel) -> String {
    match pack_level.level() {
        Some(level) => level_digest(level),
        None => digest(pack_level.text.as_bytes()),
    }
}

/// Makes equal keys differ. Only its position tells one exact copy from another, and a position is
/// certain only in this version of the file. So each such key gets its position and a hash of the
/// file, and is valid only until the file changes.
fn make_unique(mut keys: Vec<String>, pack: &Pack) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for key in &keys {
        *counts.entry(key.clone()).or_default() += 1;
    }
    if counts.len() == keys.len() {
        return keys;
    }
    let file_text = pack.original_text.as_deref().unwrap_or_default();
    let file_digest = digest(file_text.as_bytes());
    for (position, key) in keys.iter_mut().enumerate() {
        if counts[key] > 1 {
            *key = format!("{key} {position} {file_digest}");
        }
    }
    keys
}
