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
    entry::{Entry, Shelf},
    keys::{ChapterKey, LevelKey},
    pack_file::{PackFile, begin_revision},
    playable::{Playable, ToGo, Unknown, digest, fingerprint, par_label},
    received::{ReceivedLevels, StoredLevel},
    records::{Progress, Record},
    source::{Generated, Source},
};
use super::{
    input::Inputs,
    platform::{self, Places, Waker, Watcher},
    schedule::Phase,
    store,
};
use crate::{
    LevelError,
    level::pack::{Cover, Pack, Skipped},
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
    pub entries: Vec<Entry>,
    indices: HashMap<Source, usize>,
    /// What has become of levels that are no longer listed.
    successors: HashMap<Source, follow::Successor>,
    /// The levels of the pack files that are no longer there.
    vanished: Vec<Entry>,
    cache: cache::FileCache,
    packs: Vec<PathBuf>,
    folders: Vec<Arc<Cover>>,
    /// The files in followed folders that are not levels.
    pub skipped: Vec<Skipped>,
    /// Packs that have arrived and could not be stored. They last until the game ends.
    pub unstored: HashMap<PathBuf, Vec<u8>>,
    opened: Vec<PathBuf>,
    places: Places,
    watcher: Watcher,
}

impl Catalog {
    pub fn find(&self, source: &Source) -> Option<&Entry> {
        self.indices.get(source).map(|&at| &self.entries[at])
    }

    /// The level that is listed for `source`, unless its file is broken.
    pub fn level_of(&self, source: &Source) -> Option<&Arc<Playable>> {
        self.find(source)?.level.as_ref().ok()
    }

    /// The first listed level with this fingerprint.
    pub fn with_board(&self, board: &str) -> Option<&Entry> {
        let has_board =
            |entry: &&Entry| entry.level.as_ref().is_ok_and(|it| it.fingerprint == board);
        self.entries.iter().find(has_board)
    }

    pub fn error_of(&self, source: &Source) -> Option<&LevelError> {
        self.find(source)?.level.as_ref().err()
    }

    /// The levels of `shelf` that can be played.
    pub fn playable(&self, shelf: Shelf) -> impl Iterator<Item = (&Source, &Arc<Playable>)> {
        let on_shelf = self.entries.iter().filter(move |entry| entry.shelf == shelf);
        on_shelf.filter_map(|entry| Some((&entry.source, entry.level.as_ref().ok()?)))
    }

    /// The nearest sound level after `source` on its shelf, or before it.
    pub fn neighbour(&self, source: &Source, forwards: bool) -> Option<&Source> {
        let at = *self.indices.get(source)?;
        let fits = |entry: &&Entry| entry.shelf == self.entries[at].shelf && entry.level.is_ok();
        let found = if forwards {
            self.entries[at + 1..].iter().find(fits)
        } else {
            self.entries[..at].iter().rfind(fits)
        };
        found.map(|entry| &entry.source)
    }

    pub fn shelf_title(&self, shelf: Shelf) -> String {
        match shelf {
            Shelf::Opened(_) => "Opened",
            Shelf::Campaign => "The campaign",
            Shelf::Aside => campaign::ASIDE,
            Shelf::Nearby => "In this folder",
            Shelf::Own => "Yours",
            Shelf::Pack(_) | Shelf::Folder(_) => self.pack_on(shelf).map_or("", Pack::title),
        }
        .into()
    }

    /// The pack that `shelf` is. That of a folder has only its titles.
    pub fn pack_on(&self, shelf: Shelf) -> Option<&Pack> {
        match shelf {
            Shelf::Pack(index) => self.pack(&self.packs[index]),
            Shelf::Folder(index) => Some(&self.folders[index].pack),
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
    pub fn only_level_named(&self, file: &Path, name: &str) -> Option<&Entry> {
        let mut named = self.under(file).into_iter().filter(|entry| entry.name == name);
        named.next().filter(|_| named.next().is_none())
    }

    /// The entries, a chapter at a time, each with its place on its shelf.
    pub fn chapters(&self) -> impl Iterator<Item = (usize, &[Entry])> {
        let shelves = self.entries.chunk_by(|one, other| one.shelf == other.shelf);
        shelves
            .flat_map(|shelf| shelf.chunk_by(|one, other| one.chapter == other.chapter).enumerate())
    }

    pub fn chapter_of(&self, source: &Source) -> Option<(usize, &[Entry])> {
        let entry = self.find(source)?;
        self.chapters()
            .find(|(_, chapter)| chapter.as_ptr_range().contains(&std::ptr::from_ref(entry)))
    }

    /// Such as "Room to turn · 3 of 6".
    pub fn place_of(&self, source: &Source) -> Option<String> {
        let (entry, (_, chapter)) = (self.find(source)?, self.chapter_of(source)?);
        let number = chapter.iter().position(|other| other.source == *source)? + 1;
        Some(match chapter.len() {
            1 if entry.shelf.is_pack() => entry.chapter.clone(),
            1 => entry.file_name.clone(),
            count => format!("{} · {number} of {count}", entry.chapter),
        })
    }

    /// The levels of a file or a folder.
    pub fn under(&self, path: &Path) -> Vec<&Entry> {
        self.entries
            .iter()
            .filter(|entry| entry.source.file().is_some_and(|file| file.starts_with(path)))
            .collect()
    }
}

pub(super) fn plugin(app: &mut App) {
    let (places, watcher) =
        (app.world().resource::<Places>().clone(), Watcher::new(Waker::of(app.world())));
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
    app.add_observer(rescan).add_plugins((store::keep::<Progress>, store::keep::<ReceivedLevels>));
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
    mut inputs: ResMut<Inputs>,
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
