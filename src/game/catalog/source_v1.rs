//! Reads a level's source from version 1 of the saved data, and converts it to a [`Source`].

use std::path::{Path, PathBuf};

use serde::{Deserialize, de::IgnoredAny};

use super::{Daily, Generated, LevelKey, Source, fingerprint};
use crate::{Level, generator::Recipe};

/// Where a level comes from, in version 1 of the saved data.
#[derive(Deserialize)]
pub(crate) enum SourceV1 {
    Shipped(String),
    File(String),
    /// The pack's file, the level's name, and how many levels before it had that name.
    Packed(String, IgnoredAny, IgnoredAny),
    Generated(Recipe),
    /// The id of a level with no file: a new one if it starts with "new ", or else a received one.
    Scratch(String),
}

impl SourceV1 {
    /// Converts it to the current saved form. `level` is the level as its source had it.
    pub fn upgrade(self, level: &Level, data_folder: &Path) -> Source {
        match self {
            Self::Shipped(path) => Source::Shipped(path),
            Self::File(path) => Source::File(upgrade_path(&path, data_folder)),
            Self::Packed(path, ..) => {
                Source::Packed(upgrade_path(&path, data_folder), LevelKey::for_unique_level(level))
            }
            Self::Generated(recipe) => upgrade_recipe(recipe, fingerprint(level)),
            Self::Scratch(id) if id.starts_with("new ") => Source::New(id),
            Self::Scratch(id) => Source::Received(id),
        }
    }
}

/// Makes the source of a generated level, whose fingerprint is `board`. Version 1 saved no day, so
/// a daily puzzle is recognised by its recipe.
pub(crate) fn upgrade_recipe(recipe: Recipe, board: String) -> Source {
    Source::Generated(Generated { board, recipe, day: Daily::from_recipe(recipe) })
}

/// Makes a path inside `data_folder` relative to it; version 1 saved full paths. The paths are
/// compared as text, because they may come from another operating system.
pub(crate) fn upgrade_path(path: &str, data_folder: &Path) -> PathBuf {
    let folder = data_folder.to_string_lossy().replace('\\', "/");
    let prefix = format!("{}/", folder.trim_end_matches('/'));
    match path.replace('\\', "/").strip_prefix(&prefix) {
        Some(relative) => PathBuf::from(relative),
        None => PathBuf::from(path),
    }
}
