//! A table of the moves to go from every pose of a maze, so that a hint is a look-up.

use std::iter;

use super::BlockBfs;
use crate::{
    job::WorkCounter,
    puzzle::{Board, Pose, Position, Transition},
};

/// The work of storing the poses that one block of 8×8 cells gains in one layer of the search.
const WORK_PER_BLOCK: usize = 4;

/// How far every pose of a maze is from a goal. It takes 8 bytes for each cell.
pub(crate) struct MazeDistances {
    board: Board,
    /// For each pose index: the moves to go plus one, or 0 if no goal can be reached.
    moves_plus_one: Vec<u32>,
}

impl MazeDistances {
    /// Fills the table by a breadth-first search from the goals.
    pub async fn compute(board: &Board, counter: &mut WorkCounter) -> Self {
        let mut moves_plus_one = vec![0; 2 * board.area()];
        let mut bfs = BlockBfs::from_goals(board);
        while bfs.active_blocks() > 0 {
            counter.spend(WORK_PER_BLOCK * bfs.active_blocks()).await;
            let depth_plus_one = bfs.depth() + 1;
            bfs.advance(|pose| moves_plus_one[board.pose_index(pose)] = depth_plus_one);
        }
        Self { board: board.clone(), moves_plus_one }
    }

    /// The fewest moves from `pose` to a goal, or `None` if no goal can be reached.
    pub fn moves_to_go(&self, pose: Pose) -> Option<u32> {
        if !self.board.contains(pose.anchor()) {
            return None;
        }
        self.moves_plus_one[self.board.pose_index(pose)].checked_sub(1)
    }

    /// Every move that brings `pose` nearer to a goal.
    pub fn best_moves(&self, pose: Pose) -> impl Iterator<Item = Transition> + '_ {
        let one_move_nearer = self.moves_to_go(pose).and_then(|moves| moves.checked_sub(1));
        self.board.legal_moves(&Position::without_pieces(pose)).filter(move |transition| {
            one_move_nearer.is_some() && self.moves_to_go(transition.to.pose) == one_move_nearer
        })
    }

    /// The move that the hint shows, which is the first of [`Self::best_moves`].
    pub fn best_move(&self, pose: Pose) -> Option<Transition> {
        self.best_moves(pose).next()
    }

    /// The moves of a player who follows the hint from `from`.
    pub fn hint_path(&self, from: &Position) -> impl Iterator<Item = Transition> + use<'_> {
        iter::successors(self.best_move(from.pose), |previous| self.best_move(previous.to.pose))
    }
}
