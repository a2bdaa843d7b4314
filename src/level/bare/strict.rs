//! Step 4: reads the boards strictly, and refuses a text whose boards differ.

use super::{Candidate, Grouping, cells};
use crate::{
    level::{
        Metadata,
        board_builder::{AllowedPieces, BoardBuilder, ValidatedLevel},
        error::{NO_BOARD, SpanError},
        glyphs::{WrittenCell, not_a_tile},
        source::Source,
    },
    puzzle::Tile,
};

/// Reads `boards`, which must all be the same board.
pub(super) fn read_only_board(
    source: Source,
    boards: &[Candidate],
) -> Result<ValidatedLevel, SpanError> {
    let Some((first, others)) = boards.split_first() else {
        let help = "a board is rows of `0` and `1` such as `[[0,0,1],[0,0,0]]`, \
            rows of `.` and `#`, a `Level(…)`, or a share code";
        return Err(source.error(source.0.trim_start(), NO_BOARD).help(help));
    };
    if let Some(error) = &first.error {
        return Err(error.clone());
    }
    let result = read_board(source, first);
    for other in others {
        if !result.as_ref().is_ok_and(|board| is_copy(source, other, first, board)) {
            let help = "keep one, with nothing between its rows";
            return Err(source.error(other.text, "there are two boards here").help(help));
        }
    }
    result
}

/// Whether `other` is a second copy of `first`, which was read as `expected`.
fn is_copy(
    source: Source,
    other: &Candidate,
    first: &Candidate,
    expected: &ValidatedLevel,
) -> bool {
    // Open floor twice over may as well be one board with a gap in it.
    let board = &expected.level.puzzle.board;
    let has_wall = board.cells().any(|cell| board.tile(cell) == Tile::Wall);
    let has_brackets = [first.grouping, other.grouping].contains(&Grouping::OuterBrackets);
    let both_have_robot = first.has_robot() && other.has_robot();
    let is_separate = has_wall || has_brackets || other.size_line.is_some() || both_have_robot;
    is_separate
        && other.error.is_none()
        && read_board(source, other).is_ok_and(|read| read.level == expected.level)
}

fn read_board(source: Source, board: &Candidate) -> Result<ValidatedLevel, SpanError> {
    let mut builder =
        BoardBuilder::new(AllowedPieces::InBareBoard { has_robot: board.has_robot() });
    for row in &board.rows {
        if cells::trim(row).is_empty() {
            // The row has separators in place of all its cells.
            let first = cells::characters(row.trim()).next().unwrap_or(row);
            return Err(not_a_tile(first, source.span(first)));
        }
        let cells = cells::split(row).into_iter().skip(board.is_numbered.into());
        let cells = cells.map(|text| WrittenCell { text, span: source.span(text) });
        builder.push_row(source.span(cells::trim(row)), cells)?;
    }
    if let Some(line) = board.size_line {
        check_size(source, line, builder.width(), builder.height())?;
    }
    builder.finish(source.span(board.text), Metadata::default())
}

/// Checks the size that `line` gives: the side of a square, or two sides in either order.
fn check_size(source: Source, line: &str, width: usize, height: usize) -> Result<(), SpanError> {
    let sides: Vec<usize> = cells::fields(line).iter().flat_map(|side| side.parse()).collect();
    if sides == [width, height] || sides == [height, width] || sides == [width] && width == height {
        return Ok(());
    }
    let cause = format!("the first line says {line}, the board is {width}×{height}");
    Err(source.error(line, cause).help("a row may be missing; if not, fix or remove this line"))
}
