//! Breadth-first search over positions: a pair of pose planes for each layout, and a look-up only
//! for a push.

use std::hash::{BuildHasher, Hasher};

use hashbrown::{DefaultHashBuilder, HashTable};

use super::{
    bits::Poses,
    terrain::{Layout, Pushes, Terrain},
};
use crate::{
    job::Pace,
    puzzle::{Move, Pose, Position},
    solver::{Budget, TooBig},
};

/// Work and memory are checked after this many entries.
const BATCH: usize = 64;
/// A table of more layouts than this would hold up a frame if it grew in one go.
const LARGE_TABLE: usize = 20_000;
const NO_ENTRY: u32 = u32::MAX;

pub(super) struct Node<const N: usize> {
    pub layout: Layout<N>,
    pub seen: Poses<N>,
    /// Its latest entry.
    latest: u32,
}

/// The poses that one layout gains at one depth.
#[derive(Clone, Copy)]
pub(super) struct Entry<const N: usize> {
    pub node: u32,
    /// The same node's entry before this one.
    earlier: u32,
    pub poses: Poses<N>,
}

/// The layouts that have been found, each once.
pub(super) struct Nodes<const N: usize> {
    pub list: Vec<Node<N>>,
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<const N: usize> Nodes<N> {
    #[inline(always)]
    fn hash(hasher: &DefaultHashBuilder, layout: &Layout<N>) -> u64 {
        let mut state = hasher.build_hasher();
        for (&crates, &pits) in layout.crates.0.iter().zip(&layout.pits.0) {
            state.write_u128(u128::from(crates) << 64 | u128::from(pits));
        }
        state.finish()
    }

    #[inline(always)]
    pub fn find(&self, layout: &Layout<N>) -> Option<u32> {
        self.table
            .find(Self::hash(&self.hasher, layout), |&at| self.list[at as usize].layout == *layout)
            .copied()
    }

    /// Moves to a table of twice the size, a slice at a time.
    async fn grow(&mut self, pace: &mut Pace) {
        self.table = HashTable::with_capacity(2 * self.list.len());
        let hash = |&at: &u32| Self::hash(&self.hasher, &self.list[at as usize].layout);
        for at in 0..self.list.len() as u32 {
            self.table.insert_unique(hash(&at), at, hash);
            pace.spend(N).await;
        }
    }

    #[inline(always)]
    fn find_or_add(&mut self, layout: &Layout<N>) -> u32 {
        let (list, table, hasher) = (&mut self.list, &mut self.table, &self.hasher);
        let hash = Self::hash(hasher, layout);
        if let Some(&known) = table.find(hash, |&at| list[at as usize].layout == *layout) {
            return known;
        }
        list.push(Node { layout: *layout, seen: Poses::NONE, latest: NO_ENTRY });
        let rehash = |&at: &u32| Self::hash(hasher, &list[at as usize].layout);
        *table.insert_unique(hash, list.len() as u32 - 1, rehash).get()
    }
}

pub(super) struct Frontier<const N: usize> {
    pub terrain: Terrain<N>,
    pub nodes: Nodes<N>,
    /// By depth.
    entries: Vec<Entry<N>>,
    /// Where each depth's entries begin.
    starts: Vec<usize>,
    pushes: Pushes<N>,
    /// The poses that the depth in the making may have, and whether any has been left out.
    pub allowed: Poses<N>,
    pub left_out: Poses<N>,
    /// The first entry that has a winning pose.
    pub win: Option<usize>,
    /// Bytes that the caller will need for each layout besides.
    pub reserved: usize,
    pub work: usize,
}

impl<const N: usize> Frontier<N> {
    pub fn new(terrain: Terrain<N>) -> Self {
        // Most searches are small, and growing would be much of their cost.
        let room = 256 / N;
        Self {
            terrain,
            nodes: Nodes {
                list: Vec::with_capacity(room),
                table: HashTable::with_capacity(room),
                hasher: DefaultHashBuilder::default(),
            },
            entries: Vec::with_capacity(4 * room),
            starts: Vec::with_capacity(64),
            pushes: Vec::with_capacity(16),
            allowed: !Poses::NONE,
            left_out: Poses::NONE,
            win: None,
            reserved: 0,
            work: 0,
        }
    }

    /// Forgets all, and makes `from` the first layer.
    pub fn begin(&mut self, from: &Position) {
        self.nodes.list.clear();
        self.nodes.table.clear();
        self.entries.clear();
        self.starts.clear();
        self.starts.push(0);
        (self.allowed, self.left_out, self.win, self.work) = (!Poses::NONE, Poses::NONE, None, 0);
        let node = self.nodes.find_or_add(&Layout::of(from));
        self.offer(node, Poses::single(from.pose), 0);
    }

    pub fn into_nodes(self) -> Nodes<N> {
        self.nodes
    }

    /// The depth of the latest layer.
    pub fn depth(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn layer(&self, depth: usize) -> &[Entry<N>] {
        &self.entries
            [self.starts[depth]..self.starts.get(depth + 1).copied().unwrap_or(self.entries.len())]
    }

    pub fn is_over(&self) -> bool {
        self.layer(self.depth()).is_empty()
    }

    /// Finds the next layer or, if `stops_at_win`, as much of it as leads to a goal.
    #[inline]
    pub async fn advance(
        &mut self,
        stops_at_win: bool,
        budget: &mut Budget,
        pace: &mut Pace,
    ) -> Result<(), TooBig> {
        let (mut next, end) = (self.starts[self.depth()], self.entries.len());
        self.starts.push(end);
        while next < end && !(stops_at_win && self.win.is_some()) {
            let batch = next..end.min(next + BATCH);
            next = batch.end;
            let work = N * self.expand(batch, end, stops_at_win);
            self.work += work;
            let per_node = size_of::<Node<N>>() + 2 * size_of::<u32>() + self.reserved;
            budget.spend(
                work,
                self.nodes.list.len() * per_node + self.entries.len() * size_of::<Entry<N>>(),
            )?;
            pace.spend(work).await;
            if self.nodes.list.len() > LARGE_TABLE.max(self.nodes.table.capacity() / 8 * 7) {
                self.nodes.grow(pace).await;
            }
        }
        Ok(())
    }

    /// Steps the entries in `batch` into the layer that begins at `layer`, and returns the work done.
    fn expand(&mut self, batch: std::ops::Range<usize>, layer: usize, stops_at_win: bool) -> usize {
        let (mut pushes, mut work) = (std::mem::take(&mut self.pushes), 0);
        for at in batch {
            let Entry { node, poses, .. } = self.entries[at];
            pushes.clear();
            let reached =
                self.terrain.step(self.nodes.list[node as usize].layout, poses, &mut pushes);
            self.left_out |= reached & !self.allowed;
            self.offer(node, reached & self.allowed, layer);
            for &(ref layout, poses) in &pushes {
                self.left_out |= poses & !self.allowed;
                if !(poses & self.allowed).is_empty() {
                    let node = self.nodes.find_or_add(layout);
                    self.offer(node, poses & self.allowed, layer);
                }
            }
            work += 1 + pushes.len();
            if stops_at_win && self.win.is_some() {
                break;
            }
        }
        self.pushes = pushes;
        work
    }

    #[inline(always)]
    fn offer(&mut self, index: u32, poses: Poses<N>, layer: usize) {
        let node = &mut self.nodes.list[index as usize];
        let new = poses & !node.seen;
        if new.is_empty() {
            return;
        }
        node.seen |= new;
        match self.entries.get_mut(node.latest as usize).filter(|_| node.latest as usize >= layer) {
            Some(entry) => entry.poses |= new,
            None => {
                self.entries.push(Entry { node: index, earlier: node.latest, poses: new });
                node.latest = self.entries.len() as u32 - 1;
            }
        }
        if !(new & self.terrain.winning).is_empty() {
            self.win.get_or_insert(node.latest as usize);
        }
    }

    /// The moves from the first layer to the win in the latest.
    pub fn trace(&mut self) -> Option<Vec<Move>> {
        let mut entry = self.entries[self.win?];
        let mut pose = (entry.poses & self.terrain.winning).iter().next()?;
        let mut moves = vec![Move::Up; self.depth()];
        for (depth, step) in moves.iter_mut().enumerate().rev() {
            let before: Pose;
            (entry, before) = self.origin(entry, pose, depth)?;
            *step = Move::ALL.into_iter().find(|&step| before.after(step) == pose)?;
            pose = before;
        }
        Some(moves)
    }

    /// An entry at `depth`, and a pose in it, from which one move leads to `pose` in `entry`.
    fn origin(&mut self, entry: Entry<N>, pose: Pose, depth: usize) -> Option<(Entry<N>, Pose)> {
        let (layout, target) = (self.nodes.list[entry.node as usize].layout, Poses::single(pose));
        let layer = self.starts[depth]..self.starts[depth + 1];
        if layer.contains(&(entry.earlier as usize)) {
            let earlier = self.entries[entry.earlier as usize];
            if let Some(before) =
                (self.terrain.step_back(layout, target) & earlier.poses).iter().next()
            {
                return Some((earlier, before));
            }
        }
        let around = self.terrain.spread_alone(target);
        let Self { entries, nodes, terrain, pushes, .. } = self;
        entries[layer].iter().filter(|other| !(other.poses & around).is_empty()).find_map(
            |&other| {
                let was = nodes.list[other.node as usize].layout;
                let pushed = was.crates & !layout.crates;
                if pushed.is_empty() || !(pushed & !around.cover()).is_empty() {
                    return None;
                }
                let leads_here = |&before: &Pose| {
                    pushes.clear();
                    terrain.step(was, Poses::single(before), pushes);
                    pushes
                        .iter()
                        .any(|&(after, poses)| after == layout && !(poses & target).is_empty())
                };
                (other.poses & around).iter().find(leads_here).map(|before| (other, before))
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{super::bits::Bits, *};
    use crate::{
        job::Job,
        puzzle::{Puzzle, Tricks},
    };

    #[test]
    fn a_large_table_grows_in_slices_and_keeps_every_layout() {
        let layout = |crates: u32| Layout { crates: Bits([crates.into()]), pits: Bits::NONE };
        let terrain = Terrain::<1>::new(&Puzzle::open(3, 3).board, Tricks::NONE);
        let mut nodes = Frontier::new(terrain).into_nodes();
        assert!((0..25_000).all(|at| nodes.find_or_add(&layout(at)) == at));
        let mut job = Job::new(async move {
            nodes.grow(&mut Pace::default()).await;
            nodes
        });
        assert!(job.run(|| false).is_none());
        let nodes = job.run(|| true).unwrap();
        assert!((0..25_000).all(|at| nodes.find(&layout(at)) == Some(at)));
    }
}
