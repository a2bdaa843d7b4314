//! The breadth-first search of a maze that is cut into overlapping blocks of 8×8 cells.
//!
//! Each layer of the search visits only the *active* blocks, which are those that the layer may
//! reach. A block moves all its poses at once, and passes those that cross its edge to its neighbours
//! as *candidates* for the next layer. So a corridor costs no more than its length.

use super::block::{BlockPoses, BlockSide, COLUMN_EXITS, COLUMN_SEAMS, ROW_EXITS, ROW_SEAMS};
use crate::{
    job::WorkCounter,
    puzzle::{BLOCK_STRIDE, Board, Cell, CellSet, Pose},
};

// One layer is read while the next is written, so there are two of each buffer. These index them.
const EVEN_DEPTH: usize = 0;
const ODD_DEPTH: usize = 1;

/// The state of the search in one block. It fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct BlockState {
    /// The legal poses that the search has not found yet.
    unseen: BlockPoses,
    /// The poses that a move leads to, for even and for odd depths. Old candidates are never
    /// cleared, because `unseen` masks them away.
    candidates: [BlockPoses; 2],
    /// The top-left cells of the 2×2 squares with no wall.
    free_squares: u64,
    /// A candidate with its anchor on one of these cells makes the block active. It is 0 while the
    /// block is active, so that no block is queued twice.
    wake_mask: u64,
}

/// One pose, as a block's index and a set of one pose in that block.
#[derive(Clone, Copy)]
pub(super) struct PoseInBlock {
    pub block: usize,
    pub pose: BlockPoses,
}

/// A breadth-first search of a maze that advances one layer at a time.
pub(crate) struct BlockBfs {
    /// The board's blocks in reading order, with a border of empty blocks so that each has four
    /// neighbours. One empty block after each row serves as both the right and the left border.
    blocks: Vec<BlockState>,
    /// The number of blocks in a row, with that empty one.
    stride: usize,
    /// The indices of the active blocks, for even and for odd depths. The lengths are fixed, and
    /// only the first `active_count` entries of the current queue are in use.
    queues: [Vec<u32>; 2],
    active_count: usize,
    depth: u32,
}

impl BlockBfs {
    /// A search whose first layer is every pose on a goal.
    pub fn from_goals(board: &Board) -> Self {
        let goals = board.goals().blocks();
        Self::new(board, |block, legal| legal.touching(goals[block]))
    }

    /// A search whose first layer is `pose`.
    pub fn from_pose(board: &Board, pose: Pose) -> Self {
        let mut robot = CellSet::empty(board.width(), board.height());
        for cell in pose.cells() {
            robot.set(cell, true);
        }
        Self::new(board, |block, _| BlockPoses::standing_on(robot.blocks()[block]))
    }

    /// `first_layer` takes a block's index in a `CellSet` and its legal poses, and returns the poses
    /// that the search starts from there.
    fn new(board: &Board, first_layer: impl Fn(usize, BlockPoses) -> BlockPoses) -> Self {
        let floor = board.floor().blocks();
        let columns = board.floor().blocks_across();
        let rows = floor.len() / columns;
        let stride = columns + 1;
        let block_count = stride * (rows + 2);

        let mut blocks = Vec::with_capacity(block_count);
        let mut queue = vec![0; block_count + 1];
        let mut active_count = 0;
        blocks.resize(stride, BlockState::default());
        for (row, floor_of_row) in floor.chunks_exact(columns).enumerate() {
            for (column, &floor) in floor_of_row.iter().enumerate() {
                let legal = BlockPoses::standing_on(floor);
                let first = first_layer(row * columns + column, legal);
                let is_active = !first.is_empty();
                if is_active {
                    queue[active_count] = blocks.len() as u32;
                    active_count += 1;
                }
                blocks.push(BlockState {
                    unseen: legal,
                    candidates: [first, BlockPoses::default()],
                    free_squares: legal.squares(),
                    wake_mask: if is_active { 0 } else { legal.anchors() },
                });
            }
            blocks.push(BlockState::default());
        }
        blocks.resize(block_count, BlockState::default());
        Self { blocks, stride, queues: [queue, vec![0; block_count + 1]], active_count, depth: 0 }
    }

    /// The depth of the layer that the next advance finds.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How many blocks the next advance works on. The search is over when there are none.
    pub fn active_blocks(&self) -> usize {
        self.active_count
    }

    /// Finds the next layer, and calls `visit` with each of its poses. A pose that lies in two blocks
    /// is visited twice.
    pub fn advance(&mut self, mut visit: impl FnMut(Pose)) {
        let stride = self.stride;
        self.advance_blocks(|block, layer| {
            // The first row of blocks is the border.
            let row = (block / stride) as i32 - 1;
            let column = (block % stride) as i32;
            let origin = Cell::new(row * BLOCK_STRIDE, column * BLOCK_STRIDE);
            layer.poses(origin).for_each(&mut visit);
        });
    }

    /// Finds the next layer, and calls `visit` with each active block and the layer's poses in it.
    #[inline(always)]
    fn advance_blocks(&mut self, visit: impl FnMut(usize, BlockPoses)) {
        let blocks = &mut self.blocks;
        let [even, odd] = &mut self.queues;
        let count = self.active_count;
        self.active_count = if self.depth.is_multiple_of(2) {
            expand_layer::<EVEN_DEPTH, ODD_DEPTH>(blocks, self.stride, &even[..count], odd, visit)
        } else {
            expand_layer::<ODD_DEPTH, EVEN_DEPTH>(blocks, self.stride, &odd[..count], even, visit)
        };
        self.depth += 1;
    }

    /// The number of blocks, with the border.
    pub(super) fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// The top-left cells of the 2×2 squares with no wall in `block`.
    #[inline]
    pub(super) fn free_squares(&self, block: usize) -> u64 {
        self.blocks[block].free_squares
    }

    /// The index of the block on one `side` of `block`.
    #[inline(always)]
    pub(super) fn neighbour(&self, block: usize, side: BlockSide) -> usize {
        match side {
            BlockSide::Above => block - self.stride,
            BlockSide::Left => block - 1,
            BlockSide::Right => block + 1,
            BlockSide::Below => block + self.stride,
        }
    }

    /// Finds a block that holds `pose`.
    #[inline]
    pub(super) fn locate(&self, board: &Board, pose: Pose) -> PoseInBlock {
        let anchor = board.floor().locate(pose.anchor());
        PoseInBlock {
            block: (anchor.block_row + 1) * self.stride + anchor.block_column,
            pose: BlockPoses::single(anchor.bit, pose.is_upright()),
        }
    }

    /// Advances in slices until `pose` is found, and returns its depth.
    pub async fn run_to_in_slices(
        mut self,
        board: &Board,
        pose: Pose,
        counter: &mut WorkCounter,
    ) -> Option<u32> {
        let target = self.locate(board, pose);
        while !is_found(&self.blocks, target) {
            if self.active_count == 0 {
                return None;
            }
            counter.spend(self.active_count).await;
            self.advance_blocks(|_, _| {});
        }
        Some(self.depth - 1)
    }

    /// Runs a new search until `pose` is found, and returns its depth. `visit` gets the depth modulo
    /// 3, an active block, and the layer's poses in it.
    ///
    /// This is a loop of `advance_blocks`, unrolled to two layers so that all its state stays in
    /// registers. That matters where a layer has only a block or two.
    #[inline(always)]
    pub(super) fn run_to(
        &mut self,
        board: &Board,
        pose: Pose,
        mut visit: impl FnMut(usize, usize, BlockPoses),
    ) -> Option<u32> {
        let target = self.locate(board, pose);
        let blocks = self.blocks.as_mut_slice();
        let stride = self.stride;
        let [even, odd] = self.queues.each_mut().map(Vec::as_mut_slice);
        let mut count = self.active_count;
        let mut depth = 0;
        let mut depth_mod_3 = 0;
        while count > 0 {
            let active = &even[..count];
            let visit_even = |block, layer| visit(depth_mod_3, block, layer);
            count = expand_layer::<EVEN_DEPTH, ODD_DEPTH>(blocks, stride, active, odd, visit_even);
            if is_found(blocks, target) {
                return Some(depth);
            }
            depth_mod_3 = next_mod_3(depth_mod_3);

            let active = &odd[..count];
            let visit_odd = |block, layer| visit(depth_mod_3, block, layer);
            count = expand_layer::<ODD_DEPTH, EVEN_DEPTH>(blocks, stride, active, even, visit_odd);
            if is_found(blocks, target) {
                return Some(depth + 1);
            }
            depth_mod_3 = next_mod_3(depth_mod_3);
            depth += 2;
        }
        None
    }
}

/// The fewest moves from `from` to a goal.
pub(super) fn par(board: &Board, from: Pose) -> Option<u32> {
    BlockBfs::from_goals(board).run_to(board, from, |_, _, _| {})
}

/// Does one layer of the search. In each `active` block, the unseen candidates become the layer, and
/// their moves give the next candidates. Returns how many blocks it has put in `next_active`.
///
/// `NOW` and `NEXT` say which of a block's two sets of candidates is read and which is written.
#[inline(always)]
fn expand_layer<const NOW: usize, const NEXT: usize>(
    blocks: &mut [BlockState],
    stride: usize,
    active: &[u32],
    next_active: &mut [u32],
    mut visit: impl FnMut(usize, BlockPoses),
) -> usize {
    let mut next_count = 0;
    for &index in active {
        let index = index as usize;
        let block = &mut blocks[index];
        let layer = block.candidates[NOW] & block.unseen;
        block.unseen = block.unseen & !layer;
        let next_layer = (layer.step(block.free_squares) | block.candidates[NEXT]) & block.unseen;
        block.candidates[NEXT] = next_layer;
        if next_layer.is_empty() {
            block.wake_mask = block.unseen.anchors();
        } else {
            next_active[next_count] = index as u32;
            next_count += 1;
        }
        visit(index, layer);

        // A neighbour gets the new poses that it shares, and the slides that end in it.
        let crossing = |side: BlockSide| next_layer.on_seam(side) | layer.slides_out(side);
        let mut pass_on = |neighbour_index: usize, poses: BlockPoses| {
            let neighbour = &mut blocks[neighbour_index];
            neighbour.candidates[NEXT] = neighbour.candidates[NEXT] | poses;
            if neighbour.wake_mask & poses.anchors() != 0 {
                neighbour.wake_mask = 0;
                next_active[next_count] = neighbour_index as u32;
                next_count += 1;
            }
        };
        // In a corridor most layers have nothing for the neighbours, so these two tests save much.
        if (next_layer.flat & ROW_SEAMS) | (layer.upright & ROW_EXITS) != 0 {
            pass_on(index - stride, crossing(BlockSide::Above));
            pass_on(index + stride, crossing(BlockSide::Below));
        }
        if (next_layer.upright & COLUMN_SEAMS) | (layer.flat & COLUMN_EXITS) != 0 {
            pass_on(index - 1, crossing(BlockSide::Left));
            pass_on(index + 1, crossing(BlockSide::Right));
        }
    }
    next_count
}

/// Whether the search has found `target`, which must be a legal pose.
#[inline(always)]
fn is_found(blocks: &[BlockState], target: PoseInBlock) -> bool {
    !blocks[target.block].unseen.overlaps(target.pose)
}

/// Counts 0, 1, 2, 0 and so on, without a division.
#[inline(always)]
fn next_mod_3(number: usize) -> usize {
    if number == 2 { 0 } else { number + 1 }
}
