//! Finds levels and packs in the catalog. Nothing here reads a file.

use std::{path::Path, sync::Arc};

use super::{Catalog, CatalogEntry, Collection, PlayableLevel, Source, translation::shown_title};
use crate::{LevelError, level::pack::Pack};

impl Catalog {
    /// Returns the entry for `source`, if it is listed.
    pub fn find(&self, source: &Source) -> Option<&CatalogEntry> {
        let index = *self.indices.get(source)?;
        Some(&self.entries[index])
    }

    /// Returns the level for `source`, if it is listed and valid.
    pub fn level_of(&self, source: &Source) -> Option<&Arc<PlayableLevel>> {
        self.find(source)?.level.as_ref().ok()
    }

    /// Returns the error of the level for `source`, if it is listed and not valid.
    pub fn error_of(&self, source: &Source) -> Option<&LevelError> {
        self.find(source)?.level.as_ref().err()
    }

    /// Returns the first listed level whose board has this fingerprint.
    pub fn find_by_fingerprint(&self, fingerprint: &str) -> Option<&CatalogEntry> {
        self.entries
            .iter()
            .find(|entry| entry.level.as_ref().is_ok_and(|level| level.fingerprint == fingerprint))
    }

    /// Returns the levels of a file, or of all files under a folder.
    pub fn entries_under(&self, path: &Path) -> Vec<&CatalogEntry> {
        self.entries
            .iter()
            .filter(|entry| entry.source.file().is_some_and(|file| file.starts_with(path)))
            .collect()
    }

    /// Returns the level called `name` in a pack's file, if exactly one has that name.
    pub fn only_level_named(&self, file: &Path, name: &str) -> Option<&CatalogEntry> {
        let mut entries = self.entries_under(file);
        entries.retain(|entry| entry.name == name);
        match entries[..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Returns the valid levels of `collection`, in order.
    pub fn valid_levels(
        &self,
        collection: Collection,
    ) -> impl Iterator<Item = (&Source, &Arc<PlayableLevel>)> {
        let entries = self.entries.iter().filter(move |entry| entry.collection == collection);
        entries.filter_map(|entry| {
            let level = entry.level.as_ref().ok()?;
            Some((&entry.source, level))
        })
    }

    /// Returns the nearest valid level after `source` in its collection, or the nearest before it.
    pub fn neighbour(&self, source: &Source, forwards: bool) -> Option<&Source> {
        let index = *self.indices.get(source)?;
        let collection = self.entries[index].collection;
        let is_candidate =
            |entry: &&CatalogEntry| entry.collection == collection && entry.level.is_ok();
        let neighbour = if forwards {
            self.entries[index + 1..].iter().find(is_candidate)
        } else {
            self.entries[..index].iter().rfind(is_candidate)
        };
        neighbour.map(|entry| &entry.source)
    }

    /// Returns the level that a win on `source` leads to, or `None` if it finishes the collection.
    /// A win leads past challenges, so that they never stand in a player's way.
    pub fn next_after_win(&self, source: &Source) -> Option<&Source> {
        let index = *self.indices.get(source)?;
        let entry = &self.entries[index];
        let is_required = |later: &&CatalogEntry| {
            later.collection == entry.collection && later.level.is_ok() && !later.is_challenge()
        };
        if let Some(next) = self.entries[index + 1..].iter().find(is_required) {
            return Some(&next.source);
        }
        if entry.collection.has_ending() && !entry.is_challenge() {
            return None;
        }
        self.neighbour(source, true)
    }

    /// Returns the challenge right after `source`, if a win on `source` leads past it.
    pub fn skipped_challenge(&self, source: &Source) -> Option<&CatalogEntry> {
        let neighbour = self.neighbour(source, true)?;
        if self.next_after_win(source) == Some(neighbour) {
            return None;
        }
        self.find(neighbour)
    }

    /// Returns the title that the map shows for `collection`.
    pub fn collection_title(&self, collection: Collection) -> String {
        match collection {
            Collection::Opened(_) => tr!("collection-opened"),
            Collection::Extras(index) => {
                shown_title(&self.built_in.extras_titles[index], collection)
            }
            Collection::Nearby => tr!("collection-nearby"),
            Collection::Own => tr!("collection-own"),
            Collection::Campaign | Collection::Pack(_) | Collection::Folder(_) => {
                shown_title(self.pack_of(collection).map_or("", Pack::title), collection)
            }
        }
    }

    /// Returns the pack of `collection`, if it has one. That of a folder or of the campaign has
    /// texts but no levels.
    pub fn pack_of(&self, collection: Collection) -> Option<&Pack> {
        match collection {
            Collection::Campaign => Some(self.built_in.campaign()),
            Collection::Pack(index) => self.pack(&self.pack_files[index]),
            Collection::Folder(index) => Some(&self.folder_headers[index].pack),
            _ => None,
        }
    }

    /// Returns the last valid version of the pack in `file`, if that file is listed.
    pub fn pack(&self, file: &Path) -> Option<&Pack> {
        self.cache.pack(file)
    }

    /// Returns each listed pack file with its pack. Folders are not included.
    pub fn packs(&self) -> impl Iterator<Item = (&Path, &Pack)> {
        self.pack_files.iter().filter_map(|file| {
            let pack = self.pack(file)?;
            Some((file.as_path(), pack))
        })
    }
}
