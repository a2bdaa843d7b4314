//! The levels that came by link or paste. They stay until the player deletes them.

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
    level::ParsedLevel,
};

/// A level as a share code or as RON. It is parsed only when it is needed, because saved files are
/// read again at each save.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct StoredLevel {
    text: Arc<str>,
    parsed: Arc<OnceLock<Result<Arc<PlayableLevel>, LevelError>>>,
}

impl StoredLevel {
    pub fn of(level: &Arc<PlayableLevel>) -> Self {
        Self { text: level.share_code().into(), parsed: Arc::new(Ok(Arc::clone(level)).into()) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn title(&self) -> &str {
        self.level().map_or("Untitled", |level| level.title())
    }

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

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct ReceivedLevel {
    source: Source,
    level: StoredLevel,
}

/// The latest last.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct ReceivedLevels {
    levels: Vec<ReceivedLevel>,
}

impl ReceivedLevels {
    /// Keeps a level that has just arrived, with its comments, and returns its source.
    pub fn receive(&mut self, reading: &ParsedLevel) -> Source {
        let ron = reading.to_ron();
        let source = Source::Received(digest(ron.as_bytes()));
        let has_comments = reading.commented_text().is_some();
        let text = if has_comments { ron } else { reading.level.to_share_code() };
        self.add(source.clone(), text.into());
        source
    }

    /// Does nothing if there is a level under `source` already, or if that is of another kind, as it
    /// may be in an import.
    pub fn add(&mut self, source: Source, level: StoredLevel) {
        if matches!(source, Source::Received(_)) && self.get(&source).is_none() {
            self.levels.push(ReceivedLevel { source, level });
        }
    }

    pub fn get(&self, source: &Source) -> Option<&StoredLevel> {
        self.iter().find(|(known, _)| *known == source).map(|(_, level)| level)
    }

    pub fn remove(&mut self, source: &Source) {
        self.levels.retain(|received| received.source != *source);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&Source, &StoredLevel)> {
        self.levels.iter().map(|received| (&received.source, &received.level))
    }
}

impl Document for ReceivedLevels {
    const FILE: &'static str = "received.ron";

    fn absorb(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.levels, &base.levels, on_disk.levels);
        // Two running copies may each have received the same level.
        let mut sources = HashSet::new();
        self.levels.retain(|received| sources.insert(received.source.clone()));
    }
}
