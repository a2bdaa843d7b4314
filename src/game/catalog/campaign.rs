//! The levels that are compiled in.

use std::{path::Path, sync::Arc};

use include_dir::{Dir, DirEntry, include_dir};

use super::{CatalogEntry, Collection, PlayableLevel, Source, digest};
use crate::level::pack::{self, FolderEntry, LevelFolder, LevelOrPack};

static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The folder of the chapters that are not on the main way, and their shelf's title.
pub(super) const ASIDE: &str = "More mazes";

fn files_in(folder: &Dir) -> Vec<FolderEntry> {
    let mut files = Vec::new();
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(subfolder) => files.extend(files_in(subfolder)),
            DirEntry::File(file) => files.push(FolderEntry::File(file.path().into())),
        }
    }
    files
}

fn bytes_of(path: &Path) -> &'static [u8] {
    CAMPAIGN.get_file(path).map_or(&[], |file| file.contents())
}

pub(super) fn entries() -> Vec<CatalogEntry> {
    let read = |path: &Path| Arc::new(LevelOrPack::from_file(bytes_of(path), path));
    let mut entries = Vec::new();
    for file in LevelFolder::load(Path::new(""), files_in(&CAMPAIGN), read).files {
        let Ok(LevelOrPack::Level(reading)) = &*file.contents else { continue };
        entries.push(CatalogEntry {
            source: Source::Shipped(file.path.to_string_lossy().into()),
            collection: if file.path.starts_with(ASIDE) {
                Collection::Aside
            } else {
                Collection::Campaign
            },
            chapter: file.chapter,
            file_name: pack::file_name(&file.path),
            name: reading.level.metadata.name.clone(),
            level: Ok(PlayableLevel::new(reading.level.clone())),
            digest: Some(digest(bytes_of(&file.path))),
        });
    }
    entries
}
