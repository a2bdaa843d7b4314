//! The editor's changes to a puzzle: painting, filling, moving and resizing.
//!
//! The puzzle always stays valid: the robot stands on floor, and there is a goal.

mod area;
mod dragging;
mod lines;
mod paint;
mod region;
mod resize;
#[cfg(test)]
mod tests;

pub(crate) use area::{Original, fill_connected, fill_region, move_region, reflect_region};
pub(crate) use dragging::{can_drag, drag_piece};
pub(crate) use lines::{Edge, Line, LineEdit};
pub(crate) use paint::{BrushStroke, line_between};
pub(crate) use region::Region;
pub(crate) use resize::{parse_size, resized};

use super::{Board, MAX_SIDE, MAX_SIDE_WITH_PIECES, Tile, TileRole};

/// What a click in the editor does to a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Paint(Tile),
    Robot,
    /// Lays a whole plank.
    Plank,
}

impl Tool {
    /// Clears a cell.
    pub const ERASER: Self = Self::Paint(Tile::Floor);

    /// Every tool, in the order of their number keys.
    pub fn all() -> impl Iterator<Item = Self> {
        let for_mazes =
            [Self::Paint(Tile::Wall), Self::ERASER, Self::Robot, Self::Paint(Tile::Goal)];
        let is_painted =
            |tile: &Tile| matches!(tile.info().role, TileRole::SinglePiece | TileRole::JoinedPiece);
        let for_pieces = Tile::all().filter(is_painted).map(Self::Paint);
        for_mazes.into_iter().chain(for_pieces).chain([Self::Plank])
    }

    /// Its name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Paint(tile) => tile.name(),
            Self::Robot => "robot",
            Self::Plank => Tile::PlankLeft.name(),
        }
    }
}

/// Why an edit was refused. The message is shown to the author.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum EditError {
    #[error("A level needs a goal. Place another first, and then take this one away.")]
    LastGoal,
    #[error("The robot stands there.")]
    UnderRobot,
    #[error("The robot needs two cells that are not goals.")]
    NoPlaceForRobot,
    #[error("A plank needs two cells of floor side by side.")]
    NoPlaceForPlank,
    #[error("That is not a size. Write columns and rows, such as 7 × 5.")]
    NoSize,
    #[error("A board has at most {MAX_SIDE} cells a side.")]
    TooLarge,
    #[error(
        "A board with water, crates, plates, doors or planks has at most {MAX_SIDE_WITH_PIECES} cells a side."
    )]
    TooLargeForPieces,
    #[error("A board needs room for the robot and a goal.")]
    TooSmall,
}

/// Fails if `board` is too large to hold pieces.
fn check_size_for_pieces(board: &Board) -> Result<(), EditError> {
    if board.width().max(board.height()) > MAX_SIDE_WITH_PIECES {
        return Err(EditError::TooLargeForPieces);
    }
    Ok(())
}
