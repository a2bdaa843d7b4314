//! Every level that can be chosen: the campaign, and folders that are followed as they change.

mod campaign;
mod playable;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

pub(super) use self::playable::{Playable, Source, digest};
use super::{
    Phase,
    input::{Action, Inputs},
    platform::{Places, Waker, Watcher, disk},
    turn::{Current, Step, Turn},
};
use crate::{LevelError, level::pack};

/// A collection of levels. Next and previous stay within one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shelf {
    /// A file or folder that the player named, by its place among those.
    Opened(usize),
    Campaign,
    Nearby,
    Own,
}

#[derive(Clone)]
pub(super) struct Entry {
    pub source: Source,
    pub shelf: Shelf,
    pub chapter: String,
    pub file_name: String,
    pub level: Result<Arc<Playable>, LevelError>,
    /// Of the file's bytes, so that only changed files are parsed again.
    pub digest: Option<String>,
}

#[derive(Resource)]
pub(super) struct Catalog {
    pub entries: Vec<Entry>,
    opened: Vec<PathBuf>,
    places: Places,
    watcher: Watcher,
}

impl Catalog {
    pub fn find(&self, source: &Source) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.source == *source)
    }

    /// The level that is listed for `source`, unless its file is broken.
    pub fn level_of(&self, source: &Source) -> Option<&Arc<Playable>> {
        self.find(source)?.level.as_ref().ok()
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
        let at = self.entries.iter().position(|entry| entry.source == *source)?;
        let fits = |entry: &&Entry| entry.shelf == self.entries[at].shelf && entry.level.is_ok();
        let found = if forwards {
            self.entries[at + 1..].iter().find(fits)
        } else {
            self.entries[..at].iter().rfind(fits)
        };
        found.map(|entry| &entry.source)
    }

    /// Such as "Room to turn · 3 of 6".
    pub fn place_of(&self, source: &Source) -> Option<String> {
        let entry = self.find(source)?;
        let chapter = self
            .entries
            .iter()
            .filter(|other| (other.shelf, &other.chapter) == (entry.shelf, &entry.chapter));
        let number = chapter.clone().position(|other| other.source == *source)? + 1;
        Some(match chapter.count() {
            1 => entry.file_name.clone(),
            count => format!("{} · {number} of {count}", entry.chapter),
        })
    }

    /// Lists and follows a file or folder from now on, and returns its levels.
    pub fn open(&mut self, path: &Path) -> Vec<&Entry> {
        let path = disk::absolute(path);
        if !self.opened.contains(&path) {
            self.opened.push(path.clone());
            self.watch();
        }
        self.rescan();
        self.entries
            .iter()
            .filter(
                move |entry| matches!(&entry.source, Source::File(file) if file.starts_with(&path)),
            )
            .collect()
    }

    /// The file or folder that the player named, if that is how `source` came to be listed.
    pub fn opened_root(&self, source: &Source) -> Option<&Path> {
        let Shelf::Opened(index) = self.find(source)?.shelf else { return None };
        Some(&self.opened[index])
    }

    fn roots(&self) -> impl Iterator<Item = (Shelf, PathBuf)> + '_ {
        let opened = self
            .opened
            .iter()
            .cloned()
            .enumerate()
            .map(|(index, path)| (Shelf::Opened(index), path));
        let own = self.places.own_levels();
        let nearby = self.places.nearby_levels.clone().filter(|nearby| *nearby != own);
        opened.chain(nearby.map(|path| (Shelf::Nearby, path))).chain([(Shelf::Own, own)])
    }

    fn watch(&self) {
        self.watcher.follow(self.roots().map(|(_, path)| path).collect());
    }

    pub fn rescan(&mut self) {
        let mut entries: Vec<Entry> =
            self.entries.iter().filter(|entry| entry.shelf == Shelf::Campaign).cloned().collect();
        // The latest first, so that a pack keeps a level that was opened alone before it.
        let mut roots: Vec<(Shelf, PathBuf)> = self.roots().collect();
        roots[..self.opened.len()].reverse();
        for (shelf, root) in roots {
            let files = match shelf {
                _ if disk::is_folder(&root) => disk::level_files(&root),
                Shelf::Opened(_)
                    if self.find(&Source::File(root.clone())).is_some()
                        || matches!(disk::read(&root), Ok(Some(_))) =>
                {
                    vec![root.clone()]
                }
                _ => Vec::new(),
            };
            for file in files {
                let entry = self.read(shelf, &root, &file);
                // In a checkout, the folder nearby is the campaign itself.
                let is_known = |known: &Entry| {
                    known.source == entry.source
                        || shelf == Shelf::Nearby
                            && known.shelf == Shelf::Campaign
                            && known.digest == entry.digest
                };
                if !entries.iter().any(is_known) {
                    entries.push(entry);
                }
            }
        }
        // What the player asked for comes first.
        entries.sort_by_key(|entry| !matches!(entry.shelf, Shelf::Opened(_)));
        self.entries = entries;
    }

    fn read(&self, shelf: Shelf, root: &Path, file: &Path) -> Entry {
        let source = Source::File(file.into());
        let bytes = disk::read(file)
            .and_then(|bytes| bytes.ok_or(std::io::ErrorKind::NotFound.into()))
            .map_err(pack::unreadable);
        let digest = bytes.as_deref().ok().map(digest);
        let level = match self
            .find(&source)
            .filter(|known| known.digest.is_some() && known.digest == digest)
        {
            Some(known) => known.level.clone(),
            None => bytes.and_then(|bytes| parse(&bytes, file)),
        };
        let folder = file.parent().unwrap_or(root);
        let chapter = match shelf {
            Shelf::Own if folder == root => "Your levels".into(),
            Shelf::Nearby if folder == root => "./levels".into(),
            _ => pack::chapter_title(folder),
        };
        Entry { source, shelf, chapter, file_name: pack::file_name(file), level, digest }
    }
}

fn parse(bytes: &[u8], file: &Path) -> Result<Arc<Playable>, LevelError> {
    pack::read_named(bytes, file).map(|reading| Playable::new(reading.level))
}

pub(super) fn plugin(app: &mut App) {
    let (places, watcher) =
        (app.world().resource::<Places>().clone(), Watcher::new(Waker::of(app.world())));
    let mut catalog = Catalog { entries: campaign::entries(), opened: Vec::new(), places, watcher };
    catalog.watch();
    catalog.rescan();
    app.insert_resource(catalog);
    app.add_systems(Update, notice_changes.in_set(Phase::Gather));
    app.add_systems(Turn, rescan.before(Step::Command));
}

fn notice_changes(catalog: Res<Catalog>, mut inputs: ResMut<Inputs>) {
    if catalog.watcher.take_changes() {
        inputs.push(Action::Rescan);
    }
}

fn rescan(current: Res<Current>, mut catalog: ResMut<Catalog>) {
    if matches!(current.action, Action::Rescan) {
        catalog.rescan();
    }
}
