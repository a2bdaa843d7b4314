//! Says where a level comes from. The rest of the game uses that to identify the level.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Daily, LevelKey};
use crate::generator::{Recipe, TileMix};

/// Where a level comes from. It is saved with the active level and with unsaved drafts.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Source {
    /// The level is built in, under this path.
    Shipped(String),
    /// The level has a file to itself.
    File(PathBuf),
    /// The level is in a pack's file.
    Packed(PathBuf, LevelKey),
    /// The generator made the level.
    Generated(Generated),
    /// The level was pasted or linked. [`ReceivedLevels`](super::ReceivedLevels) stores it under
    /// this id.
    Received(String),
    /// The level was drawn in the editor and is not saved yet. The text is a unique id.
    New(String),
}

/// Identifies an endless or a daily level. It includes the board, because another release may
/// generate another board from the same recipe.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Generated {
    /// The fingerprint of its board.
    pub board: String,
    /// The generator's settings, which the next level of the series starts from.
    pub recipe: Recipe,
    /// The day, if it is a daily puzzle.
    pub day: Option<Daily>,
}

impl Source {
    /// Returns the file that holds the level, alone or in a pack.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Packed(path, _) => Some(path),
            _ => None,
        }
    }

    /// Returns the file of the level's pack, if it is in one.
    pub fn pack(&self) -> Option<&Path> {
        match self {
            Self::Packed(path, _) => Some(path),
            _ => None,
        }
    }

    /// Returns whether the level belongs to no series, so that it has no next level.
    pub fn is_standalone(&self) -> bool {
        matches!(self, Self::Received(_) | Self::New(_))
    }

    /// Returns the same source with `convert` applied to its path, if it has one.
    pub fn map_path(&self, convert: impl FnOnce(&Path) -> PathBuf) -> Self {
        match self {
            Self::File(path) => Self::File(convert(path)),
            Self::Packed(path, key) => Self::Packed(convert(path), key.clone()),
            other => other.clone(),
        }
    }
}

impl Generated {
    /// Returns a title such as "Daily 2026-12-25" or "Hard 6×6 crates no. 17".
    pub fn title(&self) -> String {
        if let Some(day) = self.day {
            return tr!("daily-title", day = day.to_string());
        }
        let Recipe { width, height, difficulty, seed, .. } = self.recipe;
        tr!(
            "endless-title",
            difficulty = difficulty.name(),
            width = width,
            height = height,
            tiles = self.tile_mix().unwrap_or(TileMix::Mazes).name(),
            // Fluent's numbers are floats, which cannot hold every seed.
            seed = seed.to_string(),
        )
    }

    /// Returns the mix of tiles that the title names. A maze's title names none.
    fn tile_mix(&self) -> Option<TileMix> {
        let requirements = self.recipe.requirements;
        if requirements.is_maze() {
            return None;
        }
        TileMix::from_requirements(requirements)
    }
}
