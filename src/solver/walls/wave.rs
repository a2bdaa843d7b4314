//! The search on a board of many tiles. Only tiles that the frontier is in cost anything.

use super::planes::{BlockPoses, COLUMN_EXITS, COLUMN_SEAMS, ROW_EXITS, ROW_SEAMS};
use crate::{
    job::WorkCounter,
    puzzle::{BLOCK_STRIDE, Board, Cell, CellSet, Pose},
};

/// One tile's share of the search, in one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct TileState {
    unseen: BlockPoses,
    /// Poses offered to this tile, for even and for odd depths. Old offers are never cleared:
    /// `unseen` masks them away.
    offered: [BlockPoses; 2],
    squares: u64,
    /// An offer at one of these cells makes the tile active. There are none while it is.
    wakes_at: u64,
}

/// A breadth-first search that is advanced a layer at a time.
pub(crate) struct TiledBfs {
    /// The board's tiles with a rim of empty ones, so that every tile has four neighbours.
    tiles: Vec<TileState>,
    stride: usize,
    /// The active tiles, for even and for odd depths. Those in use come first.
    lists: [Vec<u32>; 2],
    active_count: usize,
    depth: u32,
}

impl TiledBfs {
    /// A search whose first layer is every pose on a goal.
    pub fn from_goals(board: &Board) -> Self {
        let goals = board.goals().blocks();
        Self::new(board, |tile, legal| legal.touching(goals[tile]))
    }

    /// A search whose first layer is `pose`.
    pub fn from_pose(board: &Board, pose: Pose) -> Self {
        let [one, other] = pose.cells();
        let mut marked = CellSet::empty(board.width(), board.height());
        marked.set(one, true);
        marked.set(other, true);
        Self::new(board, |tile, _| BlockPoses::standing_on(marked.blocks()[tile]))
    }

    fn new(board: &Board, first_layer: impl Fn(usize, BlockPoses) -> BlockPoses) -> Self {
        let (floor, across) = (board.floor().blocks(), board.floor().blocks_across());
        let stride = across + 1;
        let count = stride * (floor.len() / across + 2);
        let mut tiles = Vec::with_capacity(count);
        let (mut active, mut active_count) = (vec![0; count + 1], 0);
        tiles.resize(stride, TileState::default());
        for (down, row) in floor.chunks_exact(across).enumerate() {
            for (column, &floor) in row.iter().enumerate() {
                let unseen = BlockPoses::standing_on(floor);
                let first = first_layer(down * across + column, unseen);
                active[active_count] = tiles.len() as u32;
                active_count += usize::from(!first.is_empty());
                let offered = [first, BlockPoses::default()];
                let wakes_at = if first.is_empty() { unseen.anchors() } else { 0 };
                tiles.push(TileState { unseen, offered, squares: unseen.squares(), wakes_at });
            }
            tiles.push(TileState::default());
        }
        tiles.resize(count, TileState::default());
        Self { tiles, stride, lists: [active, vec![0; count + 1]], active_count, depth: 0 }
    }

    /// The depth of the layer that the next advance finds.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How many tiles the next advance works on. With none, the search is over.
    pub fn active_tiles(&self) -> usize {
        self.active_count
    }

    /// Finds the next layer and shows `visit` its poses. A pose on a seam comes twice.
    pub fn advance(&mut self, mut visit: impl FnMut(Pose)) {
        let stride = self.stride;
        self.advance_tiles(|tile, layer| {
            let (down, across) = ((tile / stride) as i32 - 1, (tile % stride) as i32);
            layer.poses(Cell::new(down * BLOCK_STRIDE, across * BLOCK_STRIDE)).for_each(&mut visit);
        });
    }

    #[inline(always)]
    fn advance_tiles(&mut self, visit: impl FnMut(usize, BlockPoses)) {
        let [even, odd] = &mut self.lists;
        let count = self.active_count;
        self.active_count = if self.depth.is_multiple_of(2) {
            spread::<0, 1>(&mut self.tiles, self.stride, &even[..count], odd, visit)
        } else {
            spread::<1, 0>(&mut self.tiles, self.stride, &odd[..count], even, visit)
        };
        self.depth += 1;
    }

    pub(super) fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    #[inline]
    pub(super) fn free_squares(&self, tile: usize) -> u64 {
        self.tiles[tile].squares
    }

    /// The tiles above, left, right and below.
    #[inline]
    pub(super) fn around(&self, tile: usize) -> [usize; 4] {
        [tile - self.stride, tile - 1, tile + 1, tile + self.stride]
    }

    /// A tile that holds `pose`, and the pose as a set there.
    #[inline]
    pub(super) fn locate(&self, board: &Board, pose: Pose) -> (usize, BlockPoses) {
        let (down, across, bit) = board.floor().locate(pose.anchor());
        ((down + 1) * self.stride + across, BlockPoses::single(bit, pose.is_upright()))
    }

    /// Advances in slices until `pose` is found, and returns its depth.
    pub async fn paced_run_to(
        mut self,
        board: &Board,
        pose: Pose,
        pace: &mut WorkCounter,
    ) -> Option<u32> {
        let (tile, target) = self.locate(board, pose);
        while self.active_count > 0 && !(self.tiles[tile].unseen & target).is_empty() {
            pace.spend(self.active_count).await;
            self.advance_tiles(|_, _| {});
        }
        (self.tiles[tile].unseen & target).is_empty().then(|| self.depth - 1)
    }

    /// Runs a new search until `pose` is found, and returns its depth. This is `advance_tiles`
    /// with all its state in registers, which is what counts where a layer is only a tile or two.
    /// `visit` gets the depth mod 3, a tile, and the layer's poses there.
    #[inline(always)]
    pub(super) fn run_to(
        &mut self,
        board: &Board,
        pose: Pose,
        mut visit: impl FnMut(usize, usize, BlockPoses),
    ) -> Option<u32> {
        let (tile, target) = self.locate(board, pose);
        let (tiles, stride, mut count) = (&mut self.tiles[..], self.stride, self.active_count);
        let [even, odd] = self.lists.each_mut().map(Vec::as_mut_slice);
        let (mut depth, mut class) = (0, 0);
        while count > 0 {
            count = spread::<0, 1>(tiles, stride, &even[..count], odd, |tile, layer| {
                visit(class, tile, layer)
            });
            if (tiles[tile].unseen & target).is_empty() {
                return Some(depth);
            }
            class = if class == 2 { 0 } else { class + 1 };
            count = spread::<1, 0>(tiles, stride, &odd[..count], even, |tile, layer| {
                visit(class, tile, layer)
            });
            if (tiles[tile].unseen & target).is_empty() {
                return Some(depth + 1);
            }
            (depth, class) = (depth + 2, if class == 2 { 0 } else { class + 1 });
        }
        None
    }
}

/// One layer: takes up the offers of the `active` tiles and makes the next ones. Returns how many
/// tiles it has put in `queue`.
#[inline(always)]
fn spread<const NOW: usize, const NEXT: usize>(
    tiles: &mut [TileState],
    stride: usize,
    active: &[u32],
    queue: &mut [u32],
    mut visit: impl FnMut(usize, BlockPoses),
) -> usize {
    let mut queued = 0;
    for &index in active {
        let index = index as usize;
        let tile = &mut tiles[index];
        let layer = tile.offered[NOW] & tile.unseen;
        tile.unseen = tile.unseen & !layer;
        let found = (layer.step(tile.squares) | tile.offered[NEXT]) & tile.unseen;
        tile.offered[NEXT] = found;
        if found.is_empty() {
            tile.wakes_at = tile.unseen.anchors();
        } else {
            queue[queued] = index as u32;
            queued += 1;
        }
        visit(index, layer);

        let (seams, slides) = (found.on_seams(), layer.slides_out());
        let mut offer = |place: usize, side: usize| {
            let (neighbour, poses) = (&mut tiles[place], seams[side] | slides[side]);
            neighbour.offered[NEXT] = neighbour.offered[NEXT] | poses;
            if neighbour.wakes_at & poses.anchors() != 0 {
                neighbour.wakes_at = 0;
                queue[queued] = place as u32;
                queued += 1;
            }
        };
        // In a corridor most steps have nothing for the neighbours, and these tests save the most.
        if found.flat & ROW_SEAMS | layer.upright & ROW_EXITS != 0 {
            offer(index - stride, 0);
            offer(index + stride, 3);
        }
        if found.upright & COLUMN_SEAMS | layer.flat & COLUMN_EXITS != 0 {
            offer(index - 1, 1);
            offer(index + 1, 2);
        }
    }
    queued
}

pub(super) fn par(board: &Board, from: Pose) -> Option<u32> {
    TiledBfs::from_goals(board).run_to(board, from, |_, _, _| {})
}
