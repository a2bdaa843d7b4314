//! Reads, writes and lists real files. The browser has the same functions over local storage.

use std::{
    env,
    fs::{self, File, Metadata},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash},
    io::{self, ErrorKind, Read},
    path::{self, Path, PathBuf},
    time::{Duration, UNIX_EPOCH},
};

use chrono::{DateTime, Local, NaiveDateTime};
use walkdir::WalkDir;

use crate::{
    files,
    game::platform::{AppPaths, MAX_FILE_BYTES, file_too_large},
};
pub(crate) use crate::{files::describe_error, level::pack::disk::walk};

/// The coarsest resolution of a file's modification time, which is that of FAT.
const MAX_TIME_RESOLUTION: Duration = Duration::from_secs(2);

/// Returns the file's bytes, or `None` if there is no such file.
pub(crate) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Ok(file) => file,
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(error) => return Err(error),
    };
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(file_too_large());
    }
    Ok(Some(bytes))
}

/// Writes a file atomically, and creates its folder if that is missing.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(file_too_large());
    }
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    files::write_atomically(path, bytes)
}

/// Deletes a file.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// Returns whether anything has this path. A folder or a broken link counts too.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Returns the local time at which the file was last written.
pub(crate) fn modified(path: &Path) -> Option<NaiveDateTime> {
    let since_epoch = fs::metadata(path).ok()?.modified().ok()?.duration_since(UNIX_EPOCH).ok()?;
    let time = DateTime::from_timestamp(since_epoch.as_secs().try_into().ok()?, 0)?;
    Some(time.with_timezone(&Local).naive_local())
}

/// Returns whether `path` is a folder, or a link to one.
pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

/// Lists every file under `folder`, hidden ones too. An `Err` holds a path that cannot be listed.
pub(crate) fn all_files(folder: &Path) -> impl Iterator<Item = Result<PathBuf, PathBuf>> {
    let mut paths = Vec::new();
    if !exists(folder) {
        return paths.into_iter();
    }
    for entry in WalkDir::new(folder).follow_links(true).sort_by_file_name() {
        match entry {
            Ok(entry) => {
                let is_file_inside = entry.depth() > 0 && entry.file_type().is_file();
                if is_file_inside && !files::is_temporary_name(entry.file_name()) {
                    paths.push(Ok(entry.into_path()));
                }
            }
            Err(error) => paths.push(Err(error.path().unwrap_or(folder).to_owned())),
        }
    }
    paths.into_iter()
}

/// Returns a hash that changes whenever the file does, and is cheaper to get than its bytes.
/// Returns `None` for a file so new that a second change could get the same modification time.
pub(crate) fn metadata_hash(path: &Path) -> Option<u64> {
    let metadata = fs::metadata(path).ok()?;
    let modified = metadata.modified().ok()?;
    let age = modified.elapsed().ok()?;
    if age <= MAX_TIME_RESOLUTION {
        return None;
    }
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    Some(hasher.hash_one((metadata.len(), modified, file_identity(&metadata))))
}

/// Returns what tells a file from a copy of it, which may have the same modification time.
fn file_identity(metadata: &Metadata) -> impl Hash {
    cfg_select! {
        unix => {{
            use std::os::unix::fs::MetadataExt;
            (metadata.ino(), metadata.ctime(), metadata.ctime_nsec())
        }}
        _ => { metadata.created().ok() }
    }
}

/// Deletes the half-written files that a killed game has left in its data folder.
pub(crate) fn remove_temporary_files(paths: &AppPaths) {
    files::remove_abandoned(&paths.data);
    files::remove_abandoned(&paths.own_levels());
}

/// Locks `folder` against other running copies of the game, until the result is dropped.
pub(crate) fn lock(folder: &Path) -> io::Result<impl Sized> {
    fs::create_dir_all(folder)?;
    // Windows cannot lock a file that is open only for appending.
    let file =
        File::options().create(true).truncate(false).write(true).open(folder.join(".lock"))?;
    // Some network drives have no locks, and saving without one is better than not saving.
    let _ = file.lock();
    Ok(file)
}

/// Makes `path` absolute, without resolving links.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    path::absolute(path).unwrap_or_else(|_| path.into())
}

/// Converts a path that the player typed to an absolute one. It may be in quotes or start with
/// `~/`. A relative path starts at `folder`.
pub(crate) fn resolve_typed_path(folder: &Path, text: &str) -> PathBuf {
    let text = text.trim_matches(['"', '\'']);
    if let Some(inside_home) = text.strip_prefix("~/")
        && let Some(home) = env::home_dir()
    {
        return absolute(&home.join(inside_home));
    }
    absolute(&folder.join(text))
}
