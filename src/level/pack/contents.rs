//! Parses a file, a paste or a share code that may hold either a level or a pack.

use std::{io, path::Path};

use super::{
    Pack, code, file,
    names::{file_stem, level_name},
};
use crate::level::{
    LevelError, ParsedLevel,
    error::SpanError,
    fence,
    format::{TextFormat, begins_as_ron, source_of_file},
    limits::check_size,
};

/// What a file, a paste or a share code holds.
#[derive(Clone, Debug)]
pub(crate) enum LevelOrPack {
    Level(ParsedLevel),
    Pack(Pack),
}

impl LevelOrPack {
    /// Parses a level or a pack in any format.
    pub fn from_text(source: &str) -> Result<Self, LevelError> {
        check_size(source.len())?;
        let source = fence::normalise_and_unfence(source);
        Self::parse(&source).map_err(|error| error.locate(&source))
    }

    /// Decodes `bytes`, and parses them as [`from_text`](Self::from_text) does.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        Self::from_text(&source_of_file(bytes)?)
    }

    /// Parses the `bytes` of the file at `path`. A level without a name, or a pack without a title,
    /// is named after the file.
    pub fn from_file(bytes: &[u8], path: &Path) -> Result<Self, LevelError> {
        let mut contents = Self::from_bytes(bytes)?;
        match &mut contents {
            Self::Level(parsed) => {
                if parsed.level.name().is_none() {
                    parsed.level.metadata.name = level_name(path);
                    parsed.file_stem = Some(file_stem(path));
                }
            }
            Self::Pack(pack) => {
                // A folder header without a title is later named after its folder.
                if pack.title.trim().is_empty() && !pack.is_folder_header_at(path) {
                    pack.title = file_stem(path);
                }
            }
        }
        Ok(contents)
    }

    /// Parses `source`, whose line endings are normalised.
    fn parse(source: &str) -> Result<Self, SpanError> {
        match TextFormat::detect(source) {
            TextFormat::PackFile => file::read(source).map(Self::Pack),
            TextFormat::PackCode => code::read(source).map(Self::Pack),
            format @ (TextFormat::LevelFile | TextFormat::LevelCode | TextFormat::Other) => {
                let mut parsed = ParsedLevel::parse(source, format)?;
                if begins_as_ron(source) {
                    parsed.original_text = Some(source.trim_start().into());
                }
                Ok(Self::Level(parsed))
            }
        }
    }
}

/// Converts an error from reading a file to the error of the level that it should hold.
pub(crate) fn read_error(error: io::Error) -> LevelError {
    match error.kind() {
        io::ErrorKind::NotFound => LevelError::new("there is no such file"),
        io::ErrorKind::IsADirectory => {
            LevelError::new("this is a folder, and one level is needed here")
        }
        _ => LevelError::new(format!("this cannot be read: {error}")),
    }
}
