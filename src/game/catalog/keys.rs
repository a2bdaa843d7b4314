//! Telling one level or chapter of a pack from the others, while a text editor may rearrange it.
//!
//! A key finds exactly what it was made from, or nothing. So whatever is done through a key is done
//! to the level that the person saw.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::digest;
use crate::{
    Level,
    level::pack::{Pack, PackIndex, PackLevel},
};

/// A level of a pack, by its board and its words. It holds wherever the level is moved in the file,
/// and no longer once the level is changed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct LevelKey(String);

/// A chapter of a pack, by its title.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChapterKey(String);

impl LevelKey {
    /// The key of `level` in a pack that has no second copy of it.
    pub(super) fn of_unique(level: &Level) -> Self {
        Self(digest(level.to_ron().as_bytes()))
    }

    /// Those of all levels of `pack`, in order.
    pub fn all(pack: &Pack) -> Vec<Self> {
        let content = |member: &PackLevel| match member.level() {
            Some(level) => Self::of_unique(level).0,
            None => digest(member.text.as_bytes()),
        };
        let contents = pack.levels().map(content).collect();
        made_unique(contents, pack).into_iter().map(Self).collect()
    }

    /// That of the level at `place`.
    pub fn at(pack: &Pack, place: PackIndex) -> Option<Self> {
        let mut keys = pack.indexed_levels().zip(Self::all(pack));
        keys.find(|((found, _), _)| *found == place).map(|(_, key)| key)
    }

    pub fn find_in(&self, pack: &Pack) -> Option<PackIndex> {
        let mut keys = pack.indexed_levels().zip(Self::all(pack));
        keys.find(|(_, key)| key == self).map(|((place, _), _)| place)
    }

    /// The part that exact copies of a level have in common.
    pub(super) fn content(&self) -> &str {
        self.0.split(' ').next().unwrap_or_default()
    }
}

impl ChapterKey {
    /// Those of all chapters of `pack`, in order.
    pub fn all(pack: &Pack) -> Vec<Self> {
        let titles = pack.chapters.iter().map(|chapter| digest(chapter.title.as_bytes())).collect();
        made_unique(titles, pack).into_iter().map(Self).collect()
    }

    pub fn find_in(&self, pack: &Pack) -> Option<usize> {
        Self::all(pack).iter().position(|key| key == self)
    }
}

/// Only their positions tell exact copies apart, and those are certain only in this very text of
/// the pack. So such keys get both, and hold only until the file changes.
fn made_unique(mut keys: Vec<String>, pack: &Pack) -> Vec<String> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for key in &keys {
        *counts.entry(key.clone()).or_default() += 1;
    }
    if counts.len() == keys.len() {
        return keys;
    }
    let file = digest(pack.original_text.as_deref().unwrap_or_default().as_bytes());
    for (index, key) in keys.iter_mut().enumerate() {
        if counts[key] > 1 {
            *key = format!("{key} {index} {file}");
        }
    }
    keys
}
