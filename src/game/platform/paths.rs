//! The folders that the game uses, and the form that a path has in saved data.

use std::path::{Component, Path, PathBuf};

use bevy::prelude::*;

/// The name of the folder of the player's own levels, inside the data folder.
pub(crate) const OWN_LEVELS: &str = "levels";

/// The folders where the game reads and writes.
#[derive(Resource, Clone)]
pub(crate) struct AppPaths {
    /// The data folder, which holds progress, settings and the other saved documents.
    pub data: PathBuf,
    /// The `levels` folder in the folder where the game was started. A browser has none.
    pub nearby_levels: Option<PathBuf>,
}

impl AppPaths {
    /// Returns the folder of the player's own levels.
    pub fn own_levels(&self) -> PathBuf {
        self.data.join(OWN_LEVELS)
    }

    /// Converts `path` to the form that is saved. A path inside the data folder becomes relative,
    /// so that it names no user and stays valid when the folder is moved.
    pub fn to_stored(&self, path: &Path) -> PathBuf {
        let stored = match path.strip_prefix(&self.data) {
            Ok(relative) => with_slashes(relative),
            Err(_) => path.to_owned(),
        };
        // Only valid Unicode can be serialised.
        PathBuf::from(stored.to_string_lossy().into_owned())
    }

    /// Converts a saved path back to a full path.
    pub fn resolve(&self, stored: &Path) -> PathBuf {
        self.data.join(stored)
    }
}

/// Joins the parts of a relative path with `/`, which every system understands.
pub(crate) fn with_slashes(path: &Path) -> PathBuf {
    let parts: Vec<_> = path.iter().collect();
    PathBuf::from(parts.join("/".as_ref()))
}

/// Returns whether a saved path leads to something inside the folder of the player's own levels.
pub(crate) fn is_among_own_levels(stored: &Path) -> bool {
    let stays_inside = stored.components().all(|part| matches!(part, Component::Normal(_)));
    stays_inside && stored.starts_with(OWN_LEVELS) && stored != Path::new(OWN_LEVELS)
}
