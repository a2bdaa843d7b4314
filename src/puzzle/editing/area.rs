//! Changes to many cells at once: filling them, and moving, copying or mirroring a region.
//!
//! The cells under the robot stay floor. If a change would cover every goal, the first one stays.

use super::{EditError, Region, check_size_for_pieces};
use crate::puzzle::{Cell, CellSet, Pose, Puzzle, Symmetry, Tile, TileRole};

/// What becomes of the cells that a region is moved from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Original {
    /// They become floor.
    Cleared,
    /// They stay, so the region is copied. The robot is never copied.
    Kept,
}

/// A copy of `puzzle` with `tile` on every cell of `region`.
pub(crate) fn fill_region(
    puzzle: &Puzzle,
    region: Region,
    tile: Tile,
) -> Result<Puzzle, EditError> {
    fill(puzzle, region.cells(), tile)
}

/// A copy of `puzzle` with `tile` on `start`, and on all cells of the same tile that join it.
pub(crate) fn fill_connected(
    puzzle: &Puzzle,
    start: Cell,
    tile: Tile,
) -> Result<Puzzle, EditError> {
    let board = &puzzle.board;
    let old_tile = board.tile(start);
    let mut connected = CellSet::empty(board.width(), board.height());
    let mut to_visit = vec![start];
    while let Some(cell) = to_visit.pop() {
        if board.contains(cell) && !connected.contains(cell) && board.tile(cell) == old_tile {
            connected.set(cell, true);
            to_visit.extend(cell.neighbours());
        }
    }
    fill(puzzle, connected.iter(), tile)
}

fn fill(
    puzzle: &Puzzle,
    cells: impl Iterator<Item = Cell>,
    tile: Tile,
) -> Result<Puzzle, EditError> {
    if tile.is_piece() {
        check_size_for_pieces(&puzzle.board)?;
    }
    let mut filled = puzzle.clone();
    for cell in cells {
        filled.board.set(cell, tile);
    }
    make_valid(filled, puzzle)
}

/// A copy of `puzzle` with the contents of `from` at `to`, a region of the same size on the board.
pub(crate) fn move_region(
    puzzle: &Puzzle,
    from: Region,
    to: Region,
    original: Original,
) -> Result<Puzzle, EditError> {
    let rows = to.first.row - from.first.row;
    let columns = to.first.column - from.first.column;
    rearrange(puzzle, from, original, |cell| cell.offset(rows, columns))
}

/// A copy of `puzzle` with the contents of `region` reflected in place. `symmetry` must not rotate.
pub(crate) fn reflect_region(
    puzzle: &Puzzle,
    region: Region,
    symmetry: Symmetry,
) -> Result<Puzzle, EditError> {
    // Reflecting between 0 and the sum of two bounds swaps those bounds.
    let sum_of_corners = region.last.offset(region.first.row, region.first.column);
    rearrange(puzzle, region, Original::Cleared, |cell| symmetry.reflected(cell, sum_of_corners))
}

/// Takes what is on each cell of `region` to `new_place` of that cell. A plank or the robot goes
/// along only if all of it is in the region.
fn rearrange(
    puzzle: &Puzzle,
    region: Region,
    original: Original,
    new_place: impl Fn(Cell) -> Cell,
) -> Result<Puzzle, EditError> {
    let old = &puzzle.board;
    let new_pose = |pose: Pose| {
        let [one, other] = pose.cells().map(&new_place);
        Pose::at(one.min(other), pose.is_upright())
    };
    let is_taken = |cell: &Cell| {
        old.tile(*cell).whole_plank(*cell).is_none_or(|plank| region.contains_pose(plank))
    };

    let mut changed = puzzle.clone();
    if original == Original::Cleared {
        for cell in region.cells().filter(is_taken) {
            changed.board.set(cell, Tile::Floor);
        }
        if region.contains_pose(puzzle.start) {
            changed.start = new_pose(puzzle.start);
        }
    }
    for cell in region.cells() {
        let tile = old.tile(cell);
        if tile.info().role != TileRole::PlankHalf {
            changed.board.set(new_place(cell), tile);
        }
    }
    for plank in old.planks().filter(|&plank| region.contains_pose(plank)) {
        changed.board.place_plank(new_pose(plank));
    }
    make_valid(changed, puzzle)
}

/// Clears the cells under the robot, and brings back a goal of `before` if none is left.
fn make_valid(mut changed: Puzzle, before: &Puzzle) -> Result<Puzzle, EditError> {
    for cell in changed.start.cells() {
        changed.board.set(cell, Tile::Floor);
    }
    if changed.board.goals().iter().next().is_none() {
        let goal = before.board.goals().iter().find(|&goal| !changed.start.covers(goal));
        changed.board.set(goal.ok_or(EditError::LastGoal)?, Tile::Goal);
    }
    Ok(changed)
}
