//! Files.

use std::{
    collections::VecDeque,
    fs::{self, File},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    files,
    game::platform::Places,
    level::{pack::is_level_file, text::MAX_BYTES},
};
pub(crate) use crate::{files::cause, level::pack::level_files};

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

/// What stays the same when a file is renamed, or moved within its drive.
pub(crate) fn identity(path: &Path) -> Option<u64> {
    let file = fs::metadata(path).ok()?;
    let identity = cfg_select! {
        unix => {{
            use std::os::unix::fs::MetadataExt;
            (file.dev(), file.ino(), file.len())
        }}
        _ => { (file.created().ok()?, file.len()) }
    };
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(identity))
}

/// The file of this `identity`, in the folder where it `was`, near it, or below either. Editors put
/// their backups under other endings, so it must have kept its own or have a level's.
pub(crate) fn find_moved(was: &Path, identity: u64) -> Option<PathBuf> {
    // Enough for any project's folders, and still done within a few frames.
    const MOST_ENTRIES: usize = 5000;
    let mut searched: Option<&Path> = None;
    for top in was.ancestors().skip(1).filter(|folder| folder.is_dir()).take(3) {
        let (mut folders, mut left) = (VecDeque::from([top.to_owned()]), MOST_ENTRIES);
        while let Some(folder) = folders.pop_front() {
            for entry in fs::read_dir(folder).into_iter().flatten().flatten().take(left) {
                let path = entry.path();
                left -= 1;
                if entry.file_name().as_encoded_bytes().starts_with(b".") || searched == Some(&path)
                {
                    continue;
                } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.push_back(path);
                } else if (is_level_file(&path) || path.extension() == was.extension())
                    && self::identity(&path) == Some(identity)
                {
                    return Some(path);
                }
            }
        }
        searched = Some(top);
    }
    None
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    files::write_atomically(path, bytes)
}

/// Removes the unfinished files that a killed game has left among its data.
pub(crate) fn clear_leftovers(places: &Places) {
    // While the lock is held, no running copy is in the middle of a save.
    if let Some(Ok(_lock)) = places.data.is_dir().then(|| lock(&places.data)) {
        for folder in [places.data.clone(), places.own_levels()] {
            // Release 0.1 gave them the name that any program's temporary files have.
            files::remove_from(&folder, |name, _| {
                files::is_unfinished(name) || name.len() == 10 && name.starts_with(".tmp")
            });
        }
    }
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
