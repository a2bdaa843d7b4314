//! Splits a text into lines, and classifies each as blank, a row of a board, or other text.

use std::{iter, ops::Range};

use super::cells;
use crate::level::{error::SpanError, glyphs::Glyph, limits::board_too_large};

/// Room for the largest board double-spaced, with a long program round it.
const MAX_LINES: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineKind {
    Blank,
    Row,
    Text,
}

pub(super) struct SourceLine {
    pub kind: LineKind,
    /// The whole line but for a comment at its end.
    pub span: Range<usize>,
}

/// The lines that count, each with its kind. What is `taken` counts as blank, and blank lines in
/// a row count as one.
pub(super) fn classify_all(
    source: &str,
    mut taken: Vec<Range<usize>>,
) -> Result<Vec<SourceLine>, SpanError> {
    taken.sort_by_key(|span| span.start);
    let mut taken = taken.into_iter().peekable();
    // Two breaks side by side, such as the backticks of a code fence, have no line between them.
    let is_line = |span: &Range<usize>| {
        !span.is_empty()
            || source[span.end..].starts_with('\n') && source[..span.start].ends_with('\n')
    };
    let mut lines: Vec<SourceLine> = Vec::new();
    for (count, span) in line_spans(source, true).filter(is_line).enumerate() {
        while taken.next_if(|taken| taken.end <= span.start).is_some() {}
        if source[span.clone()].trim().is_empty()
            || taken.peek().is_some_and(|taken| taken.start < span.end)
        {
            if lines.last().is_some_and(|last| last.kind != LineKind::Blank) {
                lines.push(SourceLine { kind: LineKind::Blank, span });
            }
        } else if count > 64 * MAX_LINES || lines.len() > MAX_LINES {
            return Err(board_too_large(span));
        } else {
            lines.extend(classify(source, span));
        }
    }
    // Rows that all stand alone are one double-spaced board.
    if !lines.windows(2).any(|pair| pair[0].kind == LineKind::Row && pair[1].kind == LineKind::Row)
    {
        lines.retain(|line| line.kind != LineKind::Blank);
    }
    Ok(lines)
}

/// Lines end at a line break, written or escaped, and where a string in code starts or ends.
/// Unless `is_markup`, a backtick and a backslash at the end are characters like any other.
pub(super) fn line_spans(source: &str, is_markup: bool) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut start = 0;
    let is_among_tiles = |rest: &[u8], at: usize| {
        let is_tile = |byte: Option<&u8>| byte.is_some_and(|byte| b"01.#".contains(byte));
        let is_cell = |byte: &&u8| !b" ,;\t|".contains(byte);
        is_tile(rest[..at].iter().rev().take(3).find(is_cell))
            && is_tile(rest[at + 1..].iter().take(3).find(is_cell))
    };
    // A quote between quotes, in a spreadsheet's row.
    let is_cell =
        |rest: &[u8], at: usize| rest[..at].ends_with(b",") || rest[at + 3..].starts_with(b",\"");
    iter::from_fn(move || {
        let rest = source.as_bytes().get(start..)?;
        let line_break = (0..rest.len()).find_map(|at| match rest[at..] {
            [b'\n', ..] => Some((at, 1)),
            [b'`', ..] if is_markup && !is_among_tiles(rest, at) => Some((at, 1)),
            [b'\\', b'\n', ..] if is_markup => Some((at, 2)),
            [b'\\', b'n', ..] => Some((at, 2)),
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..]
                if is_markup || !is_cell(rest, at) =>
            {
                Some((at, 3))
            }
            [b'=', b' ', quote @ (b'"' | b'\''), ..]
                if !rest[at + 3..].starts_with(&[quote; 2]) =>
            {
                Some((at, 3))
            }
            _ => None,
        });
        let (length, skip) = line_break.unwrap_or((rest.len(), 1));
        let span = start..start + length;
        start = span.end + skip;
        Some(span)
    })
}

/// `None` for a line that is not there as far as the board goes: a comment, or a table's rule.
fn classify(source: &str, line: Range<usize>) -> Option<SourceLine> {
    let whole = &source[line.clone()];
    let text = whole.split("//").next().unwrap_or_default();
    // A `#` is a wall unless words follow it. Among walls, a comment is set off by two spaces.
    let is_comment = |&at: &usize| {
        let (before, after) = (&text[..at], &text[at + 1..]);
        let mut words = after.split_whitespace().take(64).peekable();
        let is_word = |word: &str| {
            word.len() > 1
                && !word.contains(['#', '.'])
                && !word.chars().all(|it| Glyph::from_char(it).is_some())
        };
        after.starts_with(char::is_whitespace)
            && !matches!(words.peek(), Some(&("." | "#")))
            && words.any(is_word)
            && (before.ends_with("  ") || !before.contains('.') || before.contains(['0', '1']))
    };
    let hash = text.match_indices('#').map(|(at, _)| at).take(64).find(is_comment);
    let text = &text[..hash.unwrap_or(text.len())];
    let span = line.start..line.start + text.len();
    let kind = if cells::trim(source, span.clone()).is_empty() {
        (text.len() == whole.len()).then_some(LineKind::Blank)?
    } else if is_rule(text) {
        return None;
    } else if cells::is_row_like(source, span.clone())
        || cells::is_numeric(source, span.clone())
        || matches!(text.trim(), "…")
    {
        LineKind::Row
    } else {
        LineKind::Text
    };
    Some(SourceLine { kind, span })
}

/// Whether `text` is a horizontal rule, such as `----` or the line under the head of a table.
pub(super) fn is_rule(text: &str) -> bool {
    text.contains(['-', '=']) && text.chars().all(|it| cells::is_padding(it) || "-=+:".contains(it))
}
