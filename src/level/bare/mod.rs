//! Finding a bare board in whatever was pasted with it.
//!
//! 1. Find each **run** of rows. Text has two ways of ending a row: a bracket or a quote
//!    ([`bracketed`]), and the end of a line ([`lined`]). Neither knows a programming language.
//! 2. A line against a run that could be one of its rows belongs to it ([`neighbours`]).
//! 3. Keep the runs that are boards, sound or damaged ([`standing`]). If there is none, look in the
//!    [`comments`].
//! 4. Read them strictly. They must all be the same board.

mod bracketed;
mod cells;
mod comments;
mod lined;
mod lines;
mod neighbours;
mod pieces;
mod standing;
mod table;

use std::ops::Range;

use self::standing::Confidence;
use super::{
    Metadata, ParsedLevel,
    error::{NO_BOARD, SpanError},
    glyphs::Rows,
};
use crate::puzzle::Tile;

/// Past this many boards the text is not one with some code round it.
const MOST_BOARDS: usize = 64;

/// Rows that stand together.
#[derive(Default)]
struct Run {
    span: Range<usize>,
    /// The cells of each row, without brackets, quotes or remarks.
    rows: Vec<Range<usize>>,
    /// What is wrong with it, if it turns out to be the board.
    fault: Option<SpanError>,
    /// A line before the rows that gives their size, as a judge's input has.
    size_line: Option<Range<usize>>,
    /// Whether each row starts with its number, as a spreadsheet's rows may.
    numbered: bool,
    frame: Frame,
}

/// What holds a run's rows together.
#[derive(Clone, Copy, Default, PartialEq)]
enum Frame {
    #[default]
    Lines,
    /// Each row has brackets, and there are none round them all, as a loop prints them.
    Loose,
    /// Brackets vouch that no more rows belong to it.
    Enclosed,
}

impl Run {
    fn width(&self, source: &str) -> usize {
        self.rows.get(self.rows.len() / 2).map_or(0, |row| cells::count(source, row.clone()))
    }

    fn has_robot(&self, source: &str) -> bool {
        self.rows.iter().any(|row| {
            cells::split(source, row.clone())
                .take(1 << 11)
                .any(|(cell, _)| cell.eq_ignore_ascii_case("r"))
        })
    }

    /// Cells are told apart in `source`, and then read from `original`, where pieces may stand.
    fn read(&self, source: &str, original: &str) -> Result<ParsedLevel, SpanError> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let mut rows = Rows::default();
        rows.piece_help = (!self.has_robot(source)).then_some("mark the robot with `RR` too");
        for row in &self.rows {
            let cells = cells::split(source, row.clone()).skip(self.numbered.into());
            rows.push(row.clone(), cells.map(|(_, place)| (&original[place.clone()], place)))?;
        }
        if let Some(size_line) = &self.size_line {
            lined::check_size(source, size_line.clone(), rows.size())?;
        }
        rows.finish(self.span.clone(), Metadata::default())
    }
}

pub(super) fn read(source: &str) -> Result<ParsedLevel, SpanError> {
    match read_as_it_stands(source) {
        Err(fault) if fault.finds_no_board() || comments::holds_rows(source, &fault) => {
            let uncommented = comments::uncommented(source).map(|text| read_as_it_stands(&text));
            uncommented
                .filter(|reading| !reading.as_ref().is_err_and(SpanError::finds_no_board))
                .unwrap_or(Err(fault))
        }
        reading => reading,
    }
}

fn read_as_it_stands(source: &str) -> Result<ParsedLevel, SpanError> {
    if let Some(plain) = pieces::as_floor(source)
        && let Ok(boards) = find(&plain)
        && boards.iter().any(|run| run.has_robot(&plain))
    {
        return the_one(&boards, &plain, source);
    }
    the_one(&find(source)?, source, source)
}

/// The runs that are boards or parts torn off one, in order.
fn find(source: &str) -> Result<Vec<Run>, SpanError> {
    let mut runs = bracketed::find(source)?;
    let lined = lined::find(source, runs.iter().map(|run| run.span.clone()).collect())?;
    runs.extend(lined);
    runs.sort_by_key(|run| run.span.start);
    let content = source.len() - source.trim_start().len()..source.trim_end().len();
    let mut judged: Vec<(Confidence, Run)> =
        runs.into_iter().map(|run| (Confidence::of(source, &run, &content), run)).collect();
    // Rows with nothing round them are the last resort.
    if judged
        .iter()
        .any(|(standing, run)| *standing == Confidence::Sure && run.frame != Frame::Loose)
    {
        judged.retain(|(_, run)| run.frame != Frame::Loose);
    }
    let best = judged
        .iter()
        .map(|&(standing, _)| standing)
        .max()
        .filter(|&best| best > Confidence::Nothing);
    let Some((_, board)) = judged.iter().find(|(standing, _)| Some(*standing) == best) else {
        return Ok(Vec::new());
    };
    let (width, frame) = (board.width(source), board.frame);
    let is_torn_off = |run: &Run| {
        run.frame == frame
            && frame != Frame::Enclosed
            && run.width(source) == width
            && !standing::is_ellipsis(source, run)
    };
    let kept =
        judged.into_iter().filter(|(standing, run)| Some(*standing) == best || is_torn_off(run));
    let mut boards: Vec<Run> = kept.map(|(_, run)| run).take(MOST_BOARDS + 1).collect();
    if boards.len() > MOST_BOARDS {
        return Err(two_boards(boards[1].span.clone()));
    }
    for run in boards.iter_mut().filter(|run| run.fault.is_none() || run.frame != Frame::Lines) {
        run.fault = neighbours::stray_row(source, run).or(run.fault.take());
    }
    Ok(boards)
}

fn the_one(boards: &[Run], source: &str, original: &str) -> Result<ParsedLevel, SpanError> {
    let Some((first, others)) = boards.split_first() else {
        let example = "a board is rows of `0` and `1` such as `[[0,0,1],[0,0,0]]`, rows of `.` and `#`, a `Level(…)`, or a share code";
        return Err(SpanError::at(
            source.len() - source.trim_start().len()..source.len(),
            NO_BOARD,
        )
        .help(example));
    };
    let reading = first.read(source, original);
    for other in others {
        match (&reading, other.read(source, original)) {
            // Open floor twice over may as well be one board with a gap in it.
            (Ok(one), Ok(same)) if one.level == same.level => {
                let board = &one.level.puzzle.board;
                let is_told_apart = other.frame == Frame::Enclosed
                    || first.frame == Frame::Enclosed
                    || other.size_line.is_some()
                    || first.has_robot(source);
                if !is_told_apart && board.cells().all(|cell| board.tile(cell) != Tile::Wall) {
                    return Err(two_boards(other.span.clone()));
                }
            }
            (Err(_), _) if first.fault.is_some() => break,
            _ => return Err(two_boards(other.span.clone())),
        }
    }
    reading
}

fn two_boards(second: Range<usize>) -> SpanError {
    SpanError::at(second, "there are two boards here")
        .help("keep one, with nothing between its rows")
}
