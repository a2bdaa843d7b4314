//! Finds where one level ends in a pack file: by its brackets or, if those are broken, by the
//! indentation of its lines.

use crate::level::ron_syntax::{TokenKind, Tokens};

/// The end of a level according to its brackets.
pub(super) struct BracketEnd {
    /// The offset after its last token.
    pub offset: usize,
    /// Whether the brackets matched, and no string had a line break. A string that lacks its closing
    /// quote has one, and it may hide brackets.
    pub is_reliable: bool,
}

/// Follows the brackets of the level that begins at byte `start`.
pub(super) fn end_by_brackets(source: &str, start: usize) -> BracketEnd {
    let mut open_brackets: Vec<&str> = Vec::new();
    let mut end = start;
    let mut has_multiline_string = false;
    for token in Tokens::starting_at(source, start) {
        let text = token.text(source);
        has_multiline_string |= token.is_multiline_string(source);

        // This ends a list item that has no brackets at all.
        let ends_item = matches!(token.kind, TokenKind::Comma | TokenKind::Close);
        if ends_item && open_brackets.is_empty() && end > start {
            return BracketEnd { offset: end, is_reliable: !has_multiline_string };
        }
        if token.span.start > start && begins_level_or_chapter(&source[token.span.start..]) {
            return BracketEnd { offset: end, is_reliable: false };
        }
        end = token.span.end;
        if token.kind == TokenKind::Open {
            open_brackets.push(text);
        } else if token.kind == TokenKind::Close {
            if open_brackets.pop().is_some_and(|open| !is_pair(open, text)) {
                return BracketEnd { offset: end, is_reliable: false };
            }
            if open_brackets.is_empty() {
                return BracketEnd { offset: end, is_reliable: !has_multiline_string };
            }
        }
    }
    BracketEnd { offset: source.len(), is_reliable: false }
}

/// Guesses the end of the level that begins at byte `start`, without its comma. The level ends before
/// a line that is indented less than its first, or that begins another level or a chapter.
pub(super) fn end_by_indentation(source: &str, start: usize) -> usize {
    let first_line_start = source[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let level_indent = indent_of(&source[first_line_start..]);

    let mut lines = source[start..].split_inclusive('\n');
    let mut line_end = start + lines.next().map_or(0, str::len);
    let mut end = line_end;
    for line in lines {
        line_end += line.len();
        let content = line.trim();
        if content.is_empty() || content.starts_with("//") {
            continue;
        }
        if indent_of(line) < level_indent || begins_level_or_chapter(content) {
            break;
        }
        end = line_end;
    }

    let text = source[start..end].trim_end();
    match text.strip_suffix(',') {
        Some(without_comma) if !without_comma.is_empty() => start + without_comma.len(),
        _ => start + text.len(),
    }
}

/// Whether `text` begins with the struct `name` and its opening bracket.
pub(super) fn begins_struct(text: &str, name: &str) -> bool {
    text.strip_prefix(name).is_some_and(|rest| rest.starts_with('(') || rest.starts_with(" ("))
}

fn begins_level_or_chapter(text: &str) -> bool {
    begins_struct(text, "Level") || begins_struct(text, "Chapter")
}

fn is_pair(open: &str, close: &str) -> bool {
    matches!((open, close), ("(", ")") | ("[", "]") | ("{", "}"))
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}
