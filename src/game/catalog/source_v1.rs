//! A level's source as version 1 of the saved data has it.

use std::path::{Path, PathBuf};

use serde::{Deserialize, de::IgnoredAny};

use super::{Daily, Generated, LevelKey, Source, playable::fingerprint};
use crate::{Level, generator::Recipe};

#[derive(Deserialize)]
pub(crate) enum SourceV1 {
    Shipped(String),
    File(String),
    /// With the level's name, and how many levels before it had that name.
    Packed(String, IgnoredAny, IgnoredAny),
    Generated(Recipe),
    Scratch(String),
}

impl SourceV1 {
    /// The stored source of `level`, which is the level as its source had it.
    pub fn upgrade(self, level: &Level, data_folder: &Path) -> Source {
        match self {
            Self::Shipped(path) => Source::Shipped(path),
            Self::File(path) => Source::File(upgrade_path(&path, data_folder)),
            Self::Packed(path, ..) => {
                Source::Packed(upgrade_path(&path, data_folder), LevelKey::of_unique(level))
            }
            Self::Generated(recipe) => upgrade_recipe(recipe, fingerprint(level)),
            Self::Scratch(id) if id.starts_with("new ") => Source::New(id),
            Self::Scratch(id) => Source::Received(id),
        }
    }
}

/// Version 1 told the daily puzzle by its recipe.
pub(crate) fn upgrade_recipe(recipe: Recipe, board: String) -> Source {
    Source::Generated(Generated { board, recipe, day: Daily::with_recipe(recipe) })
}

/// Version 1 stored whole paths. They are compared as text, since they may be another system's.
pub(crate) fn upgrade_path(path: &str, data_folder: &Path) -> PathBuf {
    let folder = data_folder.to_string_lossy().replace('\\', "/");
    let prefix = format!("{}/", folder.trim_end_matches('/'));
    path.replace('\\', "/").strip_prefix(&prefix).unwrap_or(path).into()
}
