//! Finds the moves of a solution in a maze that is larger than one block of 8×8 cells.
//!
//! It searches from the goals until it finds the robot, and then walks back through the layers. A
//! move changes the depth by one at most, so the depth modulo 3 is enough to tell whether a
//! neighbouring pose is nearer to a goal.

use super::{
    block::{BlockPoses, BlockSide},
    block_bfs::{BlockBfs, PoseInBlock},
};
use crate::puzzle::{Board, Move, Pose};

/// The poses that the search has found in one block, indexed by their depth modulo 3.
type PosesByDepth = [BlockPoses; 3];

/// A shortest solution from `from`. Each move is the first best one in [`Move::ALL`].
pub(super) fn solve(board: &Board, from: Pose) -> Option<Vec<Move>> {
    let mut bfs = BlockBfs::from_goals(board);
    let mut found = vec![PosesByDepth::default(); bfs.block_count()];
    let par = bfs.run_to(board, from, |depth_mod_3, block, layer| {
        let poses = &mut found[block][depth_mod_3];
        *poses = *poses | layer;
    })?;

    let mut robot = bfs.locate(board, from);
    let mut moves = Vec::with_capacity(par as usize);
    for depth in (0..par as usize).rev() {
        let mut finder =
            MoveFinder { bfs: &bfs, found: &found, depth_mod_3: depth % 3, best: None };
        finder.try_moves_inside(robot);
        finder.try_neighbour(robot, BlockSide::Above);
        finder.try_neighbour(robot, BlockSide::Left);
        finder.try_neighbour(robot, BlockSide::Right);
        finder.try_neighbour(robot, BlockSide::Below);
        let best = finder.best?;
        moves.push(best.step);
        robot = best.to;
    }
    Some(moves)
}

/// A move, and where it ends.
#[derive(Clone, Copy)]
struct TracedMove {
    step: Move,
    to: PoseInBlock,
}

/// Finds the first move that leads into one layer of the search. Near the edge of a block, the moves
/// of one pose are spread over several blocks.
struct MoveFinder<'a> {
    bfs: &'a BlockBfs,
    /// The result of the search, for each block.
    found: &'a [PosesByDepth],
    /// The layer to move into.
    depth_mod_3: usize,
    best: Option<TracedMove>,
}

impl MoveFinder<'_> {
    /// Tries the moves that stay inside the block of `from`.
    #[inline(always)]
    fn try_moves_inside(&mut self, from: PoseInBlock) {
        let PoseInBlock { block, pose } = from;
        let options = pose.step(self.bfs.free_squares(block)) & self.found[block][self.depth_mod_3];
        if !options.is_empty() {
            let first = pose.first_move(options);
            self.consider(first.step, PoseInBlock { block, pose: first.to });
        }
    }

    /// Tries the moves that end in the block on one `side`. If that block shares the robot's pose,
    /// the robot can move inside it. Otherwise the robot may be able to slide into it.
    #[inline(always)]
    fn try_neighbour(&mut self, from: PoseInBlock, side: BlockSide) {
        let block = self.bfs.neighbour(from.block, side);
        let shared = from.pose.on_seam(side);
        if !shared.is_empty() {
            self.try_moves_inside(PoseInBlock { block, pose: shared });
        }
        let after_slide = from.pose.slides_out(side);
        if !after_slide.is_empty() && after_slide.overlaps(self.found[block][self.depth_mod_3]) {
            self.consider(side.slide(), PoseInBlock { block, pose: after_slide });
        }
    }

    /// Takes `step` as the best move if it comes before the best so far in [`Move::ALL`].
    #[inline(always)]
    fn consider(&mut self, step: Move, to: PoseInBlock) {
        if self.best.is_none_or(|best| step < best.step) {
            self.best = Some(TracedMove { step, to });
        }
    }
}
