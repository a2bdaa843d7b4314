//! Loads and saves documents in the data folder, without losing data.
//!
//! Each document has a file and a backup. A damaged file is kept under another name, a file from a
//! newer version is never overwritten, and each save first merges in what is on the disk.

use std::{io, path::PathBuf};

use serde::Deserialize;

use super::{
    document::{Document, Envelope, OldFile, to_ron},
    error::SaveError,
};
use crate::{game::platform::disk, level::text};

/// The part of an [`Envelope`] that can be read whatever the document's format is.
#[derive(Deserialize)]
#[serde(rename = "Version")]
struct EnvelopeVersion {
    version: u64,
}

/// What one saved file holds.
enum SavedFile<T> {
    Valid(T),
    Missing,
    /// It is from a newer version of the game.
    Newer,
    /// It has these bytes, which do not parse.
    Damaged(Vec<u8>),
}

/// A saved file that does not parse.
struct DamagedFile {
    name: String,
    bytes: Vec<u8>,
}

/// What the disk holds of one document.
struct OnDisk<T> {
    /// The document from its file or, if that is missing or damaged, from its backup.
    document: Option<T>,
    damaged: Vec<DamagedFile>,
}

/// The result of loading a document.
pub(super) struct LoadedDocument<T> {
    pub document: T,
    /// What the player must be told, if the file was damaged or could not be used.
    pub warning: Option<String>,
}

/// The folder where documents are saved.
#[derive(Clone)]
pub(super) struct DocumentFolder {
    path: PathBuf,
}

impl DocumentFolder {
    /// Uses the folder at `path`. The first save creates it.
    pub fn new(path: PathBuf) -> Self {
        Self { path }
    }

    /// Loads a document from its file or its backup. With neither, it is the default document.
    pub fn load<T: Document>(&self) -> LoadedDocument<T> {
        match self.read_document::<T>() {
            Ok(OnDisk { document, damaged }) => {
                let document = document.unwrap_or_default();
                if damaged.is_empty() {
                    return LoadedDocument { document, warning: None };
                }
                // A save sets the damaged files aside, and writes valid ones.
                let warning = match self.save(&document, &mut document.clone()) {
                    Ok(damage_warning) => damage_warning,
                    Err(error) => Some(error.warning()),
                };
                LoadedDocument { document, warning }
            }
            Err(error @ SaveError::Newer(_)) => {
                LoadedDocument { document: T::default(), warning: Some(error.warning()) }
            }
            Err(error @ SaveError::Io(_)) => {
                let document = match self.read_file(&backup_name::<T>()) {
                    Ok(SavedFile::Valid(backup)) => backup,
                    _ => T::default(),
                };
                LoadedDocument { document, warning: Some(error.warning()) }
            }
        }
    }

    /// Returns `own`, merged with what other running copies of the game have saved since `base`.
    pub fn merged<T: Document>(&self, mut own: T, base: &T) -> T {
        if let Ok(OnDisk { document: Some(on_disk), .. }) = self.read_document::<T>() {
            own.merge(base, on_disk);
        }
        own
    }

    /// Merges `own` with what is on the disk, writes the result, and sets `base` to `own`. Returns
    /// a warning for the player if it found a damaged file.
    pub fn save<T: Document>(&self, own: &T, base: &mut T) -> Result<Option<String>, SaveError> {
        // The lock lasts from reading to writing, so that two running copies take turns.
        let _lock = disk::lock(&self.path)?;
        let on_disk = self.read_document::<T>()?;
        let damage_warning = self.set_aside_damaged_files(&on_disk)?;

        let mut merged = own.clone();
        if let Some(document) = on_disk.document {
            merged.merge(base, document);
        }
        let text = to_ron(&Envelope { version: T::VERSION, data: merged })?;
        disk::write(&self.path.join(T::FILE), text.as_bytes())?;
        base.clone_from(own);
        disk::write(&self.path.join(backup_name::<T>()), text.as_bytes())?;
        Ok(damage_warning)
    }

    /// Reads a document's file and, if that is missing or damaged, its backup.
    fn read_document<T: Document>(&self) -> Result<OnDisk<T>, SaveError> {
        let mut damaged = Vec::new();
        for name in [T::FILE.to_owned(), backup_name::<T>()] {
            match self.read_file(&name)? {
                SavedFile::Valid(document) => {
                    return Ok(OnDisk { document: Some(document), damaged });
                }
                SavedFile::Newer => return Err(SaveError::Newer(name)),
                SavedFile::Damaged(bytes) => damaged.push(DamagedFile { name, bytes }),
                SavedFile::Missing => {}
            }
        }
        Ok(OnDisk { document: None, damaged })
    }

    fn read_file<T: Document>(&self, name: &str) -> io::Result<SavedFile<T>> {
        match disk::read(&self.path.join(name))? {
            Some(bytes) => Ok(self.parse(bytes)),
            None => Ok(SavedFile::Missing),
        }
    }

    /// Parses a saved file, and migrates it if it has an earlier version.
    fn parse<T: Document>(&self, bytes: Vec<u8>) -> SavedFile<T> {
        let Ok(text) = &text::decode(&bytes).into_valid() else {
            return SavedFile::Damaged(bytes);
        };
        if let Ok(Envelope { version, data }) = ron::from_str(text)
            && version == T::VERSION
        {
            return SavedFile::Valid(data);
        }

        let Ok(EnvelopeVersion { version }) = ron::from_str(text) else {
            return SavedFile::Damaged(bytes);
        };
        let current_version = u64::from(T::VERSION);
        if version > current_version {
            return SavedFile::Newer;
        }
        if version < current_version
            && let Some(migrated) = T::migrate(OldFile { text, data_folder: &self.path })
        {
            return SavedFile::Valid(migrated);
        }
        SavedFile::Damaged(bytes)
    }

    /// Copies each damaged file to a new name. Returns a warning about the first.
    fn set_aside_damaged_files<T: Document>(
        &self,
        on_disk: &OnDisk<T>,
    ) -> io::Result<Option<String>> {
        let mut warning = None;
        for DamagedFile { name, bytes } in &on_disk.damaged {
            let new_name = self.unused_name_for_damaged(T::FILE);
            disk::write(&self.path.join(&new_name), bytes)?;
            if warning.is_none() {
                warning = Some(match on_disk.document {
                    Some(_) => tr!("store-damaged", name = name, copy = new_name),
                    None => tr!("store-damaged-without-backup", name = name, copy = new_name),
                });
            }
        }
        Ok(warning)
    }

    /// Returns the first name of the form `progress.ron.damaged-1` that no file has.
    fn unused_name_for_damaged(&self, file: &str) -> String {
        let mut number = 1;
        loop {
            let name = format!("{file}.damaged-{number}");
            if !disk::exists(&self.path.join(&name)) {
                return name;
            }
            number += 1;
        }
    }
}

fn backup_name<T: Document>() -> String {
    format!("{}.backup", T::FILE)
}
