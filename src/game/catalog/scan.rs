//! Listing the followed files and folders, in time that grows with their files and no faster.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Catalog, CatalogEntry, Collection, Source, cache::FileCache};
use crate::{
    game::platform::disk,
    level::pack::{FolderEntry, FolderHeader, LevelFile, LevelFolder, Skipped},
};

/// What one rescan has found so far.
#[derive(Default)]
struct Scan {
    cache: FileCache,
    /// A file that lies under two roots is listed under the first.
    listed: HashSet<PathBuf>,
    packs: Vec<PathBuf>,
    folders: Vec<Arc<FolderHeader>>,
    skipped: Vec<Skipped>,
}

impl Catalog {
    /// Brings the entries up to date, and returns how many files had to be read for that.
    pub fn rescan(&mut self) -> usize {
        let shipped =
            self.entries.iter().filter(|entry| matches!(entry.source, Source::Shipped(_)));
        let shipped: Vec<CatalogEntry> = shipped.cloned().collect();
        let mut scan = Scan::default();
        // What the player asked for comes first.
        let (mut asked_for, mut others) = (Vec::new(), Vec::new());
        // The latest first, so that a pack keeps a level that was opened alone before it.
        let mut roots: Vec<_> = self.roots().collect();
        roots[..self.opened.len()].reverse();
        for (shelf, root) in roots {
            let files = scan.load(self, shelf, &root);
            match shelf {
                Collection::Opened(_) => asked_for.extend(scan.list(shelf, files)),
                // In a checkout, the folder nearby is the campaign itself.
                Collection::Nearby => {
                    others.extend(without_copies(scan.list(shelf, files), &shipped))
                }
                _ => others.extend(scan.list(shelf, files)),
            }
        }
        self.cache = scan.cache;
        self.packs = scan.packs;
        self.folders = scan.folders;
        self.skipped = scan.skipped;
        self.replace_entries([asked_for, shipped, others].concat());
        self.cache.reads
    }
}

fn without_copies(mut entries: Vec<CatalogEntry>, shipped: &[CatalogEntry]) -> Vec<CatalogEntry> {
    let digests: HashSet<&Option<String>> = shipped.iter().map(|entry| &entry.digest).collect();
    entries
        .retain(|entry| entry.collection != Collection::Nearby || !digests.contains(&entry.digest));
    entries
}

impl Scan {
    /// The level files of one root. A folder that the player has opened is one pack.
    fn load(&mut self, catalog: &Catalog, shelf: Collection, root: &Path) -> Vec<LevelFile> {
        let is_opened = matches!(shelf, Collection::Opened(_));
        let is_folder = disk::is_folder(root);
        if is_opened && !is_folder {
            if !disk::exists(root) {
                return Vec::new();
            }
            let contents = self.cache.read(root, catalog);
            return vec![LevelFile {
                path: root.into(),
                contents,
                chapter: String::new(),
                header: None,
            }];
        }
        let mut entries = if is_folder { disk::walk(root) } else { Vec::new() };
        let unstored = catalog.unstored.keys().filter(|path| path.starts_with(root));
        entries.extend(unstored.cloned().map(FolderEntry::File));
        let mut folder = LevelFolder::load(root, entries, |file| self.cache.read(file, catalog));
        if is_opened {
            for file in &mut folder.files {
                file.header = Some(Arc::clone(&folder.header));
            }
        }
        self.skipped.append(&mut folder.skipped);
        folder.files
    }

    /// The entries of `files`: first those on `shelf` itself, then each pack on a shelf of its own.
    fn list(&mut self, shelf: Collection, files: Vec<LevelFile>) -> Vec<CatalogEntry> {
        let (mut loose, mut packed) = (Vec::new(), Vec::new());
        for file in files {
            if !self.listed.insert(file.path.clone()) {
                continue;
            }
            let mut entries = self.cache.entries_of(&file);
            let pack = self.cache.pack(&file.path);
            if pack.is_some() {
                self.packs.push(file.path.clone());
            }
            let (own_shelf, title) = match (&file.header, pack) {
                (Some(cover), _) => (folder_shelf(&mut self.folders, cover), cover.pack.title()),
                (None, Some(pack)) => (Collection::Pack(self.packs.len() - 1), pack.title()),
                (None, None) if shelf == Collection::Nearby => (shelf, "./levels"),
                (None, None) if shelf == Collection::Own => (shelf, "Your levels"),
                (None, None) => (shelf, "Opened"),
            };
            let is_own_pack = matches!(own_shelf, Collection::Pack(_));
            let chapter =
                if is_own_pack || file.chapter.is_empty() { title } else { &file.chapter };
            for entry in &mut entries {
                entry.collection = own_shelf;
                if entry.chapter.is_empty() {
                    entry.chapter = chapter.into();
                }
            }
            if own_shelf == shelf { loose.extend(entries) } else { packed.extend(entries) }
        }
        loose.extend(packed);
        loose
    }
}

/// The files of one folder follow each other, so only the last cover can be the same.
fn folder_shelf(folders: &mut Vec<Arc<FolderHeader>>, cover: &Arc<FolderHeader>) -> Collection {
    if folders.last().is_none_or(|last| !Arc::ptr_eq(last, cover)) {
        folders.push(Arc::clone(cover));
    }
    Collection::Folder(folders.len() - 1)
}
