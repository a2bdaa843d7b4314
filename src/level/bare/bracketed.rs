//! Runs of rows in code: brackets or quotes that hold cells, side by side in one more bracket.

use std::ops::Range;

use super::{MOST_RUNS, Run, cells, two_boards};
use crate::{
    level::{
        error::Fault,
        glyphs::{cut_short, too_large},
    },
    puzzle::MAX_SIDE,
};

const MAX_DEPTH: usize = 64;
/// Four times the cells of the largest board: past it, looking on would only waste time.
const MOST_ITEMS: usize = 1 << 22;
/// Far more brackets than the largest board has, with any program round it.
const MOST_BRACKETS: usize = 1 << 16;

pub(super) struct Found {
    pub runs: Vec<Run>,
    /// Bracketed rows with no bracket round them all, as a loop prints them.
    pub loose: Option<Run>,
}

/// An open bracket, and what has been seen directly inside it.
#[derive(Default)]
struct Group {
    start: usize,
    rows: Vec<Range<usize>>,
    has_brackets: bool,
    /// Whether it holds statements, as a function's body or a loop's head does.
    is_code: bool,
    /// The first thing that has no place between rows.
    intruder: Option<Range<usize>>,
    /// What stands since the last comma, while none of it is a row.
    rowless: Option<Range<usize>>,
    item_has_row: bool,
}

impl Group {
    fn add_row(&mut self, row: Range<usize>) -> Result<(), Fault> {
        if self.rows.len() == MAX_SIDE as usize {
            return Err(too_large(row));
        }
        self.rows.push(row);
        (self.rowless, self.item_has_row) = (None, true);
        Ok(())
    }

    /// Names and such may stand round a row, as in `new int[] {…}`, but not in place of one.
    fn add_other(&mut self, span: Range<usize>) {
        if !self.item_has_row {
            self.rowless.get_or_insert(span);
        }
    }

    fn end_item(&mut self) {
        self.intruder = self.intruder.take().or(self.rowless.take());
        self.item_has_row = false;
    }

    fn into_run(mut self, source: &str, end: usize) -> Run {
        self.end_item();
        let fault = self.intruder.map(|span| match &source[span.clone()] {
            "..." | "…" => cut_short(span),
            _ => Fault::at(span, "this stands among the rows of the board, and is no row")
                .help("write out every row, each in its own brackets"),
        });
        Run { span: self.start..end, rows: self.rows, fault, is_enclosed: true, ..Run::default() }
    }
}

struct Scanner<'a> {
    source: &'a str,
    outside: Group,
    open: Vec<Group>,
    runs: Vec<Run>,
    /// A lone list that may hold a whole board.
    flat: Option<Run>,
    brackets: usize,
}

pub(super) fn find(source: &str) -> Result<Found, Fault> {
    let mut scanner = Scanner {
        source,
        outside: Group::default(),
        open: Vec::new(),
        runs: Vec::new(),
        flat: None,
        brackets: 0,
    };
    let Some(first_bracket) = source.find(['[', '{', '(']) else {
        return Ok(Found { runs: Vec::new(), loose: None });
    };
    let mut at = source[..first_bracket].rfind('\n').unwrap_or(0);
    for _ in 0..MOST_ITEMS {
        let rest = source[at..].trim_start();
        if rest.is_empty() {
            return Ok(scanner.finish());
        }
        at = scanner.take(source.len() - rest.len())?;
    }
    Err(too_large(at..at))
}

impl Scanner<'_> {
    fn innermost(&mut self) -> &mut Group {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    /// Takes in the item that starts at `at`, and returns its end.
    fn take(&mut self, at: usize) -> Result<usize, Fault> {
        let rest = &self.source[at..];
        if let Some(length) = comment_length(rest) {
            return Ok(at + length);
        }
        // An interpreter's prompt for a further line, which unlike an ellipsis has that line after it.
        if self.source[..at].ends_with('\n')
            && rest
                .strip_prefix("... ")
                .is_some_and(|line| line.trim_start_matches(' ').starts_with(['[', ']', '(', ')']))
        {
            return Ok(at + "...".len());
        }
        let is_word = |it: char| it.is_alphanumeric() || matches!(it, '_' | '.');
        let word = rest.find(|it| !is_word(it)).unwrap_or(rest.len());
        let span = at..at + word.max(rest.ceil_char_boundary(1));
        match rest.as_bytes()[0] {
            b'[' | b'{' | b'(' if self.open.len() == MAX_DEPTH => {
                return Err(Fault::at(span, "the brackets are nested too deep for a board"));
            }
            b'[' | b'{' | b'(' => {
                self.brackets += 1;
                if self.brackets > MOST_BRACKETS {
                    return Err(too_large(span));
                }
                self.innermost().has_brackets = true;
                self.open.push(Group { start: at, ..Group::default() });
            }
            b']' | b'}' | b')' => self.close(span.clone())?,
            b';' if self
                .open
                .last()
                .is_some_and(|group| !self.source[group.start..].starts_with('[')) =>
            {
                self.innermost().is_code = true
            }
            b',' | b';' => self.innermost().end_item(),
            _ if let Some(quoted) = self.quoted(at) => {
                let text = cells::trim(self.source, quoted.clone());
                if self.source[text.clone()].chars().nth(1).is_some()
                    && cells::is_row_like(self.source, text.clone())
                    && !self.open.is_empty()
                {
                    self.innermost().add_row(text)?;
                } else {
                    self.innermost().add_other(quoted.clone());
                }
                return Ok(quoted.end);
            }
            // Numbers and arithmetic between rows would change the board: `[[0] * 5] * 5`.
            b'0'..=b'9' | b'*' | b'+' => {
                self.innermost().intruder.get_or_insert(span.clone());
            }
            _ if matches!(&self.source[span.clone()], "..." | "…" | "for") => {
                self.innermost().intruder.get_or_insert(span.clone());
            }
            _ => self.innermost().add_other(span.clone()),
        }
        Ok(span.end)
    }

    /// The quoted text at `at`, unless it holds brackets: those are looked into like any others.
    fn quoted(&self, at: usize) -> Option<Range<usize>> {
        let body = self.source[at..].strip_prefix(cells::QUOTES)?;
        let end = body.find(|it| cells::QUOTES.contains(&it) || "[]{}()\n".contains(it))?;
        let after = body[end..].strip_prefix(cells::QUOTES)?;
        Some(at..self.source.len() - after.len())
    }

    fn close(&mut self, bracket: Range<usize>) -> Result<(), Fault> {
        let source = self.source;
        let Some(group) = self.open.pop() else {
            let before = source[..bracket.start].trim_end_matches(cells::is_padding);
            return match self.outside.rows.last() {
                Some(row) if row.end + 1 >= before.len() => {
                    Err(Fault::at(bracket, "this bracket closes nothing")
                        .help("the start of the board is missing, or one of its brackets"))
                }
                _ => Ok(()),
            };
        };
        let (whole, inside) = (group.start..bracket.end, group.start + 1..bracket.start);
        let matches = matches!(
            (source.as_bytes()[group.start], &source[bracket.clone()]),
            (b'[', "]") | (b'{', "}") | (b'(', ")")
        );
        // One quoted row in round brackets is an argument, as in `list("..#")`.
        let wraps_row =
            group.rows.len() == 1 && &source[bracket.clone()] == ")" && group.intruder.is_none();
        if group.is_code {
            self.innermost().add_other(whole);
        } else if wraps_row {
            self.innermost().add_row(group.rows[0].clone())?;
        } else if !group.rows.is_empty() {
            let mut run = group.into_run(source, bracket.end);
            let after = source[bracket.end..].trim_start_matches(' ');
            if !matches {
                run.fault = Some(cut_short(bracket));
            } else if after.starts_with(['*', '+'])
                && !after.starts_with("*/")
                && after[1..].trim_start().starts_with(|it: char| it.is_alphanumeric() || it == '[')
            {
                let at = source.len() - after.len();
                run.fault = Some(
                    Fault::at(at..at + 1, "the board is computed here").help("write out every row"),
                );
            }
            self.innermost().add_other(whole);
            self.add_run(run)?;
        } else if !group.has_brackets && self.holds_cells(inside.clone()) {
            if self.flat.is_none() && cells::count(source, inside.clone()) >= 3
                || source[inside.clone()].contains(';')
            {
                self.flat = Some(flat_list(source, whole, inside.clone()));
            }
            self.innermost().add_row(without_remarks(source, inside))?;
        } else {
            self.innermost().add_other(whole);
        }
        Ok(())
    }

    /// One number in brackets is an index or a size, so a row has at least two cells.
    fn holds_cells(&self, inside: Range<usize>) -> bool {
        let inside = without_remarks(self.source, inside);
        cells::fields(self.source, inside.clone()).nth(1).is_some()
            && (cells::is_row_like(self.source, inside.clone())
                || cells::is_numeric(self.source, inside.clone())
                || self.source[inside].contains(';'))
    }

    fn add_run(&mut self, run: Run) -> Result<(), Fault> {
        if self.runs.len() == MOST_RUNS {
            return Err(two_boards(self.runs[1].span.clone()));
        }
        self.runs.push(run);
        Ok(())
    }

    fn finish(mut self) -> Found {
        let source = self.source;
        let end = source.trim_end().len();
        for group in self.open.into_iter().filter(|group| !group.is_code && !group.rows.is_empty())
        {
            let fault = Some(cut_short(end..end).help("its closing bracket is missing"));
            self.runs.push(Run { fault, ..group.into_run(source, end) });
        }
        let rows = self.outside.rows;
        let loose = match (rows.first(), rows.last()) {
            (Some(first), Some(last)) if rows.len() > 1 => {
                let span = first.start..last.end;
                // Nothing vouches for these rows, so each must be the next thing after the last.
                let apart = rows
                    .windows(2)
                    .find(|pair| source[pair[0].end..pair[1].start].lines().count() > 2);
                let is_open = source[last.end..]
                    .lines()
                    .nth(1)
                    .is_some_and(|next| next.trim_start().starts_with(['[', '{', '(']));
                let fault = apart
                    .map(|pair| two_boards(pair[1].clone()))
                    .or(is_open.then(|| cut_short(end..end)));
                Some(Run { span, rows, fault, ..Run::default() })
            }
            _ => self.flat,
        };
        Found { runs: self.runs, loose }
    }
}

/// A list of cells with no brackets inside: a board if `;` ends its rows, else a guess.
fn flat_list(source: &str, whole: Range<usize>, inside: Range<usize>) -> Run {
    let mut start = inside.start;
    let parts = source[inside].split(';').take(MAX_SIDE as usize + 2).map(|part| {
        start += part.len() + 1;
        cells::trim(source, start - part.len() - 1..start - 1)
    });
    let rows: Vec<Range<usize>> = parts.filter(|row| !row.is_empty()).collect();
    let fault = (rows.len() < 2).then(|| {
        Fault::at(whole.clone(), "this is one flat list, so where its rows end is not known")
            .help("put each row in brackets of its own")
    });
    Run { span: whole, rows, fault, ..Run::default() }
}

/// A row's inside without a remark before its first cell or after its last.
fn without_remarks(source: &str, mut inside: Range<usize>) -> Range<usize> {
    inside = cells::trim(source, inside);
    if let Some(length) =
        comment_length(&source[inside.clone()]).filter(|&length| length < inside.len())
    {
        inside = cells::trim(source, inside.start + length..inside.end);
    }
    let last_line = source[inside.clone()].rfind('\n').map_or(inside.start, |at| inside.start + at);
    let remark = ["//", "/*", " # "]
        .into_iter()
        .filter_map(|sign| source[last_line..inside.end].find(sign))
        .min();
    cells::trim(source, inside.start..remark.map_or(inside.end, |at| last_line + at))
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("/*") {
        return Some(text.find("*/").map_or(text.len(), |end| end + 2));
    }
    let is_comment = ["//", "#", "-- "].into_iter().any(|sign| text.starts_with(sign));
    is_comment.then(|| text.find('\n').unwrap_or(text.len()))
}
