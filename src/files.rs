//! Writes files and folders atomically, so that a crash or a full disk never leaves half of one.
//!
//! The data first goes to a temporary name on the same drive, and is renamed once it is complete.

use std::{
    ffi::OsStr,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

/// The name of a temporary file or folder begins with this.
const TEMPORARY_PREFIX: &str = ".pivotbot-";
/// The name of a temporary file or folder ends with this.
const TEMPORARY_SUFFIX: &str = ".tmp";
/// No write takes this long, so an older temporary file was left by a process that was killed.
const MAX_WRITE_TIME: Duration = Duration::from_secs(60);
/// How many symbolic links in a row are followed. Linux follows as many.
const MAX_LINKS: usize = 40;

/// Whether `name` is that of a temporary file or folder. It is still being written, or was left by
/// a process that was killed.
pub(crate) fn is_temporary_name(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}

/// Removes the temporary files that killed processes have left in `folder`. It ignores errors.
pub(crate) fn remove_abandoned(folder: &Path) {
    let Ok(entries) = fs::read_dir(folder) else { return };
    for entry in entries.flatten() {
        if is_temporary_name(&entry.file_name())
            && age_of(&entry).is_some_and(|age| age > MAX_WRITE_TIME)
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// The time since `entry` was last modified.
fn age_of(entry: &fs::DirEntry) -> Option<Duration> {
    let modified = entry.metadata().ok()?.modified().ok()?;
    modified.elapsed().ok()
}

/// A builder of temporary files and folders whose names [`is_temporary_name`] recognises.
fn temporary_builder() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX);
    builder
}

/// The folder that holds `path`. For a bare file name, that is `.`.
fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Follows symbolic links from `path` to their last target, which need not exist yet.
pub(crate) fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// Replaces the file at `path` with `bytes` in one step, or leaves it as it was. A link stays, and its
/// target is replaced. A pipe or a device is written to directly.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::File::options().write(true).open(path)?.write_all(bytes);
    }
    let path = resolve_links(path)?;
    if existing.as_ref().is_some_and(|metadata| metadata.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = parent_of(&path);
    if !folder.is_dir() {
        return Err(io::Error::new(
            io::ErrorKind::NotFound,
            format!("there is no folder {}", folder.display()),
        ));
    }
    remove_abandoned(folder);
    // It is created like any other file, because `tempfile` would give it stricter permissions.
    let mut temporary = temporary_builder().make_in(folder, |path| fs::File::create_new(path))?;
    temporary.write_all(bytes)?;
    if let Some(existing) = existing {
        temporary.as_file().set_permissions(existing.permissions())?;
    }
    temporary.as_file().sync_all()?;
    temporary.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Writes all of `files` into `folder`, or else none of them. Each file is a relative path and a text.
///
/// The folder must be new or empty. The function gives up as soon as `is_cancelled` returns `true`.
pub(crate) fn write_folder_atomically(
    folder: &Path,
    files: &[(PathBuf, String)],
    is_cancelled: impl Fn() -> bool,
) -> io::Result<()> {
    let folder = resolve_links(folder)?;
    let exists = folder.try_exists()?;
    if exists {
        check_is_empty(&folder)?;
    }
    // The files are staged on the same drive as the result, so that a rename can move them there.
    let staging_parent = if exists { &folder } else { parent_of(&folder) };
    fs::create_dir_all(staging_parent)?;
    let staging = temporary_builder().tempdir_in(staging_parent)?;
    let staged = staging.path().join("pack");
    for (name, text) in files {
        let path = staged.join(name);
        fs::create_dir_all(parent_of(&path))?;
        let mut file = fs::File::create_new(path)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        if is_cancelled() {
            return Err(io::Error::new(io::ErrorKind::Interrupted, "it was interrupted"));
        }
    }
    // A folder that exists is not replaced, because it may be a shell's working directory.
    if exists { move_entries(&staged, &folder) } else { fs::rename(staged, &folder) }
}

/// Refuses a folder that holds anything but temporary files.
fn check_is_empty(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        if !is_temporary_name(&entry?.file_name()) {
            return Err(io::Error::other("it is not empty; name a new folder"));
        }
    }
    Ok(())
}

/// Moves everything in `from` into `to`. If a move fails, it moves the earlier ones back.
fn move_entries(from: &Path, to: &Path) -> io::Result<()> {
    let entries = fs::read_dir(from)?.collect::<io::Result<Vec<_>>>()?;
    for (index, entry) in entries.iter().enumerate() {
        if let Err(error) = fs::rename(entry.path(), to.join(entry.file_name())) {
            for moved in &entries[..index] {
                fs::rename(to.join(moved.file_name()), moved.path())?;
            }
            return Err(error);
        }
    }
    Ok(())
}

/// Describes `error` for a message, without the operating system's error number.
pub(crate) fn describe_error(error: &io::Error) -> String {
    let text = error.to_string();
    match text.split_once(" (os error") {
        Some((description, _number)) => description.to_lowercase(),
        None => text,
    }
}
