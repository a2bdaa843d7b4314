//! Telling the lines of a text that are rows from those that are not.

use std::{iter, ops::Range};

use super::cells;
use crate::level::{
    error::Fault,
    glyphs::{Glyph, too_large},
};

/// Room for the largest board double-spaced, with a long program round it.
const MOST_LINES: usize = 1 << 15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    Row,
    Text,
}

pub(super) struct Line {
    pub kind: Kind,
    /// The whole line but for a remark at its end.
    pub span: Range<usize>,
}

/// The lines that count, each with its kind. What is `taken` counts as blank, and blank lines in
/// a row count as one.
pub(super) fn sorted(source: &str, taken: &[Range<usize>]) -> Result<Vec<Line>, Fault> {
    // Two breaks side by side, such as the backticks of a code fence, have no line between them.
    let is_line = |span: &Range<usize>| {
        !span.is_empty()
            || source[span.end..].starts_with('\n') && source[..span.start].ends_with('\n')
    };
    let mut lines: Vec<Line> = Vec::new();
    for (count, span) in line_spans(source).filter(is_line).enumerate() {
        let is_taken =
            || taken.iter().any(|taken| taken.start < span.end && span.start < taken.end);
        if source[span.clone()].trim().is_empty() || is_taken() {
            if lines.last().is_some_and(|last| last.kind != Kind::Blank) {
                lines.push(Line { kind: Kind::Blank, span });
            }
        } else if count > 64 * MOST_LINES || lines.len() > MOST_LINES {
            return Err(too_large(span));
        } else {
            lines.extend(classify(source, span));
        }
    }
    // Rows that all stand alone are one double-spaced board.
    if !lines.windows(2).any(|pair| pair[0].kind == Kind::Row && pair[1].kind == Kind::Row) {
        lines.retain(|line| line.kind != Kind::Blank);
    }
    Ok(lines)
}

/// Lines end at a line break, written or escaped, and where a string in code starts or ends.
fn line_spans(source: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let mut start = 0;
    iter::from_fn(move || {
        let rest = source.as_bytes().get(start..)?;
        let line_break = (0..rest.len()).find_map(|at| match rest[at..] {
            [b'\n' | b'`', ..] => Some((at, 1)),
            [b'\\', b'n' | b'\n', ..] => Some((at, 2)),
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => Some((at, 3)),
            [b'=', b' ', b'"' | b'\'', next, ..] if next != rest[at + 2] => Some((at, 3)),
            _ => None,
        });
        let (length, skip) = line_break.unwrap_or((rest.len(), 1));
        let span = start..start + length;
        start = span.end + skip;
        Some(span)
    })
}

/// `None` for a line that is not there as far as the board goes: a remark, or a table's rule.
fn classify(source: &str, line: Range<usize>) -> Option<Line> {
    let whole = &source[line.clone()];
    let is_remark = |at: &usize| {
        let words = whole[at + 1..].split_whitespace();
        whole[at + 1..].starts_with(char::is_whitespace)
            && words.take(64).any(|word| {
                word.len() > 1
                    && !word.contains(['#', '.'])
                    && !word.chars().all(|it| Glyph::of(it).is_some())
            })
    };
    let hash = whole
        .find('#')
        .filter(|&at| !whole[..at].contains('.') || whole[..at].contains(['0', '1']))
        .filter(is_remark);
    let text = &whole[..whole.find("//").into_iter().chain(hash).min().unwrap_or(whole.len())];
    let span = line.start..line.start + text.len();
    let is_rule = text.contains(['-', '='])
        && text.chars().all(|it| cells::is_padding(it) || "-=+:".contains(it));
    let kind = if cells::trim(source, span.clone()).is_empty() {
        (text.len() == whole.len()).then_some(Kind::Blank)?
    } else if is_rule {
        return None;
    } else if cells::is_row_like(source, span.clone())
        || cells::is_numeric(source, span.clone())
        || matches!(text.trim(), "…")
    {
        Kind::Row
    } else {
        Kind::Text
    };
    Some(Line { kind, span })
}
