//! Lists the levels in the catalog's files and folders, and gives each its collection and chapter.
//! The time that it takes is linear in the number of files.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Catalog, CatalogEntry, Collection, cache::FileCache, roots::CatalogRoot};
use crate::{
    game::platform::disk,
    level::pack::{FolderEntry, FolderHeader, LevelFile, LevelFolder, Pack, SkippedFile},
};

impl Catalog {
    /// Brings the entries up to date with the disk. Returns how many files it had to read.
    pub fn rescan(&mut self) -> usize {
        let built_in = self.built_in.entries.clone();
        let mut scan = CatalogScan::default();
        let mut opened = Vec::new();
        let mut others = Vec::new();
        for root in self.roots() {
            let mut files = scan.load_root(self, &root);
            if root.collection == Collection::Nearby {
                ignore_copy_of_campaign_header(&mut files, self.built_in.campaign());
            }
            let mut entries = scan.list_files(files, root.collection);
            if root.collection == Collection::Nearby {
                remove_copies_of_built_in(&mut entries, &built_in);
            }
            if matches!(root.collection, Collection::Opened(_)) {
                opened.extend(entries);
            } else {
                others.extend(entries);
            }
        }

        self.cache = scan.cache;
        self.pack_files = scan.pack_files;
        self.folder_headers = scan.folder_headers;
        self.skipped = scan.skipped;
        // What the player has opened comes first.
        self.replace_entries([opened, built_in, others].concat());
        self.cache.read_count
    }
}

/// In a checkout of the repository, `./levels` is the campaign itself. This keeps its `pack.ron`
/// from making it a second one.
fn ignore_copy_of_campaign_header(files: &mut [LevelFile], campaign: &Pack) {
    for file in files {
        file.header.take_if(|header| header.pack.original_text == campaign.original_text);
    }
}

/// Removes the levels of `./levels` that are built in too.
fn remove_copies_of_built_in(entries: &mut Vec<CatalogEntry>, built_in: &[CatalogEntry]) {
    let digests: HashSet<&Option<String>> = built_in.iter().map(|entry| &entry.digest).collect();
    entries.retain(|entry| {
        let is_copy = entry.collection == Collection::Nearby && digests.contains(&entry.digest);
        !is_copy
    });
}

/// What one rescan has found so far. At the end it replaces the same fields of the [`Catalog`].
#[derive(Default)]
struct CatalogScan {
    cache: FileCache,
    /// The files that have entries already. A file under two roots is listed under the first.
    listed_files: HashSet<PathBuf>,
    pack_files: Vec<PathBuf>,
    folder_headers: Vec<Arc<FolderHeader>>,
    skipped: Vec<SkippedFile>,
}

impl CatalogScan {
    /// Loads the level files and pack files of one root.
    fn load_root(&mut self, catalog: &Catalog, root: &CatalogRoot) -> Vec<LevelFile> {
        let is_opened = matches!(root.collection, Collection::Opened(_));
        let is_folder = disk::is_folder(&root.path);
        if is_opened && !is_folder {
            return self.load_opened_file(catalog, &root.path);
        }

        let mut entries = if is_folder { disk::walk(&root.path) } else { Vec::new() };
        let unsaved_packs =
            catalog.unsaved_packs.keys().filter(|path| path.starts_with(&root.path));
        entries.extend(unsaved_packs.cloned().map(FolderEntry::File));
        let mut folder =
            LevelFolder::load(&root.path, entries, |file| self.cache.read(file, catalog));
        if is_opened {
            // A folder that the player has opened is one pack.
            for file in &mut folder.files {
                file.header = Some(Arc::clone(&folder.header));
            }
        }
        self.skipped.append(&mut folder.skipped);
        folder.files
    }

    /// Loads a root that is a single file. The list is empty if the file does not exist.
    fn load_opened_file(&mut self, catalog: &Catalog, path: &Path) -> Vec<LevelFile> {
        if !disk::exists(path) {
            return Vec::new();
        }
        let contents = self.cache.read(path, catalog);
        vec![LevelFile { path: path.into(), contents, chapter: String::new(), header: None }]
    }

    /// Returns the entries for the files of one root. The levels of `root_collection` come first,
    /// and then the packs, each of which is a collection of its own.
    fn list_files(
        &mut self,
        files: Vec<LevelFile>,
        root_collection: Collection,
    ) -> Vec<CatalogEntry> {
        let mut loose = Vec::new();
        let mut packed = Vec::new();
        for file in files {
            let is_new = self.listed_files.insert(file.path.clone());
            if !is_new {
                continue;
            }
            let collection = self.assign_collection(&file, root_collection);
            let chapter = self.default_chapter(&file, collection);
            for mut entry in self.cache.entries_of(&file) {
                entry.collection = collection;
                if entry.chapter.is_empty() {
                    entry.chapter.clone_from(&chapter);
                }
                if collection == root_collection {
                    loose.push(entry);
                } else {
                    packed.push(entry);
                }
            }
        }
        loose.extend(packed);
        loose
    }

    /// Returns the collection for the levels of `file`, and registers its pack and its folder.
    fn assign_collection(&mut self, file: &LevelFile, root_collection: Collection) -> Collection {
        let is_pack = self.cache.pack(&file.path).is_some();
        if is_pack {
            self.pack_files.push(file.path.clone());
        }
        if let Some(header) = &file.header {
            // The files of one folder come in a row, so only the last header can be the same.
            if self.folder_headers.last().is_none_or(|last| !Arc::ptr_eq(last, header)) {
                self.folder_headers.push(Arc::clone(header));
            }
            Collection::Folder(self.folder_headers.len() - 1)
        } else if is_pack {
            Collection::Pack(self.pack_files.len() - 1)
        } else {
            root_collection
        }
    }

    /// Returns the chapter title for those levels of `file` that get none from a pack.
    fn default_chapter(&self, file: &LevelFile, collection: Collection) -> String {
        let is_pack_collection = matches!(collection, Collection::Pack(_));
        if !is_pack_collection && !file.chapter.is_empty() {
            return file.chapter.clone();
        }
        if let Some(header) = &file.header {
            return header.pack.title().into();
        }
        if let Some(pack) = self.cache.pack(&file.path) {
            return pack.title().into();
        }
        match collection {
            Collection::Nearby => "./levels".into(),
            Collection::Own => tr!("own-levels"),
            _ => tr!("collection-opened"),
        }
    }
}
