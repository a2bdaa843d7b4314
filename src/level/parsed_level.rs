//! Parses one level from text or bytes. It detects the format, and calls the parser for it.

use super::{
    Level, LevelError, bare,
    board_builder::ValidatedLevel,
    error::{EMPTY_FILE, SpanError},
    fence,
    format::{TextFormat, begins_as_ron, has_share_code, source_of_file},
    level_file,
    limits::check_size,
    markup,
    ron_syntax::{self, RonItem},
    share_code, sokoban,
    source::Source,
};

/// A level, with facts about the text that it was parsed from.
#[derive(Clone, Debug)]
pub(crate) struct ParsedLevel {
    pub level: Level,
    /// Something in the text that is allowed, but that the author may not have meant.
    pub warning: Option<&'static str>,
    /// The RON that it was parsed from, if any. Only `LevelOrPack` sets it.
    pub original_text: Option<String>,
    /// The name of its file without the extension, if the level was named after that.
    pub file_stem: Option<String>,
}

impl From<ValidatedLevel> for ParsedLevel {
    fn from(validated: ValidatedLevel) -> Self {
        Self { warning: validated.warning, ..Self::new(validated.level) }
    }
}

impl ParsedLevel {
    /// Wraps a level that has no text of its own.
    pub fn new(level: Level) -> Self {
        Self { level, warning: None, original_text: None, file_stem: None }
    }

    /// The text of a level file, with the comments that the level was parsed with.
    pub fn to_ron(&self) -> String {
        self.level.to_ron_like(self.commented_text())
    }

    /// The RON that it was parsed from, if that has comments.
    pub fn commented_text(&self) -> Option<&str> {
        self.original_text.as_deref().filter(|text| ron_syntax::has_comments(text))
    }

    /// The level's `name` in JSON output. A level that is named after its file keeps the number at
    /// the start of the file's name.
    pub fn json_name(&self) -> &str {
        self.file_stem.as_deref().unwrap_or(self.level.title())
    }

    /// Parses a level in any format.
    pub fn from_text(source: &str) -> Result<Self, LevelError> {
        check_size(source.len())?;
        let source = fence::normalise_and_unfence(source);
        Self::parse(&source, TextFormat::detect(&source)).map_err(|error| error.locate(&source))
    }

    /// Parses a level in any format from the bytes of a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        Self::from_text(&source_of_file(bytes)?)
    }

    /// Parses `source`, whose line endings are normalised and whose format is known. The level may
    /// be inside a web page or a notebook.
    pub(super) fn parse(source: &str, format: TextFormat) -> Result<Self, SpanError> {
        if source.trim().is_empty() {
            return Err(SpanError::new(EMPTY_FILE).help("a level needs at least a board"));
        }
        // RON and codes are parsed as they stand, so that a tag in a note is not taken for HTML.
        let is_plain_text = match format {
            TextFormat::LevelFile | TextFormat::PackFile => {
                begins_as_ron(source) || has_share_code(source)
            }
            TextFormat::LevelCode | TextFormat::PackCode => true,
            TextFormat::Other => false,
        };
        if is_plain_text {
            let result = parse_plain_text(source, format);
            let may_be_escaped_html = result.is_err() && source.contains("&quot;");
            if !may_be_escaped_html {
                return result;
            }
        }
        for visible in markup::visible_texts(source) {
            match parse_plain_text(&visible.text, TextFormat::detect(&visible.text)) {
                Ok(parsed) => return Ok(parsed),
                Err(error) if error.finds_no_board() => {}
                Err(error) => return Err(visible.map_to_source(error)),
            }
        }
        parse_plain_text(source, format)
    }
}

/// Calls the parser for `format`.
fn parse_plain_text(source: &str, format: TextFormat) -> Result<ParsedLevel, SpanError> {
    let result = match format {
        TextFormat::PackFile | TextFormat::PackCode => {
            Err(SpanError::new("this is a pack, and one level is needed here"))
        }
        TextFormat::LevelFile => level_file::read(source, RonItem::Level).map(ParsedLevel::from),
        TextFormat::LevelCode => share_code::read(source).map(ParsedLevel::new),
        TextFormat::Other => bare::read(source).map(ParsedLevel::from),
    };
    result.map_err(|error| sokoban::refuse(Source(source)).unwrap_or(error))
}
