//! Painting tiles and placing the robot and planks, by a click or a drag.

use std::iter;

use super::{EditError, Tool, check_size_for_pieces};
use crate::puzzle::{Cell, Pose, Puzzle, Tile};

/// One press and drag with a tool.
#[derive(Clone, Copy)]
pub(crate) struct BrushStroke {
    tool: Tool,
    /// The cell that the stroke has reached.
    last: Cell,
    /// What stays on the first cell, if the stroke takes a crate and its plate apart.
    left_of_stack: Option<Tile>,
}

impl BrushStroke {
    /// A stroke that starts on `cell`.
    pub fn new(tool: Tool, cell: Cell) -> Self {
        Self { tool, last: cell, left_of_stack: None }
    }

    /// Like [`Self::new`], but the stroke erases if `cell` already has the tool's tile. On a crate
    /// that stands on a plate, it takes away only the tool's own piece.
    pub fn toggling(tool: Tool, puzzle: &Puzzle, cell: Cell) -> Self {
        let tile = puzzle.board.tile(cell);
        if tool == Tool::Paint(tile) {
            return Self::new(Tool::ERASER, cell);
        }
        let left_of_stack = match (tile, tool) {
            (Tile::CrateOnPlate, Tool::Paint(Tile::Crate)) => Some(Tile::Plate),
            (Tile::CrateOnPlate, Tool::Paint(Tile::Plate)) => Some(Tile::Crate),
            _ => None,
        };
        Self { left_of_stack, ..Self::new(tool, cell) }
    }

    /// Paints the cell where the stroke starts.
    pub fn begin(&self, puzzle: &mut Puzzle) -> Result<(), EditError> {
        if let Some(tile) = self.left_of_stack {
            puzzle.board.set(self.last, tile);
            return Ok(());
        }
        apply_tool(self.tool, puzzle, self.last, None)
    }

    /// Paints each cell on a straight line to `end`, so that a quick drag leaves no gaps.
    pub fn extend(&mut self, puzzle: &mut Puzzle, end: Cell) {
        for next in line_between(self.last, end) {
            // A drag skips the cells that it may not paint.
            let _ = apply_tool(self.tool, puzzle, next, Some(self.last));
            self.last = next;
        }
    }
}

/// The cells on a straight line after `start`, up to and with `end`.
pub(crate) fn line_between(start: Cell, end: Cell) -> impl Iterator<Item = Cell> {
    let next = move |&cell: &Cell| (cell != end).then(|| next_on_line(start, end, cell));
    iter::successors(Some(start), next).skip(1)
}

/// The neighbour of `current` that comes next on the line from `start` to `end`.
fn next_on_line(start: Cell, end: Cell, current: Cell) -> Cell {
    let rows = u64::from(end.row.abs_diff(start.row));
    let columns = u64::from(end.column.abs_diff(start.column));
    let rows_done = u64::from(current.row.abs_diff(start.row));
    let columns_done = u64::from(current.column.abs_diff(start.column));
    // The line meets the next row at (rows_done + ½) / rows of its length, and likewise for columns.
    let meets_row_first = (2 * rows_done + 1) * columns < (2 * columns_done + 1) * rows;
    if meets_row_first {
        current.offset((end.row - start.row).signum(), 0)
    } else {
        current.offset(0, (end.column - start.column).signum())
    }
}

/// Uses `tool` on one cell. In a drag, `came_from` is the cell before it.
fn apply_tool(
    tool: Tool,
    puzzle: &mut Puzzle,
    cell: Cell,
    came_from: Option<Cell>,
) -> Result<(), EditError> {
    if !puzzle.board.contains(cell) {
        return Ok(());
    }
    match (tool, came_from) {
        (Tool::Paint(tile), _) => paint_tile(puzzle, cell, tile),
        (Tool::Plank, Some(came_from)) => drag_plank(puzzle, cell, came_from),
        (Tool::Plank, None) => place_plank(puzzle, cell),
        (Tool::Robot, Some(came_from)) => drag_robot(puzzle, cell, came_from),
        (Tool::Robot, None) => place_robot(puzzle, cell),
    }
}

/// Puts `tile` on `cell`. A crate and a plate stack, and anything else is replaced.
pub(super) fn paint_tile(puzzle: &mut Puzzle, cell: Cell, tile: Tile) -> Result<(), EditError> {
    let board = &mut puzzle.board;
    let removes_goal = board.tile(cell) == Tile::Goal && tile != Tile::Goal;
    if removes_goal && board.goals().iter().all(|goal| goal == cell) {
        return Err(EditError::LastGoal);
    }
    if tile != Tile::Floor && puzzle.start.covers(cell) {
        return Err(EditError::UnderRobot);
    }
    if tile.is_piece() {
        check_size_for_pieces(board)?;
    }
    let stacked = match (board.tile(cell), tile) {
        (Tile::Plate | Tile::CrateOnPlate, Tile::Crate)
        | (Tile::Crate | Tile::CrateOnPlate, Tile::Plate) => Tile::CrateOnPlate,
        _ => tile,
    };
    board.set(cell, stacked);
    Ok(())
}

/// Lays a plank from `cell` to free floor beside it, flat if there is room. A click on a flat plank
/// stands it upright, and a click on an upright one removes it.
fn place_plank(puzzle: &mut Puzzle, cell: Cell) -> Result<(), EditError> {
    check_size_for_pieces(&puzzle.board)?;
    let [above, left, right, below] = cell.neighbours();
    let old_plank = puzzle.board.tile(cell).whole_plank(cell);
    let other_ends: &[Cell] = match old_plank {
        None => &[right, left, below, above],
        Some(old) if old.is_upright() => &[],
        Some(_) => &[below, above],
    };
    if old_plank.is_some() {
        puzzle.board.set(cell, Tile::Floor);
    }
    let mut planks = other_ends.iter().filter_map(|&other| Pose::new(cell, other));
    match planks.find(|&plank| has_room_for_plank(puzzle, plank)) {
        Some(plank) => puzzle.board.place_plank(plank),
        None if old_plank.is_none() => return Err(EditError::NoPlaceForPlank),
        None => {}
    }
    Ok(())
}

/// Moves the plank that has an end on `came_from` onto the last step of a drag, if there is room.
fn drag_plank(puzzle: &mut Puzzle, cell: Cell, came_from: Cell) -> Result<(), EditError> {
    check_size_for_pieces(&puzzle.board)?;
    let mut changed = puzzle.clone();
    if changed.board.tile(came_from).whole_plank(came_from).is_some() {
        changed.board.set(came_from, Tile::Floor);
    }
    let plank = Pose::new(cell, came_from).filter(|&plank| has_room_for_plank(&changed, plank));
    changed.board.place_plank(plank.ok_or(EditError::NoPlaceForPlank)?);
    *puzzle = changed;
    Ok(())
}

/// Whether `plank` would lie on plain floor, clear of the robot.
pub(super) fn has_room_for_plank(puzzle: &Puzzle, plank: Pose) -> bool {
    let is_under_robot = plank.cells().into_iter().any(|cell| puzzle.start.covers(cell));
    is_on_floor(puzzle, plank) && !is_under_robot
}

/// Lays the robot along the last step of a drag, if both cells are floor.
fn drag_robot(puzzle: &mut Puzzle, cell: Cell, came_from: Cell) -> Result<(), EditError> {
    let pose = Pose::new(cell, came_from).filter(|&pose| is_on_floor(puzzle, pose));
    puzzle.start = pose.ok_or(EditError::NoPlaceForRobot)?;
    Ok(())
}

/// Puts one end of the robot on `cell`. A click on the robot itself turns it.
///
/// It prefers free floor. Where there is none, it clears away walls and pieces, but never a goal.
fn place_robot(puzzle: &mut Puzzle, cell: Cell) -> Result<(), EditError> {
    let mut upright = puzzle.start.is_upright();
    if puzzle.start.covers(cell) {
        upright = !upright;
    }
    let [above, left, right, below] = cell.neighbours();
    let other_ends =
        if upright { [below, above, right, left] } else { [right, left, below, above] };
    let poses: Vec<Pose> = other_ends
        .into_iter()
        .filter(|&other| puzzle.board.contains(other))
        .filter_map(|other| Pose::new(cell, other))
        .filter(|&pose| !puzzle.board.is_won(pose))
        .collect();

    let on_floor = poses.iter().find(|&&pose| is_on_floor(puzzle, pose));
    puzzle.start = *on_floor.or(poses.first()).ok_or(EditError::NoPlaceForRobot)?;
    for cell in puzzle.start.cells() {
        puzzle.board.set(cell, Tile::Floor);
    }
    Ok(())
}

/// Whether both cells of `pose` are plain floor.
pub(super) fn is_on_floor(puzzle: &Puzzle, pose: Pose) -> bool {
    pose.cells().into_iter().all(|cell| puzzle.board.tile(cell) == Tile::Floor)
}
