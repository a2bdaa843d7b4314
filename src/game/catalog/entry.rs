//! One level of the catalog, and the shelf that it is on.

use std::sync::Arc;

use super::{PlayableLevel, Source};
use crate::LevelError;

/// A collection of levels. Next and previous stay within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Collection {
    /// A level's file that the player named, by its place among those.
    Opened(usize),
    /// The main way through the levels that are shipped.
    Campaign,
    /// The shipped levels that lie beside it.
    Aside,
    Nearby,
    Own,
    /// A pack's file, wherever it is, by its place among those.
    Pack(usize),
    /// A folder that the player named, or one with a `pack.ron`, by its place among those.
    Folder(usize),
}

impl Collection {
    /// Whether it is played from its first unsolved level to an ending of its own.
    pub fn is_pack(self) -> bool {
        matches!(self, Self::Pack(_) | Self::Folder(_))
    }
}

#[derive(Clone)]
pub(crate) struct CatalogEntry {
    pub source: Source,
    pub collection: Collection,
    pub chapter: String,
    pub file_name: String,
    /// Of a broken level, as far as it can be made out.
    pub(super) name: String,
    pub level: Result<Arc<PlayableLevel>, LevelError>,
    /// Of the file's bytes or, in a pack, of the level's board and words.
    pub digest: Option<String>,
}

impl CatalogEntry {
    pub(super) fn given_name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.trim().is_empty())
    }

    /// What to call it in a list.
    pub fn title(&self) -> &str {
        match &self.level {
            Ok(level) => level.title(),
            Err(_) => self.given_name().unwrap_or(&self.file_name),
        }
    }
}
