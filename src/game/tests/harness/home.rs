//! A temporary folder that stands in for a player's home folder.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use chrono::NaiveDate;
use tempfile::TempDir;

use crate::game::platform::disk;

/// The date until a test sets another. It is a Monday.
const FIRST_DATE: &str = "2026-12-21";

/// Holds a player's files and the date. Clones share both.
///
/// The game saves its data in `data/`, and takes `levels/` for the levels in the working directory.
/// The methods take file names that are relative to the home folder.
#[derive(Clone)]
pub struct TempHome {
    folder: PathBuf,
    /// Removes the folder when the last clone is dropped.
    _temp_dir: Option<Arc<TempDir>>,
    today: Arc<Mutex<NaiveDate>>,
}

impl TempHome {
    /// Creates an empty home folder.
    pub fn new() -> Self {
        let temp_dir = tempfile::tempdir().unwrap();
        let folder = temp_dir.path().into();
        Self { _temp_dir: Some(Arc::new(temp_dir)), ..Self::existing(folder) }
    }

    /// Uses a folder that another process has created and will remove.
    pub fn existing(folder: PathBuf) -> Self {
        let today = FIRST_DATE.parse().unwrap();
        Self { folder, _temp_dir: None, today: Arc::new(Mutex::new(today)) }
    }

    /// Returns the date that every game in this home sees.
    pub fn today(&self) -> NaiveDate {
        *self.today.lock().unwrap()
    }

    /// Sets the date, given as `2026-12-21`.
    pub fn set_date(&self, date: &str) {
        *self.today.lock().unwrap() = date.parse().unwrap();
    }

    /// Returns the full path of `name`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// Reads a text file.
    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Writes a file, creating its folders, and returns its path.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Writes a file as [`write`](Self::write) does, and dates it to 1970.
    pub fn write_old_file(&self, name: &str, text: &str) {
        let path = self.write(name, text);
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }

    /// Replaces `old` with `new` in a text file. Fails if `old` is not there.
    #[track_caller]
    pub fn replace_in_file(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} does not contain {old:?}: {text}");
        self.write(name, text.replace(old, new));
    }

    /// Copies the folder `case` of `tests/cases` to the folder `name`, and returns the copy's path.
    pub fn copy_case(&self, case: &str, name: &str) -> PathBuf {
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(case);
        for file in disk::all_files(&source).flatten() {
            let relative = file.strip_prefix(&source).unwrap().display();
            self.write(&format!("{name}/{relative}"), fs::read(&file).unwrap());
        }
        self.path(name)
    }
}
