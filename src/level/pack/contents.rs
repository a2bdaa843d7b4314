//! Telling whether a file, a paste or a code holds a level or a pack.

use std::{io, path::Path};

use super::{Pack, code, level_name, stem};
use crate::level::{LevelError, ParsedLevel, ron_file, share_code, text};

/// What a file, a paste or a code holds.
#[derive(Clone, Debug)]
pub(crate) enum LevelOrPack {
    Level(ParsedLevel),
    Pack(Pack),
}

impl LevelOrPack {
    pub fn from_text(source: &str) -> Result<Self, LevelError> {
        text::check_size(source.len())?;
        let source = text::normalise(source);
        let pack = if ron_file::pack::is_meant(&source) {
            ron_file::pack::read(&source)
        } else if let Some(at) = find_code(&source) {
            code::read(&source, at)
        } else {
            let mut reading = ParsedLevel::of_text(&source)?;
            if ron_file::begins_as_ron(&source) {
                reading.original_text = Some(source.into());
            }
            return Ok(Self::Level(reading));
        };
        pack.map(Self::Pack).map_err(|fault| fault.locate(&source))
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        match text::decode(bytes) {
            Ok((source, _)) => Self::from_text(&source),
            Err(_) => ParsedLevel::of_bytes(bytes).map(Self::Level),
        }
    }

    /// What `bytes` hold. A level with no name, or a pack with no title, is named after `path`.
    pub fn from_file(bytes: &[u8], path: &Path) -> Result<Self, LevelError> {
        let mut contents = Self::from_bytes(bytes)?;
        match &mut contents {
            Self::Level(reading) if reading.level.name().is_none() => {
                reading.level.metadata.name = level_name(path);
                reading.file_stem = Some(stem(path));
            }
            // A folder's `pack.ron` leaves the title to the folder.
            Self::Pack(pack) if pack.is_folder_header_at(path) => {}
            Self::Pack(pack) if pack.title.trim().is_empty() => pack.title = stem(path),
            _ => {}
        }
        Ok(contents)
    }
}

/// Why a file cannot be read, as a level's error.
pub(crate) fn unreadable(error: io::Error) -> LevelError {
    LevelError::new(match error.kind() {
        io::ErrorKind::NotFound => "there is no such file".into(),
        io::ErrorKind::IsADirectory => "this is a folder, and one level is needed here".into(),
        _ => format!("this cannot be read: {error}"),
    })
}

/// Whether `source`, which is normalised, is meant as a pack's file or code.
pub(in crate::level) fn is_meant(source: &str) -> bool {
    ron_file::pack::is_meant(source) || find_code(source).is_some()
}

/// A level's note may well have a link to its pack.
fn find_code(source: &str) -> Option<usize> {
    code::find(source).filter(|_| !ron_file::is_meant(source))
}

/// Whether `text` is, or is a link with, the code of a level or a pack, sound or not.
pub(crate) fn is_code(text: &str) -> bool {
    share_code::find(text).or_else(|| code::find(text)).is_some()
}
