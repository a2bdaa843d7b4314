//! The files and folders that the catalog lists and follows.

use std::path::{Path, PathBuf};

use super::{Catalog, CatalogEntry, Collection, Source};
use crate::game::platform::disk;

impl Catalog {
    /// Lists and follows a file or folder from now on, and returns its levels.
    pub fn open(&mut self, path: &Path) -> Vec<&CatalogEntry> {
        let path = disk::absolute(path);
        if !self.opened.contains(&path) {
            self.opened.push(path.clone());
            self.watch();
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

    /// No longer lists a file that the player has opened. Returns whether it was one.
    pub fn close(&mut self, path: &Path) -> bool {
        let count = self.opened.len();
        self.opened.retain(|root| root != path);
        self.watch();
        self.opened.len() < count
    }

    /// The file or folder that the player named, if that is how `source` came to be listed.
    pub fn opened_root(&self, source: &Source) -> Option<&Path> {
        let file = self.find(source)?.source.file()?;
        self.opened.iter().rfind(|root| file.starts_with(root)).map(PathBuf::as_path)
    }

    pub(super) fn roots(&self) -> impl Iterator<Item = (Collection, PathBuf)> + '_ {
        let opened = self
            .opened
            .iter()
            .cloned()
            .enumerate()
            .map(|(index, path)| (Collection::Opened(index), path));
        let own = self.places.own_levels();
        let nearby = self.places.nearby_levels.clone().filter(|nearby| *nearby != own);
        opened.chain(nearby.map(|path| (Collection::Nearby, path))).chain([(Collection::Own, own)])
    }

    pub(super) fn watch(&self) {
        self.watcher.follow(self.roots().map(|(_, path)| path).collect());
    }
}
