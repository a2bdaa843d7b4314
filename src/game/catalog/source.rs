//! Where a level comes from.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Daily, LevelKey};
use crate::generator::{Recipe, TileMix};

/// Where a level comes from. It is stored with the level in hand and with unsaved work.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Source {
    /// Compiled in, under this path.
    Shipped(String),
    File(PathBuf),
    /// In a pack's file.
    Packed(PathBuf, LevelKey),
    Generated(Generated),
    /// Pasted or linked, and kept under this id in [`ReceivedLevels`](super::ReceivedLevels).
    Received(String),
    /// Drawn in the editor and not saved yet. The text tells one from another.
    New(String),
}

/// An endless or a daily level. Another release may make another board from the same recipe, so
/// the board is what identifies it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Generated {
    /// The fingerprint of its board.
    pub board: String,
    /// For making the next level like it.
    pub recipe: Recipe,
    /// The day whose daily puzzle it is.
    pub day: Option<Daily>,
}

impl Source {
    /// The file that holds the level, alone or in a pack.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Packed(path, _) => Some(path),
            _ => None,
        }
    }

    /// The file of its pack.
    pub fn pack(&self) -> Option<&Path> {
        match self {
            Self::Packed(path, _) => Some(path),
            _ => None,
        }
    }

    /// Whether it belongs to no series of levels, so that there is no next one.
    pub fn is_standalone(&self) -> bool {
        matches!(self, Self::Received(_) | Self::New(_))
    }

    /// The same source with its path, if it has one, changed by `change`.
    pub fn map_path(&self, change: impl FnOnce(&Path) -> PathBuf) -> Self {
        match self {
            Self::File(path) => Self::File(change(path)),
            Self::Packed(path, key) => Self::Packed(change(path), key.clone()),
            other => other.clone(),
        }
    }
}

impl Generated {
    /// Such as "Daily 2026-12-25" or "Hard 6×6 crates no. 17".
    pub fn title(&self) -> String {
        if let Some(day) = self.day {
            return format!("Daily {day}");
        }
        let Recipe { width, height, difficulty, seed, order, .. } = self.recipe;
        let mix =
            TileMix::ALL.into_iter().find(|mix| mix.requirements() == order && !order.is_maze());
        let tiles = mix.map(|mix| format!(" {mix:?}").to_lowercase()).unwrap_or_default();
        format!("{difficulty:?} {width}×{height}{tiles} no. {seed}")
    }
}
