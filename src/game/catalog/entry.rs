//! One level of the catalog, and the collection that it belongs to.

use std::sync::Arc;

use super::{PlayableLevel, Source};
use crate::LevelError;

/// A group of levels in the catalog. "Next level" and "previous level" stay within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Collection {
    /// A level file that the player opened. The number is its index among the opened paths.
    Opened(usize),
    /// The built-in levels in numbered folders: the main path and its challenges.
    Campaign,
    /// A folder of built-in levels beside the campaign. The number is its index among those.
    Extras(usize),
    /// The `levels` folder in the folder where the game was started.
    Nearby,
    /// The player's own levels, in the data folder.
    Own,
    /// A pack file, in any folder. The number is its index among the pack files.
    Pack(usize),
    /// A folder that the player opened, or one with a `pack.ron`. The number is its index among
    /// such folders.
    Folder(usize),
}

impl Collection {
    /// Returns whether it is a pack, which starts at its first unsolved level and has an ending.
    pub fn is_pack(self) -> bool {
        matches!(self, Self::Pack(_) | Self::Folder(_))
    }

    /// Returns whether a screen of its own follows its last level.
    pub fn has_ending(self) -> bool {
        self == Self::Campaign || self.is_pack()
    }
}

/// One listed level, which may be valid or not.
#[derive(Clone)]
pub(crate) struct CatalogEntry {
    pub source: Source,
    pub collection: Collection,
    /// The title of its chapter.
    pub chapter: String,
    pub file_name: String,
    /// The level's name, which may be empty. A level with an error has one if it could be read.
    pub(super) name: String,
    pub level: Result<Arc<PlayableLevel>, LevelError>,
    /// A hash of the file's bytes or, in a pack, of the level's board and metadata. It is `None`
    /// if the file cannot be read.
    pub digest: Option<String>,
}

impl CatalogEntry {
    /// Returns the level's name, unless that is blank.
    pub(super) fn given_name(&self) -> Option<&str> {
        if self.name.trim().is_empty() { None } else { Some(&self.name) }
    }

    /// Returns whether the level is optional. One with an error is not.
    pub fn is_challenge(&self) -> bool {
        self.level.as_ref().is_ok_and(|level| level.is_challenge())
    }

    /// Returns the text that stands for the level in a list.
    pub fn title(&self) -> &str {
        match &self.level {
            Ok(level) => level.title(),
            Err(_) => self.given_name().unwrap_or(&self.file_name),
        }
    }
}
