//! Ron's errors, in an author's words.

use ron::error::{Error, Position, SpannedError};

use super::tokens::{Kind, Token, Tokens};
use crate::level::{error::SpanError, text::printable};

const CURLY_QUOTES: [char; 5] = ['“', '”', '„', '‘', '’'];

/// What a text should be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Whole {
    Level,
    Pack,
    LevelInPack,
}

pub(super) fn explain(source: &str, error: &SpannedError, whole: Whole) -> SpanError {
    let at = offset(source, error.span.end);
    // Ron stops before what it did not expect, and after what it read but could not use.
    let nothing = Token { kind: Kind::Other, span: at..at };
    let (mut before, mut next) = (nothing.clone(), nothing);
    let mut unclosed = None;
    for token in Tokens::new(source) {
        if token.span.start >= at {
            next = token;
            break;
        }
        // A text that was left open ends at the next one's first quote, in the middle of a line.
        let after = source[token.span.end..].trim_start_matches([' ', '\t']);
        let is_closed = after.starts_with([',', ')', ']', '\n']) || after.starts_with("//");
        if token.kind == Kind::Text && !is_closed && source[token.span.clone()].contains('\n') {
            unclosed = unclosed.or(Some(token.span.clone()));
        }
        before = token;
    }
    let found = &source[next.span.clone()];
    if found.starts_with(CURLY_QUOTES) {
        return SpanError::at(next.span, "these are curly quotes").help("use `\"`");
    }
    let no_closing_quote = |span: std::ops::Range<usize>| {
        let first_line = source[span.clone()].lines().next().unwrap_or_default();
        match first_line.find(CURLY_QUOTES) {
            Some(curly) => SpanError::at(span.start + curly..span.end, "these are curly quotes")
                .help("use `\"`"),
            None => SpanError::at(span, "this text has no closing quote").help("end it with `\"`"),
        }
    };
    let (before, next) = (before.span, next.span);
    match &error.code {
        Error::NoSuchStructField { found, expected, .. } => {
            let cause = format!("`{}` is no field", printable(found, 40));
            SpanError::at(before, cause).help(suggest_field(found, expected))
        }
        Error::DuplicateStructField { field, .. } => {
            SpanError::at(before, format!("`{field}` is given twice"))
        }
        Error::InvalidEscape(_) => {
            SpanError::at(before, "a `\\` in this text starts no escape").help("write it as `\\\\`")
        }
        Error::UnclosedBlockComment => SpanError::at(at..at, "a `/*` comment has no closing `*/`"),
        Error::ExpectedStringEnd => no_closing_quote(unclosed.unwrap_or(before)),
        _ if let Some(span) = unclosed => no_closing_quote(span),
        Error::TrailingCharacters => match whole {
            Whole::Level => SpanError::at(next, "the level has ended before this")
                .help("a file holds one level"),
            Whole::Pack => {
                SpanError::at(next, "the pack has ended before this").help("a file holds one pack")
            }
            Whole::LevelInPack => SpanError::at(next, "the level has ended before this"),
        },
        _ if found.is_empty() && whole == Whole::LevelInPack => {
            SpanError::at(before, "this level is not closed")
                .help("close the map with `]` and the level with `)`")
        }
        _ if found.is_empty() && whole == Whole::Pack => {
            SpanError::at(before, "the file ends before the pack does")
                .help("close each `[` with `]`, and each `(` with `)`")
        }
        Error::ExpectedArray if whole == Whole::Pack => {
            SpanError::at(next, "a list in square brackets belongs here")
        }
        Error::ExpectedDifferentStructName { expected, .. }
        | Error::ExpectedNamedStructLike(expected)
            if whole == Whole::Pack =>
        {
            SpanError::at(before, format!("`{expected}(…)` belongs here"))
                .help("levels stand in `levels: […]`, and chapters in `chapters: […]`")
        }
        _ if found.is_empty() => SpanError::at(before, "the file ends before the level does")
            .help("close the map with `]` and the level with `)`"),
        Error::ExpectedComma if matches!(found, ")" | "]" | "}") => {
            SpanError::at(next, format!("this `{found}` does not match the bracket that is open"))
        }
        Error::ExpectedComma => {
            SpanError::at(before.end..before.end, "a comma is missing").help("put `,` here")
        }
        Error::ExpectedString => {
            SpanError::at(next, "a text in double quotes belongs here").help(match found {
                "[" => "for rows of numbers, write `grid` in place of `map`",
                _ => "write it as `\"…\"`",
            })
        }
        Error::ExpectedArray => SpanError::at(next, "a list in square brackets belongs here")
            .help(r#"a board is `map: ["RR.", "..G"]` or `grid: [[0, 0, 0], [0, 0, 0]]`"#),
        Error::ExpectedMapColon => SpanError::at(next, "a `:` belongs after the field's name"),
        Error::ExpectedIdentifier => SpanError::at(next, "a field's name belongs here")
            .help("comments start with `//`, and names have no quotes"),
        Error::ExpectedInteger => SpanError::at(next, "a whole number belongs here"),
        Error::ExpectedDifferentStructName { .. }
        | Error::ExpectedNamedStructLike(_)
        | Error::ExpectedAttribute => {
            let first = Tokens::new(source).next().map_or(next, |token| token.span);
            SpanError::at(first, "a level is written `Level(…)`").help("comments start with `//`")
        }
        other => SpanError::at(before, format!("this is not valid RON: {other}")),
    }
}

fn suggest_field(found: &str, fields: &[&str]) -> String {
    let found = printable(found, 40).to_lowercase();
    let distance = |field: &&str| strsim::damerau_levenshtein(field, &found);
    match fields.iter().copied().min_by_key(distance).filter(|field| distance(field) <= 2) {
        Some(field) => format!("did you mean `{field}`?"),
        None => format!("the fields are `{}`", fields.join("`, `")),
    }
}

fn offset(source: &str, position: Position) -> usize {
    let lines = source.split_inclusive('\n').take(position.line.saturating_sub(1));
    let line_start: usize = lines.map(str::len).sum();
    let column = source[line_start..].char_indices().nth(position.col.saturating_sub(1));
    column.map_or(source.len(), |(at, _)| line_start + at)
}
