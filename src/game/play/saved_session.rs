//! Saves the active level and the suspended level with their undo histories, so that the next run
//! of the game continues where this one stopped.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    PLAY,
    active_level::ActiveLevel,
    level_to_open::{LevelToOpen, SuspendedLevel},
};
use crate::{
    Level,
    game::{
        catalog::{
            Catalog, PlayableLevel, Source, digest,
            source_v1::{SourceV1, upgrade_path},
        },
        platform::{AppPaths, is_among_own_levels},
        schedule::{Phase, Turn, TurnStep, on_top},
        store::{Document, OldFile, Store},
    },
    puzzle::History,
};

/// Whether the player has opened a level, in this run or an earlier one. Until then the active
/// level only waits behind the title screen, and is not saved.
#[derive(Resource, Default)]
pub(crate) struct HasPlayed(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HasPlayed>();
    app.add_systems(Turn, set_has_played.run_if(on_top(PLAY)).in_set(TurnStep::Hint));
    app.add_systems(Update, save_session.in_set(Phase::Output));
}

fn set_has_played(mut has_played: ResMut<HasPlayed>) {
    has_played.0 = true;
}

/// Saves the session whenever the active level changes.
fn save_session(
    active: ActiveLevel,
    suspended: Res<SuspendedLevel>,
    has_played: Res<HasPlayed>,
    catalog: Res<Catalog>,
    paths: Res<AppPaths>,
    store: Res<Store>,
) {
    if !active.has_changed() || !has_played.0 {
        return;
    }
    let opened_root = |level: &LevelToOpen| catalog.opened_root(&level.source).map(Path::to_owned);
    let playing = active.to_reopen();
    let playing_root = opened_root(&playing);
    let suspended = suspended.0.clone();
    let suspended_root = suspended.as_ref().and_then(opened_root);
    let paths = paths.clone();
    // The store calls this later, so it owns all its data.
    store.save(move || SavedSession {
        playing: Some(SavedLevel::new(playing, playing_root, &paths)),
        suspended: suspended.map(|level| SavedLevel::new(level, suspended_root, &paths)),
    });
}

/// The saved document with the active level and the suspended level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedSession {
    playing: Option<SavedLevel>,
    #[serde(rename = "kept")]
    suspended: Option<SavedLevel>,
}

impl SavedSession {
    /// Converts the session for another device. `relocate` gives the path that one of the player's
    /// own files has there. A level from any other file becomes a received level.
    pub fn into_portable(mut self, relocate: impl Fn(&Path) -> PathBuf) -> Self {
        if let Some(playing) = &mut self.playing {
            playing.make_portable(&relocate);
        }
        if let Some(suspended) = &mut self.suspended {
            suspended.make_portable(&relocate);
        }
        self
    }

    /// Returns the levels as they were saved.
    pub fn restore(self, catalog: &mut Catalog, paths: &AppPaths) -> RestoredSession {
        RestoredSession {
            active: self.playing.and_then(|saved| saved.restore(catalog, paths)),
            suspended: self.suspended.and_then(|saved| saved.restore(catalog, paths)),
        }
    }
}

/// The levels of a [`SavedSession`], ready to be opened.
pub(crate) struct RestoredSession {
    pub active: Option<LevelToOpen>,
    pub suspended: Option<LevelToOpen>,
}

impl Document for SavedSession {
    const FILE: &'static str = "in-hand.ron";
    const VERSION: u32 = 2;

    fn migrate(old: OldFile) -> Option<Self> {
        let session: SavedSessionV1 = old.parse()?;
        Some(session.upgrade(old.data_folder))
    }
}

/// A [`LevelToOpen`] in the form in which it is saved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedLevel {
    source: Source,
    /// The level itself, because its source may be gone or changed by the next run.
    #[serde(rename = "level")]
    share_code: String,
    history: History,
    /// Whether `history` won the level without help.
    is_unaided_win: bool,
    /// The folder or file that the player opened to get to the level.
    #[serde(rename = "opened")]
    opened_root: Option<PathBuf>,
}

impl SavedLevel {
    fn new(to_open: LevelToOpen, opened_root: Option<PathBuf>, paths: &AppPaths) -> Self {
        Self {
            source: to_open.source.map_path(|path| paths.to_stored(path)),
            share_code: to_open.level.share_code().into(),
            history: to_open.history.unwrap_or_default(),
            is_unaided_win: to_open.unaided_win_on.is_some(),
            opened_root: opened_root.map(|path| paths.to_stored(&path)),
        }
    }

    /// Parses the level, and opens its folder or file in the catalog again. `None` if the share
    /// code is not valid.
    fn restore(self, catalog: &mut Catalog, paths: &AppPaths) -> Option<LevelToOpen> {
        let level = PlayableLevel::new(Level::parse(&self.share_code).ok()?);
        if let Some(root) = &self.opened_root {
            catalog.open(&paths.resolve(root));
        }
        let source = self.source.map_path(|path| paths.resolve(path));
        Some(LevelToOpen {
            history: Some(self.history),
            unaided_win_on: self.is_unaided_win.then(|| level.fingerprint.clone()),
            ..LevelToOpen::new(source, Arc::clone(&level))
        })
    }

    /// Replaces the paths that mean nothing on another device.
    fn make_portable(&mut self, relocate: impl Fn(&Path) -> PathBuf) {
        self.opened_root = None;
        if self.source.file().is_none_or(is_among_own_levels) {
            self.source = self.source.map_path(relocate);
        } else {
            self.source = Source::Received(digest(self.share_code.as_bytes()));
        }
    }
}

/// [`SavedSession`] in version 1 of the document.
#[derive(Deserialize)]
pub(crate) struct SavedSessionV1 {
    playing: Option<SavedLevelV1>,
    #[serde(rename = "kept")]
    suspended: Option<SavedLevelV1>,
}

impl SavedSessionV1 {
    /// Converts the document to the current version.
    pub fn upgrade(self, data_folder: &Path) -> SavedSession {
        SavedSession {
            playing: self.playing.and_then(|saved| saved.upgrade(data_folder)),
            suspended: self.suspended.and_then(|saved| saved.upgrade(data_folder)),
        }
    }
}

/// [`SavedLevel`] in version 1 of the document.
#[derive(Deserialize)]
struct SavedLevelV1 {
    source: SourceV1,
    #[serde(rename = "level")]
    share_code: String,
    history: History,
    #[serde(rename = "opened")]
    opened_root: Option<SourceV1>,
}

impl SavedLevelV1 {
    /// Converts the level to the current version. `None` if the share code is not valid.
    fn upgrade(self, data_folder: &Path) -> Option<SavedLevel> {
        let opened_root = match self.opened_root {
            Some(SourceV1::File(path)) => Some(upgrade_path(&path, data_folder)),
            _ => None,
        };
        let level = Level::parse(&self.share_code).ok()?;
        Some(SavedLevel {
            source: self.source.upgrade(&level, data_folder),
            share_code: self.share_code,
            history: self.history,
            is_unaided_win: false,
            opened_root,
        })
    }
}
