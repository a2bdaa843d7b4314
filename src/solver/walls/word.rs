//! The search on a board of up to 8×8 cells, all in registers.

use super::planes::{BlockPoses, LEFT_COLUMN, RIGHT_COLUMN};
use crate::puzzle::{Board, Move, Pose};

/// A board that fits one tile.
#[derive(Clone, Copy)]
pub(super) struct Word {
    floor: u64,
    goals: u64,
}

impl Word {
    #[inline]
    pub fn of(board: &Board) -> Option<Self> {
        match (board.floor().blocks(), board.goals().blocks()) {
            (&[floor], &[goals]) => Some(Self { floor, goals }),
            _ => None,
        }
    }

    /// Searches from both ends. The two sides do not depend on each other, so the processor runs
    /// them side by side, and a robot or goal that is shut in ends the search early.
    #[inline]
    pub fn par(self, from: Pose) -> Option<u32> {
        let legal = BlockPoses::standing_on(self.floor);
        let squares = legal.squares();
        let (mut near, mut far) = (single(from), legal.touching(self.goals));
        if !(near & far).is_empty() {
            return Some(0);
        }
        let mut depth = 0;
        loop {
            let (next_near, next_far) = (near.step(squares) & legal, far.step(squares) & legal);
            let (grown_near, grown_far) = (near | next_near, far | next_far);
            depth += 2;
            if !(grown_near & grown_far).is_empty() {
                return Some(depth - u32::from(!(grown_near & far).is_empty()));
            }
            if grown_near == near || grown_far == far {
                return None;
            }
            (near, far) = (grown_near, grown_far);
        }
    }

    pub fn solve(self, from: Pose) -> Option<Vec<Move>> {
        let legal = BlockPoses::standing_on(self.floor);
        let squares = legal.squares();
        let mut here = single(from);
        let mut layer = legal.touching(self.goals);
        let mut unseen = legal & !layer;
        // The poses by depth mod 3, turned at each layer so that the latest is always first.
        let mut classes = [BlockPoses::default(); 3];
        let mut depth = 0;
        while (layer & here).is_empty() {
            if layer.is_empty() {
                return None;
            }
            classes = [classes[2] | layer, classes[0], classes[1]];
            layer = layer.step(squares) & unseen;
            unseen = unseen & !layer;
            depth += 1;
        }
        let moves = (0..depth).map(|_| {
            let (step, next) = here.first_move(here.step(squares) & classes[0]);
            classes = [classes[1], classes[2], classes[0]];
            here = next;
            step
        });
        Some(moves.collect())
    }

    /// The steps that a one-cell piece needs from the nearer cell of `from` to a goal.
    pub fn walk_length(self, from: Pose) -> Option<u32> {
        let [one, other] = from.cells().map(|cell| 1_u64 << (8 * cell.row + cell.column));
        let (mut seen, mut steps) = (one | other, 0);
        while seen & self.goals == 0 {
            let sideways = (seen << 1 & !LEFT_COLUMN) | (seen >> 1 & !RIGHT_COLUMN);
            let grown = (seen | sideways | seen << 8 | seen >> 8) & self.floor;
            if grown == seen {
                return None;
            }
            (seen, steps) = (grown, steps + 1);
        }
        Some(steps)
    }
}

#[inline(always)]
fn single(pose: Pose) -> BlockPoses {
    let anchor = pose.anchor();
    BlockPoses::single((8 * anchor.row + anchor.column) as u32, pose.is_upright())
}
