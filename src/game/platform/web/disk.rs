//! Keeps files as entries of the browser's local storage, with their paths as keys. The desktop has
//! the same functions over real files.

use std::{
    io,
    path::{Path, PathBuf},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use chrono::{DateTime, Local, NaiveDateTime, Utc};

use super::host;
use crate::{game::platform::AppPaths, level::pack::FolderEntry};

/// Local storage holds only text. Other bytes are stored as Base64 after this character.
const BASE64_MARK: char = '\0';

/// Returns the file's bytes, or `None` if there is no such file.
pub(crate) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let Some(text) = host::load(&path.to_string_lossy()) else {
        return Ok(None);
    };
    if let Some(encoded) = text.strip_prefix(BASE64_MARK)
        && let Ok(bytes) = STANDARD.decode(encoded)
    {
        return Ok(Some(bytes));
    }
    Ok(Some(text.into_bytes()))
}

/// Writes a file. It fails if storage is full or forbidden.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let text = match str::from_utf8(bytes) {
        Ok(text) if !text.starts_with(BASE64_MARK) => text.to_owned(),
        _ => format!("{BASE64_MARK}{}", STANDARD.encode(bytes)),
    };
    match host::store(&path.to_string_lossy(), &text) {
        Some(error) if error == "QuotaExceededError" => {
            Err(io::Error::other(tr!("cause-storage-full")))
        }
        Some(_) => Err(io::Error::other(tr!("cause-storage-refused"))),
        None => {
            // The time is only for show, so the write has worked even if there is no room for it.
            host::store(&modified_key(path), &Utc::now().timestamp().to_string());
            Ok(())
        }
    }
}

/// Deletes a file.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    host::forget(&path.to_string_lossy());
    host::forget(&modified_key(path));
    Ok(())
}

/// Returns whether a file has this path.
pub(crate) fn exists(path: &Path) -> bool {
    host::load(&path.to_string_lossy()).is_some()
}

/// Returns the local time at which the file was last written.
pub(crate) fn modified(path: &Path) -> Option<NaiveDateTime> {
    let seconds = host::load(&modified_key(path))?.parse().ok()?;
    Some(DateTime::from_timestamp(seconds, 0)?.with_timezone(&Local).naive_local())
}

/// An entry has no metadata, so its time is in a second entry, outside the game's folders.
fn modified_key(path: &Path) -> String {
    format!("modified:{}", path.to_string_lossy())
}

/// Returns whether any file lies under `path`.
pub(crate) fn is_folder(path: &Path) -> bool {
    all_files(path).next().is_some()
}

/// Lists every file under `folder`. No item is an `Err` here.
pub(crate) fn all_files(folder: &Path) -> impl Iterator<Item = Result<PathBuf, PathBuf>> {
    let paths = host::stored_keys().into_iter().map(PathBuf::from);
    paths.filter(move |path| path.starts_with(folder) && path != folder).map(Ok)
}

/// Lists the files under `folder`, for loading it as a folder of levels.
pub(crate) fn walk(folder: &Path) -> Vec<FolderEntry> {
    all_files(folder).flatten().map(FolderEntry::File).collect()
}

/// Returns `None`: an entry has no metadata, so only its text shows whether it has changed.
pub(crate) fn metadata_hash(_path: &Path) -> Option<u64> {
    None
}

/// Does nothing: an entry is written whole or not at all, so there are no temporary files.
pub(crate) fn remove_temporary_files(_paths: &AppPaths) {}

/// Does nothing: a save reads and writes without a pause, which is the nearest a page gets to a lock.
pub(crate) fn lock(_folder: &Path) -> io::Result<impl Sized> {
    Ok(io::empty())
}

/// Returns `path` as it is, because a page has no working folder.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    path.into()
}

/// Converts a name that the player typed to a path directly in `folder`. A page has no folders
/// but the game's own.
pub(crate) fn resolve_typed_path(folder: &Path, text: &str) -> PathBuf {
    let file_name = text.trim_start_matches('.').replace(['/', '\\'], "-");
    folder.join(file_name)
}

/// Describes `error` for the player.
pub(crate) fn describe_error(error: &io::Error) -> String {
    error.to_string()
}
