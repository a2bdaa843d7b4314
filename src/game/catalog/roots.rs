//! Manages the catalog's roots, which are the files and folders that it lists and watches: those
//! that the player has opened, `./levels`, and the folder of the player's own levels.

use std::path::{Path, PathBuf};

use super::{Catalog, CatalogEntry, Collection, Source};
use crate::game::platform::disk;

/// A file or folder that the catalog lists and watches.
pub(super) struct CatalogRoot {
    pub path: PathBuf,
    /// The collection for those of its levels that belong to no pack.
    pub collection: Collection,
}

impl Catalog {
    /// Adds a file or folder to the roots, and returns its levels.
    pub fn open(&mut self, path: &Path) -> Vec<&CatalogEntry> {
        let path = disk::absolute(path);
        if !self.opened.contains(&path) {
            self.opened.push(path.clone());
            self.watch_roots();
        }
        self.rescan();
        self.entries_under(&path)
    }

    /// Makes sure that a file which the game has just written is listed.
    pub fn open_unless_listed(&mut self, file: &Path) {
        self.rescan();
        if self.entries_under(file).is_empty() {
            self.open(file);
        }
    }

    /// Removes `path` from the roots that the player has opened. Returns whether it was among them.
    pub fn close(&mut self, path: &Path) -> bool {
        let count_before = self.opened.len();
        self.opened.retain(|root| root != path);
        self.watch_roots();
        self.opened.len() < count_before
    }

    /// Returns the file or folder that the player opened, if that is why `source` is listed.
    pub fn opened_root(&self, source: &Source) -> Option<&Path> {
        let file = self.find(source)?.source.file()?;
        self.opened.iter().rfind(|root| file.starts_with(root)).map(PathBuf::as_path)
    }

    /// Returns the roots in the order in which they are scanned. The one opened last comes first,
    /// so that a pack keeps a level that was opened alone before it.
    pub(super) fn roots(&self) -> Vec<CatalogRoot> {
        let mut roots = Vec::new();
        for (index, path) in self.opened.iter().enumerate().rev() {
            roots.push(CatalogRoot { path: path.clone(), collection: Collection::Opened(index) });
        }
        let own_levels = self.paths.own_levels();
        if let Some(nearby) = &self.paths.nearby_levels
            && *nearby != own_levels
        {
            roots.push(CatalogRoot { path: nearby.clone(), collection: Collection::Nearby });
        }
        roots.push(CatalogRoot { path: own_levels, collection: Collection::Own });
        roots
    }

    /// Points the file watcher at the current roots.
    pub(super) fn watch_roots(&self) {
        let paths = self.roots().into_iter().map(|root| root.path).collect();
        self.watcher.set_targets(paths);
    }
}
