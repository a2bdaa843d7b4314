//! Telling what kind of text a level is written in.

use super::{
    Level, LevelError, bare,
    error::{EMPTY_FILE, SpanError},
    pack, ron_file, share_code, text, wrapping,
};

/// A level, and what its author should hear about the way it was written.
#[derive(Clone, Debug)]
pub(crate) struct ParsedLevel {
    pub level: Level,
    pub warning: Option<&'static str>,
    /// The RON that it was read from, if any. Only `LevelOrPack` sets it.
    pub original_text: Option<String>,
    /// The name of its file without the extension, if the level was named after that.
    pub file_stem: Option<String>,
}

impl ParsedLevel {
    pub fn new(level: Level) -> Self {
        Self { level, warning: None, original_text: None, file_stem: None }
    }

    /// The text of a level file, with the comments that the level was read with.
    pub fn to_ron(&self) -> String {
        self.level.to_ron_like(self.commented_text())
    }

    /// The RON that it was read from, if that has comments.
    pub fn commented_text(&self) -> Option<&str> {
        self.original_text.as_deref().filter(|text| ron_file::has_comments(text))
    }

    /// The level's `name` in JSON, where one that is named after its file keeps the file's number.
    pub fn json_name(&self) -> &str {
        self.file_stem.as_deref().unwrap_or(self.level.title())
    }

    pub fn of_text(source: &str) -> Result<Self, LevelError> {
        text::check_size(source.len())?;
        let source = text::normalise(source);
        read(&source).map_err(|fault| fault.locate(&source))
    }

    pub fn of_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        let not_unicode = match text::decode(bytes) {
            Ok((source, _)) => return Self::of_text(&source),
            Err(error) => error,
        };
        // A bare board needs nothing but its ASCII. In RON, the author's words would be lost.
        let ascii =
            text::ascii_of(bytes).filter(|it| !ron_file::is_meant(it) && !pack::is_meant(it));
        let Some(source) = ascii.as_deref().map(text::normalise) else { return Err(not_unicode) };
        read(&source).map_err(|fault| match fault.span() {
            Some(span)
                if !fault.finds_no_board() && source[span.start..].starts_with(text::UNKNOWN) =>
            {
                text::not_unicode(span.start).locate(&source)
            }
            _ => fault.locate(&source),
        })
    }
}

fn read(source: &str) -> Result<ParsedLevel, SpanError> {
    if source.trim().is_empty() {
        return Err(SpanError::new(EMPTY_FILE).help("a level needs at least a board"));
    }
    // What a level's own texts hold is never taken for markup.
    if ron_file::begins_as_ron(source) || pack::is_code(source) {
        let reading = read_plain(source);
        if reading.is_ok() || !source.contains("&quot;") {
            return reading;
        }
    }
    for unwrapped in wrapping::views(source) {
        match read_plain(&unwrapped.text) {
            Err(fault) if fault.finds_no_board() => {}
            reading => return reading.map_err(|fault| unwrapped.trace(fault)),
        }
    }
    read_plain(source)
}

fn read_plain(source: &str) -> Result<ParsedLevel, SpanError> {
    if pack::is_meant(source) {
        Err(SpanError::new("this is a pack, and one level is needed here"))
    } else if ron_file::is_meant(source) {
        ron_file::read(source)
    } else if let Some(at) = share_code::find(source) {
        share_code::read(source, at).map(ParsedLevel::new)
    } else {
        bare::read(source)
    }
}
