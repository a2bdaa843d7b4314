//! Measures distances for a piece of one cell that walks between the walls. This is how far a goal
//! looks to a player who ignores the robot's shape.

use super::one_block::OneBlockMaze;
use crate::{
    job::{WorkCounter, finish},
    puzzle::{Board, Cell, Pose},
};

/// The steps that a one-cell piece needs from every cell to the nearest of some target cells.
pub(crate) struct WalkDistances {
    /// For each cell index: the steps plus one, or 0 if no target can be reached.
    steps_plus_one: Vec<u32>,
}

impl WalkDistances {
    /// Measures the distances to `targets` by a breadth-first search.
    pub async fn to_cells(
        board: &Board,
        targets: impl Iterator<Item = Cell>,
        counter: &mut WorkCounter,
    ) -> Self {
        let mut steps_plus_one = vec![0; board.area()];
        let mut queue = Vec::with_capacity(board.area());
        for target in targets {
            steps_plus_one[board.index(target)] = 1;
            queue.push(target);
        }
        let mut head = 0;
        while let Some(&cell) = queue.get(head) {
            head += 1;
            let one_further = steps_plus_one[board.index(cell)] + 1;
            for next in cell.neighbours() {
                let is_unseen = board.contains(next) && steps_plus_one[board.index(next)] == 0;
                if is_unseen && board.floor().contains(next) {
                    steps_plus_one[board.index(next)] = one_further;
                    queue.push(next);
                }
            }
            counter.spend(1).await;
        }
        Self { steps_plus_one }
    }

    /// Measures the distances to the goals.
    pub async fn to_goals(board: &Board, counter: &mut WorkCounter) -> Self {
        Self::to_cells(board, board.goals().iter(), counter).await
    }

    /// The steps from `cell` to the nearest target, or `None` if none can be reached.
    pub fn steps(&self, board: &Board, cell: Cell) -> Option<u32> {
        if !board.contains(cell) {
            return None;
        }
        self.steps_plus_one[board.index(cell)].checked_sub(1)
    }

    /// The steps from the nearer of the robot's cells.
    pub fn steps_for_robot(&self, board: &Board, pose: Pose) -> Option<u32> {
        pose.cells().into_iter().filter_map(|cell| self.steps(board, cell)).min()
    }
}

/// The steps that a one-cell piece needs from the nearer cell of `from` to a goal.
#[inline]
pub(crate) fn walk_length(board: &Board, from: Pose) -> Option<u32> {
    if let Some(maze) = OneBlockMaze::from_board(board) {
        return maze.walk_length(from);
    }
    let distances = finish(WalkDistances::to_goals(board, &mut WorkCounter::default()));
    distances.steps_for_robot(board, from)
}
