//! Lists the built-in levels. The `levels` folder of the repository is compiled into the program.
//!
//! Its numbered folders are the chapters of the campaign. Each folder without a number is a
//! collection of extra levels.

use std::{path::Path, sync::Arc};

use include_dir::{Dir, DirEntry, include_dir};

use super::{CatalogEntry, Collection, PlayableLevel, Source, digest};
use crate::level::pack::{self, FolderEntry, FolderHeader, LevelFolder, LevelOrPack, Pack};

static LEVELS_FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The levels that are compiled into the program.
pub(super) struct BuiltInLevels {
    /// An entry for each level, in the order of play.
    pub entries: Vec<CatalogEntry>,
    /// The titles of the extra collections. [`Collection::Extras`] holds an index into this.
    pub extras_titles: Vec<String>,
    header: Arc<FolderHeader>,
}

impl BuiltInLevels {
    /// Parses the levels, and sorts them into their collections.
    pub fn load() -> Self {
        let parse = |path: &Path| Arc::new(LevelOrPack::from_file(file_bytes(path), path));
        let folder = LevelFolder::load(Path::new(""), list_files(&LEVELS_FOLDER), parse);

        let mut levels =
            Self { entries: Vec::new(), extras_titles: Vec::new(), header: folder.header };
        for file in folder.files {
            let Ok(LevelOrPack::Level(parsed)) = &*file.contents else { continue };
            let collection = levels.assign_collection(&file.path);
            levels.entries.push(CatalogEntry {
                source: Source::Shipped(file.path.to_string_lossy().into()),
                collection,
                chapter: file.chapter,
                file_name: pack::file_name(&file.path),
                name: parsed.level.metadata.name.clone(),
                level: Ok(PlayableLevel::new(parsed.level.clone())),
                digest: Some(digest(file_bytes(&file.path))),
            });
        }
        levels
    }

    /// Returns the campaign's title and ending, as a pack with no levels.
    pub fn campaign(&self) -> &Pack {
        &self.header.pack
    }

    /// Returns the collection of the level at `path`, and registers it if it is a new one of extras.
    fn assign_collection(&mut self, path: &Path) -> Collection {
        let top_folder = path.iter().next().unwrap_or_default().to_string_lossy().into_owned();
        let is_numbered = pack::without_number(&top_folder) != top_folder;
        if is_numbered {
            return Collection::Campaign;
        }
        // The files of one folder come in a row, so only the last title can be the same.
        if self.extras_titles.last() != Some(&top_folder) {
            self.extras_titles.push(top_folder);
        }
        Collection::Extras(self.extras_titles.len() - 1)
    }
}

/// Lists the files in `folder` and in its subfolders.
fn list_files(folder: &Dir) -> Vec<FolderEntry> {
    let mut files = Vec::new();
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(subfolder) => files.extend(list_files(subfolder)),
            DirEntry::File(file) => files.push(FolderEntry::File(file.path().into())),
        }
    }
    files
}

fn file_bytes(path: &Path) -> &'static [u8] {
    LEVELS_FOLDER.get_file(path).map_or(&[], |file| file.contents())
}
