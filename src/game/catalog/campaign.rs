//! The levels that are compiled in.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Entry, Playable, Shelf, Source, digest};
use crate::{Level, level::pack};

static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// The folder of the chapters that are not on the main way, and their shelf's title.
pub(super) const ASIDE: &str = "More mazes";

pub(super) fn entries() -> Vec<Entry> {
    let mut paths: Vec<&Path> = CAMPAIGN
        .dirs()
        .chain(CAMPAIGN.dirs().flat_map(Dir::dirs))
        .flat_map(Dir::files)
        .map(|file| file.path())
        .filter(|path| pack::is_level_file(path))
        .collect();
    pack::sort(&mut paths);
    let files = paths.into_iter().filter_map(|path| CAMPAIGN.get_file(path));
    files
        .map(|file| Entry {
            source: Source::Shipped(file.path().to_string_lossy().into()),
            shelf: if file.path().starts_with(ASIDE) { Shelf::Aside } else { Shelf::Campaign },
            chapter: file.path().parent().map(pack::chapter_title).unwrap_or_default(),
            file_name: pack::file_name(file.path()),
            level: Level::from_bytes(file.contents()).map(Playable::new),
            digest: Some(digest(file.contents())),
            identity: None,
        })
        .collect()
}
