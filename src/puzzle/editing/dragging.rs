//! Moving the robot, a plank, a crate, a plate or a goal by dragging it.

use super::paint::{has_room_for_plank, is_on_floor, paint_tile};
use crate::puzzle::{Cell, Pose, Puzzle, Tile, TileRole};

/// Whether a drag that starts on `cell` moves what is there. Walls, water and doors are painted.
pub(crate) fn can_drag(puzzle: &Puzzle, cell: Cell) -> bool {
    let tile = puzzle.board.tile(cell);
    let is_loose_piece = tile.is_piece() && tile.info().role != TileRole::JoinedPiece;
    is_loose_piece || tile == Tile::Goal || puzzle.start.covers(cell)
}

/// A copy of `puzzle` in which the thing on `from` has been dragged to `to`. Returns `None` if there
/// is no room for it there.
pub(crate) fn drag_piece(puzzle: &Puzzle, from: Cell, to: Cell) -> Option<Puzzle> {
    let shifted = |pose: Pose| {
        let anchor = pose.anchor().offset(to.row - from.row, to.column - from.column);
        Pose::at(anchor, pose.is_upright())
    };
    let mut changed = puzzle.clone();
    if puzzle.start.covers(from) {
        changed.start = shifted(puzzle.start);
        return is_on_floor(puzzle, changed.start).then_some(changed);
    }

    let (dragged, left_behind) = match puzzle.board.tile(from) {
        Tile::CrateOnPlate => (Tile::Crate, Tile::Plate),
        tile => (tile, Tile::Floor),
    };
    changed.board.set(from, left_behind);
    if let Some(plank) = dragged.whole_plank(from).map(shifted) {
        if !has_room_for_plank(&changed, plank) {
            return None;
        }
        changed.board.place_plank(plank);
        return Some(changed);
    }

    let has_room = matches!(
        (dragged, changed.board.tile(to)),
        (_, Tile::Floor) | (Tile::Crate, Tile::Plate) | (Tile::Plate, Tile::Crate)
    );
    if !has_room {
        return None;
    }
    paint_tile(&mut changed, to, dragged).ok()?;
    Some(changed)
}
