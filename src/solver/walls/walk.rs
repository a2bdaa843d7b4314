//! How far the goals are for a piece of one cell: the way as the eye sees it.

use super::word::Word;
use crate::{
    job::{WorkCounter, finish},
    puzzle::{Board, Cell, Pose},
};

/// The steps that a one-cell piece needs from every cell to the nearest of some cells.
pub(crate) struct WalkDistances {
    /// By cell index: one more than the steps, or 0 where it cannot get there.
    depths: Vec<u32>,
}

impl WalkDistances {
    pub async fn to(
        board: &Board,
        ends: impl Iterator<Item = Cell>,
        pace: &mut WorkCounter,
    ) -> Self {
        let mut depths = vec![0; board.area()];
        let mut queue = Vec::with_capacity(board.area());
        queue.extend(ends.inspect(|&cell| depths[board.index(cell)] = 1));
        let mut head = 0;
        while let Some(&cell) = queue.get(head) {
            head += 1;
            let depth = depths[board.index(cell)] + 1;
            for next in cell.neighbours() {
                if board.contains(next)
                    && depths[board.index(next)] == 0
                    && board.floor().contains(next)
                {
                    depths[board.index(next)] = depth;
                    queue.push(next);
                }
            }
            pace.spend(1).await;
        }
        Self { depths }
    }

    pub async fn to_goals(board: &Board, pace: &mut WorkCounter) -> Self {
        Self::to(board, board.goals().iter(), pace).await
    }

    pub fn steps(&self, board: &Board, cell: Cell) -> Option<u32> {
        board.contains(cell).then(|| self.depths[board.index(cell)])?.checked_sub(1)
    }

    /// The steps from the nearer of the robot's cells.
    pub fn steps_for_robot(&self, board: &Board, pose: Pose) -> Option<u32> {
        pose.cells().into_iter().filter_map(|cell| self.steps(board, cell)).min()
    }
}

/// The steps that a one-cell piece needs from the nearer cell of `from` to a goal.
#[inline]
pub(crate) fn walk_length(board: &Board, from: Pose) -> Option<u32> {
    match Word::of(board) {
        Some(word) => word.walk_length(from),
        None => finish(WalkDistances::to_goals(board, &mut WorkCounter::default()))
            .steps_for_robot(board, from),
    }
}
