//! Files.

use std::{
    fs::{self, File},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use walkdir::WalkDir;

use crate::{
    files,
    game::platform::{AppPaths, MAX_FILE_BYTES, file_too_large},
};
pub(crate) use crate::{files::cause, level::pack::disk::walk};

/// The file's bytes, or `None` if there is no such file.
pub(crate) fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    let file = match File::open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        file => file?,
    };
    let mut bytes = Vec::new();
    file.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(file_too_large());
    }
    Ok(Some(bytes))
}

/// Whether anything has this path, if only a folder or a link that leads nowhere.
pub(crate) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Every file under `folder`, hidden ones too. What cannot be listed is there in place of its files.
pub(crate) fn all_files(folder: &Path) -> impl Iterator<Item = Result<PathBuf, PathBuf>> {
    let walker =
        exists(folder).then(|| WalkDir::new(folder).follow_links(true).sort_by_file_name());
    walker.into_iter().flatten().filter_map(move |found| match found {
        Ok(found) if !found.file_type().is_file() => None,
        Ok(found) if found.depth() == 0 || files::is_unfinished(found.file_name()) => None,
        Ok(found) => Some(Ok(found.into_path())),
        Err(error) => Some(Err(error.path().unwrap_or(folder).into())),
    })
}

/// Something that changes whenever the file does, and is cheaper to get than its bytes. `None` for
/// one that is so fresh that a second change might bear the same time.
pub(crate) fn stamp(path: &Path) -> Option<u64> {
    // FAT keeps times to two seconds.
    const COARSEST: Duration = Duration::from_secs(2);
    let file = fs::metadata(path).ok()?;
    let modified =
        file.modified().ok().filter(|time| time.elapsed().is_ok_and(|age| age > COARSEST))?;
    // A copy may keep its original's time, but not these.
    let identity = cfg_select! {
        unix => {{
            use std::os::unix::fs::MetadataExt;
            (file.ino(), file.ctime(), file.ctime_nsec())
        }}
        _ => { file.created().ok() }
    };
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one((file.len(), modified, identity)))
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(file_too_large());
    }
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    files::write_atomically(path, bytes)
}

/// Removes the unfinished files that a killed game has left among its data.
pub(crate) fn clear_leftovers(places: &AppPaths) {
    files::remove_abandoned(&places.data);
    files::remove_abandoned(&places.own_levels());
}

/// Keeps other running copies out of `folder` until the result is dropped.
pub(crate) fn lock(folder: &Path) -> io::Result<impl Sized> {
    fs::create_dir_all(folder)?;
    // Windows cannot lock a file that is open only for appending.
    let file =
        File::options().create(true).truncate(false).write(true).open(folder.join(".lock"))?;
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

/// The path that a person means by `text`, counted from `folder`.
pub(crate) fn typed_path(folder: &Path, text: &str) -> PathBuf {
    let text = text.trim_matches(['"', '\'']);
    let at_home = text.strip_prefix("~/").zip(std::env::home_dir());
    absolute(&at_home.map_or_else(|| folder.join(text), |(rest, home)| home.join(rest)))
}
