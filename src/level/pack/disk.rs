//! Reading level files and listing folders on a real disk.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use walkdir::WalkDir;

use super::{
    FolderEntry, LevelFolder, LevelOrPack, Skipped,
    names::{compare_names, has_level_extension, is_hidden},
    unreadable,
};
use crate::level::{LevelError, text::MAX_BYTES};

/// Reads `source` to its end, or to just past the limit.
pub(crate) fn read_bytes(source: impl Read) -> Result<Vec<u8>, LevelError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

/// What the file at `path` holds.
pub(crate) fn read_file(path: &Path) -> Result<LevelOrPack, LevelError> {
    LevelOrPack::from_file(&read_bytes(File::open(path).map_err(unreadable)?)?, path)
}

/// Loads the folder at `root` with all of its files.
pub(crate) fn read_folder(root: &Path) -> LevelFolder {
    LevelFolder::load(root, walk(root), |file| Arc::new(read_file(file)))
}

/// All that is under `root`, through links, but not in hidden folders.
pub(crate) fn walk(root: &Path) -> Vec<FolderEntry> {
    let mut entries = Vec::new();
    let mut visited: HashSet<PathBuf> = HashSet::new();
    let mut walker = WalkDir::new(root)
        .follow_links(true)
        .sort_by(|one, other| compare_names(one.file_name(), other.file_name()))
        .into_iter();
    while let Some(found) = walker.next() {
        let found = match found {
            Ok(found) => found,
            Err(error) => {
                entries.extend(entry_for_error(root, error));
                continue;
            }
        };
        let path = found.path();
        if !found.file_type().is_dir() {
            entries.push(entry_for_file(&found));
        } else if found.depth() > 0 && is_hidden(path) {
            walker.skip_current_dir();
        } else if path.canonicalize().is_ok_and(|real| !visited.insert(real)) {
            entries.push(skipped(path, ALREADY_LISTED));
            walker.skip_current_dir();
        }
    }
    entries
}

const ALREADY_LISTED: &str = "a link makes it the same folder as another";

fn skipped(path: &Path, reason: &str) -> FolderEntry {
    FolderEntry::Skipped(Skipped { path: path.into(), reason: reason.into() })
}

fn entry_for_file(file: &walkdir::DirEntry) -> FolderEntry {
    let path = file.path();
    // Opening a pipe or a device could wait for ever.
    if !file.file_type().is_file() {
        return skipped(path, "it is not a regular file");
    }
    let is_too_large = || file.metadata().is_ok_and(|file| file.len() > MAX_BYTES as u64);
    if !has_level_extension(path) && !is_hidden(path) && is_too_large() {
        return skipped(path, "it is too large to be a level");
    }
    FolderEntry::File(path.into())
}

fn entry_for_error(root: &Path, error: walkdir::Error) -> Option<FolderEntry> {
    let path = error.path().unwrap_or(root).to_owned();
    if path != root && is_hidden(&path) {
        return None;
    }
    let error = match error.into_io_error() {
        None => return Some(skipped(&path, ALREADY_LISTED)),
        Some(error) if error.kind() == io::ErrorKind::NotFound && path.is_symlink() => {
            LevelError::new("this link leads nowhere")
        }
        Some(error) => unreadable(error),
    };
    Some(FolderEntry::Unreadable(path, error))
}
