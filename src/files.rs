//! Writing a file so that a crash or a full disk never leaves half of it.

use std::{
    fs,
    io::{self, Write},
    path::Path,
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

/// Replaces the file at `path` with `bytes` in one step, or leaves it as it was.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, the file behind it is the one to replace.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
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
