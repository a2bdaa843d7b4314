//! Finds candidates for a bare board in source code. Each row is in brackets or quotes, and the rows
//! usually stand side by side in one more bracket, as in `[[0, 0], [0, 1]]`.

use std::ops::Range;

use super::{BoardCandidate, Enclosure, cells};
use crate::{
    level::{error::SpanError, glyphs::cut_short, limits::board_too_large},
    puzzle::MAX_SIDE,
};

const MAX_DEPTH: usize = 64;
/// Four times the cells of the largest board: past it, looking on would only waste time.
const MAX_ITEMS: usize = 1 << 22;
/// Far more brackets than the largest board has, with any program round it.
const MAX_BRACKETS: usize = 1 << 16;

/// What stands between brackets or quotes, after the first of those.
type BracketedText = (u8, Range<usize>);

/// An open bracket, and what has been seen directly inside it.
#[derive(Default)]
struct BracketGroup {
    start: usize,
    rows: Vec<Range<usize>>,
    /// What stands in brackets or quotes as a row does, and has too few tiles to be known for one.
    suspects: Vec<BracketedText>,
    /// The bracket or quote that its rows begin with.
    row_opener: u8,
    has_brackets: bool,
    /// Whether it holds statements, as a function's body or a loop's head does.
    is_code: bool,
    /// The first thing that has no place between rows.
    first_non_row: Option<Range<usize>>,
    /// What stands since the last comma, while none of it is a row.
    rowless: Option<Range<usize>>,
    item_has_row: bool,
    has_commas: bool,
    is_checked_for_row: bool,
}

impl BracketGroup {
    fn add_row(&mut self, (sign, row): BracketedText) -> Result<(), SpanError> {
        if self.rows.len() == MAX_SIDE as usize {
            return Err(board_too_large(row));
        }
        self.rows.push(row);
        self.row_opener = sign;
        (self.rowless, self.item_has_row) = (None, true);
        Ok(())
    }

    /// Names and such may stand round a row, as in `new int[] {…}`, but not in place of one.
    fn add_other(&mut self, span: Range<usize>) {
        if !self.item_has_row {
            self.rowless.get_or_insert(span);
        }
    }

    fn add_suspect(&mut self, whole: Range<usize>, item: BracketedText) {
        if self.suspects.len() < MAX_SIDE as usize {
            self.suspects.push(item);
        }
        self.add_other(whole);
    }

    /// The first that has as many cells as the rows, or that no comma sets apart from one.
    fn damaged_row(&self, source: &str) -> Option<Range<usize>> {
        let row = self.rows.first()?;
        let width = cells::count(source, row.clone());
        let fits = |(sign, inside): &&BracketedText| {
            let is_key = source[inside.end..]
                .trim_start_matches(cells::QUOTES)
                .trim_start()
                .starts_with(':');
            let is_unparted = !self.has_commas && *sign == b'[' && inside.len() >= row.len();
            *sign == self.row_opener
                && !is_key
                && (is_unparted || cells::count(source, inside.clone()) == width)
        };
        self.suspects.iter().find(fits).map(|(_, inside)| inside.clone())
    }

    fn end_item(&mut self) {
        self.first_non_row = self.first_non_row.take().or(self.rowless.take());
        self.item_has_row = false;
    }

    fn into_run(mut self, source: &str, end: usize) -> BoardCandidate {
        self.end_item();
        if let Some(row) = self.damaged_row(source) {
            // Reading it names the stray.
            self.rows.insert(self.rows.partition_point(|other| other.start < row.start), row);
            self.first_non_row = None;
        }
        let error = self.first_non_row.map(|span| match &source[span.clone()] {
            "..." | "…" => cut_short(span),
            _ => SpanError::at(span, "this stands among the rows of the board, and is not a row")
                .help("write out every row, each in its own brackets"),
        });
        BoardCandidate {
            span: self.start..end,
            rows: self.rows,
            error,
            enclosure: Enclosure::OuterBrackets,
            ..BoardCandidate::default()
        }
    }
}

struct BracketScanner<'a> {
    source: &'a str,
    outside: BracketGroup,
    open: Vec<BracketGroup>,
    candidates: Vec<BoardCandidate>,
    /// Lone lists that may each hold a whole board.
    flat: Vec<BoardCandidate>,
    brackets: usize,
}

/// Finds the candidates whose rows are in brackets or quotes.
pub(super) fn find(source: &str) -> Result<Vec<BoardCandidate>, SpanError> {
    let mut scanner = BracketScanner {
        source,
        outside: BracketGroup::default(),
        open: Vec::new(),
        candidates: Vec::new(),
        flat: Vec::new(),
        brackets: 0,
    };
    let Some(first_bracket) = source.find(['[', '{', '(']) else {
        return Ok(Vec::new());
    };
    let mut at = source[..first_bracket].rfind('\n').unwrap_or(0);
    for _ in 0..MAX_ITEMS {
        let rest = source[at..].trim_start();
        if rest.is_empty() {
            return Ok(scanner.finish());
        }
        at = scanner.scan_item(source.len() - rest.len())?;
    }
    Err(board_too_large(at..at))
}

impl BracketScanner<'_> {
    fn innermost(&mut self) -> &mut BracketGroup {
        self.open.last_mut().unwrap_or(&mut self.outside)
    }

    /// Scans the item that starts at `at`, and returns its end.
    fn scan_item(&mut self, at: usize) -> Result<usize, SpanError> {
        let rest = &self.source[at..];
        if rest.starts_with(['#', '/', '-'])
            && let Some(end) = self.end_of_row(at)
        {
            return Ok(end);
        }
        // As in `[#12]`, `page#part` and `https://`.
        let is_in_word = || {
            self.source[..at].ends_with(|it: char| it.is_alphabetic() || "[(:".contains(it))
                && rest.trim_start_matches(['#', '/']).starts_with(char::is_alphanumeric)
        };
        if let Some(length) = comment_length(rest).filter(|_| !is_in_word()) {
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
                return Err(SpanError::at(span, "the brackets are nested too deep for a board"));
            }
            b'[' | b'{' | b'(' => {
                self.brackets += 1;
                if self.brackets > MAX_BRACKETS {
                    return Err(board_too_large(span));
                }
                self.innermost().has_brackets = true;
                self.open.push(BracketGroup { start: at, ..BracketGroup::default() });
            }
            b']' | b'}' | b')' => self.close(span.clone())?,
            b';' if self
                .open
                .last()
                .is_some_and(|group| !self.source[group.start..].starts_with('[')) =>
            {
                self.innermost().is_code = true
            }
            b',' | b';' => {
                self.innermost().has_commas = true;
                self.innermost().end_item();
            }
            _ if let Some(quoted) = self.quoted(at) => {
                let text = cells::trim(self.source, quoted.clone());
                if self.source[text.clone()].chars().nth(1).is_some()
                    && cells::is_row_like(self.source, text.clone())
                    && !self.open.is_empty()
                {
                    self.innermost().add_row((b'"', text))?;
                } else {
                    self.innermost().add_suspect(quoted.clone(), (b'"', text));
                }
                return Ok(quoted.end);
            }
            // Numbers and arithmetic between rows would change the board: `[[0] * 5] * 5`.
            b'0'..=b'9' | b'*' | b'+' => {
                self.innermost().first_non_row.get_or_insert(span.clone());
            }
            _ if matches!(&self.source[span.clone()], "..." | "…" | "for") => {
                self.innermost().first_non_row.get_or_insert(span.clone());
            }
            _ => self.innermost().add_other(span.clone()),
        }
        Ok(span.end)
    }

    /// The closing bracket, if `at` lies between two on one line that hold nothing longer than cells.
    /// A `#` there is a wall, and begins no comment.
    fn end_of_row(&mut self, at: usize) -> Option<usize> {
        let group =
            self.open.last_mut().filter(|group| !group.has_brackets && group.rows.is_empty())?;
        // Once is enough for each pair of brackets.
        (!std::mem::replace(&mut group.is_checked_for_row, true)).then_some(())?;
        let start = group.start + 1;
        let end = start + self.source[start..].find(['[', ']', '{', '}', '(', ')', '\n'])?;
        let mut cells = self.source[start..end].split(cells::is_padding);
        let is_closed = end > at && self.source[end..].starts_with([']', '}', ')']);
        (is_closed && cells.all(|cell| cell.chars().nth(2).is_none())).then_some(end)
    }

    /// The quoted text at `at`, unless it holds brackets: those are looked into like any others.
    fn quoted(&self, at: usize) -> Option<Range<usize>> {
        let body = self.source[at..].strip_prefix(cells::QUOTES)?;
        let ends =
            |text: &str| text.find(|it| cells::QUOTES.contains(&it) || "[]{}()\n".contains(it));
        let mut end = ends(body)?;
        // One bracket alone in a word is a stray in a packed row.
        if body[end..].starts_with(['[', ']', '{', '}', '(', ')']) {
            end += 1 + ends(&body[end + 1..])?;
            (end > 2 && !body[..end].contains(cells::is_padding)).then_some(())?;
        }
        let after = body[end..].strip_prefix(cells::QUOTES)?;
        Some(at..self.source.len() - after.len())
    }

    fn close(&mut self, bracket: Range<usize>) -> Result<(), SpanError> {
        let source = self.source;
        let Some(group) = self.open.pop() else {
            let before = source[..bracket.start].trim_end_matches(cells::is_padding);
            return match self.outside.rows.last() {
                Some(row) if row.end + 1 >= before.len() => {
                    Err(SpanError::at(bracket, "this bracket closes nothing")
                        .help("the start of the board is missing, or one of its brackets"))
                }
                _ => Ok(()),
            };
        };
        let (whole, inside) = (group.start..bracket.end, group.start + 1..bracket.start);
        let sign = source.as_bytes()[group.start];
        let matches =
            matches!((sign, &source[bracket.clone()]), (b'[', "]") | (b'{', "}") | (b'(', ")"));
        // One quoted row in round brackets is an argument, as in `list("..#")`.
        let wraps_row = group.rows.len() == 1
            && &source[bracket.clone()] == ")"
            && group.first_non_row.is_none()
            && group.damaged_row(source).is_none();
        if !matches && sign == b'[' && group.rows.is_empty() {
            self.innermost().first_non_row.get_or_insert(bracket.clone());
        }
        if group.is_code {
            self.innermost().add_other(whole);
        } else if wraps_row {
            self.innermost().add_row((group.row_opener, group.rows[0].clone()))?;
        } else if !group.rows.is_empty() {
            let mut candidate = group.into_run(source, bracket.end);
            let after = source[bracket.end..].trim_start_matches(' ');
            if !matches {
                candidate.error = Some(cut_short(bracket));
            } else if after.starts_with(['*', '+'])
                && !after.starts_with("*/")
                && after[1..].trim_start().starts_with(|it: char| it.is_alphanumeric() || it == '[')
            {
                let at = source.len() - after.len();
                candidate.error = Some(
                    SpanError::at(at..at + 1, "the board is computed here")
                        .help("write out every row"),
                );
            }
            self.innermost().add_other(whole);
            self.candidates.push(candidate);
        } else if !group.has_brackets && self.holds_cells(inside.clone()) {
            let row = without_comments(source, inside.clone());
            if source[inside.clone()].contains(';')
                || self.flat.is_empty() && cells::count(source, inside.clone()) >= 3
            {
                let candidate = flat_list(source, whole, inside);
                let next =
                    source[bracket.end..].chars().take(1 << 12).find(|it| "[]\n".contains(*it));
                let is_torn = !matches || next == Some(']') && self.open.is_empty();
                self.flat.push(BoardCandidate {
                    error: candidate.error.or(is_torn.then(|| cut_short(bracket))),
                    ..candidate
                });
            }
            match self.open.last_mut() {
                Some(group) => group.add_row((sign, row))?,
                // Any number of calls may stand in a program.
                None => self.outside.rows.push(row),
            }
        } else if !group.has_brackets {
            self.innermost().add_suspect(whole, (sign, inside));
        } else if let [row] = &group.suspects[..]
            && source[whole.clone()].ends_with(')')
        {
            self.innermost().add_suspect(whole, row.clone());
        } else {
            self.innermost().add_other(whole);
        }
        Ok(())
    }

    /// One number in brackets is an index or a size, so a row has at least two cells.
    fn holds_cells(&self, inside: Range<usize>) -> bool {
        let inside = without_comments(self.source, inside);
        cells::fields(self.source, inside.clone()).nth(1).is_some()
            && (cells::is_row_like(self.source, inside.clone())
                || cells::is_numeric(self.source, inside.clone())
                || self.source[inside].contains(';'))
    }

    fn finish(mut self) -> Vec<BoardCandidate> {
        let source = self.source;
        let end = source.trim_end().len();
        // A list that is still open round a board is that board's own, and one of its rows is torn.
        for group in self
            .open
            .iter()
            .filter(|group| !group.is_code && source[group.start..].starts_with('['))
        {
            let is_first = |candidate: &BoardCandidate| {
                source[group.start + 1..candidate.span.start].trim_start().is_empty()
            };
            let inside = self
                .candidates
                .iter_mut()
                .chain(&mut self.flat)
                .filter(|candidate| candidate.span.start > group.start);
            for candidate in
                inside.filter(|candidate| !group.rows.is_empty() || is_first(candidate))
            {
                candidate.error.get_or_insert(
                    cut_short(end..end).help("a bracket is missing, or is one too many"),
                );
            }
        }
        for group in self.open.into_iter().filter(|group| !group.is_code && !group.rows.is_empty())
        {
            let error = Some(cut_short(end..end).help("its closing bracket is missing"));
            self.candidates.push(BoardCandidate { error, ..group.into_run(source, end) });
        }
        // Nothing vouches for loose rows, so each must be the next thing after the last.
        let is_next = |one: &Range<usize>, other: &Range<usize>| {
            source[one.end..other.start].lines().nth(2).is_none()
        };
        let lone = self.outside.rows.len() == 1;
        for rows in self.outside.rows.chunk_by(is_next).filter(|_| !lone) {
            let span = rows[0].start..rows[rows.len() - 1].end;
            let next = source[span.end..].lines().nth(1).unwrap_or_default();
            let error = next.trim_start().starts_with(['[', '{', '(']).then(|| cut_short(end..end));
            self.candidates.push(BoardCandidate {
                span,
                rows: rows.into(),
                error,
                enclosure: Enclosure::RowBrackets,
                ..BoardCandidate::default()
            });
        }
        let is_free = self.candidates.is_empty();
        self.candidates
            .extend(self.flat.into_iter().filter(|candidate| is_free || candidate.rows.len() > 1));
        self.candidates
    }
}

/// A list of cells with no brackets inside: a board if `;` ends its rows, else a guess.
fn flat_list(source: &str, whole: Range<usize>, inside: Range<usize>) -> BoardCandidate {
    let mut start = inside.start;
    let parts = source[inside].split(';').take(MAX_SIDE as usize + 2).map(|part| {
        start += part.len() + 1;
        start - part.len() - 1..start - 1
    });
    let rows = parts.filter(|row| !source[row.clone()].trim().is_empty());
    let rows: Vec<Range<usize>> = rows.map(|row| cells::trim(source, row)).collect();
    let error = (rows.len() < 2).then(|| {
        SpanError::at(whole.clone(), "this is one flat list, so where its rows end is not known")
            .help("put each row in brackets of its own")
    });
    let enclosure = if rows.len() > 1 { Enclosure::OuterBrackets } else { Enclosure::RowBrackets };
    BoardCandidate { span: whole, rows, error, enclosure, ..BoardCandidate::default() }
}

/// A row's inside without a comment before its first cell or after its last.
fn without_comments(source: &str, mut inside: Range<usize>) -> Range<usize> {
    inside = cells::trim(source, inside);
    if source[inside.clone()].split(cells::is_padding).all(|cell| cell.chars().nth(1).is_none())
        && !source[inside.clone()].contains('\n')
    {
        return inside;
    }
    if let Some(length) =
        comment_length(&source[inside.clone()]).filter(|&length| length < inside.len())
    {
        inside = cells::trim(source, inside.start + length..inside.end);
    }
    let last_line = source[inside.clone()].rfind('\n').map_or(inside.start, |at| inside.start + at);
    let comment = ["//", "/*", " # "]
        .into_iter()
        .filter_map(|sign| source[last_line..inside.end].find(sign))
        .min();
    cells::trim(source, inside.start..comment.map_or(inside.end, |at| last_line + at))
}

fn comment_length(text: &str) -> Option<usize> {
    if text.starts_with("/*") {
        return Some(text.find("*/").map_or(text.len(), |end| end + 2));
    }
    let is_comment = ["//", "#", "-- "].into_iter().any(|sign| text.starts_with(sign))
        && !text.starts_with("#,");
    is_comment.then(|| text.find('\n').unwrap_or(text.len()))
}
