//! Finds the user's folders: the one for the game's data, and the one for downloads.

use std::{
    env, io,
    path::{Path, PathBuf},
};

use directories::{ProjectDirs, UserDirs};

use super::disk;
use crate::{game::platform::AppPaths, level::pack::file_name};

/// Returns the folders where the game reads and writes.
pub(crate) fn app_paths() -> AppPaths {
    AppPaths {
        data: disk::absolute(&data_folder()),
        nearby_levels: Some(disk::absolute(Path::new("levels"))),
    }
}

/// Returns the folder that `PIVOTBOT_HOME` names, or else the system's usual folder for app data.
fn data_folder() -> PathBuf {
    if let Some(home) = env::var_os("PIVOTBOT_HOME")
        && !home.is_empty()
    {
        return PathBuf::from(home);
    }
    match ProjectDirs::from("", "", "pivotbot") {
        Some(folders) => folders.data_dir().to_owned(),
        None => PathBuf::from(".pivotbot"),
    }
}

/// Returns the folder for exported files: the user's downloads, or else their home folder.
pub(crate) fn downloads_folder() -> PathBuf {
    let Some(folders) = UserDirs::new() else {
        return PathBuf::new();
    };
    folders.download_dir().unwrap_or(folders.home_dir()).to_owned()
}

/// Writes a new file among the downloads. Returns where it is, as text for the player.
pub(crate) fn save_download(name: &str, text: &str) -> io::Result<String> {
    let path = disk::resolve_typed_path(&downloads_folder(), name);
    if path.exists() {
        return Err(io::Error::other(tr!("cause-name-taken", name = file_name(&path))));
    }
    disk::write(&path, text.as_bytes())?;
    Ok(path.display().to_string())
}
