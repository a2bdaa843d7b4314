//! Packs: chapters of levels, as one file, one code or a folder.

mod arrange;
mod code;
mod files;
mod folder;

use std::{ops::Range, path::Path};

pub(crate) use self::{
    arrange::Place,
    files::*,
    folder::{Listed, list},
};
use super::{
    Level, LevelError, Reading,
    error::Fault,
    ron_file, share_code,
    text::{self, counted},
};

pub(crate) const MOST_LEVELS: usize = 2000;
/// Four of the largest boards.
const MOST_CELLS: usize = 4 << 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Pack {
    pub title: String,
    pub author: String,
    /// The comments that belong to no chapter or level, each line with its line ending.
    pub(super) remarks: String,
    pub chapters: Vec<Chapter>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Chapter {
    /// Empty for the levels that are in no chapter.
    pub title: String,
    pub(super) remarks: String,
    pub members: Vec<Member>,
}

/// A level of a pack, sound or not, with the text that it was written as.
#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub reading: Result<Reading, LevelError>,
    /// Of a broken level, as far as it can be made out.
    pub name: String,
    pub(super) remarks: String,
    /// `Level(…)` as its author wrote it. Empty if it was not written in RON.
    pub text: String,
    /// Where that stands in the pack's file.
    pub(super) span: Range<usize>,
}

impl Member {
    pub fn new(level: Level) -> Self {
        Self::of(Ok(Reading { level, warning: None }))
    }

    fn of(reading: Result<Reading, LevelError>) -> Self {
        let name = reading.as_ref().map_or("", |reading| &reading.level.words.name).into();
        Self { reading, name, remarks: String::new(), text: String::new(), span: 0..0 }
    }

    pub fn level(&self) -> Option<&Level> {
        self.reading.as_ref().ok().map(|reading| &reading.level)
    }
}

/// What a file, a paste or a code holds.
#[derive(Clone, Debug)]
pub(crate) enum Contents {
    Level(Reading),
    Pack(Pack),
}

impl Contents {
    pub fn of_text(source: &str) -> Result<Self, LevelError> {
        text::check_size(source.len())?;
        let source = text::normalise(source);
        let pack = if ron_file::pack::is_meant(&source) {
            ron_file::pack::read(&source)
        } else if let Some(at) = find_code(&source) {
            code::read(&source, at)
        } else {
            return Reading::of_text(&source).map(Self::Level);
        };
        pack.map(Self::Pack).map_err(|fault| fault.locate(&source))
    }

    pub fn of_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        match text::decode(bytes) {
            Ok((source, _)) => Self::of_text(&source),
            Err(_) => Reading::of_bytes(bytes).map(Self::Level),
        }
    }

    /// A level with no name, or a pack with no title, gets that of the file at `path`.
    pub fn named_after(mut self, path: &Path) -> Self {
        let name = match &mut self {
            Self::Level(reading) => &mut reading.level.words.name,
            Self::Pack(pack) => &mut pack.title,
        };
        if name.trim().is_empty() {
            *name = stem(path);
        }
        self
    }
}

/// Whether `source`, which is normalised, is meant as a pack's file or code.
pub(super) fn is_meant(source: &str) -> bool {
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

impl Pack {
    pub fn titled(title: &str) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    pub fn title(&self) -> &str {
        super::given(&self.title).unwrap_or("Untitled pack")
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.chapters.iter().flat_map(|chapter| &chapter.members)
    }

    /// Why a pack of this size is too large, if it is.
    pub(super) fn check_size(levels: usize, chapters: usize, cells: usize) -> Result<(), Fault> {
        let limit = if levels.max(chapters) > MOST_LEVELS {
            counted(MOST_LEVELS, if levels > MOST_LEVELS { "level" } else { "chapter" })
        } else if cells > MOST_CELLS {
            format!("{MOST_CELLS} cells in all")
        } else {
            return Ok(());
        };
        Err(Fault::new(format!("this is more than a pack's limit of {limit}"))
            .help("split it in two"))
    }

    fn check(&self) -> Result<(), LevelError> {
        let cells = self.members().filter_map(Member::level).map(|level| level.puzzle.board.area());
        Self::check_size(self.members().count(), self.chapters.len(), cells.sum())
            .map_err(|fault| fault.locate(""))
    }

    /// The text of its file, with broken levels as they were written.
    pub fn to_ron(&self) -> Result<String, LevelError> {
        self.check()?;
        let file = ron_file::pack::write(self);
        // The text of a broken level may run into its new neighbours.
        let again = Contents::of_text(&file)?;
        match matches!(again, Contents::Pack(again) if again.members().map(Member::level).eq(self.members().map(Member::level)))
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

    /// The pack's file `original` with the level at `place` changed to `level`, and all else as it is.
    pub fn rewrite(&self, original: &str, place: Place, level: &Level) -> String {
        let Member { span, text, .. } = self.member(place);
        let mut file = text::normalise(original).into_owned();
        let fresh = || ron_file::pack::indented(level.to_ron().trim_end(), &file[..span.start]);
        let replacement = super::rewrite(text, level).unwrap_or_else(fresh);
        file.replace_range(span.clone(), &replacement);
        text::in_style_of(original, &file)
    }
}
