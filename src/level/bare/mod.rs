//! Finds and reads a bare board: rows of cells with no format round them, in whatever text was
//! pasted with them. It takes four steps.
//!
//! 1. Look at what a person would see. [`markup`](super::markup) has done that for the caller.
//! 2. Find the [`rows`]. Each group of rows that stand together is a [`Candidate`].
//! 3. [`select`] the candidates that are boards. If there is none, look in the [`comments`].
//! 4. Read them [`strictly`](strict). They must all be the same board.

mod cells;
mod comments;
mod rows;
mod select;
mod strict;

use super::{board_builder::ValidatedLevel, error::SpanError, source::Source};

/// Rows that stand together, and so may be a board.
#[derive(Default)]
struct Candidate<'a> {
    /// All of it, with its brackets and labels.
    text: &'a str,
    /// The cells of each row, without brackets or comments. There is at least one row.
    rows: Vec<&'a str>,
    grouping: Grouping,
    /// A line before the rows that gives their size, as a judge's input has.
    size_line: Option<&'a str>,
    /// Whether each row starts with its number, as a spreadsheet's rows may.
    is_numbered: bool,
    /// What is wrong with it, if it turns out to be the board.
    error: Option<SpanError>,
}

/// What holds the rows of a candidate together.
#[derive(Clone, Copy, Default, PartialEq)]
enum Grouping {
    /// Each row is a line.
    #[default]
    Lines,
    /// Each row has brackets, and there are none round them all, as a loop prints them.
    RowBrackets,
    /// One pair of brackets holds all the rows, so none can be missing.
    OuterBrackets,
}

impl Candidate<'_> {
    fn has_robot(&self) -> bool {
        self.rows.iter().any(|row| cells::has_robot(row))
    }
}

/// Finds the one board in `text`, and reads it.
pub(super) fn read(text: &str) -> Result<ValidatedLevel, SpanError> {
    let error = match read_outside_comments(Source(text)) {
        Ok(level) => return Ok(level),
        Err(error) => error,
    };
    if !error.finds_no_board() && !comments::is_in_commented_rows(text, &error) {
        return Err(error);
    }
    match read_outside_comments(Source(&comments::blank_signs(text))) {
        Err(second_error) if second_error.finds_no_board() => Err(error),
        result => result,
    }
}

fn read_outside_comments(source: Source) -> Result<ValidatedLevel, SpanError> {
    let candidates = rows::find_candidates(source)?;
    let boards = select::keep_boards(source, candidates);
    strict::read_only_board(source, &boards)
}
