//! Solves a maze of up to 8×8 cells. Each set of cells is one `u64`, so the whole search runs in
//! the processor's registers.

use super::block::{BlockPoses, LEFT_COLUMN, RIGHT_COLUMN, ROW};
use crate::puzzle::{Board, Cell, Move, Pose};

/// A maze that fits one block. Each field has a bit for each cell, at `8 * row + column`.
#[derive(Clone, Copy)]
pub(super) struct OneBlockMaze {
    floor: u64,
    goals: u64,
}

impl OneBlockMaze {
    /// The floor and goals of `board`, or `None` if it is larger than one block.
    #[inline]
    pub fn from_board(board: &Board) -> Option<Self> {
        match (board.floor().blocks(), board.goals().blocks()) {
            (&[floor], &[goals]) => Some(Self { floor, goals }),
            _ => None,
        }
    }

    /// The fewest moves from `from` to a goal.
    ///
    /// It searches from both ends until the two sides meet. They do not depend on each other, so the
    /// processor runs them in parallel, and a robot or goal that is shut in ends the search early.
    #[inline]
    pub fn par(self, from: Pose) -> Option<u32> {
        let legal = BlockPoses::standing_on(self.floor);
        let free_squares = legal.squares();
        let mut robot_side = single_pose(from);
        let mut goal_side = legal.touching(self.goals);
        if robot_side.overlaps(goal_side) {
            return Some(0);
        }
        let mut moves = 0;
        loop {
            let grown_robot_side = robot_side | (robot_side.step(free_squares) & legal);
            let grown_goal_side = goal_side | (goal_side.step(free_squares) & legal);
            moves += 2;
            if grown_robot_side.overlaps(grown_goal_side) {
                let met_after_one_step = grown_robot_side.overlaps(goal_side);
                return Some(if met_after_one_step { moves - 1 } else { moves });
            }
            if grown_robot_side == robot_side || grown_goal_side == goal_side {
                return None;
            }
            robot_side = grown_robot_side;
            goal_side = grown_goal_side;
        }
    }

    /// A shortest solution from `from`.
    ///
    /// It searches from the goals until it finds the robot, and then walks back through the layers.
    /// A move changes the depth by one at most, so the depth modulo 3 is enough to tell whether a
    /// neighbouring pose is nearer to a goal. Three sets therefore hold all the layers.
    pub fn solve(self, from: Pose) -> Option<Vec<Move>> {
        let legal = BlockPoses::standing_on(self.floor);
        let free_squares = legal.squares();
        let mut robot = single_pose(from);
        let mut layer = legal.touching(self.goals);
        let mut unseen = legal & !layer;
        // The three sets are rotated after each layer, so that the latest layer is in the first.
        let mut by_depth = [BlockPoses::default(); 3];
        let mut depth = 0;
        while !layer.overlaps(robot) {
            if layer.is_empty() {
                return None;
            }
            let [one_back, two_back, three_back] = by_depth;
            by_depth = [three_back | layer, one_back, two_back];
            layer = layer.step(free_squares) & unseen;
            unseen = unseen & !layer;
            depth += 1;
        }

        let mut moves = Vec::with_capacity(depth);
        moves.resize_with(depth, || {
            let [one_nearer, two_nearer, three_nearer] = by_depth;
            let next = robot.first_move(robot.step(free_squares) & one_nearer);
            by_depth = [two_nearer, three_nearer, one_nearer];
            robot = next.to;
            next.step
        });
        Some(moves)
    }

    /// The steps that a one-cell piece needs from the nearer cell of `from` to a goal.
    pub fn walk_length(self, from: Pose) -> Option<u32> {
        let [one, other] = from.cells();
        let mut reached: u64 = (1 << bit_of(one)) | (1 << bit_of(other));
        let mut steps = 0;
        while reached & self.goals == 0 {
            // The masks drop the cells that a shift has carried round into another row.
            let sideways = ((reached << 1) & !LEFT_COLUMN) | ((reached >> 1) & !RIGHT_COLUMN);
            let up_and_down = (reached << ROW) | (reached >> ROW);
            let grown = (reached | sideways | up_and_down) & self.floor;
            if grown == reached {
                return None;
            }
            reached = grown;
            steps += 1;
        }
        Some(steps)
    }
}

#[inline(always)]
fn single_pose(pose: Pose) -> BlockPoses {
    BlockPoses::single(bit_of(pose.anchor()), pose.is_upright())
}

#[inline(always)]
fn bit_of(cell: Cell) -> u32 {
    (ROW as i32 * cell.row + cell.column) as u32
}
