//! The breadth-first search over the positions of a level with pieces.
//!
//! A position is a layout (the crates and open pits) and the robot's pose. The search stores a set
//! of poses for each layout, so only a move that changes the layout needs a look-up in a hash table.
//! `N` is the number of `u64`s in a set of cells.

use std::{any::Any, cell::Cell, ops::Range};

use super::{
    nodes::{NO_ENTRY, NodeTable},
    successors::{LayoutChange, Successors, WantedPoses},
};
use crate::{
    job::WorkCounter,
    puzzle::{Layout, Poses, Position, SmallBoard, Tricks},
    solver::{Budget, TooBig},
};

/// After this much work, the search checks its budget and may pause.
const BATCH_WORK: usize = 2000;
/// The buffers of a search with more layouts than this are freed, since clearing them is slow.
const MAX_REUSED_LAYOUTS: usize = 3000;

thread_local! {
    /// The last search on this thread, whose buffers the next one reuses. Most searches are so
    /// small that allocating would be much of their cost.
    static SPARE_SEARCH: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

/// The poses that one layout gains in one layer.
#[derive(Clone, Copy)]
pub(super) struct LayerEntry<const N: usize> {
    /// The number of the layout in [`PositionBfs::nodes`].
    pub node: u32,
    /// The index of the first entry of the layer before that leads here.
    pub parent: u32,
    pub poses: Poses<N>,
}

/// When [`PositionBfs::run`] stops, unless it runs out of positions first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum StopCondition {
    /// At the first win. Positions that cannot lead to a win within this many moves of the start
    /// are pruned.
    WinWithin(usize),
    /// When the layer with the first win is complete.
    WinningLayer,
    /// Only when every position has been found.
    Exhausted,
}

/// The state of one search.
#[derive(Default)]
pub(super) struct PositionBfs<const N: usize, const P: usize> {
    pub successors: Successors<N, P>,
    /// The poses that are on a goal.
    pub winning: Poses<N>,
    /// At index `n`: the poses from which the robot would win within `n` moves if only the walls
    /// were there. No piece lets the robot through a wall, so no real solution is shorter.
    may_win_in: Vec<Poses<N>>,
    /// Every layout that has been found, with the poses seen in it.
    pub nodes: NodeTable<N, P>,
    /// The entries of all layers, one layer after another.
    pub entries: Vec<LayerEntry<N>>,
    /// The index in `entries` at which each layer begins. The last layer is the one being filled.
    layer_starts: Vec<usize>,
    /// The index of the next entry whose moves are to be made.
    next_to_expand: usize,
    /// The index of the first entry that has a winning pose.
    pub winning_entry: Option<usize>,
    /// The memory that the caller will need for each layout later. It counts against the budget.
    pub extra_bytes_per_layout: usize,
    /// The moves to other layouts that the last call of [`Self::moves_from`] found.
    pub changes: Vec<LayoutChange<N, P>>,
}

impl<const N: usize, const P: usize> PositionBfs<N, P> {
    /// Prepares a search of `board` that uses none of the `forbidden` tricks. Call [`Self::begin`]
    /// next.
    pub fn new(board: &SmallBoard, forbidden: Tricks) -> Box<Self> {
        let spare = SPARE_SEARCH.take().and_then(|spare| spare.downcast::<Self>().ok());
        let mut bfs = spare.unwrap_or_default();
        bfs.successors = Successors { board: board.cropped(), forbidden };
        bfs.winning = bfs.successors.board.winning_poses();
        bfs.extra_bytes_per_layout = 0;
        bfs.may_win_in.clear();
        let mut poses = bfs.winning;
        while bfs.may_win_in.last() != Some(&poses) {
            bfs.may_win_in.push(poses);
            poses |= poses.spread(bfs.successors.board.floor);
        }
        bfs
    }

    /// Ends the search, and leaves its buffers for the next one on this thread.
    pub fn recycle(self: Box<Self>) {
        if self.nodes.list.len() <= MAX_REUSED_LAYOUTS / N {
            SPARE_SEARCH.set(Some(self));
        }
    }

    /// The moves that the robot would need from `from` if only the walls were there. `None` if even
    /// then it could not win.
    pub fn lower_bound(&self, from: &Position) -> Option<usize> {
        self.may_win_in.iter().position(|poses| poses.contains(from.pose))
    }

    /// The work of [`Self::new`].
    pub fn set_up_work(&self) -> usize {
        N * self.may_win_in.len()
    }

    /// The poses that may still win in `moves`.
    #[inline(always)]
    pub fn poses_that_may_win_in(&self, moves: usize) -> Poses<N> {
        self.may_win_in[moves.min(self.may_win_in.len() - 1)]
    }

    /// Whether a search for a win within `bound` moves has so far pruned only poses that can never
    /// win. If so, a looser bound would find nothing more.
    pub fn has_pruned_nothing(&self, bound: usize) -> bool {
        bound - self.depth().min(bound) >= self.may_win_in.len()
    }

    /// Forgets all positions, and makes `from` the first layer.
    pub fn begin(&mut self, from: &Position) {
        self.nodes.clear();
        self.entries.clear();
        self.layer_starts.clear();
        self.layer_starts.push(0);
        self.next_to_expand = 0;
        self.winning_entry = None;
        let node = self.nodes.find_or_add(&from.layout().cropped());
        self.add(node, Poses::single(from.pose), NO_ENTRY, 0);
    }

    /// The depth of the last layer.
    pub fn depth(&self) -> usize {
        self.layer_starts.len() - 1
    }

    /// The indices in [`Self::entries`] of the layer at `depth`.
    pub fn layer(&self, depth: usize) -> Range<usize> {
        let end = self.layer_starts.get(depth + 1).copied().unwrap_or(self.entries.len());
        self.layer_starts[depth]..end
    }

    /// The layout that the poses of `entry` are in.
    #[inline(always)]
    pub fn layout_of(&self, entry: &LayerEntry<N>) -> &Layout<N, P> {
        &self.nodes.list[entry.node as usize].layout
    }

    /// Begins a new layer, and returns the index at which it starts.
    #[inline(always)]
    pub fn open_layer(&mut self) -> usize {
        self.layer_starts.push(self.entries.len());
        self.entries.len()
    }

    /// The memory that counts against the budget.
    pub fn bytes(&self) -> usize {
        self.nodes.bytes()
            + self.nodes.list.len() * self.extra_bytes_per_layout
            + self.entries.len() * size_of::<LayerEntry<N>>()
    }

    /// Continues the search until `stop` holds or no position is left.
    #[inline]
    pub async fn run(
        &mut self,
        stop: StopCondition,
        budget: &mut Budget,
        counter: &mut WorkCounter,
    ) -> Result<(), TooBig> {
        loop {
            let mut work = 0;
            let has_ended = self.run_batch(stop, &mut work);
            let within_budget = budget.spend(work, self.bytes());
            counter.spend(work).await;
            // A result counts even if its last batch went over the budget.
            if has_ended {
                return Ok(());
            }
            within_budget?;
            self.nodes.grow_if_needed(counter).await;
        }
    }

    /// Does one batch of work, adds it to `work`, and returns whether the search has ended.
    fn run_batch(&mut self, stop: StopCondition, work: &mut usize) -> bool {
        let bound = match stop {
            StopCondition::WinWithin(moves) => Some(moves),
            StopCondition::WinningLayer | StopCondition::Exhausted => None,
        };
        let stops_at_first_win = bound.is_some();
        while *work < BATCH_WORK {
            let mut layer_start = self.layer_starts[self.depth()];
            // The last layer is complete once every entry before it has been expanded.
            if self.next_to_expand == layer_start {
                let has_won = self.winning_entry.is_some() && stop != StopCondition::Exhausted;
                let is_layer_empty = layer_start == self.entries.len();
                if has_won || is_layer_empty || bound == Some(self.depth()) {
                    return true;
                }
                layer_start = self.open_layer();
            }
            let wanted = match bound {
                Some(moves) => self.poses_that_may_win_in(moves - self.depth()),
                None => !Poses::EMPTY,
            };
            while self.next_to_expand < layer_start && *work < BATCH_WORK {
                *work += self.expand(self.next_to_expand, wanted, layer_start);
                self.next_to_expand += 1;
                if stops_at_first_win && self.winning_entry.is_some() {
                    return true;
                }
            }
        }
        false
    }

    /// Makes the moves from the entry at `index` that end in `wanted`, and adds the results to the
    /// last layer, which starts at `layer_start`. Returns the work done.
    #[inline(always)]
    fn expand(&mut self, index: usize, wanted: Poses<N>, layer_start: usize) -> usize {
        let node = self.entries[index].node;
        let reached = self.moves_from(index, wanted);
        self.add(node, reached, index as u32, layer_start);
        for change_index in 0..self.changes.len() {
            let change = &self.changes[change_index];
            let poses = Poses::single(change.to);
            let node = self.nodes.find_or_add(&change.layout);
            self.add(node, poses, index as u32, layer_start);
        }
        N * (1 + self.changes.len())
    }

    /// Makes the moves from an entry that end in `wanted`. Returns the poses that are new to its
    /// layout, and fills [`Self::changes`] with the moves to other layouts.
    #[inline(always)]
    pub fn moves_from(&mut self, index: usize, wanted: Poses<N>) -> Poses<N> {
        let entry = &self.entries[index];
        let node = &self.nodes.list[entry.node as usize];
        let wanted = WantedPoses { in_same_layout: wanted & !node.seen, in_other_layouts: wanted };
        self.successors.expand(&node.layout, entry.poses, wanted, &mut self.changes)
    }

    /// Adds those of `poses` that are new to `node` to the last layer, which starts at `layer_start`.
    /// `parent` is the entry that they were reached from.
    #[inline(always)]
    pub fn add(&mut self, node: u32, poses: Poses<N>, parent: u32, layer_start: usize) {
        let stored = &mut self.nodes.list[node as usize];
        let new = poses & !stored.seen;
        if new.is_empty() {
            return;
        }
        stored.seen |= new;
        let is_in_last_layer = (layer_start..self.entries.len()).contains(&(stored.entry as usize));
        if is_in_last_layer {
            self.entries[stored.entry as usize].poses |= new;
        } else {
            stored.entry = self.entries.len() as u32;
            self.entries.push(LayerEntry { node, parent, poses: new });
        }
        if new.overlaps(self.winning) && self.winning_entry.is_none() {
            self.winning_entry = Some(stored.entry as usize);
        }
    }
}
