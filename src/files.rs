//! Writing a file so that a crash or a full disk never leaves half of it.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

/// How a file is named until it is whole.
const UNFINISHED: [&str; 2] = [".pivotbot-", ".tmp"];
/// No write takes this long, so an unfinished file of this age was left by a kill.
const ABANDONED: Duration = Duration::from_secs(60);

pub(crate) fn is_unfinished(name: &str) -> bool {
    name.starts_with(UNFINISHED[0]) && name.ends_with(UNFINISHED[1])
}

/// Removes the files in `folder` that `is_litter` picks by name and entry, as far as it may.
pub(crate) fn remove_from(folder: &Path, is_litter: impl Fn(&str, &fs::DirEntry) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_litter(&entry.file_name().to_string_lossy(), &entry) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Where `path` leads through any links, whether or not there is a file there yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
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
    let path = behind_links(path)?;
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    if !folder.is_dir() {
        return Err(io::Error::new(
            io::ErrorKind::NotFound,
            format!("there is no folder {}", folder.display()),
        ));
    }
    remove_from(folder, |name, entry| {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        is_unfinished(name) && age() > Some(ABANDONED)
    });
    // Made like any other file, so that it gets the usual permissions and not a temporary's.
    let mut draft = tempfile::Builder::new()
        .prefix(UNFINISHED[0])
        .suffix(UNFINISHED[1])
        .make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
}

/// What went wrong, without the system's number for it.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split_once(" (os error").map_or(text.clone(), |(cause, _)| cause.to_lowercase())
}
