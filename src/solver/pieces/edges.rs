//! Lists the moves that change the layout of crates and pits by the layout that they lead into, so
//! that a search can follow them backwards.

use std::{iter, mem};

use super::{bfs::PositionBfs, successors::WantedPoses};
use crate::{
    job::WorkCounter,
    puzzle::{Cell, Pose, Poses},
    solver::{Budget, TooBig},
};

/// Marks the end of a linked list of edges.
const NO_EDGE: u32 = u32::MAX;

/// A move from one layout to another.
pub(super) struct LayoutEdge {
    /// The index of the next edge into the same layout.
    next: u32,
    /// The number of the layout that the move starts in.
    pub start_node: u32,
    start: PackedPose,
    end: PackedPose,
}

impl LayoutEdge {
    /// The robot's pose before the move.
    pub fn start_pose(&self) -> Pose {
        self.start.unpack()
    }

    /// The robot's pose after the move.
    pub fn end_pose(&self) -> Pose {
        self.end.unpack()
    }
}

/// All moves between layouts, in one linked list for each layout that they lead into.
pub(super) struct LayoutEdges {
    /// For each node: the index of the first edge into it.
    heads: Vec<u32>,
    list: Vec<LayoutEdge>,
}

impl LayoutEdges {
    /// Makes every move that changes the layout, from every position that `bfs` has found.
    pub async fn find<const N: usize, const P: usize>(
        bfs: &PositionBfs<N, P>,
        budget: &mut Budget,
        counter: &mut WorkCounter,
    ) -> Result<Self, TooBig> {
        let mut heads = vec![NO_EDGE; bfs.nodes.list.len()];
        let mut list = Vec::new();
        let mut changes = Vec::new();
        let wanted = WantedPoses { in_same_layout: Poses::EMPTY, in_other_layouts: !Poses::EMPTY };
        for (node, start_node) in bfs.nodes.list.iter().zip(0..) {
            bfs.successors.expand(&node.layout, node.seen, wanted, &mut changes);
            for change in &changes {
                let Some(end_node) = bfs.nodes.find(&change.layout) else { continue };
                let next = mem::replace(&mut heads[end_node as usize], list.len() as u32);
                let start = PackedPose::pack(change.from);
                let end = PackedPose::pack(change.to);
                list.push(LayoutEdge { next, start_node, start, end });
            }
            let work = N * (1 + changes.len());
            budget.spend(work, bfs.bytes() + list.len() * size_of::<LayoutEdge>())?;
            counter.spend(work).await;
        }
        Ok(Self { heads, list })
    }

    /// The moves that end in the layout with the number `node`.
    #[inline]
    pub fn leading_into(&self, node: u32) -> impl Iterator<Item = &LayoutEdge> {
        let first = self.list.get(self.heads[node as usize] as usize);
        iter::successors(first, |edge| self.list.get(edge.next as usize))
    }
}

/// A pose in two bytes, since there may be millions of edges.
#[derive(Clone, Copy)]
struct PackedPose {
    row: u8,
    /// Twice the column, plus one if the pose is upright.
    column_and_upright: u8,
}

impl PackedPose {
    fn pack(pose: Pose) -> Self {
        let Cell { row, column } = pose.anchor();
        Self { row: row as u8, column_and_upright: 2 * column as u8 + u8::from(pose.is_upright()) }
    }

    fn unpack(self) -> Pose {
        let column = self.column_and_upright / 2;
        let is_upright = self.column_and_upright % 2 == 1;
        Pose::at(Cell::new(self.row.into(), column.into()), is_upright)
    }
}
