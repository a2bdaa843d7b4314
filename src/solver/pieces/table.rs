//! The moves to go from every position that can be reached, so that hints and dead ends are look-ups.

use std::mem;

use super::{
    bfs::{Bfs, Until},
    nodes::Nodes,
    poses::Poses,
    successors::{Successors, Wanted},
};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Cell, CellSet, Pose, Position, SmallBoard, SmallCellSet, Tricks},
    solver::{Budget, TooBig},
};

const NO_EDGE: u32 = u32::MAX;

/// Finds the number of a position's layout. It hides the size of the layouts.
type FindNode = Box<dyn Fn(&Position) -> Option<u32> + Send + Sync>;

pub(crate) struct DistanceTable {
    board: Board,
    find_node: FindNode,
    /// By layout and pose index: one more than the moves to go, 0 in a dead end, or `UNREACHED`.
    depths: Vec<u16>,
    /// The floor that the robot never covers, even if goals do not stop it.
    pub unreachable: CellSet,
}

const UNREACHED: u16 = u16::MAX;

impl DistanceTable {
    /// `None` for a position that cannot be reached, and `Some(None)` in a dead end.
    pub fn moves_to_go(&self, position: &Position) -> Option<Option<u32>> {
        let node = (self.find_node)(position)?;
        if !self.board.contains(position.pose.anchor()) {
            return None;
        }
        let depth = self.depths[slot(&self.board, node, position.pose)];
        (depth != UNREACHED).then(|| u32::from(depth).checked_sub(1))
    }
}

fn slot(board: &Board, node: u32, pose: Pose) -> usize {
    node as usize * 2 * board.area() + board.pose_index(pose)
}

/// A move from one layout to another.
struct Edge {
    /// The next edge into the same layout.
    next: u32,
    from_node: u32,
    from: PackedPose,
    to: PackedPose,
}

/// The moves between layouts, listed by the layout that they lead into.
struct Edges {
    /// By node.
    firsts: Vec<u32>,
    list: Vec<Edge>,
}

#[derive(Clone, Copy)]
struct PackedPose {
    row: u8,
    /// Twice the column, and one more if upright.
    rest: u8,
}

impl PackedPose {
    fn of(pose: Pose) -> Self {
        let Cell { row, column } = pose.anchor();
        Self { row: row as u8, rest: 2 * column as u8 + u8::from(pose.is_upright()) }
    }

    fn pose(self) -> Pose {
        Pose::at(Cell::new(self.row.into(), (self.rest / 2).into()), self.rest % 2 == 1)
    }
}

/// Finds every position from `from`, and then measures them, going back from the goals.
pub(super) async fn table<const N: usize>(
    small: &SmallBoard,
    board: &Board,
    from: &Position,
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<DistanceTable, TooBig> {
    let mut bfs = Bfs::<N>::new(small, Tricks::NONE);
    bfs.reserved = 2 * board.area() * size_of::<u16>() + 3 * size_of::<Poses<N>>();
    bfs.begin(from);
    bfs.run(Until::Exhausted, budget, pace).await?;
    bfs.entries = Vec::new();
    let edges = find_edges(&bfs, budget, pace).await?;
    let depths = measure(board, &bfs.successors, &bfs.nodes, &edges, budget, pace).await?;

    let mut covered = SmallCellSet::EMPTY;
    for node in &bfs.nodes.list {
        covered = covered | node.seen.cover();
    }
    let mut unreachable = board.floor().clone();
    for cell in covered.iter() {
        unreachable.set(cell, false);
    }
    let mut nodes = bfs.nodes;
    nodes.list.shrink_to_fit();
    let find_node: FindNode = Box::new(move |position| nodes.find(&position.layout().cropped()));
    Ok(DistanceTable { board: board.clone(), find_node, depths, unreachable })
}

async fn find_edges<const N: usize>(
    bfs: &Bfs<N>,
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<Edges, TooBig> {
    let mut edges = Edges { firsts: vec![NO_EDGE; bfs.nodes.list.len()], list: Vec::new() };
    let mut changes = Vec::new();
    let wanted = Wanted { in_same_layout: Poses::EMPTY, in_other_layouts: !Poses::EMPTY };
    for (node, from_node) in bfs.nodes.list.iter().zip(0..) {
        bfs.successors.expand(&node.layout, node.seen, wanted, &mut changes);
        for change in &changes {
            let Some(into) = bfs.nodes.find(&change.layout) else { continue };
            let next = mem::replace(&mut edges.firsts[into as usize], edges.list.len() as u32);
            let from = PackedPose::of(change.from);
            edges.list.push(Edge { next, from_node, from, to: PackedPose::of(change.to) });
        }
        let work = N * (1 + changes.len());
        budget.spend(work, bfs.bytes() + edges.list.len() * size_of::<Edge>())?;
        pace.spend(work).await;
    }
    Ok(edges)
}

/// The layer that the search from the goals is filling.
struct NextLayer<const N: usize> {
    /// By node: the poses that have no depth yet.
    unmeasured: Vec<Poses<N>>,
    /// By node: its poses in this layer.
    poses: Vec<Poses<N>>,
    /// The nodes that have any.
    nodes: Vec<u32>,
}

impl<const N: usize> NextLayer<N> {
    fn add(&mut self, node: u32, poses: Poses<N>) {
        let index = node as usize;
        let new = poses & self.unmeasured[index];
        if self.poses[index].is_empty() && !new.is_empty() {
            self.nodes.push(node);
        }
        self.poses[index] |= new;
        self.unmeasured[index] = self.unmeasured[index] & !new;
    }

    fn take(&mut self) -> Vec<(u32, Poses<N>)> {
        let take = |node: u32| (node, mem::take(&mut self.poses[node as usize]));
        self.nodes.drain(..).map(take).collect()
    }
}

/// A breadth-first search backwards from every winning position.
async fn measure<const N: usize>(
    board: &Board,
    successors: &Successors<N>,
    nodes: &Nodes<N>,
    edges: &Edges,
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<Vec<u16>, TooBig> {
    let count = nodes.list.len();
    let mut depths = vec![UNREACHED; count * 2 * board.area()];
    let unmeasured = nodes.list.iter().map(|node| node.seen).collect();
    let mut next = NextLayer { unmeasured, poses: vec![Poses::EMPTY; count], nodes: Vec::new() };
    let winning = Poses::winning(&successors.board);
    for node in 0..count as u32 {
        next.add(node, winning);
    }
    let mut depth: u16 = 0;
    while !next.nodes.is_empty() {
        depth += 1;
        if depth == UNREACHED {
            return Err(TooBig);
        }
        for (node, poses) in next.take() {
            for pose in poses.iter() {
                depths[slot(board, node, pose)] = depth;
            }
            let layout = &nodes.list[node as usize].layout;
            next.add(node, successors.walks_into(layout, poses, next.unmeasured[node as usize]));
            let mut edge_index = edges.firsts[node as usize];
            let mut work = N;
            while let Some(edge) = edges.list.get(edge_index as usize) {
                if poses.contains(edge.to.pose()) {
                    next.add(edge.from_node, Poses::single(edge.from.pose()));
                }
                edge_index = edge.next;
                work += 1;
            }
            budget.deduct(work as u64 / 4);
            pace.spend(work).await;
        }
    }
    for (dead_ends, node) in next.unmeasured.iter().zip(0..) {
        for pose in dead_ends.iter() {
            depths[slot(board, node, pose)] = 0;
        }
        pace.spend(N).await;
    }
    Ok(depths)
}
