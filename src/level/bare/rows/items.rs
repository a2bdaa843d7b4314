//! Picks the rows from the items that stand side by side in source code.

use super::tokens::TokenKind;
use crate::level::{
    bare::{Candidate, Grouping, cells},
    error::SpanError,
    glyphs::cut_short,
    source::{Source, static_regex},
};

/// A token, or a pair of brackets with all that it holds.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    pub list: Option<List<'a>>,
}

/// What may be a row: a quoted text, or brackets that hold no other brackets.
#[derive(Clone, Copy)]
pub(super) struct List<'a> {
    /// With its quotes or brackets.
    text: &'a str,
    cells: &'a str,
    /// Whether it has enough tiles to be a row, whatever stands beside it.
    is_row: bool,
}

impl<'a> List<'a> {
    pub fn quoted(text: &'a str) -> Self {
        // One character in quotes is a cell.
        let cells = cells::trim(text);
        Self { text, cells, is_row: cells.chars().nth(1).is_some() && cells::is_row(cells) }
    }

    pub fn bracketed(text: &'a str, cells: &'a str) -> Self {
        // One number in brackets is an index. Statements, or several lines in quotes, are no row either.
        let is_list = cells::fields(cells).len() > 1
            && !static_regex!(r#";|"{3}|'{3}|`\n|\\n"#).is_match(cells);
        Self { text, cells, is_row: is_list && cells::is_row(cells) }
    }

    /// Its opening bracket, or `"` for any quote.
    fn opener(&self) -> &str {
        if self.text.starts_with(cells::QUOTES) { "\"" } else { &self.text[..1] }
    }
}

/// The rows among `items`, if there are any. Each part between commas must have a row, and nothing
/// beside it that could be a torn one.
pub(super) fn rows_among<'a>(source: Source<'a>, items: &[Item<'a>]) -> Option<Candidate<'a>> {
    let model = items.iter().filter_map(|item| item.list).find(|list| list.is_row)?;
    let width = cells::split(model.cells).len();
    // It is neither a key, as in `"top": "..#"`, nor an index, as in `board[top] = [0, 1]`.
    let is_like_model = |list: &List| {
        let is_key = source.after(list.text).trim_start().starts_with(':');
        let is_index = source.before(list.text).ends_with(char::is_alphanumeric)
            && cells::fields(list.cells).len() < 2;
        list.opener() == model.opener() && !is_key && !is_index
    };
    let is_row =
        |list: &List| list.is_row || is_like_model(list) && cells::split(list.cells).len() == width;
    let is_torn = |item: &&Item| match &item.list {
        Some(list) => !is_row(list) && is_like_model(list),
        None => matches!(item.kind, TokenKind::Expression | TokenKind::Close),
    };

    let mut rows: Vec<List> = Vec::new();
    let mut misfit = None;
    for part in items.split(|item| item.kind == TokenKind::Separator) {
        let rows_before = rows.len();
        rows.extend(part.iter().filter_map(|item| item.list).filter(is_row));
        misfit = misfit.or(if rows.len() == rows_before {
            part.first()
        } else {
            part.iter().find(is_torn)
        });
    }
    Some(Candidate {
        text: source.join(rows[0].text, rows[rows.len() - 1].text),
        rows: rows.iter().map(|row| row.cells).collect(),
        grouping: Grouping::RowBrackets,
        error: misfit.map(|item| not_a_row(source, item.text)),
        ..Candidate::default()
    })
}

fn not_a_row(source: Source, text: &str) -> SpanError {
    match text {
        "..." | "…" | "[" => cut_short(source.span(text)),
        "]" | "}" | ")" => source
            .error(text, "this bracket closes nothing")
            .help("the start of the board is missing, or one of its brackets"),
        _ => source
            .error(text, "this stands among the rows of the board, and is not a row")
            .help("write out every row, each in its own brackets"),
    }
}
