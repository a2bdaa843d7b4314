//! Every level that can be chosen: the campaign, and folders that are followed as they change.

mod cache;
mod campaign;
mod daily;
mod entry;
mod follow;
mod keys;
mod pack_file;
mod playable;
mod received;
mod records;
mod roots;
mod scan;
mod source;
pub(super) mod source_v1;

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{prelude::*, window::WindowEvent};

pub(super) use self::{
    daily::Daily,
    entry::{CatalogEntry, Collection},
    keys::{ChapterKey, LevelKey},
    pack_file::{PackFile, begin_revision},
    playable::{MovesToGo, NoAnswer, PlayableLevel, digest, fingerprint, par_label},
    received::{ReceivedLevels, StoredLevel},
    records::{Progress, Record},
    source::{Generated, Source},
};
use super::{
    input::InputQueue,
    platform::{self, AppPaths, Waker, Watcher},
    schedule::Phase,
    store,
};
use crate::{
    LevelError,
    level::pack::{FolderHeader, Pack, Skipped},
};

/// Level files may have changed on disk.
#[derive(Event, Clone)]
pub(super) struct Rescan;

/// The catalog has taken in what has changed on disk.
#[derive(Event)]
pub(super) struct Rescanned;

/// Asks for the screen on which the pack in this file is arranged.
#[derive(Event, Clone)]
pub(super) struct ShowPack(pub PathBuf);

/// Asks for a level to be deleted: one of a pack, one of the player's own, or one that was received.
#[derive(Event, Clone)]
pub(super) struct DeleteLevel(pub Source);

#[derive(Resource)]
pub(super) struct Catalog {
    pub entries: Vec<CatalogEntry>,
    indices: HashMap<Source, usize>,
    /// What has become of levels that are no longer listed.
    successors: HashMap<Source, follow::Successor>,
    /// The levels of the pack files that are no longer there.
    vanished: Vec<CatalogEntry>,
    cache: cache::FileCache,
    packs: Vec<PathBuf>,
    folders: Vec<Arc<FolderHeader>>,
    /// The files in followed folders that are not levels.
    pub skipped: Vec<Skipped>,
    /// Packs that have arrived and could not be stored. They last until the game ends.
    pub unstored: HashMap<PathBuf, Vec<u8>>,
    opened: Vec<PathBuf>,
    places: AppPaths,
    watcher: Watcher,
}

impl Catalog {
    pub fn find(&self, source: &Source) -> Option<&CatalogEntry> {
        self.indices.get(source).map(|&at| &self.entries[at])
    }

    /// The level that is listed for `source`, unless its file is broken.
    pub fn level_of(&self, source: &Source) -> Option<&Arc<PlayableLevel>> {
        self.find(source)?.level.as_ref().ok()
    }

    /// The first listed level with this fingerprint.
    pub fn with_board(&self, board: &str) -> Option<&CatalogEntry> {
        let has_board =
            |entry: &&CatalogEntry| entry.level.as_ref().is_ok_and(|it| it.fingerprint == board);
        self.entries.iter().find(has_board)
    }

    pub fn error_of(&self, source: &Source) -> Option<&LevelError> {
        self.find(source)?.level.as_ref().err()
    }

    /// The levels of `shelf` that can be played.
    pub fn playable(
        &self,
        shelf: Collection,
    ) -> impl Iterator<Item = (&Source, &Arc<PlayableLevel>)> {
        let on_shelf = self.entries.iter().filter(move |entry| entry.collection == shelf);
        on_shelf.filter_map(|entry| Some((&entry.source, entry.level.as_ref().ok()?)))
    }

    /// The nearest sound level after `source` on its shelf, or before it.
    pub fn neighbour(&self, source: &Source, forwards: bool) -> Option<&Source> {
        let at = *self.indices.get(source)?;
        let fits = |entry: &&CatalogEntry| {
            entry.collection == self.entries[at].collection && entry.level.is_ok()
        };
        let found = if forwards {
            self.entries[at + 1..].iter().find(fits)
        } else {
            self.entries[..at].iter().rfind(fits)
        };
        found.map(|entry| &entry.source)
    }

    pub fn collection_title(&self, shelf: Collection) -> String {
        match shelf {
            Collection::Opened(_) => "Opened",
            Collection::Campaign => "The campaign",
            Collection::Aside => campaign::ASIDE,
            Collection::Nearby => "In this folder",
            Collection::Own => "Yours",
            Collection::Pack(_) | Collection::Folder(_) => {
                self.pack_of(shelf).map_or("", Pack::title)
            }
        }
        .into()
    }

    /// The pack that `shelf` is. That of a folder has only its titles.
    pub fn pack_of(&self, shelf: Collection) -> Option<&Pack> {
        match shelf {
            Collection::Pack(index) => self.pack(&self.packs[index]),
            Collection::Folder(index) => Some(&self.folders[index].pack),
            _ => None,
        }
    }

    /// The pack in `file` as it last was sound, if it is listed.
    pub fn pack(&self, file: &Path) -> Option<&Pack> {
        self.cache.pack(file)
    }

    /// The packs that are one file each.
    pub fn packs(&self) -> impl Iterator<Item = (&Path, &Pack)> {
        self.packs.iter().filter_map(|file| Some((file.as_path(), self.pack(file)?)))
    }

    /// The one level in a pack's file that has this name.
    pub fn only_level_named(&self, file: &Path, name: &str) -> Option<&CatalogEntry> {
        let mut named = self.entries_under(file).into_iter().filter(|entry| entry.name == name);
        named.next().filter(|_| named.next().is_none())
    }

    /// The entries, a chapter at a time, each with its place on its shelf.
    pub fn chapters(&self) -> impl Iterator<Item = (usize, &[CatalogEntry])> {
        let shelves = self.entries.chunk_by(|one, other| one.collection == other.collection);
        shelves
            .flat_map(|shelf| shelf.chunk_by(|one, other| one.chapter == other.chapter).enumerate())
    }

    pub fn chapter_of(&self, source: &Source) -> Option<(usize, &[CatalogEntry])> {
        let entry = self.find(source)?;
        self.chapters()
            .find(|(_, chapter)| chapter.as_ptr_range().contains(&std::ptr::from_ref(entry)))
    }

    /// Such as "Room to turn · 3 of 6".
    pub fn position_label(&self, source: &Source) -> Option<String> {
        let (entry, (_, chapter)) = (self.find(source)?, self.chapter_of(source)?);
        let number = chapter.iter().position(|other| other.source == *source)? + 1;
        Some(match chapter.len() {
            1 if entry.collection.is_pack() => entry.chapter.clone(),
            1 => entry.file_name.clone(),
            count => format!("{} · {number} of {count}", entry.chapter),
        })
    }

    /// The levels of a file or a folder.
    pub fn entries_under(&self, path: &Path) -> Vec<&CatalogEntry> {
        self.entries
            .iter()
            .filter(|entry| entry.source.file().is_some_and(|file| file.starts_with(path)))
            .collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    let (places, watcher) =
        (app.world().resource::<AppPaths>().clone(), Watcher::new(Waker::of(app.world())));
    let mut catalog = Catalog {
        entries: campaign::entries(),
        indices: HashMap::new(),
        successors: HashMap::new(),
        vanished: Vec::new(),
        cache: default(),
        packs: Vec::new(),
        folders: Vec::new(),
        skipped: Vec::new(),
        unstored: HashMap::new(),
        opened: Vec::new(),
        places,
        watcher,
    };
    catalog.watch();
    catalog.rescan();
    app.insert_resource(catalog);
    app.add_systems(Update, notice_changes.in_set(Phase::Gather));
    app.add_observer(rescan)
        .add_plugins((store::persist::<Progress>, store::persist::<ReceivedLevels>));
    app.add_systems(
        Update,
        report_unstored.run_if(resource_changed::<Catalog>).in_set(Phase::Announce),
    );
}

fn report_unstored(catalog: Res<Catalog>) {
    platform::report_saved("packs", catalog.unstored.is_empty());
}

fn notice_changes(
    catalog: Res<Catalog>,
    mut events: MessageReader<WindowEvent>,
    mut inputs: ResMut<InputQueue>,
) {
    // Network drives tell no watcher of a change, and one tab hears nothing of another.
    let returns = events
        .read()
        .filter(|event| matches!(event, WindowEvent::WindowFocused(focus) if focus.focused));
    if returns.count() > 0 || catalog.watcher.take_changes() {
        inputs.push(Rescan);
    }
}

fn rescan(_: On<Rescan>, mut commands: Commands, mut catalog: ResMut<Catalog>) {
    catalog.rescan();
    commands.trigger(Rescanned);
}
