//! [`Puzzle`]: a board together with the robot's start.

use super::{Board, Cell, Pose, Position, Tile};

/// A board and where the robot starts: a level without its name, author and note.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Puzzle {
    pub board: Board,
    pub start: Pose,
}

impl Puzzle {
    /// A [classic](Self::is_classic) puzzle with no walls. It needs at least 2 columns and 3 cells.
    pub fn empty(width: i32, height: i32) -> Self {
        let mut board = Board::from_fn(width, height, |_| Tile::Floor);
        board.set(board.bottom_right(), Tile::Goal);
        Self { board, start: Pose::CLASSIC }
    }

    /// The position before the first move.
    pub fn first_position(&self) -> Position {
        self.board.position_with(self.start)
    }

    /// Whether it is laid out as in the original coding problem: the robot starts flat at the top
    /// left, and the only goal is at the bottom right.
    pub fn is_classic(&self) -> bool {
        self.start == Pose::CLASSIC && self.board.goals().iter().eq([self.board.bottom_right()])
    }

    /// Whether [`Board::toggle`] may change `cell`: it is floor or wall, and not under the robot.
    pub fn can_toggle(&self, cell: Cell) -> bool {
        self.board.contains(cell)
            && !self.start.covers(cell)
            && matches!(self.board.tile(cell), Tile::Floor | Tile::Wall)
    }

    /// The rows of glyphs that a level file has for it.
    pub fn rows(&self) -> impl Iterator<Item = String> + '_ {
        let glyph = |cell: Cell| {
            if self.start.covers(cell) { 'R' } else { self.board.tile(cell).glyph() }
        };
        (0..self.board.height()).map(move |row| {
            (0..self.board.width()).map(|column| glyph(Cell::new(row, column))).collect()
        })
    }
}
