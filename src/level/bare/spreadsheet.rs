//! Recognises what a spreadsheet adds to a bare board: empty cells, and the numbers of its rows and
//! columns.

use std::ops::Range;

use super::{BoardCandidate, cells};
use crate::{
    level::glyphs::{Glyph, not_a_tile},
    puzzle::MAX_SIDE,
};

/// Each table of tiles that has an empty cell within its filled rows and columns.
pub(super) fn find_with_empty_cells(source: &str) -> Vec<BoardCandidate> {
    let (mut candidates, mut table, mut start) = (Vec::new(), Vec::<Range<usize>>::new(), 0);
    let mut last_shape = None;
    for line in source.split('\n').chain([""]) {
        let shape = separator_and_width(line);
        if shape != last_shape || table.len() > 2 * MAX_SIDE as usize {
            candidates.extend(
                last_shape
                    .and_then(|(separator, _)| candidate_if_cell_empty(source, &table, separator)),
            );
            table.clear();
        }
        table.extend(shape.map(|_| start..start + line.len()));
        (start, last_shape) = (start + line.len() + 1, shape);
        if candidates.len() > 1 {
            break;
        }
    }
    candidates
}

/// The separator and the number of cells, of a line whose cells are all tiles or empty.
fn separator_and_width(line: &str) -> Option<(char, usize)> {
    let separator = [';', ',', '\t'].into_iter().find(|&it| line.contains(it))?;
    let mut cells = line.split(separator).map(|cell| cell.trim_matches(cells::is_padding));
    cells
        .try_fold(0, |count, cell| {
            (cell.is_empty() || Glyph::from_cell_text(cell).is_some()).then_some(count + 1)
        })
        .map(|count| (separator, count))
}

fn candidate_if_cell_empty(
    source: &str,
    lines: &[Range<usize>],
    separator: char,
) -> Option<BoardCandidate> {
    let cells_of = |line: &Range<usize>| {
        source[line.clone()].split(separator).scan(line.start, |at, cell| {
            *at += cell.len() + 1;
            Some((*at - cell.len() - 1, cell.trim_matches(cells::is_padding).is_empty()))
        })
    };
    let filled = |line: &Range<usize>| {
        cells_of(line).enumerate().filter(|(_, (_, is_empty))| !is_empty).map(|(column, _)| column)
    };
    let is_used = |line: &Range<usize>| filled(line).next().is_some();
    let lines = &lines[lines.iter().position(is_used)?..=lines.iter().rposition(is_used)?];
    let (left, right) =
        (lines.iter().flat_map(filled).min()?, lines.iter().flat_map(filled).max()?);
    let mut within = lines.iter().flat_map(|line| cells_of(line).take(right + 1).skip(left));
    let (at, _) =
        within.find(|&(_, is_empty)| is_empty).filter(|_| lines.len() > 1 && left < right)?;
    let rows: Vec<Range<usize>> = lines.to_vec();
    let is_corner = is_header(source, &rows[0], &rows[1..]) && at < rows[0].end;
    let span = rows[0].start..rows[rows.len() - 1].end;
    (!is_corner).then(|| BoardCandidate {
        span,
        rows,
        error: Some(not_a_tile("", at..at)),
        ..BoardCandidate::default()
    })
}

/// Whether these are 0, 1, 2, … or 1, 2, 3, …, and at least `min_count` of them.
fn counts_up<'a>(labels: impl Iterator<Item = &'a str>, min_count: usize) -> bool {
    let numbers: Option<Vec<f64>> = labels
        .take(MAX_SIDE as usize + 1)
        .map(|label| is_number(label).then(|| label.parse().ok())?)
        .collect();
    numbers.is_some_and(|numbers| {
        numbers.len() >= min_count
            && matches!(numbers[0], 0.0 | 1.0)
            && numbers.windows(2).all(|pair| pair[0] + 1.0 == pair[1])
    })
}

/// A spreadsheet may write a label as `2.0`. Packed tiles such as `0010` or `.1` are none.
fn is_number(label: &str) -> bool {
    !matches!(label.as_bytes(), [b'0', b'0'..=b'9', ..] | [b'.', ..])
}

fn fields<'a>(source: &'a str, line: &Range<usize>) -> impl Iterator<Item = &'a str> + use<'a> {
    cells::fields(source, line.clone()).map(|field| field.text)
}

/// Whether `line` has an empty corner, over a column that numbers `rows`.
fn has_corner(source: &str, line: &Range<usize>, rows: &[Range<usize>]) -> bool {
    let lead = |line: &Range<usize>| cells::trim(source, line.clone()).start - line.start;
    rows.first().is_some_and(|row| {
        let is_foreign = |sign: char| ",;|".contains(sign) && !source[row.clone()].contains(sign);
        lead(line) > lead(row)
            && !source[line.start..][..lead(line)].contains(is_foreign)
            && fields(source, line).count() + 1 == fields(source, row).count()
    }) && counts_up(rows.iter().map(|row| fields(source, row).next().unwrap_or_default()), 1)
}

/// Whether `line` numbers the columns of `rows`. Fewer than three numbers could be cells, but for a corner.
pub(super) fn is_header(source: &str, line: &Range<usize>, rows: &[Range<usize>]) -> bool {
    counts_up(fields(source, line), if has_corner(source, line, rows) { 1 } else { 3 })
}

/// Whether each of `rows`, which stand under `header`, begins with its number.
pub(super) fn is_numbered(
    source: &str,
    header: Option<&Range<usize>>,
    rows: &[Range<usize>],
) -> bool {
    header.is_some_and(|line| has_corner(source, line, rows))
        || counts_up(rows.iter().map(|row| fields(source, row).next().unwrap_or_default()), 3)
}
