//! The catalog lists every level that the player can choose: the campaign, and the levels in
//! watched files and folders. This module also holds the player's records and received levels.
//!
//! The methods of [`Catalog`] are grouped by job in `lookup`, `chapters`, `roots`, `scan`,
//! `successors`, `pack_file` and `translation`.

mod built_in;
mod cache;
mod chapters;
mod daily;
mod entry;
mod hashes;
mod keys;
mod lookup;
mod pack_file;
mod playable;
mod received;
mod records;
mod roots;
mod scan;
mod source;
pub(super) mod source_v1;
mod successors;
mod translation;
mod watch;

use std::{collections::HashMap, path::PathBuf, sync::Arc};

use bevy::prelude::*;

use self::{
    built_in::BuiltInLevels, cache::FileCache, chapters::ChapterSpan, successors::Successor,
};
pub(super) use self::{
    daily::Daily,
    entry::{CatalogEntry, Collection},
    hashes::{digest, fingerprint},
    keys::{ChapterKey, LevelKey},
    pack_file::{PackFile, begin_revision},
    playable::{MovesToGo, NoAnswer, PlayableLevel, bite_label, par_label},
    received::{ReceivedLevels, StoredLevel},
    records::{Progress, Record},
    source::{Generated, Source},
    translation::LevelTexts,
    watch::{Rescan, Rescanned},
};
use super::{
    platform::{self, AppPaths, FileWatcher, Waker},
    schedule::Phase,
    store,
};
use crate::level::pack::{FolderHeader, SkippedFile};

/// Opens the screen that arranges the pack in this file.
#[derive(Event, Clone)]
pub(super) struct ShowPack(pub PathBuf);

/// Deletes a level: one of a pack, one of the player's own, or one that was received.
#[derive(Event, Clone)]
pub(super) struct DeleteLevel(pub Source);

/// The list of all levels that the player can choose.
#[derive(Resource)]
pub(super) struct Catalog {
    /// The levels, in the order of the map. Those of one chapter are next to each other.
    pub entries: Vec<CatalogEntry>,
    /// The index in `entries` of each level.
    indices: HashMap<Source, usize>,
    /// The range in `entries` of each chapter, in order.
    chapter_spans: Vec<ChapterSpan>,
    /// For each level that is no longer listed, the level that replaced it.
    successors: HashMap<Source, Successor>,
    /// The levels of pack files that have disappeared. The files may come back.
    missing_pack_entries: Vec<CatalogEntry>,
    built_in: BuiltInLevels,
    cache: FileCache,
    /// The files that are packs. [`Collection::Pack`] holds an index into this.
    pack_files: Vec<PathBuf>,
    /// The folders that count as packs. [`Collection::Folder`] holds an index into this.
    folder_headers: Vec<Arc<FolderHeader>>,
    /// The files in watched folders that are not levels.
    pub skipped: Vec<SkippedFile>,
    /// The bytes of received packs that could not be saved. They last until the game ends.
    pub unsaved_packs: HashMap<PathBuf, Vec<u8>>,
    /// The files and folders that the player has opened, oldest first.
    opened: Vec<PathBuf>,
    paths: AppPaths,
    watcher: FileWatcher,
}

impl FromWorld for Catalog {
    /// Lists the campaign and the default level folders, and starts to watch those.
    fn from_world(world: &mut World) -> Self {
        let mut catalog = Self {
            entries: Vec::new(),
            indices: HashMap::new(),
            chapter_spans: Vec::new(),
            successors: HashMap::new(),
            missing_pack_entries: Vec::new(),
            built_in: BuiltInLevels::load(),
            cache: FileCache::default(),
            pack_files: Vec::new(),
            folder_headers: Vec::new(),
            skipped: Vec::new(),
            unsaved_packs: HashMap::new(),
            opened: Vec::new(),
            paths: world.resource::<AppPaths>().clone(),
            watcher: FileWatcher::new(Waker::for_world(world)),
        };
        catalog.watch_roots();
        catalog.rescan();
        catalog
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Catalog>();
    app.add_plugins((watch::plugin, store::persist::<Progress>, store::persist::<ReceivedLevels>));
    app.add_systems(
        Update,
        report_unsaved_packs.run_if(resource_changed::<Catalog>).in_set(Phase::Output),
    );
}

/// Lets a browser's page warn the player who leaves while a pack is not saved.
fn report_unsaved_packs(catalog: Res<Catalog>) {
    platform::report_saved("packs", catalog.unsaved_packs.is_empty());
}
