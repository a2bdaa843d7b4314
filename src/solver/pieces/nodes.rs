//! Stores each layout (the crates and open pits) that a search has found once, and gives it a number.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::{
    job::WorkCounter,
    puzzle::{Layout, Poses},
};

/// A table with more layouts than this would hold up a frame if it grew in one step.
const MIN_SIZE_TO_GROW_IN_SLICES: usize = 20_000;

/// Marks a node that has no entry in any layer of the search yet.
pub(super) const NO_ENTRY: u32 = u32::MAX;

/// A layout, and the robot's poses that the search has seen in it.
pub(super) struct LayoutNode<const N: usize, const P: usize> {
    pub layout: Layout<N, P>,
    pub seen: Poses<N>,
    /// The index of its latest entry in the search's layers.
    pub entry: u32,
}

/// A list of nodes that can also be searched by layout. A node's number is its index in the list.
#[derive(Default)]
pub(super) struct NodeTable<const N: usize, const P: usize> {
    /// The nodes in the order in which they were found, which does not depend on the hasher.
    pub list: Vec<LayoutNode<N, P>>,
    /// Indices into `list`, hashed by their layouts.
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<const N: usize, const P: usize> NodeTable<N, P> {
    /// The memory of a node and of its place in the table.
    pub const BYTES_PER_NODE: usize = size_of::<LayoutNode<N, P>>() + 2 * size_of::<u32>();

    /// Removes all nodes, and keeps the memory.
    pub fn clear(&mut self) {
        self.list.clear();
        self.table.clear();
    }

    /// The memory that the nodes take, without spare capacity.
    pub fn bytes(&self) -> usize {
        self.list.len() * Self::BYTES_PER_NODE
    }

    /// The number of the node for `layout`, if there is one.
    #[inline(always)]
    pub fn find(&self, layout: &Layout<N, P>) -> Option<u32> {
        let hash = self.hasher.hash_one(layout);
        self.table.find(hash, |&index| self.list[index as usize].layout == *layout).copied()
    }

    /// The number of the node for `layout`, which is added if it is new.
    #[inline(always)]
    pub fn find_or_add(&mut self, layout: &Layout<N, P>) -> u32 {
        let Self { list, table, hasher } = self;
        let hash = hasher.hash_one(layout);
        if let Some(&known) = table.find(hash, |&index| list[index as usize].layout == *layout) {
            return known;
        }
        let index = list.len() as u32;
        list.push(LayoutNode { layout: *layout, seen: Poses::EMPTY, entry: NO_ENTRY });
        table.insert_unique(hash, index, |&index| hasher.hash_one(list[index as usize].layout));
        index
    }

    /// If the hash table is large and nearly full, rebuilds it at twice the size, in slices.
    pub async fn grow_if_needed(&mut self, counter: &mut WorkCounter) {
        let is_large = self.list.len() > MIN_SIZE_TO_GROW_IN_SLICES;
        let is_nearly_full = self.list.len() > self.table.capacity() / 4 * 3;
        if !is_large || !is_nearly_full {
            return;
        }
        self.table = HashTable::with_capacity(2 * self.list.len());
        let hash = |&index: &u32| self.hasher.hash_one(self.list[index as usize].layout);
        for index in 0..self.list.len() as u32 {
            self.table.insert_unique(hash(&index), index, hash);
            counter.spend(N).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, job::Job, puzzle::SmallCellSet};

    #[test]
    fn a_large_table_grows_in_slices_and_keeps_every_layout() {
        let layout = |number: u32| {
            let bits = (0..16).filter(|bit| number >> bit & 1 == 1);
            let crates = bits.map(|bit| Cell::new(bit / 8, bit % 8)).collect();
            Layout::<1, 0>::new(crates, SmallCellSet::EMPTY)
        };
        let mut nodes = NodeTable::default();
        for number in 0..25_000 {
            assert_eq!(nodes.find_or_add(&layout(number)), number);
        }
        let mut job = Job::new(async move {
            nodes.grow_if_needed(&mut WorkCounter::default()).await;
            nodes
        });
        assert!(job.run(|| false).is_none());
        let nodes = job.run(|| true).unwrap();
        for number in 0..25_000 {
            assert_eq!(nodes.find(&layout(number)), Some(number));
        }
    }
}
