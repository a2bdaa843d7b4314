//! Writing a file or a folder so that a crash or a full disk never leaves half of it.

use std::{
    ffi::OsStr,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

/// How a file is named until it is whole.
const UNFINISHED: [&str; 2] = [".pivotbot-", ".tmp"];
/// No write takes this long, so an unfinished file of this age was left by a kill.
const ABANDONED: Duration = Duration::from_secs(60);

/// Whether a file or folder of this name is one that is still being written, or was left by a kill.
pub(crate) fn is_unfinished(name: &OsStr) -> bool {
    let name = name.to_string_lossy();
    name.starts_with(UNFINISHED[0]) && name.ends_with(UNFINISHED[1])
}

/// Removes the unfinished files in `folder` that a kill has left, as far as it may.
pub(crate) fn remove_abandoned(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_unfinished(&entry.file_name()) && age() > Some(ABANDONED) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn unfinished() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(UNFINISHED[0]).suffix(UNFINISHED[1]);
    builder
}

fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// Where `path` leads through any links, whether or not there is a file there yet.
pub(crate) fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    // As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}

/// Replaces the file at `path` with `bytes` in one step, or leaves it as it was. Links, pipes and
/// devices are written through.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file()) {
        return fs::File::options().write(true).open(path)?.write_all(bytes);
    }
    let path = resolve_links(path)?;
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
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
    // Made like any other file, so that it gets the usual permissions and not a temporary's.
    let mut draft = unfinished().make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// Writes all of `files` into `folder`, which must be new or empty, or else none of them. It gives up
/// as soon as `is_cancelled`.
pub(crate) fn write_folder_atomically(
    folder: &Path,
    files: &[(PathBuf, String)],
    is_cancelled: impl Fn() -> bool,
) -> io::Result<()> {
    let folder = resolve_links(folder)?;
    let exists = folder.try_exists()?;
    if exists {
        for entry in fs::read_dir(&folder)? {
            if !is_unfinished(&entry?.file_name()) {
                return Err(io::Error::other("it is not empty; name a new folder"));
            }
        }
    }
    // On the same drive as the result, so that a rename can move it there.
    let staging_parent = if exists { &folder } else { parent_of(&folder) };
    fs::create_dir_all(staging_parent)?;
    let staging = unfinished().tempdir_in(staging_parent)?;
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
    // A folder that exists is not replaced, since a shell may stand in it.
    if exists { move_entries(&staged, &folder) } else { fs::rename(staged, &folder) }
}

/// Moves all that is in `from` into `to`, and back again if a move fails.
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

/// What went wrong, without the system's number for it.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(text.clone(), |(cause, _)| cause.to_lowercase())
}
