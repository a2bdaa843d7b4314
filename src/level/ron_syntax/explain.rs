//! Rewords the errors of the `ron` crate for the author of a level, and points them at the token
//! that has to change.

use std::ops::Range;

use ron::error::{Error, Position, SpannedError};

use super::tokens::{Token, TokenKind, Tokens, unclosed_comment};
use crate::level::{error::SpanError, printable::printable};

/// The quotes that word processors put in place of `"`.
const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];
/// How much of an unknown field's name is used.
const MAX_NAME_CHARS: usize = 40;
/// A field is suggested if its name is at most this many typing errors from the unknown one.
const MAX_TYPOS: usize = 2;

/// What a RON text is expected to hold. Some messages depend on it.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::level) enum RonItem {
    Level,
    Pack,
    LevelInPack,
}

/// Rewords `error`, which came from parsing `source` as `item`.
pub(in crate::level) fn explain_error(
    source: &str,
    error: &SpannedError,
    item: RonItem,
) -> SpanError {
    let site = ErrorSite::new(source, byte_offset(source, error.span.end), item);
    if site.next_text().starts_with(CURLY_QUOTES) {
        return curly_quotes(site.next.span);
    }
    site.explain_exact_error(&error.code)
        .or_else(|| site.explain_wrong_end(&error.code))
        .or_else(|| site.explain_pack_structure(&error.code))
        .unwrap_or_else(|| site.explain_unexpected_token(&error.code))
}

/// The error for a comma that is missing before byte `offset`.
pub(in crate::level) fn missing_comma(offset: usize) -> SpanError {
    SpanError::at(offset..offset, "a comma is missing").help("put `,` here")
}

/// The place where parsing stopped.
///
/// The parser stops before a token that it did not expect, and after a token that it read but could
/// not use. So an error is about either the next token or the previous one.
struct ErrorSite<'a> {
    source: &'a str,
    item: RonItem,
    offset: usize,
    previous: Token,
    /// It is empty at the end of the source.
    next: Token,
    /// The first string before `offset` that seems to lack its closing quote.
    unclosed_string: Option<Token>,
}

impl<'a> ErrorSite<'a> {
    fn new(source: &'a str, offset: usize, item: RonItem) -> Self {
        let mut previous = Token::empty_at(offset);
        let mut next = Token::empty_at(offset);
        let mut unclosed_string = None;
        for token in Tokens::new(source) {
            if token.span.start >= offset {
                next = token;
                break;
            }
            if unclosed_string.is_none() && is_unclosed_string(source, &token) {
                unclosed_string = Some(token.clone());
            }
            previous = token;
        }
        Self { source, item, offset, previous, next, unclosed_string }
    }

    fn next_text(&self) -> &str {
        self.next.text(self.source)
    }

    fn at_previous(&self, message: impl Into<String>) -> SpanError {
        SpanError::at(self.previous.span.clone(), message)
    }

    fn at_next(&self, message: impl Into<String>) -> SpanError {
        SpanError::at(self.next.span.clone(), message)
    }

    /// Explains the errors that name their true cause, whatever else is wrong with the text.
    fn explain_exact_error(&self, error: &Error) -> Option<SpanError> {
        let explained = match error {
            Error::NoSuchStructField { found, expected, .. } => {
                let name = printable(found, MAX_NAME_CHARS);
                self.at_previous(format!("`{name}` is not a field"))
                    .help(suggest_field(&name, expected))
            }
            Error::DuplicateStructField { field, .. } => {
                self.at_previous(format!("`{field}` is given twice"))
            }
            Error::InvalidEscape(_) => {
                self.at_previous("a `\\` in this text starts no escape").help("write it as `\\\\`")
            }
            Error::UnclosedBlockComment => {
                let start = unclosed_comment(self.source).unwrap_or(self.offset);
                SpanError::at(start..start + "/*".len(), "this `/*` comment has no closing `*/`")
            }
            Error::ExpectedStringEnd => {
                self.no_closing_quote(self.unclosed_string.as_ref().unwrap_or(&self.previous))
            }
            _ => return None,
        };
        Some(explained)
    }

    /// Explains a string, a level or a pack that ends too early or too late.
    fn explain_wrong_end(&self, error: &Error) -> Option<SpanError> {
        if let Some(string) = &self.unclosed_string {
            return Some(self.no_closing_quote(string));
        }
        if matches!(error, Error::TrailingCharacters) {
            return Some(self.text_after_end());
        }
        if self.next_text().is_empty() {
            return Some(self.early_end());
        }
        None
    }

    fn no_closing_quote(&self, string: &Token) -> SpanError {
        let first_line = string.text(self.source).lines().next().unwrap_or_default();
        match first_line.find(CURLY_QUOTES) {
            Some(offset) => curly_quotes(string.span.start + offset..string.span.end),
            None => SpanError::at(string.span.clone(), "this text has no closing quote")
                .help("end it with `\"`"),
        }
    }

    fn text_after_end(&self) -> SpanError {
        match self.item {
            RonItem::Level => {
                let help = "a file holds one level; several levels go in a `Pack(levels: […])`";
                self.at_next("the level has ended before this").help(help)
            }
            RonItem::Pack => {
                self.at_next("the pack has ended before this").help("a file holds one pack")
            }
            RonItem::LevelInPack => self.at_next("the level has ended before this"),
        }
    }

    fn early_end(&self) -> SpanError {
        const CLOSE_LEVEL: &str = "close the map with `]` and the level with `)`";
        const CLOSE_PACK: &str = "close each `[` with `]`, and each `(` with `)`";
        match self.item {
            RonItem::Level => {
                self.at_previous("the file ends before the level does").help(CLOSE_LEVEL)
            }
            RonItem::Pack => {
                self.at_previous("the file ends before the pack does").help(CLOSE_PACK)
            }
            RonItem::LevelInPack => self.at_previous("this level is not closed").help(CLOSE_LEVEL),
        }
    }

    /// Explains the errors for which a pack needs other advice than a level.
    fn explain_pack_structure(&self, error: &Error) -> Option<SpanError> {
        if self.item != RonItem::Pack {
            return None;
        }
        match error {
            Error::ExpectedArray => Some(self.at_next("a list in square brackets belongs here")),
            Error::ExpectedDifferentStructName { expected, .. }
            | Error::ExpectedNamedStructLike(expected) => {
                let help = "levels stand in `levels: […]`, and chapters in `chapters: […]`";
                Some(self.at_previous(format!("`{expected}(…)` belongs here")).help(help))
            }
            _ => None,
        }
    }

    /// Says what should be in place of the next token.
    fn explain_unexpected_token(&self, error: &Error) -> SpanError {
        let found = self.next_text();
        match error {
            Error::ExpectedComma if matches!(found, ")" | "]" | "}") => {
                self.at_next(format!("this `{found}` does not match the bracket that is open"))
            }
            Error::ExpectedComma => missing_comma(self.previous.span.end),
            Error::ExpectedString => {
                let help = if found == "[" {
                    "for rows of numbers, write `grid` in place of `map`"
                } else {
                    "write it as `\"…\"`"
                };
                self.at_next("a text in double quotes belongs here").help(help)
            }
            Error::ExpectedArray => self
                .at_next("a list in square brackets belongs here")
                .help(r#"a board is `map: ["RR.", "..G"]` or `grid: [[0, 0, 0], [0, 0, 0]]`"#),
            Error::ExpectedMapColon => self.at_next("a `:` belongs after the field's name"),
            Error::ExpectedIdentifier => self
                .at_next("a field's name belongs here")
                .help("comments start with `//`, and names have no quotes"),
            Error::ExpectedBoolean => self.at_next("`true` or `false` belongs here"),
            Error::ExpectedInteger => self.at_next("a whole number belongs here"),
            Error::ExpectedDifferentStructName { .. }
            | Error::ExpectedNamedStructLike(_)
            | Error::ExpectedAttribute => {
                let first = Tokens::new(self.source).next().unwrap_or_else(|| self.next.clone());
                SpanError::at(first.span, "a level is written `Level(…)`")
                    .help("comments start with `//`")
            }
            other => self.at_previous(format!("this is not valid RON: {other}")),
        }
    }
}

/// Whether `token` is a string that seems to lack its closing quote. Such a string runs on to the
/// opening quote of the next one, so the text of that one follows it.
fn is_unclosed_string(source: &str, token: &Token) -> bool {
    let after = &source[token.span.end..];
    let next = after.trim_start_matches([' ', '\t']);
    let ends_a_value = next.starts_with([',', ')', ']', '\n']) || next.starts_with("//");
    if token.kind != TokenKind::String || ends_a_value {
        return false;
    }
    // On one line, `"a" map:` lacks only a comma, and `"say "hi""` only backslashes.
    let inside = token.text(source).trim_end_matches('"').trim_end();
    let ends_before_value = inside.ends_with([':', ',', '[', '(']) && next.len() == after.len();
    token.is_multiline_string(source) || ends_before_value
}

fn curly_quotes(span: Range<usize>) -> SpanError {
    SpanError::at(span, "these are curly quotes").help("use `\"`")
}

/// Suggests the field that `unknown` is a misspelling of, or else lists all `fields`.
fn suggest_field(unknown: &str, fields: &[&str]) -> String {
    let unknown = unknown.to_lowercase();
    let typos = |field: &str| strsim::damerau_levenshtein(field, &unknown);
    match fields.iter().min_by_key(|field| typos(field)) {
        Some(nearest) if typos(nearest) <= MAX_TYPOS => format!("did you mean `{nearest}`?"),
        _ => format!("the fields are `{}`", fields.join("`, `")),
    }
}

/// Converts a line and a column, both counted from 1, to an offset in `source`.
fn byte_offset(source: &str, position: Position) -> usize {
    let earlier_lines = source.split_inclusive('\n').take(position.line.saturating_sub(1));
    let line_start: usize = earlier_lines.map(str::len).sum();
    match source[line_start..].char_indices().nth(position.col.saturating_sub(1)) {
        Some((offset, _)) => line_start + offset,
        None => source.len(),
    }
}
