//! Detects the format of a text: a level or a pack, as RON or as a share code, or a bare board.
//!
//! It decides what the author meant, however broken the text is, so that the errors come from the
//! right parser.

use std::borrow::Cow;

use super::{
    error::LevelError,
    limits::check_size,
    ron_syntax::{Tokens, end_of_attributes},
    share_code::{CodeKind, find_codes},
    text,
};

/// The names of the fields of a level file.
const LEVEL_FIELDS: [&str; 9] =
    ["version", "name", "author", "note", "clue", "solution", "challenge", "map", "grid"];

/// The fields that a pack file has and a level file has not.
const PACK_ONLY_FIELDS: [&str; 6] = ["title", "ending", "id", "revision", "chapters", "levels"];
/// Enough tokens for the fields that a pack and a level have in common, and one more.
const LOOKAHEAD_TOKENS: usize = 32;

/// The format that a text is meant to be in.
#[derive(Clone, Copy)]
pub(super) enum TextFormat {
    /// `Pack(…)` in RON.
    PackFile,
    /// `Level(…)` in RON.
    LevelFile,
    /// The share code of a pack.
    PackCode,
    /// The share code of a level.
    LevelCode,
    /// Anything else. It may hold a bare board.
    Other,
}

impl TextFormat {
    /// Detects the format of `source`, whose line endings are normalised.
    pub fn detect(source: &str) -> Self {
        // RON comes before codes, because a level's note may hold a link with a code.
        if begins_as_pack(source) {
            Self::PackFile
        } else if begins_as_ron(source) || has_level_line(source) {
            Self::LevelFile
        } else if find_codes(source).any(|code| code.kind == CodeKind::Pack) {
            Self::PackCode
        } else if has_share_code(source) {
            Self::LevelCode
        } else {
            Self::Other
        }
    }
}

/// The text to parse for a file, unless the file cannot hold a level.
///
/// A bare board or a share code is ASCII, so bad bytes round it do no harm. RON with any is refused.
pub(super) fn source_of_file(bytes: &[u8]) -> Result<Cow<'_, str>, LevelError> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06") {
        let help = "unpack it, and open the folder or the file that comes out";
        return Err(LevelError::with_help("this is a zip file", help));
    }
    check_size(bytes.len())?;
    let decoded = text::decode(bytes);
    // A picture or a program may hold rows of 0 and 1 by chance, and must not pass for a level.
    if decoded.text.contains('\0') {
        return Err(LevelError::with_help("this is not a text file", "save the level as UTF-8"));
    }
    match TextFormat::detect(&text::normalise(&decoded.text)) {
        TextFormat::PackFile | TextFormat::LevelFile => decoded.into_valid(),
        TextFormat::PackCode | TextFormat::LevelCode | TextFormat::Other => Ok(decoded.text),
    }
}

/// Whether `text` holds the share code of a level or a pack, alone or in a link. The code may be
/// damaged.
pub(crate) fn has_share_code(text: &str) -> bool {
    find_codes(text).next().is_some()
}

/// Whether `source` begins with the struct of a level or a pack.
pub(super) fn begins_as_struct(source: &str) -> bool {
    match first_tokens(source)[..] {
        ["Level" | "Pack", "(" | "{", ..] | ["Level"] => true,
        // A struct without its name.
        ["(", _, ":", _, ..] => true,
        // A list of one level.
        ["[", "Level", "(", ..] => true,
        _ => false,
    }
}

/// Whether `source` begins like a level or a pack in RON, valid or not.
pub(super) fn begins_as_ron(source: &str) -> bool {
    match first_tokens(source)[..] {
        // A struct with a wrong name.
        [_, "(", field, ":", ..] if LEVEL_FIELDS.contains(&field) => true,
        // Fields without `Level(…)` round them. `grid:` is missing here, because it is a common
        // label of a bare board.
        ["version" | "name" | "author" | "note", ":", ..] | ["map", ":", "[", ..] => true,
        _ => begins_as_struct(source) || begins_with_enable_attribute(source),
    }
}

fn begins_as_pack(source: &str) -> bool {
    match &first_tokens(source)[..] {
        ["Pack", "(" | "{", ..] => true,
        // Without the word `Pack`, the first field that is not in both formats decides.
        ["(", tokens @ ..] => {
            let mut fields = tokens.windows(2).filter(|pair| pair[1] == ":").map(|pair| pair[0]);
            let own_field = fields.find(|field| !matches!(*field, "version" | "author" | "note"));
            own_field.is_some_and(|field| PACK_ONLY_FIELDS.contains(&field))
        }
        _ => false,
    }
}

fn begins_with_enable_attribute(source: &str) -> bool {
    let tokens = Tokens::new(source).take(4);
    tokens.map(|token| token.text(source)).eq(["#", "!", "[", "enable"])
}

/// Whether a line begins with `Level(`. What comes before it need not be RON: it may be a `#`
/// comment.
fn has_level_line(source: &str) -> bool {
    source.lines().any(|line| line.trim_start().starts_with("Level("))
}

/// The first RON tokens after any attributes.
fn first_tokens(source: &str) -> Vec<&str> {
    let tokens = Tokens::starting_at(source, end_of_attributes(source));
    tokens.take(LOOKAHEAD_TOKENS).map(|token| token.text(source)).collect()
}
