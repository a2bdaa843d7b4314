//! The small changes that an annealing run tries, and takes back if they do not pay.

use std::mem;

use crate::{
    puzzle::{Cell, Pose, Puzzle, Tile},
    rng::SeededRng,
};

/// What a run may change.
pub(super) trait AllowedEdits {
    /// Draws a random edit of `puzzle`. Returns `None` if the one drawn is not allowed.
    fn propose(&self, puzzle: &Puzzle, rng: &mut SeededRng) -> Option<Edit>;
}

/// A change that undoes itself when it is applied again.
///
/// A maze is solved in less time than it takes to copy, so its edits are made in place.
pub(super) enum Edit {
    /// Turns one cell, or two neighbours, from wall to floor or back.
    Toggle(Cell, Option<Cell>),
    /// Moves the robot's start.
    Start(Pose),
    /// Moves the goal from the first cell to the second.
    Goal(Cell, Cell),
    /// Puts a changed copy in the puzzle's place.
    Replace(Box<Puzzle>),
}

impl Edit {
    /// Applies the edit, and turns it into its own inverse.
    #[inline]
    pub fn apply_or_undo(&mut self, puzzle: &mut Puzzle) {
        match self {
            Self::Toggle(cell, second) => {
                puzzle.board.toggle(*cell);
                if let Some(second) = second {
                    puzzle.board.toggle(*second);
                }
            }
            Self::Start(pose) => mem::swap(pose, &mut puzzle.start),
            Self::Goal(from, to) => {
                puzzle.board.set(*from, Tile::Floor);
                puzzle.board.set(*to, Tile::Goal);
                mem::swap(from, to);
            }
            Self::Replace(other) => mem::swap(&mut **other, puzzle),
        }
    }
}
