//! The layouts that a search has found, each stored once.

use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::poses::Poses;
use crate::{job::WorkCounter, puzzle::Layout};

/// A table of more layouts than this would hold up a frame if it grew in one go.
const LARGE_TABLE: usize = 20_000;

/// Stands for no entry.
pub(super) const NO_ENTRY: u32 = u32::MAX;

/// A layout, and the poses that have been seen in it.
pub(super) struct Node<const N: usize> {
    pub layout: Layout<N>,
    pub seen: Poses<N>,
    /// Its latest entry in the search.
    pub entry: u32,
}

#[derive(Default)]
pub(super) struct Nodes<const N: usize> {
    /// In the order in which they were found, which does not depend on the hasher.
    pub list: Vec<Node<N>>,
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<const N: usize> Nodes<N> {
    /// The memory of a node and of its place in the table.
    pub const BYTES_EACH: usize = size_of::<Node<N>>() + 2 * size_of::<u32>();

    pub fn clear(&mut self) {
        self.list.clear();
        self.table.clear();
    }

    pub fn bytes(&self) -> usize {
        self.list.len() * Self::BYTES_EACH
    }

    #[inline(always)]
    pub fn find(&self, layout: &Layout<N>) -> Option<u32> {
        let hash = self.hasher.hash_one(layout);
        self.table.find(hash, |&index| self.list[index as usize].layout == *layout).copied()
    }

    #[inline(always)]
    pub fn find_or_add(&mut self, layout: &Layout<N>) -> u32 {
        let Self { list, table, hasher } = self;
        let hash = hasher.hash_one(layout);
        if let Some(&known) = table.find(hash, |&index| list[index as usize].layout == *layout) {
            return known;
        }
        let index = list.len() as u32;
        list.push(Node { layout: *layout, seen: Poses::EMPTY, entry: NO_ENTRY });
        table.insert_unique(hash, index, |&index| hasher.hash_one(list[index as usize].layout));
        index
    }

    /// If the table is large and nearly full, moves to one of twice the size, a slice at a time.
    pub async fn make_room(&mut self, pace: &mut WorkCounter) {
        if self.list.len() <= LARGE_TABLE.max(self.table.capacity() / 4 * 3) {
            return;
        }
        self.table = HashTable::with_capacity(2 * self.list.len());
        let hash = |&index: &u32| self.hasher.hash_one(self.list[index as usize].layout);
        for index in 0..self.list.len() as u32 {
            self.table.insert_unique(hash(&index), index, hash);
            pace.spend(N).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, job::Job};

    #[test]
    fn a_large_table_grows_in_slices_and_keeps_every_layout() {
        let layout = |number: u32| {
            let bits = (0..16).filter(|bit| number >> bit & 1 == 1);
            let crates = bits.map(|bit| Cell::new(bit / 8, bit % 8)).collect();
            Layout::<1> { crates, ..Layout::default() }
        };
        let mut nodes = Nodes::default();
        assert!((0..25_000).all(|number| nodes.find_or_add(&layout(number)) == number));
        let mut job = Job::new(async move {
            nodes.make_room(&mut WorkCounter::default()).await;
            nodes
        });
        assert!(job.run(|| false).is_none());
        let nodes = job.run(|| true).unwrap();
        assert!((0..25_000).all(|number| nodes.find(&layout(number)) == Some(number)));
    }
}
