//! Sets aside what people, judges and spreadsheets put round rows: a frame, a size, an answer, and the
//! numbers of a table.

use super::shape::is_rule;
use crate::level::{
    bare::{Candidate, cells},
    error::SpanError,
    glyphs::{cut_short, not_a_tile},
    source::{Source, static_regex},
};

/// Makes a candidate of `lines`. `title` is the line above them.
pub(super) fn candidate_without_labels<'a>(
    source: Source<'a>,
    title: &str,
    lines: &[&'a str],
) -> Candidate<'a> {
    let mut rows = without_frame(title, lines);
    let text = source.join(rows[0], rows[rows.len() - 1]).trim();
    let mut header = title;
    let mut size_line = None;
    if let [first, rest @ ..] = rows
        && !rest.is_empty()
    {
        if is_header(first, rest) {
            header = first;
            rows = rest;
        } else if is_size(first, rest[0]) {
            size_line = Some(cells::trim(first));
            rows = rest;
        }
    }
    if ends_in_answer(rows, size_line.is_some()) {
        rows = &rows[..rows.len() - 1];
    }
    let is_numbered = has_corner(header, rows) || counts_up(&first_column(rows), 3);
    let error = find_ambiguity(source, rows, size_line.is_some());
    Candidate { text, rows: rows.into(), size_line, is_numbered, error, ..Candidate::default() }
}

/// Whether `line` gives the size of the rows that begin with `row`, or numbers their columns.
pub(super) fn is_label(line: &str, row: &str) -> bool {
    is_size(line, row) || is_header(line, &[row])
}

/// `lines` without a rule or a fence that has a twin at the other end, or that underlines `title`.
fn without_frame<'a, 'b>(title: &str, lines: &'b [&'a str]) -> &'b [&'a str] {
    let [first, inside @ .., last] = lines else { return lines };
    let is_underline = is_rule(first) && title.contains(char::is_alphabetic);
    let is_doors =
        first.contains('=') && !is_underline && inside.iter().any(|row| cells::has_robot(row));
    let has_twin =
        is_rule(first) && is_rule(last) && !is_doors || [first.trim(), last.trim()] == ["~~~"; 2];
    if has_twin && !inside.is_empty() {
        inside
    } else if is_underline {
        &lines[1..]
    } else {
        lines
    }
}

/// Whether `line` is one or two numbers that cannot be a row like `row`.
fn is_size(line: &str, row: &str) -> bool {
    let (fields, cells) = (cells::fields(line), cells::split(line));
    // `2010` over `0000` is a damaged row, and `1 1` over `0 0` is a valid one.
    let has_same_width = cells.len() == cells::split(row).len();
    let is_tiles =
        cells.iter().all(|cell| cells::is_tile(cell)) && fields.len() == cells::fields(row).len();
    let is_packed = fields.len() == 1 && cells.len() > 1;
    let could_be_row = has_same_width && (is_tiles || is_packed);
    let is_counts = fields.iter().all(|field| parse_count(field).is_some());
    matches!(fields.len(), 1 | 2) && is_counts && !could_be_row
}

/// Whether the last of `rows` is the expected answer, as under a judge's input.
fn ends_in_answer(rows: &[&str], has_size: bool) -> bool {
    let [.., above, last] = rows else { return false };
    let Some(answer) = parse_count(cells::trim(last)) else { return false };
    let (width, digits) = (cells::split(above).len(), cells::split(last));
    // Under packed digits, it may be a row that has lost one.
    let is_plausible =
        answer < 2 * rows.len() * width && last.trim_end().len() != above.trim_end().len();
    let is_no_row = digits.len() != width && !digits.iter().all(|digit| cells::is_tile(digit));
    let is_past_square = has_size && rows.len() == width + 1 && digits.len() < width;
    (cells::fields(above).len() > 1 || is_plausible) && (is_no_row || is_past_square)
}

fn parse_count(text: &str) -> Option<usize> {
    text.parse().ok().filter(|_| text.len() <= 4 && !text.starts_with('0'))
}

/// Whether `line` numbers the columns of `rows`. Fewer than three numbers could be cells, but for a corner.
fn is_header(line: &str, rows: &[&str]) -> bool {
    counts_up(&cells::fields(line), if has_corner(line, rows) { 1 } else { 3 })
}

/// Whether `header` has an empty corner, over a column that numbers `rows`.
fn has_corner(header: &str, rows: &[&str]) -> bool {
    let is_foreign = |sign: char| ",;|".contains(sign) && !rows[0].contains(sign);
    let is_indented = indentation(header).len() > indentation(rows[0]).len()
        && !indentation(header).contains(is_foreign);
    is_indented
        && cells::fields(header).len() + 1 == cells::fields(rows[0]).len()
        && counts_up(&first_column(rows), 1)
}

/// The padding that `line` begins with.
fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches(cells::is_padding).len()]
}

fn first_column<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    rows.iter().map(|row| cells::fields(row).first().copied().unwrap_or_default()).collect()
}

/// Whether `labels` are 0, 1, 2, … or 1, 2, 3, …, and at least `min_count` of them.
fn counts_up(labels: &[&str], min_count: usize) -> bool {
    // A spreadsheet may write `2.0`. Packed tiles, such as `0010` or `.1`, are no number.
    let is_label = |label: &str, number: u32| {
        label.parse() == Ok(f64::from(number)) && !static_regex!(r"^(0[0-9]|\.)").is_match(label)
    };
    let counts_from =
        |first: u32| labels.iter().zip(first..).all(|(label, number)| is_label(label, number));
    labels.len() >= min_count && (counts_from(0) || counts_from(1))
}

/// Why rows that each look valid may still not be the board that was meant.
fn find_ambiguity(source: Source, rows: &[&str], has_size: bool) -> Option<SpanError> {
    if let Some(cell) = first_empty_cell(source.join(rows[0], rows[rows.len() - 1]), rows) {
        return Some(not_a_tile("", source.span(cell)));
    }
    let is_digits = rows[0].contains(['0', '1']);
    if let Some(row) = rows.iter().find(|row| row.trim() == "…" || row.trim() == "..." && is_digits)
    {
        return Some(cut_short(source.span(row)));
    }
    let width = cells::split(rows[0]).len();
    let is_square_number = width >= 9 && width.isqrt().pow(2) == width;
    if rows.len() == 1 && is_square_number && !has_size && !cells::has_robot(rows[0]) {
        let error = source
            .error(rows[0], "this could be one row, or a square board that lost its line breaks");
        return Some(error.help("put each row on a line of its own, or in brackets"));
    }
    None
}

/// An empty cell that shortens no row of `table`: in a row that is all empty, or that begins in a later
/// column than another.
fn first_empty_cell<'a>(table: &'a str, rows: &[&'a str]) -> Option<&'a str> {
    // Elsewhere, a tab is only indentation.
    let has_tabs = rows.iter().any(|row| cells::trim(row).contains('\t'));
    let column = |row: &str| {
        indentation(row).matches(|sign| ",;".contains(sign) || has_tabs && sign == '\t').count()
    };
    let filled = || rows.iter().copied().filter(|row| !cells::trim(row).is_empty());
    let first_column = filled().map(column).min()?;
    let empty_row = static_regex!(r#"\n[ "]*[,;\t][,;\t "]*\n"#).find(table);
    empty_row.map(|row| &row.as_str()[1..1]).or(filled().find(|row| column(row) > first_column))
}
