//! Finding a bare board in whatever was pasted with it.
//!
//! A board is a run of rows, and text has two ways of ending a row: a bracket or quote
//! ([`bracketed`]) and the end of a line ([`lined`]). Each of the two reports every run that could
//! be a board, sound or damaged, and knows no programming language. Exactly one run must remain;
//! it is then read strictly, so that a damaged row is an error and is never skipped.

mod bracketed;
mod cells;
mod lined;
mod lines;
mod pieces;

use std::ops::Range;

use super::{Reading, Words, error::Fault, glyphs::Rows};

/// Past this many runs the text is not one board with some code round it.
const MOST_RUNS: usize = 64;

/// Rows that stand together.
#[derive(Default)]
struct Run {
    span: Range<usize>,
    /// The cells of each row, without brackets, quotes or remarks.
    rows: Vec<Range<usize>>,
    /// What is wrong with it, if it turns out to be the board.
    fault: Option<Fault>,
    /// A line before the rows that gives their size, as a judge's input has.
    size_line: Option<Range<usize>>,
    /// Whether each row starts with its number, as a spreadsheet's rows may.
    numbered: bool,
    /// Whether brackets vouch that no more rows belong to it.
    is_enclosed: bool,
}

impl Run {
    fn width(&self, source: &str) -> usize {
        self.rows.first().map_or(0, |row| cells::count(source, row.clone()))
    }

    /// Whether it is more like a board than like a list of directions, a size or an answer.
    fn is_convincing(&self, source: &str) -> bool {
        let mut sample = self.rows.iter().take(8).cloned();
        let is_board_like = |row: &Range<usize>| {
            cells::count(source, row.clone()) >= 3 && cells::is_row_like(source, row.clone())
        };
        self.rows.len() >= 2
            && sample.clone().any(|row| is_board_like(&row))
            && !sample.any(|row| source[row].contains("-1"))
    }

    fn has_robot(&self, source: &str) -> bool {
        self.rows.iter().any(|row| {
            cells::split(source, row.clone())
                .take(1 << 11)
                .any(|(cell, _)| cell.eq_ignore_ascii_case("r"))
        })
    }

    /// Cells are told apart in `source`, and then read from `original`, where pieces may stand.
    fn read(self, source: &str, original: &str) -> Result<Reading, Fault> {
        let piece_help = (!self.has_robot(source)).then_some("mark the robot with `RR` too");
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let mut rows = Rows::default();
        rows.piece_help = piece_help;
        for row in &self.rows {
            let cells = cells::split(source, row.clone()).skip(self.numbered.into());
            rows.push(row.clone(), cells.map(|(_, place)| (&original[place.clone()], place)))?;
        }
        if let Some(size_line) = self.size_line {
            lined::check_size(source, size_line, rows.size())?;
        }
        rows.finish(self.span, Words::default())
    }
}

pub(super) fn read(source: &str) -> Result<Reading, Fault> {
    if let Some(plain) = pieces::as_floor(source)
        && let Ok(run) = find(&plain)
        && run.has_robot(&plain)
    {
        return run.read(&plain, source);
    }
    find(source)?.read(source, source)
}

/// The one run that is the board.
fn find(source: &str) -> Result<Run, Fault> {
    let bracketed::Found { mut runs, loose } = bracketed::find(source)?;
    let taken: Vec<Range<usize>> = runs.iter().chain(&loose).map(|run| run.span.clone()).collect();
    runs.extend(lined::find(source, &taken)?);
    if let Some(loose) = loose
        && (loose.is_convincing(source) && !runs.iter().any(|run| run.is_convincing(source))
            || runs.is_empty())
    {
        runs.push(loose);
    }
    runs.sort_by_key(|run| run.span.start);

    // Beside a convincing run, a slight one counts only if it could be a part torn off it.
    if let Some(width) =
        runs.iter().find(|run| run.is_convincing(source)).map(|run| run.width(source))
    {
        runs.retain(|run| {
            run.is_convincing(source) || !run.is_enclosed && run.width(source) == width
        });
    }
    let mut runs = runs.into_iter();
    match (runs.next(), runs.next()) {
        (Some(run), None) => Ok(run),
        (Some(Run { fault: Some(fault), .. }), Some(_)) => Err(fault),
        (_, Some(second)) => Err(two_boards(second.span)),
        (None, _) => Err(Fault::at(
            source.len() - source.trim_start().len()..source.len(),
            "there is no board here",
        )
        .help("a board is rows of `0` and `1` or of `.` and `#`, a `Level(…)`, or a share code")),
    }
}

fn two_boards(second: Range<usize>) -> Fault {
    Fault::at(second, "there are two boards here").help("keep one, with nothing between its rows")
}
