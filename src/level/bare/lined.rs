//! Runs of rows in plain text: a row a line, as in a judge's input, a table or a drawing.

use std::ops::Range;

use super::{
    MOST_RUNS, Run, cells,
    lines::{self, Kind, Line},
    two_boards,
};
use crate::{
    level::{
        error::Fault,
        glyphs::{Glyph, cut_short},
    },
    puzzle::MAX_SIDE,
};

/// The runs outside the spans that are already `taken`.
pub(super) fn find(source: &str, taken: &[Range<usize>]) -> Result<Vec<Run>, Fault> {
    let lines = lines::sorted(source, taken)?;
    let mut runs: Vec<Run> = Vec::new();
    let mut at = 0;
    for block in lines.chunk_by(|one, other| one.kind == other.kind) {
        let (before, after) = (&lines[..at], &lines[at + block.len()..]);
        at += block.len();
        if block[0].kind != Kind::Row {
            continue;
        }
        let mut rows: Vec<Range<usize>> = block.iter().map(|line| line.span.clone()).collect();
        // A line of nothing but `#` is a banner in some program.
        if rows.iter().all(|row| source[row.clone()].trim().bytes().all(|it| it == b'#')) {
            continue;
        }
        let width = cells::count(source, rows[rows.len() / 2].clone());
        let hides_row = |line: &&Line| line.kind == Kind::Text && hides_row(source, line, width);
        rows.splice(0..0, before.last().filter(hides_row).map(|line| line.span.clone()));
        rows.extend(after.first().filter(hides_row).map(|line| line.span.clone()));
        // The size may stand a blank line above the rows.
        if let [.., size, Line { kind: Kind::Blank, .. }] = before
            && runs.last().is_some_and(|run| run.rows == [size.span.clone()])
            && size_numbers(source, size.span.clone()).is_some()
        {
            runs.pop();
            rows.insert(0, size.span.clone());
        }
        if runs.len() == MOST_RUNS {
            return Err(two_boards(runs[1].span.clone()));
        }
        runs.push(run_of(source, rows));
    }
    Ok(runs)
}

/// Whether a line of text beside a board of this `width` may be a damaged row, or hold a row.
fn hides_row(source: &str, line: &Line, width: usize) -> bool {
    let is_tile = |it: char| Glyph::of(it).is_some();
    let text = &source[line.span.clone()];
    let mut stretches = text.split(|it| !is_tile(it) && !cells::is_padding(it));
    let same_shape = cells::count(source, line.span.clone()) == width
        && cells::split(source, line.span.clone())
            .any(|(cell, _)| matches!(cell, "." | "#" | "0" | "1"));
    same_shape
        || width >= 3
            && stretches.any(|stretch| stretch.chars().filter(|&it| is_tile(it)).count() >= width)
}

/// Sets aside what judges and spreadsheets put round the rows.
fn run_of(source: &str, mut rows: Vec<Range<usize>>) -> Run {
    let span = cells::trim(source, rows[0].start..rows[rows.len() - 1].end);
    let width = |row: &Range<usize>| cells::count(source, row.clone());
    let is_tiles = |row: &Range<usize>| {
        cells::split(source, row.clone()).all(|(cell, _)| Glyph::of_word(cell).is_some())
    };
    let field_count = |row: &Range<usize>| cells::fields(source, row.clone()).take(3).count();

    let mut size_line = None;
    if let [first, second, ..] = &rows[..] {
        let fits_below = is_tiles(first)
            && width(first) == width(second)
            && field_count(first) == field_count(second);
        if size_numbers(source, first.clone()).is_some() && !fits_below {
            size_line = Some(cells::trim(source, rows.remove(0)));
        } else if counts_up(cells::fields(source, first.clone()).map(|(field, _)| field)) {
            rows.remove(0);
        }
    }
    // The expected answer, under a judge's input.
    if let [.., above, last] = &rows[..]
        && size_numbers(source, last.clone()).is_some_and(|numbers| numbers.len() == 1)
        && (!is_tiles(last) && width(last) != width(above)
            || size_line.is_some() && rows.len() == width(above) + 1 && width(last) < width(above))
    {
        rows.pop();
    }
    let numbered = counts_up(
        rows.iter()
            .map(|row| cells::fields(source, row.clone()).next().map_or("", |(field, _)| field)),
    );
    let fault = doubt(source, &rows, size_line.is_some());
    let rows = rows.into_iter().map(|row| cells::trim(source, row)).collect();
    Run { span, rows, fault, size_line, numbered, is_enclosed: false }
}

/// Why rows that each look sound may still not be the board that was meant.
fn doubt(source: &str, rows: &[Range<usize>], is_sized: bool) -> Option<Fault> {
    let empty_cells_before = |row: &Range<usize>| {
        source[row.start..cells::trim(source, row.clone()).start].matches([',', ';']).count()
    };
    if let Some(row) =
        rows.iter().find(|row| empty_cells_before(row) != empty_cells_before(&rows[0]))
    {
        return Some(
            Fault::at(row.clone(), "this row starts in another column than the first")
                .help("fill every cell"),
        );
    }
    let width = cells::count(source, rows[0].clone());
    let text = |row: &Range<usize>| source[row.clone()].trim();
    if let Some(row) = rows
        .iter()
        .find(|row| text(row) == "…" || text(row) == "..." && text(&rows[0]).contains(['0', '1']))
    {
        return Some(cut_short(row.clone()));
    }
    let has_square_count = width >= 9 && width.isqrt().pow(2) == width;
    (rows.len() == 1 && !is_sized && has_square_count && !text(&rows[0]).contains(['R', 'r'])).then(
        || {
            Fault::at(
                rows[0].clone(),
                "this could be one row, or a square board that lost its line breaks",
            )
            .help("put each row on a line of its own, or in brackets")
        },
    )
}

/// Whether these are labels: 0, 1, 2, … or 1, 2, 3, …
fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let numbers: Option<Vec<usize>> =
        labels.take(MAX_SIDE as usize + 1).map(|label| label.parse().ok()).collect();
    numbers.is_some_and(|numbers| {
        numbers.len() >= 3
            && numbers[0] <= 1
            && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    })
}

/// The one or two numbers of a line that could give a board's size.
fn size_numbers(source: &str, line: Range<usize>) -> Option<Vec<usize>> {
    let number =
        |field: &str| field.parse().ok().filter(|_| !field.starts_with('0') && field.len() <= 4);
    let numbers: Vec<usize> = cells::fields(source, line)
        .take(3)
        .map(|(field, _)| number(field))
        .collect::<Option<_>>()?;
    matches!(numbers.len(), 1 | 2).then_some(numbers)
}

pub(super) fn check_size(
    source: &str,
    line: Range<usize>,
    (width, height): (usize, usize),
) -> Result<(), Fault> {
    match size_numbers(source, line.clone()).as_deref() {
        Some(&[side]) if (side, side) == (width, height) => Ok(()),
        Some(&[one, other])
            if (one, other) == (width, height) || (other, one) == (width, height) =>
        {
            Ok(())
        }
        _ => {
            let cause = format!(
                "the first line says {}, the board is {width}×{height}",
                &source[line.clone()]
            );
            Err(Fault::at(line, cause)
                .help("a row may be missing; if not, mend or remove this line"))
        }
    }
}
