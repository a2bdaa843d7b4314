//! Changing the size of a puzzle, and parsing the size that the author has typed.

use super::EditError;
use crate::puzzle::{Board, Cell, MAX_SIDE, MAX_SIDE_WITH_PIECES, Pose, Puzzle, Tile};

/// What may stand between the two numbers of a size. The second `х` is Cyrillic.
const SEPARATORS: &str = "x×х*,;";

/// A size in cells. It has not been checked against any limit.
pub(crate) struct TypedSize {
    pub width: i32,
    pub height: i32,
}

/// Parses a width and a height from text such as `7 × 5`, `7x5`, `7, 5`, or `7` for a square.
pub(crate) fn parse_size(text: &str) -> Result<TypedSize, EditError> {
    let text = text.to_lowercase().replace("by", " ");
    let is_separator =
        |character: char| character.is_whitespace() || SEPARATORS.contains(character);
    let mut numbers = Vec::new();
    for part in text.split(is_separator).filter(|part| !part.is_empty()) {
        if !part.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(EditError::NoSize);
        }
        // A number that overflows is a size, and is refused later as too large.
        numbers.push(part.parse().unwrap_or(i32::MAX));
    }
    match numbers[..] {
        [side] => Ok(TypedSize { width: side, height: side }),
        [width, height] => Ok(TypedSize { width, height }),
        _ => Err(EditError::NoSize),
    }
}

/// A copy of `puzzle` that is cut or padded with floor at the right and the bottom.
///
/// If the robot or the last goal is cut off, it moves to the nearest place on the new board.
pub(crate) fn resized(puzzle: &Puzzle, width: i32, height: i32) -> Result<Puzzle, EditError> {
    let old = &puzzle.board;
    check_size(old, width, height)?;
    let board = Board::from_fn(width, height, |cell| {
        if old.contains(cell) { old.tile(cell) } else { Tile::Floor }
    });
    let old_goal = old.first_goal();
    Ok(with_robot_and_goal(board, puzzle.start, old_goal))
}

/// Fails if `board` may not have this size.
pub(super) fn check_size(board: &Board, width: i32, height: i32) -> Result<(), EditError> {
    if width.max(height) > MAX_SIDE {
        return Err(EditError::TooLarge);
    }
    if width.min(height) < 1 || width * height < 3 {
        return Err(EditError::TooSmall);
    }
    if board.has_pieces() && width.max(height) > MAX_SIDE_WITH_PIECES {
        return Err(EditError::TooLargeForPieces);
    }
    Ok(())
}

/// Puts the robot on `board` as near to `start` as it fits. If no goal is left, it adds one near
/// `goal`.
pub(super) fn with_robot_and_goal(mut board: Board, start: Pose, goal: Cell) -> Puzzle {
    let start = nearest_pose(&board, start);
    for cell in start.cells() {
        board.set(cell, Tile::Floor);
    }
    if board.goals().iter().next().is_none() {
        board.set(nearest_free_cell(&board, start, goal), Tile::Goal);
    }
    Puzzle { board, start }
}

/// `pose` moved onto `board`. It is turned if the board is only one cell wide or high.
fn nearest_pose(board: &Board, pose: Pose) -> Pose {
    let upright = board.width() == 1 || (board.height() > 1 && pose.is_upright());
    let corner = board.bottom_right();
    let last_anchor = if upright { corner.offset(-1, 0) } else { corner.offset(0, -1) };
    Pose::at(clamp(pose.anchor(), last_anchor), upright)
}

/// A cell of `board` that the robot does not cover, at or beside `wanted` if possible.
fn nearest_free_cell(board: &Board, robot: Pose, wanted: Cell) -> Cell {
    let wanted = clamp(wanted, board.bottom_right());
    let mut candidates = [wanted].into_iter().chain(wanted.neighbours()).chain(board.cells());
    let free = candidates.find(|&cell| board.contains(cell) && !robot.covers(cell));
    free.unwrap_or(board.bottom_right())
}

/// `cell` moved up and left until it is not beyond `last`.
fn clamp(cell: Cell, last: Cell) -> Cell {
    Cell::new(cell.row.min(last.row), cell.column.min(last.column))
}
