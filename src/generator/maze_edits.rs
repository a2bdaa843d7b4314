//! The edits that an annealing run may make to a maze.

use super::edit::{AllowedEdits, Edit};
use crate::{
    puzzle::{Cell, Puzzle},
    rng::SeededRng,
};

/// What a run may change in a maze.
#[derive(Clone, Copy)]
pub(super) enum MazeEdits<'a> {
    /// Any wall.
    Walls,
    /// Walls, start and goal, on a board with one goal.
    Everything,
    /// Walls at and next to these cells.
    WallsNear(&'a [Cell]),
}

impl AllowedEdits for MazeEdits<'_> {
    #[inline]
    fn propose(&self, puzzle: &Puzzle, rng: &mut SeededRng) -> Option<Edit> {
        let Puzzle { board, start } = puzzle;
        // Of 16 rolls, two move the start and two the goal, if that is allowed. The others toggle walls.
        let roll = rng.below(16);
        let cell = match self {
            Self::Everything if roll < 2 => {
                let pose = if roll == 0 { rng.pose(board) } else { rng.pose_near(*start) };
                let is_free = board.first_wall(pose.cells()).is_none() && !board.is_won(pose);
                return is_free.then_some(Edit::Start(pose));
            }
            Self::Everything if roll < 4 => {
                let goal = board.goals().iter().next()?;
                let cell = if roll == 2 { rng.cell(board) } else { rng.cell_near(goal) };
                let is_free = puzzle.can_toggle(cell) && board.floor().contains(cell);
                return is_free.then_some(Edit::Goal(goal, cell));
            }
            Self::WallsNear(cells) => {
                let cell = rng.choose(cells);
                rng.cell_near(cell)
            }
            Self::Walls | Self::Everything => rng.cell(board),
        };
        if !puzzle.can_toggle(cell) {
            return None;
        }
        // Toggling two neighbours at once can move a wall. In two steps, the maze between them would
        // often be unsolvable or much too easy.
        let neighbour = if roll >= 9 { rng.cell_near(cell) } else { cell };
        let toggles_neighbour = neighbour != cell && puzzle.can_toggle(neighbour);
        Some(Edit::Toggle(cell, toggles_neighbour.then_some(neighbour)))
    }
}
