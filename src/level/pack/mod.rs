//! [`Pack`]: a titled collection of levels in chapters.
//!
//! A pack has three forms: one RON [`file`], one share [`code`], or a [`folder`] with a file for
//! each level. A pack may hold broken levels. They keep their text, so saving never loses them.

mod arrange;
mod code;
mod comments;
mod contents;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod disk;
mod file;
mod folder;
mod folder_writer;
mod listed;
mod names;
mod pack_level;
mod saving;
mod size;

use std::path::Path;

pub(crate) use self::{
    arrange::PackIndex,
    contents::{LevelOrPack, read_error},
    folder::{FileContents, FolderEntry, FolderHeader, LevelFile, LevelFolder, SkippedFile},
    listed::ListedLevel,
    names::{file_name, file_stem, file_stem_for, has_level_extension, level_name, without_number},
    pack_level::PackLevel,
};
pub(crate) use super::format::has_share_code;
use super::{LevelError, non_blank, ron_syntax};

/// The version of a pack's file and code that adds `id`, `revision`, `note` and `ending`. It is the newest.
const VERSION_WITH_ID: u32 = 2;

/// A titled collection of levels in chapters.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pack {
    pub title: String,
    pub author: String,
    /// What the player is told before the first level.
    pub note: String,
    /// What the player is told after the last level.
    pub ending: String,
    /// A random text that is the same in every revision of the pack. It is empty until the game
    /// first writes the pack.
    pub id: String,
    /// A number that rises with each change that the game makes.
    pub revision: u64,
    /// The RON that it was parsed from. Later changes to the pack do not change this.
    pub original_text: Option<String>,
    /// The comments that belong to no chapter or level. Each line ends in `\n`.
    comments: String,
    pub chapters: Vec<Chapter>,
}

/// A group of levels in a pack.
#[derive(Clone, Debug, Default)]
pub(crate) struct Chapter {
    /// It is empty for the group of the levels that are in no chapter.
    pub title: String,
    /// The comments that belong to it and to none of its levels. Each line ends in `\n`.
    comments: String,
    pub levels: Vec<PackLevel>,
}

impl Pack {
    /// Makes a pack that has a title and no levels.
    pub fn titled(title: &str) -> Self {
        Self { title: title.into(), ..Self::default() }
    }

    /// The title to show: "Untitled pack" if it has none.
    pub fn title(&self) -> &str {
        non_blank(&self.title).unwrap_or("Untitled pack")
    }

    /// Its note, unless that is blank.
    pub fn note(&self) -> Option<&str> {
        non_blank(&self.note)
    }

    /// Its ending, unless that is blank.
    pub fn ending(&self) -> Option<&str> {
        non_blank(&self.ending)
    }

    /// The levels of all chapters in order, including broken ones.
    pub fn levels(&self) -> impl Iterator<Item = &PackLevel> {
        self.chapters.iter().flat_map(|chapter| &chapter.levels)
    }

    /// The errors of its broken levels.
    pub fn errors(&self) -> impl Iterator<Item = &LevelError> {
        self.levels().filter_map(|level| level.parsed.as_ref().err())
    }

    /// Whether this pack, as the file at `path`, is a folder header: a `pack.ron` without levels,
    /// which only gives its folder the pack's own fields and the chapter titles.
    pub fn is_folder_header_at(&self, path: &Path) -> bool {
        names::has_header_name(path) && self.levels().next().is_none()
    }

    /// Whether it was parsed from RON that has comments.
    pub fn has_comments(&self) -> bool {
        self.original_text.as_deref().is_some_and(ron_syntax::has_comments)
    }

    /// Whether it is a later revision of `other`.
    pub fn supersedes(&self, other: &Self) -> bool {
        !self.id.is_empty() && self.id == other.id && self.revision > other.revision
    }

    /// The oldest version of a pack's file and code that can hold it.
    fn format_version(&self) -> u32 {
        if self.has_revision() || self.has_note_or_ending() { VERSION_WITH_ID } else { 1 }
    }

    fn has_revision(&self) -> bool {
        !self.id.is_empty() || self.revision > 0
    }

    fn has_note_or_ending(&self) -> bool {
        !self.note.is_empty() || !self.ending.is_empty()
    }

    /// Whether the first chapter is only the group of the levels that are in no chapter. Those are
    /// written directly in the pack, or in the top of its folder.
    fn starts_with_loose_levels(&self) -> bool {
        self.chapters.first().is_some_and(|first| {
            first.title.is_empty() && first.comments.is_empty() && !first.levels.is_empty()
        })
    }
}

impl Chapter {
    /// Makes a chapter that has a title and no levels.
    fn titled(title: impl Into<String>) -> Self {
        Self { title: title.into(), ..Self::default() }
    }
}
