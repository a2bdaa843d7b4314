//! [`PackLevel`]: one level of a pack, with the text and the comments that it was written with.

use std::ops::Range;

use super::comments::comment_lines;
use crate::level::{
    Level, LevelError, ParsedLevel,
    ron_syntax::{Outline, Tokens, blank_extras},
    title_for,
};

/// A level of a pack. It may be broken.
#[derive(Clone, Debug)]
pub(crate) struct PackLevel {
    pub parsed: Result<ParsedLevel, LevelError>,
    /// The level's name. A broken level has one too, if its `name` field can be read.
    pub name: String,
    /// The comments outside its `Level(…)` that belong to it. Each line ends in `\n`.
    pub(super) comments: String,
    /// `Level(…)` as its author wrote it. It is empty if the level was not written in RON.
    pub text: String,
    /// Where `text` is in the pack's file.
    pub(super) span: Range<usize>,
}

impl PackLevel {
    /// Wraps a level that has no text of its own.
    pub fn new(level: Level) -> Self {
        Self::from_pack_file(Ok(ParsedLevel::new(level)), "", 0..0)
    }

    /// Wraps the result of parsing `text`, which is at `span` in a pack's file.
    pub(super) fn from_pack_file(
        parsed: Result<ParsedLevel, LevelError>,
        text: &str,
        span: Range<usize>,
    ) -> Self {
        let name = match &parsed {
            Ok(parsed) => parsed.level.metadata.name.clone(),
            Err(_) => read_name_only(text).unwrap_or_default(),
        };
        Self { parsed, name, comments: String::new(), text: text.into(), span }
    }

    /// Wraps the result of parsing a file that holds one level. It keeps that file's comments.
    pub(super) fn from_level_file(parsed: Result<ParsedLevel, LevelError>) -> Self {
        let file = parsed.as_ref().ok().and_then(|parsed| parsed.original_text.as_deref());
        // Attributes are dropped, because RON allows them only at the top of a file.
        let file = blank_extras(file.unwrap_or_default()).into_owned();
        let mut tokens = Tokens::new(&file);
        let Some((first, last)) = tokens.next().zip(tokens.last()) else {
            return Self::from_pack_file(parsed, "", 0..0);
        };
        let text = &file[first.span.start..last.span.end];
        let mut comments = comment_lines(&file[..first.span.start]);
        comments += &comment_lines(&file[last.span.end..]);
        Self { comments, ..Self::from_pack_file(parsed, text, 0..0) }
    }

    /// The name to show: "Untitled" if it has none. It works for a broken level too.
    pub fn title(&self) -> &str {
        title_for(&self.name)
    }

    /// The level, unless it is broken.
    pub fn level(&self) -> Option<&Level> {
        self.parsed.as_ref().ok().map(|parsed| &parsed.level)
    }

    /// Replaces the level. The comments and the layout of its text stay.
    pub fn set_level(&mut self, level: Level) {
        self.name.clone_from(&level.metadata.name);
        self.parsed = Ok(ParsedLevel::new(level));
    }

    /// Changes the level's name. It does nothing to a broken level.
    pub fn rename(&mut self, name: &str) {
        if let Ok(parsed) = &mut self.parsed {
            parsed.level.metadata.name = name.into();
            self.name = name.into();
        }
    }
}

/// Parses only the `name` field of the `text` of a broken level.
fn read_name_only(text: &str) -> Option<String> {
    let outline = Outline::of_level(text).ok()?;
    let value = text.get(outline.field("name")?.value.clone())?;
    ron::from_str(value).ok()
}
