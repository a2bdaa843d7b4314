//! Writes RON strings, and edits a RON text in place so that its comments and layout stay.

use std::ops::Range;

use super::{outline::FieldSpans, tokens::Tokens};
use crate::level::printable::printable_char;

/// One level of indentation in the files that are written.
pub(in crate::level) const INDENT: &str = "    ";

/// A replacement for a range of bytes in a text.
pub(in crate::level) struct TextEdit {
    span: Range<usize>,
    replacement: String,
}

impl TextEdit {
    /// Replaces the bytes at `span`.
    pub fn replace(span: Range<usize>, replacement: impl Into<String>) -> Self {
        Self { span, replacement: replacement.into() }
    }

    /// Inserts `text` before byte `offset`.
    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(offset..offset, text)
    }

    /// Deletes the bytes at `span`.
    pub fn delete(span: Range<usize>) -> Self {
        Self::replace(span, "")
    }
}

/// Applies `edits`, which must not overlap. Insertions at one offset keep their order.
pub(in crate::level) fn apply_edits(mut edits: Vec<TextEdit>, text: &mut String) {
    edits.sort_by_key(|edit| edit.span.start);
    // The last edit goes first, so that the spans of the others stay right.
    for edit in edits.into_iter().rev() {
        text.replace_range(edit.span, &edit.replacement);
    }
}

/// Makes an edit that inserts `key: value,` before the field `next`. It goes above the comments
/// before `next`, because those are about `next`.
pub(in crate::level) fn insert_field(
    source: &str,
    next: &FieldSpans,
    key: &str,
    value: &str,
) -> Option<TextEdit> {
    let previous_token = Tokens::within(source, 0..next.key.start).last()?;
    let mut offset = previous_token.span.end;
    let gap = gap_before(source, next.key.start);
    // A `//` comment after the previous token stays on the line of that token.
    if gap.starts_with('\n')
        && let Some((rest_of_line, _)) = source[offset..next.key.start].split_once('\n')
        && !rest_of_line.contains("/*")
    {
        offset += rest_of_line.len();
    }
    Some(TextEdit::insert(offset, format!("{gap}{key}: {value},")))
}

/// The white space that lines a new item up with the one at `offset`: a line break and the same
/// indentation if that one begins its line, or else one space.
pub(in crate::level) fn gap_before(source: &str, offset: usize) -> String {
    match source[..offset].rsplit_once('\n') {
        Some((_, indent)) if indent.trim().is_empty() => format!("\n{indent}"),
        _ => " ".into(),
    }
}

/// Writes `text` as a RON string. It escapes only what it must, so every script stays readable.
pub(in crate::level) fn quoted(text: &str) -> String {
    let mut string = String::from('"');
    for character in text.chars() {
        if matches!(character, '"' | '\\') || printable_char(character) != character {
            string.extend(character.escape_default());
        } else {
            string.push(character);
        }
    }
    string.push('"');
    string
}
