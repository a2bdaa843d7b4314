//! The levels that are compiled in.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Entry, Shelf, Source, digest, scan::parse};
use crate::level::pack;

static CAMPAIGN: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");

pub(super) fn entries() -> Vec<Entry> {
    let mut paths: Vec<&Path> = CAMPAIGN
        .dirs()
        .flat_map(Dir::files)
        .map(|file| file.path())
        .filter(|path| pack::is_level_file(path))
        .collect();
    pack::sort(&mut paths);
    let files = paths.into_iter().filter_map(|path| CAMPAIGN.get_file(path));
    files
        .map(|file| Entry {
            source: Source::Shipped(file.path().to_string_lossy().into()),
            shelf: Shelf::Campaign,
            chapter: file.path().parent().map(pack::chapter_title).unwrap_or_default(),
            file_name: pack::file_name(file.path()),
            level: parse(file.contents(), file.path()),
            digest: Some(digest(file.contents())),
            stamp: None,
        })
        .collect()
}
