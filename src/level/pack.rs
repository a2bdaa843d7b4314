//! Levels on disk: one file, or a folder of them with subfolders as chapters.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{LevelError, Reading, text::MAX_BYTES};

/// Reads `source` to its end, or to just past the limit.
pub(crate) fn read_bytes(source: io::Result<impl Read>) -> Result<Vec<u8>, LevelError> {
    let mut bytes = Vec::new();
    source
        .and_then(|source| source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(unreadable)?;
    Ok(bytes)
}

pub(crate) fn unreadable(error: io::Error) -> LevelError {
    LevelError::new(match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        io::ErrorKind::IsADirectory => "this is a folder, and one level is needed here".into(),
        _ => format!("this cannot be read: {error}"),
    })
}

/// The level in the file at `path`.
pub(crate) fn read_file(path: &Path) -> Result<Reading, LevelError> {
    read_named(&read_bytes(File::open(path))?, path)
}

/// The level in `bytes`, named after the file at `path` if it has no name of its own.
pub(crate) fn read_named(bytes: &[u8], path: &Path) -> Result<Reading, LevelError> {
    let mut reading = Reading::of_bytes(bytes)?;
    if reading.level.name().is_none() {
        reading.level.words.name = stem(path);
    }
    Ok(reading)
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn is_visible(path: &Path) -> bool {
    !file_name(path).starts_with('.')
}

/// Whether a file of this name in a pack is a level.
pub(crate) fn is_level_file(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    is_visible(path)
        && (extension.eq_ignore_ascii_case("ron") || extension.eq_ignore_ascii_case("txt"))
}

/// The level files of the pack at `folder`: its own first, then each chapter's. A folder that
/// cannot be listed stands in place of its files, so that reading it tells why.
pub(crate) fn level_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    collect(folder, &mut HashSet::new(), &mut files);
    files
}

fn collect(folder: &Path, seen: &mut HashSet<PathBuf>, files: &mut Vec<PathBuf>) {
    // Links may lead in a circle.
    if fs::canonicalize(folder).is_ok_and(|real| !seen.insert(real)) {
        return;
    }
    let Ok(entries) = fs::read_dir(folder) else { return files.push(folder.into()) };
    let mut paths: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(|path| is_visible(path)).collect();
    sort(&mut paths);
    // Opening a pipe or a device could wait for ever. A broken link is kept, to be reported.
    files.extend(
        paths
            .iter()
            .filter(|path| is_level_file(path) && (path.is_file() || !path.exists()))
            .cloned(),
    );
    for chapter in paths.iter().filter(|path| path.is_dir()) {
        collect(chapter, seen, files);
    }
}

/// By name, with numbers by value.
pub(crate) fn sort(paths: &mut [impl AsRef<Path>]) {
    paths.sort_by(|one, other| alphanumeric_sort::compare_path(one, other));
}

/// A chapter's title: its folder's name less a leading number.
pub(crate) fn chapter_title(folder: &Path) -> String {
    let name = file_name(folder);
    let unnumbered = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let title = unnumbered.trim_start_matches([' ', '-', '_', '.']);
    // In `3D mazes` the digit is part of a word.
    if title.is_empty() || title.len() == unnumbered.len() { name } else { title.into() }
}
