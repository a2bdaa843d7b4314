//! Chooses a name for a new level or pack file, so that it overwrites nothing.

use std::path::{Path, PathBuf};

use crate::{game::platform::disk, level::pack::file_stem_for};

/// A path in `folder` that is named after `title` and does not exist.
pub(crate) fn unused_path(folder: &Path, title: &str) -> PathBuf {
    unreserved_path(folder, title, |_| false)
}

/// A path in `folder` that is named after `title`, does not exist, and is not reserved.
/// It tries `title.ron`, `title-2.ron`, `title-3.ron` and so on.
pub(crate) fn unreserved_path(
    folder: &Path,
    title: &str,
    is_reserved: impl Fn(&Path) -> bool,
) -> PathBuf {
    let stem = file_stem_for(title);
    let mut path = folder.join(format!("{stem}.ron"));
    let mut number = 1;
    while disk::exists(&path) || is_reserved(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}.ron"));
    }
    path
}
