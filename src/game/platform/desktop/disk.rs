//! Files.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

pub(crate) use crate::level::pack::level_files;
use crate::{files::write_atomically, level::text::MAX_BYTES};

/// The file's bytes, or `None` if there is no such file. Of a huge one, only more than is allowed.
pub(crate) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        file => file?,
    };
    let mut bytes = Vec::new();
    file.take(4 * MAX_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_atomically(path, bytes)
}

/// Keeps other running copies out of `folder` until the result is dropped.
pub(crate) fn lock(folder: &Path) -> io::Result<impl Sized> {
    fs::create_dir_all(folder)?;
    let file = File::options().create(true).append(true).open(folder.join(".lock"))?;
    // Some network drives have no locks, and saving without one is better than not saving.
    let _ = file.lock();
    Ok(file)
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.is_dir()
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.into())
}

/// What went wrong, without the system's number for it.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_lowercase()
}
