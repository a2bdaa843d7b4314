//! A document's file and its backup, and all the ways in which they must not be lost.

use std::{fmt, io, path::PathBuf};

use serde::Deserialize;

use super::document::{Document, Envelope, OldFile, to_ron};
use crate::game::platform::disk;

#[derive(Deserialize)]
struct Version {
    version: u64,
}

/// Why a document was not saved.
pub(crate) enum SaveError {
    /// This file is from a newer Pivotbot.
    Newer(String),
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// The cause, to go on from "Cannot …:".
impl fmt::Display for SaveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer(file) => write!(f, "{file} is from a newer Pivotbot"),
            Self::Io(error) => f.write_str(&disk::cause(error)),
        }
    }
}

impl SaveError {
    /// What the player is told when a save in the background fails.
    pub(super) fn notice(&self) -> String {
        match self {
            Self::Newer(_) => {
                format!("{self}. It is left as it is, so changes to it are not saved.")
            }
            Self::Io(_) => {
                format!("Cannot save: {self}. You can play on, and it will be tried again.")
            }
        }
    }
}

/// What one file holds.
enum Found<T> {
    Sound(T),
    Missing,
    Newer,
    Damaged(Vec<u8>),
}

/// What is on disk of a document: its file or, if that is missing or damaged, its backup.
struct OnDisk<T> {
    document: Option<T>,
    /// The name and the bytes of each file that was found damaged.
    damaged: Vec<(String, Vec<u8>)>,
}

/// Where documents are kept.
#[derive(Clone)]
pub(crate) struct DocumentFolder {
    path: PathBuf,
}

/// A document's file and its backup.
fn file_names<T: Document>() -> [String; 2] {
    [T::FILE.into(), format!("{}.backup", T::FILE)]
}

impl DocumentFolder {
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    fn parse<T: Document>(&self, bytes: Vec<u8>) -> Found<T> {
        let Ok(text) = str::from_utf8(&bytes) else { return Found::Damaged(bytes) };
        let text = text.trim_start_matches('\u{feff}');
        if let Ok(Envelope { version, data }) = ron::from_str(text)
            && version == T::VERSION
        {
            return Found::Sound(data);
        }
        let migrated = match ron::from_str::<Version>(text) {
            Ok(Version { version }) if version > T::VERSION.into() => return Found::Newer,
            Ok(Version { version }) if version < T::VERSION.into() => {
                T::migrate(OldFile { text, data_folder: &self.path })
            }
            _ => None,
        };
        migrated.map_or(Found::Damaged(bytes), Found::Sound)
    }

    fn find<T: Document>(&self, name: &str) -> io::Result<Found<T>> {
        Ok(disk::read(&self.path.join(name))?.map_or(Found::Missing, |bytes| self.parse(bytes)))
    }

    fn read<T: Document>(&self) -> Result<OnDisk<T>, SaveError> {
        let mut damaged = Vec::new();
        for name in file_names::<T>() {
            match self.find(&name)? {
                Found::Sound(document) => return Ok(OnDisk { document: Some(document), damaged }),
                Found::Newer => return Err(SaveError::Newer(name)),
                Found::Damaged(bytes) => damaged.push((name, bytes)),
                Found::Missing => {}
            }
        }
        Ok(OnDisk { document: None, damaged })
    }

    /// The document, and what the player must be told about it.
    pub fn load<T: Document>(&self) -> (T, Option<String>) {
        match self.read::<T>() {
            Ok(OnDisk { document, damaged }) => {
                let document = document.unwrap_or_default();
                if damaged.is_empty() {
                    return (document, None);
                }
                let news = self.save(&document, &mut document.clone());
                (document, news.unwrap_or_else(|error| Some(error.notice())))
            }
            Err(error @ SaveError::Newer(_)) => (T::default(), Some(error.notice())),
            Err(error) => {
                let [_, backup] = file_names::<T>();
                match self.find(&backup) {
                    Ok(Found::Sound(document)) => (document, Some(error.notice())),
                    _ => (T::default(), Some(error.notice())),
                }
            }
        }
    }

    /// `own` with what other running copies have saved since `base`.
    pub fn merged<T: Document>(&self, mut own: T, base: &T) -> T {
        if let Ok(OnDisk { document: Some(on_disk), .. }) = self.read::<T>() {
            own.absorb(base, on_disk);
        }
        own
    }

    /// Writes `own` and makes it the `base`. Returns what the player must be told of damaged files.
    pub fn save<T: Document>(&self, own: &T, base: &mut T) -> Result<Option<String>, SaveError> {
        // Held from reading to writing, so that two running copies take turns.
        let _lock = disk::lock(&self.path)?;
        let OnDisk { document: on_disk, damaged } = self.read::<T>()?;
        let outcome = if on_disk.is_some() {
            "the last good copy is in use"
        } else {
            "there was no good copy"
        };
        let mut news = None;
        for (name, bytes) in damaged {
            let kept_as = self.set_aside(T::FILE, &bytes)?;
            news.get_or_insert(format!(
                "{name} was damaged. It is kept as {kept_as}, and {outcome}."
            ));
        }
        let mut document = own.clone();
        if let Some(on_disk) = on_disk {
            document.absorb(base, on_disk);
        }
        let text = to_ron(&Envelope { version: T::VERSION, data: document })?;
        let [file, backup] = file_names::<T>();
        disk::write(&self.path.join(file), text.as_bytes())?;
        base.clone_from(own);
        disk::write(&self.path.join(backup), text.as_bytes())?;
        Ok(news)
    }

    /// Keeps `bytes` under a name that nothing else has.
    fn set_aside(&self, file: &str, bytes: &[u8]) -> io::Result<String> {
        let mut number = 1;
        loop {
            let name = format!("{file}.damaged-{number}");
            if !disk::exists(&self.path.join(&name)) {
                return disk::write(&self.path.join(&name), bytes).map(|()| name);
            }
            number += 1;
        }
    }
}
