//! The moves to go from every pose, so that a hint is a look-up.

use std::iter;

use super::TiledBfs;
use crate::{
    job::WorkCounter,
    puzzle::{Board, Pose, Position, Transition},
};

/// How far every pose is from a goal, on a board of walls alone. It takes 8 bytes a cell.
pub(crate) struct MazeDistances {
    board: Board,
    /// By pose index: one more than the moves to go, or 0 where there is no way through.
    depths: Vec<u32>,
}

impl MazeDistances {
    pub async fn search(board: &Board, pace: &mut WorkCounter) -> Self {
        let mut depths = vec![0; 2 * board.area()];
        let mut wave = TiledBfs::from_goals(board);
        while wave.active_tiles() > 0 {
            pace.spend(4 * wave.active_tiles()).await;
            let depth = wave.depth() + 1;
            wave.advance(|pose| depths[board.pose_index(pose)] = depth);
        }
        Self { board: board.clone(), depths }
    }

    /// The fewest moves from `pose` to a goal. `None` if there is no way through from there.
    pub fn moves_to_go(&self, pose: Pose) -> Option<u32> {
        if !self.board.contains(pose.anchor()) {
            return None;
        }
        self.depths[self.board.pose_index(pose)].checked_sub(1)
    }

    /// Every move that brings `pose` nearer to a goal.
    pub fn best_moves(&self, pose: Pose) -> impl Iterator<Item = Transition> + '_ {
        let nearer = self.moves_to_go(pose).and_then(|moves| moves.checked_sub(1));
        let exits = self.board.legal_moves(&Position::without_pieces(pose));
        exits.filter(move |made| nearer.is_some() && self.moves_to_go(made.to.pose) == nearer)
    }

    /// The moves that following the hint from `from` makes.
    pub fn hint_path(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        iter::successors(self.best_moves(from.pose).next(), |made| {
            self.best_moves(made.to.pose).next()
        })
    }
}
