//! Lists the built-in levels. The `levels` folder of the repository is compiled into the program.

use std::{path::Path, sync::Arc};

use include_dir::{Dir, DirEntry, include_dir};

use super::{CatalogEntry, Collection, PlayableLevel, Source, digest};
use crate::level::pack::{self, FolderEntry, LevelFolder, LevelOrPack};

static BUILT_IN_LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The folder of the chapters that are not in the main sequence. It is their collection's title too.
pub(super) const EXTRAS_FOLDER: &str = "More mazes";

/// Returns an entry for each built-in level, in the order of play.
pub(super) fn entries() -> Vec<CatalogEntry> {
    let parse = |path: &Path| Arc::new(LevelOrPack::from_file(file_bytes(path), path));
    let folder = LevelFolder::load(Path::new(""), list_files(&BUILT_IN_LEVELS), parse);

    let mut entries = Vec::new();
    for file in folder.files {
        let Ok(LevelOrPack::Level(parsed)) = &*file.contents else { continue };
        let is_extra = file.path.starts_with(EXTRAS_FOLDER);
        entries.push(CatalogEntry {
            source: Source::Shipped(file.path.to_string_lossy().into()),
            collection: if is_extra { Collection::Extras } else { Collection::Campaign },
            chapter: file.chapter,
            file_name: pack::file_name(&file.path),
            name: parsed.level.metadata.name.clone(),
            level: Ok(PlayableLevel::new(parsed.level.clone())),
            digest: Some(digest(file_bytes(&file.path))),
        });
    }
    entries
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
    BUILT_IN_LEVELS.get_file(path).map_or(&[], |file| file.contents())
}
