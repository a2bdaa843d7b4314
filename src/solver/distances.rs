//! The moves to go from every pose, so that a hint is a look-up.

use std::{fmt, iter};

use super::{Solution, Wave};
use crate::{
    job::Pace,
    puzzle::{Board, Move, Pose, Position, Tile, Transition},
};

/// How far every pose of a level is from a goal. It takes 8 bytes a cell.
///
/// A pose does not say where crates are. On a level with pits, crates, plates or doors, each answer
/// is for a robot at that pose with all else as it starts, and takes a search.
///
/// ```
/// # use pivotbot::{Level, Move};
/// let level = Level::parse("RR..G")?;
/// let distances = level.distances();
/// assert_eq!(distances.moves_to_go(level.start()), Some(3));
/// assert_eq!(distances.hint(level.start()), Some(Move::Right));
/// # Ok::<(), pivotbot::LevelError>(())
/// ```
#[derive(Clone)]
pub struct Distances {
    board: Board,
    /// By pose index: one more than the moves to go, or 0 where there is no way through.
    depths: Vec<u32>,
}

impl Distances {
    pub(crate) async fn search(board: &Board, pace: &mut Pace) -> Self {
        if board.has_pieces() {
            return Self { board: board.clone(), depths: Vec::new() };
        }
        let mut depths = vec![0; 2 * board.area()];
        let mut wave = Wave::from_goals(board);
        while wave.active_tiles() > 0 {
            pace.spend(4 * wave.active_tiles()).await;
            let depth = wave.depth() + 1;
            wave.advance(|pose| depths[board.pose_index(pose)] = depth);
        }
        Self { board: board.clone(), depths }
    }

    /// The fewest moves from `pose` to a goal. `None` if there is no way through from there.
    pub fn moves_to_go(&self, pose: Pose) -> Option<u32> {
        if self.board.has_pieces() {
            return self.solve_among_pieces(pose).map(|solution| solution.moves().len() as u32);
        }
        let on_board = self.board.contains(pose.anchor());
        on_board.then(|| self.depths[self.board.pose_index(pose)])?.checked_sub(1)
    }

    /// A move that brings `pose` nearer to a goal, always the same one. `None` on a goal, or if
    /// there is no way through.
    pub fn hint(&self, pose: Pose) -> Option<Move> {
        if self.board.has_pieces() {
            return self.solve_among_pieces(pose)?.moves().first().copied();
        }
        self.best_moves(pose).next().map(|made| made.sweep.step)
    }

    fn solve_among_pieces(&self, pose: Pose) -> Option<Solution> {
        let tiles = pose.cells().map(|cell| self.board.tile(cell));
        let can_stand = !tiles.contains(&Tile::Wall)
            && !tiles.contains(&Tile::Crate)
            && tiles != [Tile::Pit; 2];
        can_stand.then(|| super::solve(&self.board, pose))?
    }

    /// With walls alone: every move that brings `pose` nearer to a goal.
    pub(crate) fn best_moves(&self, pose: Pose) -> impl Iterator<Item = Transition> + '_ {
        let nearer = self.moves_to_go(pose).and_then(|moves| moves.checked_sub(1));
        let exits = self.board.exits(&Position::alone(pose));
        exits.filter(move |made| nearer.is_some() && self.moves_to_go(made.to.pose) == nearer)
    }

    /// With walls alone: the moves that following the hint from `from` makes.
    pub(crate) fn way(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        iter::successors(self.best_moves(from.pose).next(), |made| {
            self.best_moves(made.to.pose).next()
        })
    }
}

impl fmt::Debug for Distances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Distances({}×{})", self.board.width(), self.board.height())
    }
}
