//! Packs: chapters of levels, as one file, one code or a folder.

mod arrange;
mod code;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod disk;
mod folder;
mod listed;
mod names;
mod to_files;

use std::{ops::Range, path::Path};

pub(super) use self::contents::is_meant;
pub(crate) use self::{
    arrange::PackIndex,
    contents::{LevelOrPack, is_code, unreadable},
    folder::{FileContents, FolderEntry, FolderHeader, LevelFile, LevelFolder, Skipped},
    listed::ListedLevel,
    names::{file_name, file_stem_for, has_level_extension, is_cover_name, level_name, stem},
};
use super::{Level, LevelError, ParsedLevel, error::SpanError, ron_file, text::counted};

pub(crate) const MOST_LEVELS: usize = 2000;
/// Four of the largest boards.
const MOST_CELLS: usize = 4 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pack {
    pub title: String,
    pub author: String,
    /// Random, and the same in every revision of the pack. Empty until the game first writes it.
    pub id: String,
    /// Rises with each change that the game makes.
    pub revision: u64,
    /// The RON that it was read from, which later changes to the pack do not touch.
    pub original_text: Option<String>,
    /// The comments that belong to no chapter or level, each line with its line ending.
    pub(super) remarks: String,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Chapter {
    /// Empty for the levels that are in no chapter.
    pub title: String,
    pub(super) remarks: String,
    pub levels: Vec<PackLevel>,
}

/// A level of a pack, sound or not, with the text that it was written as.
#[derive(Clone, Debug)]
pub(crate) struct PackLevel {
    pub parsed: Result<ParsedLevel, LevelError>,
    /// Of a broken level, as far as it can be made out.
    pub name: String,
    pub(super) remarks: String,
    /// `Level(…)` as its author wrote it. Empty if it was not written in RON.
    pub text: String,
    /// Where that stands in the pack's file.
    pub(super) span: Range<usize>,
}

impl PackLevel {
    pub fn new(level: Level) -> Self {
        Self::of(Ok(ParsedLevel::new(level)))
    }

    fn of(reading: Result<ParsedLevel, LevelError>) -> Self {
        let name = reading.as_ref().map_or("", |reading| &reading.level.metadata.name).into();
        let original = reading.as_ref().ok().and_then(|reading| reading.original_text.as_deref());
        let (remarks, text) = original.map(ron_file::pack::take_apart).unwrap_or_default();
        Self { parsed: reading, name, remarks, text, span: 0..0 }
    }

    /// Its name, or a stand-in for it.
    pub fn title(&self) -> &str {
        super::given(&self.name).unwrap_or("Untitled")
    }

    /// The text of a file that holds only this level, with its comments.
    pub fn to_ron(&self) -> String {
        ron_file::pack::alone(self)
    }

    pub fn level(&self) -> Option<&Level> {
        self.parsed.as_ref().ok().map(|reading| &reading.level)
    }
}

impl Pack {
    pub fn titled(title: &str) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn title(&self) -> &str {
        super::given(&self.title).unwrap_or("Untitled pack")
    }

    pub fn levels(&self) -> impl Iterator<Item = &PackLevel> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels)
    }

    /// The errors of its broken levels.
    pub fn errors(&self) -> impl Iterator<Item = &LevelError> {
        self.levels().filter_map(|member| member.parsed.as_ref().err())
    }

    /// Whether, as the file at `path`, it only gives its folder a title and an author.
    pub fn is_folder_header_at(&self, path: &Path) -> bool {
        is_cover_name(path) && self.levels().next().is_none()
    }

    /// Whether it was read from RON that has comments.
    pub fn has_comments(&self) -> bool {
        self.original_text.as_deref().is_some_and(ron_file::has_comments)
    }

    /// Whether it is a later revision of `other`.
    pub fn supersedes(&self, other: &Self) -> bool {
        !self.id.is_empty() && self.id == other.id && self.revision > other.revision
    }

    pub(super) fn needs_version_2(&self) -> bool {
        !self.id.is_empty() || self.revision > 0
    }

    /// Why a pack of this size is too large, if it is.
    pub(super) fn check_size(
        levels: usize,
        chapters: usize,
        cells: usize,
    ) -> Result<(), SpanError> {
        let limit = if levels.max(chapters) > MOST_LEVELS {
            counted(MOST_LEVELS, if levels > MOST_LEVELS { "level" } else { "chapter" })
        } else if cells > MOST_CELLS {
            format!("{MOST_CELLS} cells in all")
        } else {
            return Ok(());
        };
        Err(SpanError::new(format!("this is more than a pack's limit of {limit}"))
            .help("split it in two"))
    }

    fn check(&self) -> Result<(), LevelError> {
        let cells =
            self.levels().filter_map(PackLevel::level).map(|level| level.puzzle.board.area());
        Self::check_size(self.levels().count(), self.chapters.len(), cells.sum())
            .map_err(|fault| fault.locate(""))
    }

    /// The text of its file, with broken levels as they were written.
    pub fn to_ron(&self) -> Result<String, LevelError> {
        self.check()?;
        let file = ron_file::pack::write(self);
        // The text of a broken level may run into its new neighbours.
        let again = LevelOrPack::from_text(&file)?;
        match matches!(again, LevelOrPack::Pack(again) if again.levels().map(PackLevel::level).eq(self.levels().map(PackLevel::level)))
        {
            true => Ok(file),
            false => {
                Err(LevelError::new("a broken level is in the way; mend it in the file first"))
            }
        }
    }

    /// One URL-safe word with all but the comments.
    pub fn to_code(&self) -> Result<String, LevelError> {
        self.check()?;
        code::write(self)
    }

    /// The text that it was read from, or else a new one, with its title written in it.
    pub fn to_titled_ron(&self) -> Result<String, LevelError> {
        let Some(text) = &self.original_text else {
            return Self { title: self.title().into(), ..self.clone() }.to_ron();
        };
        if ron_file::pack::read(text).is_ok_and(|written| written.title == self.title()) {
            return Ok(text.clone());
        }
        ron_file::pack::with_title(text, self.title())
            .ok_or_else(|| LevelError::new("its title cannot be written"))
    }

    /// The text that it was read from, with the level at `place` changed to `level`, with the
    /// pack's present id and revision, and with all else as it was.
    pub fn rewrite(&self, place: PackIndex, level: &Level) -> Option<String> {
        let PackLevel { span, text, .. } = self.level_at(place);
        let mut file = self.original_text.clone()?;
        let fresh = || ron_file::pack::indented(level.to_ron().trim_end(), &file[..span.start]);
        let replacement = super::rewrite(text, level).unwrap_or_else(fresh);
        file.replace_range(span.clone(), &replacement);
        ron_file::pack::with_revision(&file, self)
    }
}
