//! Inserting and removing whole rows and columns, anywhere on the board.

use super::{
    EditError,
    resize::{check_size, with_robot_and_goal},
};
use crate::puzzle::{Board, Cell, Pose, Puzzle, Tile, TileRole};

/// A row or a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Line {
    Row,
    Column,
}

/// One side of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    Top,
    Left,
    Right,
    Bottom,
}

impl Edge {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Top, Self::Left, Self::Right, Self::Bottom];
}

/// Inserts lines of floor, or removes lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LineEdit {
    pub line: Line,
    /// The index of the first line that is inserted or removed.
    pub index: i32,
    /// How many lines are inserted. A negative number removes them.
    pub count: i32,
}

impl LineEdit {
    /// The edit that moves `edge` of `board` outwards by `count` lines, or inwards if that is
    /// negative.
    pub fn at_edge(board: &Board, edge: Edge, count: i32) -> Self {
        let (line, index) = match edge {
            Edge::Top => (Line::Row, 0),
            Edge::Left => (Line::Column, 0),
            Edge::Right => (Line::Column, board.width() + count.min(0)),
            Edge::Bottom => (Line::Row, board.height() + count.min(0)),
        };
        Self { line, index, count }
    }

    /// A copy of `puzzle` with the edit made. If the robot or the last goal is removed, it moves to
    /// the nearest place. A plank that loses an end is removed.
    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, EditError> {
        let old = &puzzle.board;
        let (width, height) = match self.line {
            Line::Row => (old.width(), old.height() + self.count),
            Line::Column => (old.width() + self.count, old.height()),
        };
        check_size(old, width, height)?;

        let mut board = Board::from_fn(width, height, |_| Tile::Floor);
        for cell in old.cells() {
            let tile = old.tile(cell);
            if let Some(place) = self.new_place(cell)
                && tile.info().role != TileRole::PlankHalf
            {
                board.set(place, tile);
            }
        }
        // A plank that is split keeps its first cell, and gets the new floor as its second.
        for plank in old.planks() {
            if let [Some(anchor), Some(_)] = plank.cells().map(|cell| self.new_place(cell)) {
                board.place_plank(Pose::at(anchor, plank.is_upright()));
            }
        }
        let start = Pose::at(self.nearest_place(puzzle.start.anchor()), puzzle.start.is_upright());
        let goal = self.nearest_place(old.first_goal());
        Ok(with_robot_and_goal(board, start, goal))
    }

    /// Where `cell` is after the edit, or `None` if it is removed.
    pub fn new_place(self, cell: Cell) -> Option<Cell> {
        let removed = self.index..self.index - self.count;
        if removed.contains(&self.index_of(cell)) {
            return None;
        }
        Some(self.nearest_place(cell))
    }

    /// Where `cell` is after the edit. A cell that is removed goes to the line that takes its place.
    fn nearest_place(self, cell: Cell) -> Cell {
        let old_index = self.index_of(cell);
        if old_index < self.index {
            return cell;
        }
        let new_index = (old_index + self.count).max(self.index);
        match self.line {
            Line::Row => Cell::new(new_index, cell.column),
            Line::Column => Cell::new(cell.row, new_index),
        }
    }

    fn index_of(self, cell: Cell) -> i32 {
        match self.line {
            Line::Row => cell.row,
            Line::Column => cell.column,
        }
    }
}
