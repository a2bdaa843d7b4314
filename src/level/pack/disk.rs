//! Reads level files and lists folders on a real disk. The browser build does not have it.

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use walkdir::WalkDir;

use super::{
    FolderEntry, LevelFolder, LevelOrPack, SkippedFile,
    names::{compare_names, has_level_extension, is_hidden},
    read_error,
};
use crate::level::{LevelError, limits::MAX_BYTES};

/// The reason for skipping a folder that has been listed under another path.
const ALREADY_LISTED: &str = "a link makes it the same folder as another";

/// Reads `source` to its end, but at most one byte past the size limit. The parser refuses that.
pub(crate) fn read_bytes(source: impl Read) -> Result<Vec<u8>, LevelError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(read_error)?;
    Ok(bytes)
}

/// Reads and parses the file at `path`.
pub(crate) fn read_file(path: &Path) -> Result<LevelOrPack, LevelError> {
    let file = File::open(path).map_err(read_error)?;
    LevelOrPack::from_file(&read_bytes(file)?, path)
}

/// Loads the folder at `root` with all of its files.
pub(crate) fn read_folder(root: &Path) -> LevelFolder {
    LevelFolder::load(root, walk(root), |file| Arc::new(read_file(file)))
}

/// Lists everything under `root`. It follows links, and does not enter hidden folders.
pub(crate) fn walk(root: &Path) -> Vec<FolderEntry> {
    let mut entries = Vec::new();
    let mut visited_folders: HashSet<PathBuf> = HashSet::new();
    let mut walker = WalkDir::new(root)
        .follow_links(true)
        .sort_by(|one, other| compare_names(one.file_name(), other.file_name()))
        .into_iter();
    while let Some(result) = walker.next() {
        let entry = match result {
            Ok(entry) => entry,
            Err(error) => {
                entries.extend(entry_for_error(root, error));
                continue;
            }
        };
        let path = entry.path();
        if !entry.file_type().is_dir() {
            entries.push(entry_for_file(&entry));
        } else if entry.depth() > 0 && is_hidden(path) {
            walker.skip_current_dir();
        } else if let Ok(real_path) = path.canonicalize() {
            let is_new = visited_folders.insert(real_path);
            if !is_new {
                entries.push(skipped(path, ALREADY_LISTED));
                walker.skip_current_dir();
            }
        }
    }
    entries
}

fn skipped(path: &Path, reason: &str) -> FolderEntry {
    FolderEntry::Skipped(SkippedFile { path: path.into(), reason: reason.into() })
}

/// The entry for anything that is not a folder.
fn entry_for_file(file: &walkdir::DirEntry) -> FolderEntry {
    let path = file.path();
    // Opening a pipe or a device could wait for ever.
    if !file.file_type().is_file() {
        return skipped(path, "it is not a regular file");
    }
    let is_too_large = || file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES as u64);
    if !has_level_extension(path) && !is_hidden(path) && is_too_large() {
        return skipped(path, "it is too large to be a level");
    }
    FolderEntry::File(path.into())
}

/// The entry for something that could not be listed, unless it is hidden.
fn entry_for_error(root: &Path, error: walkdir::Error) -> Option<FolderEntry> {
    let path = error.path().unwrap_or(root).to_owned();
    if path != root && is_hidden(&path) {
        return None;
    }
    let error = match error.into_io_error() {
        // The only error that is not about I/O is a link to one of its own ancestors.
        None => return Some(skipped(&path, ALREADY_LISTED)),
        Some(error) if error.kind() == io::ErrorKind::NotFound && path.is_symlink() => {
            LevelError::new("this link leads nowhere")
        }
        Some(error) => read_error(error),
    };
    Some(FolderEntry::Unreadable(path, error))
}
