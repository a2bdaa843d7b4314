//! Saves the levels that arrived by link or paste. They stay until the player deletes them.

use std::{
    collections::HashSet,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{PlayableLevel, Source, digest};
use crate::{
    Level, LevelError,
    game::store::{Document, merge_lists},
    level::{ParsedLevel, UNTITLED},
};

/// A level in saved data, as a share code or as RON. It is parsed only when it is needed, because
/// each save reads the saved file again.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct StoredLevel {
    text: Arc<str>,
    /// The result of parsing `text`, which all clones share.
    parsed: Arc<OnceLock<Result<Arc<PlayableLevel>, LevelError>>>,
}

impl StoredLevel {
    /// Stores `level` as its share code.
    pub fn from_level(level: &Arc<PlayableLevel>) -> Self {
        let parsed = OnceLock::from(Ok(Arc::clone(level)));
        Self { text: level.share_code().into(), parsed: Arc::new(parsed) }
    }

    /// Returns the share code or the RON.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Returns the level's title, or "Untitled" if it does not parse.
    pub fn title(&self) -> &str {
        self.level().map_or(UNTITLED, |level| level.title())
    }

    /// Returns the level. The first call parses it.
    pub fn level(&self) -> Result<&Arc<PlayableLevel>, &LevelError> {
        self.parsed.get_or_init(|| Level::parse(&self.text).map(PlayableLevel::new)).as_ref()
    }
}

impl From<String> for StoredLevel {
    fn from(text: String) -> Self {
        Self { text: text.into(), parsed: Arc::default() }
    }
}

impl From<StoredLevel> for String {
    fn from(level: StoredLevel) -> Self {
        level.text.to_string()
    }
}

impl PartialEq for StoredLevel {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

/// One item of [`ReceivedLevels`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct ReceivedLevel {
    source: Source,
    level: StoredLevel,
}

/// The levels that arrived by link or paste, oldest first.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ReceivedLevels {
    levels: Vec<ReceivedLevel>,
}

impl ReceivedLevels {
    /// Stores a level that has just arrived, with its comments, and returns its source.
    pub fn receive(&mut self, parsed: &ParsedLevel) -> Source {
        let ron = parsed.to_ron();
        let source = Source::Received(digest(ron.as_bytes()));
        // A share code is shorter, but has no room for comments.
        let has_comments = parsed.commented_text().is_some();
        let text = if has_comments { ron } else { parsed.level.to_share_code() };
        self.add(source.clone(), StoredLevel::from(text));
        source
    }

    /// Stores `level`, unless there is a level under `source` already. It also ignores a source
    /// that is not [`Source::Received`], which an import may contain.
    pub fn add(&mut self, source: Source, level: StoredLevel) {
        if matches!(source, Source::Received(_)) && self.get(&source).is_none() {
            self.levels.push(ReceivedLevel { source, level });
        }
    }

    /// Returns the level that is stored under `source`.
    pub fn get(&self, source: &Source) -> Option<&StoredLevel> {
        let received = self.levels.iter().find(|received| received.source == *source)?;
        Some(&received.level)
    }

    /// Deletes the level that is stored under `source`.
    pub fn remove(&mut self, source: &Source) {
        self.levels.retain(|received| received.source != *source);
    }

    /// Returns each level with its source, oldest first.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Source, &StoredLevel)> {
        self.levels.iter().map(|received| (&received.source, &received.level))
    }
}

impl Document for ReceivedLevels {
    const FILE: &'static str = "received.ron";

    fn merge(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.levels, &base.levels, on_disk.levels);
        // Two running copies of the game may each have received the same level.
        let mut seen = HashSet::new();
        self.levels.retain(|received| seen.insert(received.source.clone()));
    }
}
