//! The breadth-first search over positions.
//!
//! It keeps a set of poses for each layout, so only a move that changes the layout needs a look-up.

use std::{any::Any, cell::Cell, ops::Range};

use super::{
    nodes::{NO_ENTRY, Nodes},
    poses::Poses,
    successors::{LayoutChange, Successors, Wanted},
};
use crate::{
    job::WorkCounter,
    puzzle::{Position, SmallBoard, Tricks},
    solver::{Budget, TooBig},
};

/// The budget is checked, and a frame may end, after this much work.
const BATCH: usize = 2000;
/// The buffers of a search with more layouts than this are freed, since clearing them is slow.
const MOST_REUSED: usize = 3000;

thread_local! {
    /// The last search on this thread, kept for its buffers. Most searches are so small that
    /// allocating would be much of their cost.
    static SPARE: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

/// The poses that one layout gains in one layer.
#[derive(Clone, Copy)]
pub(super) struct Entry<const N: usize> {
    pub node: u32,
    /// The first entry of the layer before that leads here.
    pub parent: u32,
    pub poses: Poses<N>,
}

/// When [`Bfs::run`] stops, if it does not run out of positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    /// At the first win. Positions from which no win can come within so many moves are left out.
    WinWithin(usize),
    /// When the layer with the first win is whole.
    WinningLayer,
    Exhausted,
}

#[derive(Default)]
pub(super) struct Bfs<const N: usize> {
    pub successors: Successors<N>,
    pub winning: Poses<N>,
    /// By number of moves: the poses from which a robot alone with the walls wins in so many. No
    /// piece lets the robot through a wall, so no solution is shorter.
    within: Vec<Poses<N>>,
    pub nodes: Nodes<N>,
    /// Layer after layer.
    pub entries: Vec<Entry<N>>,
    /// Where each layer begins. The last is the one that is being filled.
    starts: Vec<usize>,
    /// The next entry to expand.
    next: usize,
    /// The first entry that has a winning pose.
    pub win: Option<usize>,
    /// Bytes that the caller will need for each layout besides.
    pub reserved: usize,
    /// A buffer for [`Successors::expand`].
    pub changes: Vec<LayoutChange<N>>,
}

impl<const N: usize> Bfs<N> {
    pub fn new(board: &SmallBoard, forbidden: Tricks) -> Box<Self> {
        let spare = SPARE.take().and_then(|spare| spare.downcast::<Self>().ok());
        let mut bfs = spare.unwrap_or_default();
        bfs.successors = Successors { board: board.cropped(), forbidden };
        bfs.winning = Poses::winning(&bfs.successors.board);
        bfs.reserved = 0;
        bfs.within.clear();
        let mut poses = bfs.winning;
        while bfs.within.last() != Some(&poses) {
            bfs.within.push(poses);
            poses |= poses.spread(bfs.successors.board.floor);
        }
        bfs
    }

    /// Leaves the buffers to the next search.
    pub fn recycle(self: Box<Self>) {
        if self.nodes.list.len() <= MOST_REUSED / N {
            SPARE.set(Some(self));
        }
    }

    /// The moves that a robot alone with the walls needs from `from`, if it can win at all.
    pub fn lower_bound(&self, from: &Position) -> Option<usize> {
        self.within.iter().position(|poses| poses.contains(from.pose))
    }

    /// The work of [`Self::new`].
    pub fn set_up_work(&self) -> usize {
        N * self.within.len()
    }

    /// The poses that may still win in `moves`.
    #[inline(always)]
    pub fn within(&self, moves: usize) -> Poses<N> {
        self.within[moves.min(self.within.len() - 1)]
    }

    /// Whether a search for a win within `bound` moves has left nothing out so far.
    pub fn is_complete_within(&self, bound: usize) -> bool {
        bound - self.depth().min(bound) >= self.within.len()
    }

    /// Forgets all positions, and makes `from` the first layer.
    pub fn begin(&mut self, from: &Position) {
        self.nodes.clear();
        self.entries.clear();
        self.starts.clear();
        self.starts.push(0);
        self.next = 0;
        self.win = None;
        let node = self.nodes.find_or_add(&from.layout().cropped());
        self.add(node, Poses::single(from.pose), NO_ENTRY, 0);
    }

    /// The number of the last layer.
    pub fn depth(&self) -> usize {
        self.starts.len() - 1
    }

    /// Where a layer is in [`Self::entries`].
    pub fn layer(&self, depth: usize) -> Range<usize> {
        self.starts[depth]..self.starts.get(depth + 1).copied().unwrap_or(self.entries.len())
    }

    /// Begins a new layer, and returns where it starts.
    #[inline(always)]
    pub fn open_layer(&mut self) -> usize {
        self.starts.push(self.entries.len());
        self.entries.len()
    }

    pub fn bytes(&self) -> usize {
        self.nodes.bytes()
            + self.nodes.list.len() * self.reserved
            + self.entries.len() * size_of::<Entry<N>>()
    }

    /// Searches on from where it has come.
    #[inline]
    pub async fn run(
        &mut self,
        until: Until,
        budget: &mut Budget,
        pace: &mut WorkCounter,
    ) -> Result<(), TooBig> {
        loop {
            let mut work = 0;
            let has_ended = self.run_batch(until, &mut work);
            let within_budget = budget.spend(work, self.bytes());
            pace.spend(work).await;
            if has_ended {
                return Ok(());
            }
            within_budget?;
            self.nodes.make_room(pace).await;
        }
    }

    /// Does a batch of work, and returns whether the search has ended.
    fn run_batch(&mut self, until: Until, work: &mut usize) -> bool {
        let bound = if let Until::WinWithin(moves) = until { moves } else { usize::MAX };
        let stops_at_win = matches!(until, Until::WinWithin(_));
        while *work < BATCH {
            let mut layer = self.starts[self.depth()];
            if self.next == layer {
                let has_won = self.win.is_some() && until != Until::Exhausted;
                if has_won || layer == self.entries.len() || self.depth() == bound {
                    return true;
                }
                layer = self.open_layer();
            }
            let wanted = match until {
                Until::WinWithin(moves) => self.within(moves - self.depth()),
                _ => !Poses::EMPTY,
            };
            while self.next < layer && *work < BATCH {
                *work += self.expand(self.next, wanted, layer);
                self.next += 1;
                if stops_at_win && self.win.is_some() {
                    return true;
                }
            }
        }
        false
    }

    /// Adds what one move leads to from an entry, as far as it is `wanted`, to the layer that
    /// starts at `layer`. Returns the work done.
    #[inline(always)]
    fn expand(&mut self, index: usize, wanted: Poses<N>, layer: usize) -> usize {
        let node = self.entries[index].node;
        let reached = self.moves_from(index, wanted);
        self.add(node, reached, index as u32, layer);
        for at in 0..self.changes.len() {
            let change = &self.changes[at];
            let poses = Poses::single(change.to);
            let node = self.nodes.find_or_add(&change.layout);
            self.add(node, poses, index as u32, layer);
        }
        N * (1 + self.changes.len())
    }

    /// Makes the moves from an entry that end in `wanted`. Returns the poses that are new to its
    /// layout, and fills [`Self::changes`] with the moves to other layouts.
    #[inline(always)]
    pub fn moves_from(&mut self, index: usize, wanted: Poses<N>) -> Poses<N> {
        let entry = &self.entries[index];
        let node = &self.nodes.list[entry.node as usize];
        let wanted = Wanted { in_same_layout: wanted & !node.seen, in_other_layouts: wanted };
        self.successors.expand(&node.layout, entry.poses, wanted, &mut self.changes)
    }

    /// Adds those of `poses` that a node has not seen to the layer that starts at `layer`.
    #[inline(always)]
    pub fn add(&mut self, node: u32, poses: Poses<N>, parent: u32, layer: usize) {
        let known = &mut self.nodes.list[node as usize];
        let new = poses & !known.seen;
        if new.is_empty() {
            return;
        }
        known.seen |= new;
        if (layer..self.entries.len()).contains(&(known.entry as usize)) {
            self.entries[known.entry as usize].poses |= new;
        } else {
            known.entry = self.entries.len() as u32;
            self.entries.push(Entry { node, parent, poses: new });
        }
        if new.overlaps(self.winning) {
            self.win.get_or_insert(known.entry as usize);
        }
    }
}
