//! Which files are levels, in which order, and what their names say.

use std::{
    collections::HashSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{Contents, folder::cover};
use crate::level::{LevelError, ron_file, text::MAX_BYTES};

/// The file that gives a folder its titles.
pub(super) const COVER: &str = "pack.ron";
/// How the names begin of the text files that travel with a pack.
const PAPERWORK: [&str; 11] = [
    "readme",
    "read me",
    "licen",
    "unlicen",
    "copying",
    "copyright",
    "credits",
    "authors",
    "changelog",
    "notes",
    "notice",
];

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

/// What the file at `path` holds.
pub(crate) fn read_file(path: &Path) -> Result<Contents, LevelError> {
    read_named(&read_bytes(File::open(path))?, path)
}

/// What `bytes` hold, named after the file at `path` if it has no name of its own.
pub(crate) fn read_named(bytes: &[u8], path: &Path) -> Result<Contents, LevelError> {
    Ok(Contents::of_bytes(bytes)?.named_after(path))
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

/// Whether the file tells of the pack and is no level of it. A level may have such a name too, so
/// it has to read as prose.
fn is_paperwork(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    if name == COVER {
        return path.parent().and_then(cover).is_some();
    }
    let is_so_named = name.ends_with(".txt") && PAPERWORK.iter().any(|word| name.starts_with(word));
    is_so_named
        && read_bytes(File::open(path)).is_ok_and(|bytes| {
            let text = String::from_utf8_lossy(&bytes);
            let is_word = |word: &&str| {
                word.chars().filter(|&it| it.is_alphabetic() && !"RGrg".contains(it)).count() > 1
            };
            let has_words =
                |least: usize| text.split_whitespace().filter(is_word).nth(least - 1).is_some();
            match Contents::of_bytes(&bytes) {
                _ if ron_file::begins_as_ron(&text) => false,
                Ok(_) => has_words(8),
                Err(_) => has_words(1) || text.trim().is_empty(),
            }
        })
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
            .filter(|path| {
                is_level_file(path) && (path.is_file() && !is_paperwork(path) || !path.exists())
            })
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
    without_number(&file_name(folder)).into()
}

/// `name` less the number that puts it in order, as in `03-corner`.
pub(crate) fn without_number(name: &str) -> &str {
    let unnumbered = name.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let title = unnumbered.trim_start_matches([' ', '-', '_', '.']);
    // In `3D mazes` the digit is part of a word.
    if title.is_empty() || title.len() == unnumbered.len() { name } else { title }
}

/// Letters and digits only, so that a name cannot lead to another folder or hide its file.
pub(crate) fn file_stem_for(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(48).collect();
    let words: Vec<&str> = title
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    if words.is_empty() { "level".into() } else { words.join("-") }
}

/// `title` with nothing that means something to any file system.
pub(super) fn folder_name_for(title: &str) -> String {
    let is_safe = |letter: char| letter.is_alphanumeric() || "-_,'!&+()".contains(letter);
    let title: String = title.chars().take(48).collect();
    title
        .split(|letter| !is_safe(letter))
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
