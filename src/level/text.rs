//! Decodes the bytes of a file, and converts line endings. It also re-exports the helpers for text
//! that the rest of the crate uses.

use std::borrow::Cow;

use super::error::{LevelError, SpanError};
pub(crate) use super::{
    phrases::{counted, describe_par},
    printable::{is_invisible, printable, printable_char},
};

/// The text of a file.
pub(crate) struct DecodedText<'a> {
    /// Without a byte-order mark, and with U+FFFD in place of any bad bytes.
    pub text: Cow<'a, str>,
    has_bad_bytes: bool,
}

/// Decodes `bytes` as UTF-8, or as UTF-16 if they begin with its byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> DecodedText<'_> {
    let (text, _encoding, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    DecodedText { text, has_bad_bytes }
}

impl<'a> DecodedText<'a> {
    /// The text, or an error at its first bad byte. RON needs this, or its names would be garbled.
    pub fn into_valid(self) -> Result<Cow<'a, str>, LevelError> {
        if !self.has_bad_bytes {
            return Ok(self.text);
        }
        let source = normalise(&self.text);
        let first_bad = source.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        Err(not_utf8(first_bad).locate(&source))
    }
}

/// The error for a file that has a bad byte at `position`.
pub(super) fn not_utf8(position: usize) -> SpanError {
    SpanError::at(position..position, "this file is not valid UTF-8").help("save the file as UTF-8")
}

/// The text with `\n` at the end of each line, and without the byte-order mark that a paste may have.
pub(super) fn normalise(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\n", "\n").replace('\r', "\n").into()
}

/// Converts `text`, which is normalised, to the line endings that `model` has.
pub(crate) fn with_line_endings_of(model: &str, text: &str) -> String {
    let ending = ["\r\n", "\r"].into_iter().find(|ending| model.contains(ending)).unwrap_or("\n");
    text.replace('\n', ending)
}
