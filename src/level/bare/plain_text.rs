//! Finds candidates for a bare board that has one row on each line, as in a table, a drawing, or the
//! input for an online judge.

use std::ops::Range;

use super::{
    BoardCandidate, cells,
    lines::{self, LineKind, SourceLine},
    neighbours::could_be_row,
    spreadsheet,
};
use crate::level::{
    error::SpanError,
    glyphs::{Glyph, cut_short},
};

/// The candidates outside the spans that are already `taken`.
pub(super) fn find(
    source: &str,
    mut taken: Vec<Range<usize>>,
) -> Result<Vec<BoardCandidate>, SpanError> {
    let mut candidates = spreadsheet::find_with_empty_cells(source);
    candidates.retain(|candidate| {
        !taken
            .iter()
            .any(|other| other.start < candidate.span.end && candidate.span.start < other.end)
    });
    taken.extend(candidates.iter().map(|candidate| candidate.span.clone()));
    let lines = lines::classify_all(source, taken)?;
    let mut at = 0;
    while let Some(skipped) = lines[at..].iter().position(|line| line.kind == LineKind::Row) {
        let free = at;
        let (start, end) = block_bounds(source, &lines[free..], skipped);
        let (before, block) = (&lines[..free + start], &lines[free + start..free + end]);
        at = free + end;
        let mut rows: Vec<Range<usize>> = block.iter().map(|line| line.span.clone()).collect();
        // A line of nothing but `#` is a banner in some program.
        if block.iter().all(|line| line.kind != LineKind::Row || is_banner(source, line)) {
            continue;
        }
        // The size, or the numbers of the columns, may stand a blank line above the rows.
        if let [.., size, SourceLine { kind: LineKind::Blank, .. }] = before
            && candidates
                .last()
                .is_some_and(|candidate| candidate.rows == [cells::trim(source, size.span.clone())])
            && (size_numbers(source, size.span.clone()).is_some()
                || spreadsheet::is_header(source, &size.span, &rows))
        {
            candidates.pop();
            rows.insert(0, size.span.clone());
        }
        let above = before.last().filter(|line| line.kind == LineKind::Text);
        candidates.push(candidate_from_rows(source, above.map(|line| line.span.clone()), rows));
    }
    Ok(candidates)
}

fn is_banner(source: &str, line: &SourceLine) -> bool {
    source[line.span.clone()].trim().bytes().all(|it| it == b'#')
}

/// The first of the lines that belong with row `first`, and the one after their last.
fn block_bounds(source: &str, lines: &[SourceLine], first: usize) -> (usize, usize) {
    let row_count = lines[first..].iter().take_while(|line| line.kind == LineKind::Row).count();
    let model = &lines[first + row_count / 2].span;
    // Held against one stray `0` or `...`, half of any program would do.
    let is_model = cells::count(source, model.clone()) > 1
        && (row_count > 1
            || cells::split(source, model.clone())
                .all(|cell| Glyph::from_cell_text(cell.text).is_some()));
    let belongs = |line: &&SourceLine| match line.kind {
        LineKind::Text => is_model && could_be_row(source, line.span.clone(), model.clone()),
        kind => kind == LineKind::Row,
    };
    (
        first - lines[..first].iter().rev().take_while(belongs).count(),
        first + lines[first..].iter().take_while(belongs).count(),
    )
}

/// Sets aside what judges and spreadsheets put round the rows. `header` is the text above them.
fn candidate_from_rows(
    source: &str,
    mut header: Option<Range<usize>>,
    mut rows: Vec<Range<usize>>,
) -> BoardCandidate {
    let span = cells::trim(source, rows[0].start..rows[rows.len() - 1].end);
    let width = |row: &Range<usize>| cells::count(source, row.clone());
    let is_tiles = |row: &Range<usize>| {
        cells::split(source, row.clone()).all(|cell| Glyph::from_cell_text(cell.text).is_some())
    };
    let field_count = |row: &Range<usize>| cells::fields(source, row.clone()).take(3).count();

    // Such as `2010` over `0000`, which is no size that a board can have.
    let is_packed_like = |line: &Range<usize>, row: &Range<usize>| {
        field_count(line) == 1 && width(line) == width(row) && width(row) > 1
    };

    let mut size_line = None;
    if let [first, second, ..] = &rows[..] {
        let fits_below = is_tiles(first)
            && width(first) == width(second)
            && field_count(first) == field_count(second);
        if spreadsheet::is_header(source, first, &rows[1..]) {
            header = Some(rows.remove(0));
        } else if size_numbers(source, first.clone()).is_some()
            && !fits_below
            && !is_packed_like(first, second)
        {
            size_line = Some(cells::trim(source, rows.remove(0)));
        }
    }
    // The expected answer, under a judge's input. Under packed digits it may be a row with one lost.
    let could_be_answer = |answer: usize, [above, last]: [&Range<usize>; 2]| {
        let characters = |line: &Range<usize>| source[line.clone()].trim_end().chars().count();
        field_count(above) > 1
            || answer < 2 * rows.len() * width(above) && characters(last) != characters(above)
    };
    if let [.., above, last] = &rows[..]
        && size_numbers(source, last.clone())
            .is_some_and(|numbers| numbers.len() == 1 && could_be_answer(numbers[0], [above, last]))
        && (!is_tiles(last) && width(last) != width(above)
            || size_line.is_some() && rows.len() == width(above) + 1 && width(last) < width(above))
    {
        rows.pop();
    }
    let is_numbered = spreadsheet::is_numbered(source, header.as_ref(), &rows);
    let error = find_ambiguity(source, &rows, size_line.is_some());
    let rows = rows.into_iter().map(|row| cells::trim(source, row)).collect();
    BoardCandidate { span, rows, error, size_line, is_numbered, ..BoardCandidate::default() }
}

/// Why rows that each look valid may still not be the board that was meant.
fn find_ambiguity(source: &str, rows: &[Range<usize>], is_sized: bool) -> Option<SpanError> {
    let empty_cells_before = |row: &Range<usize>| {
        source[row.start..cells::trim(source, row.clone()).start].matches([',', ';']).count()
    };
    if let Some(row) =
        rows.iter().find(|row| empty_cells_before(row) != empty_cells_before(&rows[0]))
    {
        return Some(
            SpanError::at(row.clone(), "this row starts in another column than the first")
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
            SpanError::at(
                rows[0].clone(),
                "this could be one row, or a square board that lost its line breaks",
            )
            .help("put each row on a line of its own, or in brackets")
        },
    )
}

/// The one or two numbers of a line that could give a board's size.
fn size_numbers(source: &str, line: Range<usize>) -> Option<Vec<usize>> {
    let number =
        |field: &str| field.parse().ok().filter(|_| !field.starts_with('0') && field.len() <= 4);
    let numbers: Vec<usize> = cells::fields(source, line)
        .take(3)
        .map(|field| number(field.text))
        .collect::<Option<_>>()?;
    matches!(numbers.len(), 1 | 2).then_some(numbers)
}

/// Checks that the size which `line` gives is that of the board.
pub(super) fn check_size(
    source: &str,
    line: Range<usize>,
    width: usize,
    height: usize,
) -> Result<(), SpanError> {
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
            Err(SpanError::at(line, cause)
                .help("a row may be missing; if not, mend or remove this line"))
        }
    }
}
