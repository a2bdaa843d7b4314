//! Finds and reads a bare board: rows of cells with no format round them, in whatever text was
//! pasted with them.
//!
//! 1. Find each **candidate**, which is a group of rows that stand together. A row ends at a bracket
//!    or a quote ([`bracketed`]), or at the end of a line ([`plain_text`]). Neither module knows any
//!    programming language.
//! 2. Add the neighbouring lines that could be damaged rows ([`neighbours`]).
//! 3. Keep the candidates that are boards, valid or damaged ([`confidence`]). If there is none, look
//!    in the [`comments`].
//! 4. Read them strictly. They must all be the same board.

mod bracketed;
mod cells;
mod comments;
mod confidence;
mod lines;
mod neighbours;
mod pieces;
mod plain_text;
mod spreadsheet;

use std::ops::Range;

use self::confidence::Confidence;
use super::{
    Metadata,
    board_builder::{AllowedPieces, BoardBuilder, ValidatedLevel},
    error::{NO_BOARD, SpanError},
    glyphs::WrittenCell,
};
use crate::puzzle::Tile;

/// A text with more boards than this is refused without comparing them.
const MAX_BOARDS: usize = 64;

/// Rows that stand together, and so may be a board.
#[derive(Default)]
struct BoardCandidate {
    span: Range<usize>,
    /// The cells of each row, without brackets, quotes or comments.
    rows: Vec<Range<usize>>,
    /// What is wrong with it, if it turns out to be the board.
    error: Option<SpanError>,
    /// A line before the rows that gives their size, as a judge's input has.
    size_line: Option<Range<usize>>,
    /// Whether each row starts with its number, as a spreadsheet's rows may.
    is_numbered: bool,
    enclosure: Enclosure,
}

/// What holds a candidate's rows together.
#[derive(Clone, Copy, Default, PartialEq)]
enum Enclosure {
    #[default]
    Lines,
    /// Each row has brackets, and there are none round them all, as a loop prints them.
    RowBrackets,
    /// Brackets vouch that no more rows belong to it.
    OuterBrackets,
}

impl BoardCandidate {
    fn width(&self, source: &str) -> usize {
        self.rows.get(self.rows.len() / 2).map_or(0, |row| cells::count(source, row.clone()))
    }

    fn has_robot(&self, source: &str) -> bool {
        self.rows.iter().any(|row| {
            cells::split(source, row.clone())
                .take(1 << 11)
                .any(|cell| cell.text.eq_ignore_ascii_case("r"))
        })
    }

    /// Cells are told apart in `source`, and then read from `original`, where pieces may stand.
    fn read(&self, source: &str, original: &str) -> Result<ValidatedLevel, SpanError> {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        let allowed_pieces = AllowedPieces::InBareBoard { has_robot: self.has_robot(source) };
        let mut builder = BoardBuilder::new(allowed_pieces);
        for row in &self.rows {
            let cells = cells::split(source, row.clone()).skip(self.is_numbered.into());
            let cells =
                cells.map(|cell| WrittenCell { text: &original[cell.span.clone()], ..cell });
            builder.push_row(row.clone(), cells)?;
        }
        if let Some(size_line) = &self.size_line {
            plain_text::check_size(source, size_line.clone(), builder.width(), builder.height())?;
        }
        builder.finish(self.span.clone(), Metadata::default())
    }
}

/// Finds the one board in `source`, and reads it.
pub(super) fn read(source: &str) -> Result<ValidatedLevel, SpanError> {
    match read_outside_comments(source) {
        Err(error) if error.finds_no_board() || comments::is_in_commented_rows(source, &error) => {
            let uncommented =
                comments::blank_comment_signs(source).map(|text| read_outside_comments(&text));
            uncommented
                .filter(|result| !result.as_ref().is_err_and(SpanError::finds_no_board))
                .unwrap_or(Err(error))
        }
        result => result,
    }
}

/// Reads the board that is not in a comment. It may have pieces only if it marks the robot.
fn read_outside_comments(source: &str) -> Result<ValidatedLevel, SpanError> {
    if let Some(plain) = pieces::replace_with_floor(source)
        && let Ok(boards) = find_boards(&plain)
        && boards.iter().any(|candidate| candidate.has_robot(&plain))
    {
        return read_only_board(&boards, &plain, source);
    }
    read_only_board(&find_boards(source)?, source, source)
}

/// The candidates that are boards or parts torn off one, in order.
fn find_boards(source: &str) -> Result<Vec<BoardCandidate>, SpanError> {
    let mut candidates = bracketed::find(source)?;
    let in_plain_text = plain_text::find(
        source,
        candidates.iter().map(|candidate| candidate.span.clone()).collect(),
    )?;
    candidates.extend(in_plain_text);
    candidates.sort_by_key(|candidate| candidate.span.start);
    let content = source.len() - source.trim_start().len()..source.trim_end().len();
    let mut judged: Vec<(Confidence, BoardCandidate)> = candidates
        .into_iter()
        .map(|candidate| (Confidence::judge(source, &candidate, &content), candidate))
        .collect();
    // Rows with nothing round them are the last resort.
    if judged.iter().any(|(confidence, candidate)| {
        *confidence == Confidence::Sure && candidate.enclosure != Enclosure::RowBrackets
    }) {
        judged.retain(|(_, candidate)| candidate.enclosure != Enclosure::RowBrackets);
    }
    let best = judged
        .iter()
        .map(|&(confidence, _)| confidence)
        .max()
        .filter(|&best| best > Confidence::Nothing);
    let Some((_, board)) = judged.iter().find(|(confidence, _)| Some(*confidence) == best) else {
        return Ok(Vec::new());
    };
    let (width, enclosure) = (board.width(source), board.enclosure);
    let is_torn_off = |candidate: &BoardCandidate| {
        candidate.enclosure == enclosure
            && enclosure != Enclosure::OuterBrackets
            && candidate.width(source) == width
            && !confidence::is_ellipsis(source, candidate)
    };
    let kept = judged
        .into_iter()
        .filter(|(confidence, candidate)| Some(*confidence) == best || is_torn_off(candidate));
    let mut boards: Vec<BoardCandidate> =
        kept.map(|(_, candidate)| candidate).take(MAX_BOARDS + 1).collect();
    if boards.len() > MAX_BOARDS {
        return Err(two_boards_error(boards[1].span.clone()));
    }
    for candidate in boards
        .iter_mut()
        .filter(|candidate| candidate.error.is_none() || candidate.enclosure != Enclosure::Lines)
    {
        candidate.error =
            neighbours::find_damaged_neighbour(source, candidate).or(candidate.error.take());
    }
    Ok(boards)
}

/// Reads `boards`, which must all be the same board.
fn read_only_board(
    boards: &[BoardCandidate],
    source: &str,
    original: &str,
) -> Result<ValidatedLevel, SpanError> {
    let Some((first, others)) = boards.split_first() else {
        let example = "a board is rows of `0` and `1` such as `[[0,0,1],[0,0,0]]`, rows of `.` and `#`, a `Level(…)`, or a share code";
        return Err(SpanError::at(
            source.len() - source.trim_start().len()..source.len(),
            NO_BOARD,
        )
        .help(example));
    };
    let result = first.read(source, original);
    for other in others {
        match (&result, other.read(source, original)) {
            // Open floor twice over may as well be one board with a gap in it.
            (Ok(one), Ok(same)) if one.level == same.level => {
                let board = &one.level.puzzle.board;
                let is_told_apart = other.enclosure == Enclosure::OuterBrackets
                    || first.enclosure == Enclosure::OuterBrackets
                    || other.size_line.is_some()
                    || first.has_robot(source);
                if !is_told_apart && board.cells().all(|cell| board.tile(cell) != Tile::Wall) {
                    return Err(two_boards_error(other.span.clone()));
                }
            }
            (Err(_), _) if first.error.is_some() => break,
            _ => return Err(two_boards_error(other.span.clone())),
        }
    }
    result
}

/// The error for a text with more than one board.
fn two_boards_error(second: Range<usize>) -> SpanError {
    SpanError::at(second, "there are two boards here")
        .help("keep one, with nothing between its rows")
}
