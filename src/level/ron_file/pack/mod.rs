//! The pack file. Each level is read apart from the rest, so that a bad one hides no other.

mod header;
mod split;
mod write;

use serde::Deserialize;

pub(in crate::level) use self::{
    header::{with_revision, with_title},
    write::{alone, indented, is_loose, take_apart, write},
};
use super::{
    dress::undressed,
    explain::{Whole, explain},
    first_words, options,
};
use crate::level::{
    error::SpanError,
    pack::{Chapter, Pack},
};

/// Version 2 has `id` and `revision`, and is written only for packs that have them.
const VERSION: u64 = 2;

/// With each level blanked out as `()`.
#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackFile {
    #[serde(rename = "version")]
    _version: Option<u64>,
    title: Option<String>,
    author: Option<String>,
    id: Option<String>,
    revision: Option<u64>,
    #[serde(default, rename = "levels")]
    _levels: Vec<()>,
    #[serde(default)]
    chapters: Vec<ChapterFile>,
}

#[derive(Deserialize)]
#[serde(rename = "Chapter", deny_unknown_fields)]
struct ChapterFile {
    title: Option<String>,
    #[serde(default, rename = "levels")]
    _levels: Vec<()>,
}

pub(in crate::level) fn is_meant(source: &str) -> bool {
    matches!(
        first_words(source)[..],
        ["Pack", "(" | "{", ..] | ["(", "title" | "id" | "chapters" | "levels", ":", ..]
    )
}

pub(in crate::level) fn read(source: &str) -> Result<Pack, SpanError> {
    let mut parts = split::split(source)?;
    parts.skeleton = undressed(&parts.skeleton).into_owned();
    header::check_version(&parts.skeleton)?;
    let file: PackFile = options()
        .from_str(&parts.skeleton)
        // A level that has no clear end is the likelier cause.
        .map_err(|error| {
            parts.first_tear.unwrap_or_else(|| explain(&parts.skeleton, &error, Whole::Pack))
        })?;
    let mut chapters = parts.chapters;
    for (chapter, ChapterFile { title, .. }) in chapters.iter_mut().zip(file.chapters) {
        chapter.title = title.unwrap_or_default();
    }
    if !parts.loose.is_empty() {
        chapters.insert(0, Chapter { levels: parts.loose, ..Chapter::default() });
    }
    Ok(Pack {
        title: file.title.unwrap_or_default(),
        author: file.author.unwrap_or_default(),
        id: file.id.unwrap_or_default(),
        revision: file.revision.unwrap_or_default(),
        remarks: parts.remarks,
        chapters,
        original_text: Some(source.into()),
    })
}
