//! Parses a pack file. Each level is parsed by itself, so that a broken one does not hide the others.
//! Serde parses only the skeleton that remains.

use serde::Deserialize;

use super::{own_fields::check_version, split::split};
use crate::level::{
    error::SpanError,
    pack::{Chapter, Pack},
    ron_syntax::{RonItem, blank_extras, explain_error, ron_options},
};

/// The fields of a pack's skeleton, in which each level is `()`.
#[derive(Deserialize)]
#[serde(rename = "Pack", deny_unknown_fields)]
struct PackFields {
    #[serde(rename = "version")]
    _version: Option<u64>,
    title: Option<String>,
    author: Option<String>,
    note: Option<String>,
    ending: Option<String>,
    id: Option<String>,
    revision: Option<u64>,
    #[serde(default, rename = "levels")]
    _levels: Vec<()>,
    #[serde(default)]
    chapters: Vec<ChapterFields>,
}

/// The fields of a chapter in the skeleton.
#[derive(Deserialize)]
#[serde(rename = "Chapter", deny_unknown_fields)]
struct ChapterFields {
    title: Option<String>,
    #[serde(default, rename = "levels")]
    _levels: Vec<()>,
}

/// Parses `source`, whose line endings are normalised. A broken level is stored in the pack, and is
/// not an error here.
pub(in crate::level::pack) fn read(source: &str) -> Result<Pack, SpanError> {
    let parts = split(source)?;
    let skeleton = blank_extras(&parts.skeleton);
    check_version(&skeleton)?;
    let fields: PackFields = ron_options().from_str(&skeleton).map_err(|error| {
        // A level that has no clear end is the more likely cause.
        parts.first_unclear_end.unwrap_or_else(|| explain_error(&skeleton, &error, RonItem::Pack))
    })?;

    let mut chapters = parts.chapters;
    for (chapter, chapter_fields) in chapters.iter_mut().zip(fields.chapters) {
        chapter.title = chapter_fields.title.unwrap_or_default();
    }
    if !parts.loose_levels.is_empty() {
        chapters.insert(0, Chapter { levels: parts.loose_levels, ..Chapter::default() });
    }
    Ok(Pack {
        title: fields.title.unwrap_or_default(),
        author: fields.author.unwrap_or_default(),
        note: fields.note.unwrap_or_default(),
        ending: fields.ending.unwrap_or_default(),
        id: fields.id.unwrap_or_default(),
        revision: fields.revision.unwrap_or_default(),
        comments: parts.comments,
        chapters,
        original_text: Some(source.into()),
    })
}
