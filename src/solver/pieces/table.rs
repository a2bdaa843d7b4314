//! A table of the moves to go from every position of a level with pieces, so that hints and dead
//! ends are look-ups.
//!
//! A forward search finds every position. A second search then goes backwards from the winning
//! positions, and stores the depth at which it finds each.

use std::mem;

use super::{
    bfs::{PositionBfs, StopCondition},
    edges::LayoutEdges,
    nodes::NodeTable,
    successors::Successors,
};
use crate::{
    job::WorkCounter,
    puzzle::{
        Board, CellSet, Move, Pose, Poses, Position, SmallBoard, SmallCellSet, Sweep, Tricks,
    },
    solver::{Answer, Budget, TooBig},
};

/// In [`DistanceTable::moves_plus_one`]: no goal can be reached from this position.
const DEAD_END: u16 = 0;
/// In [`DistanceTable::moves_plus_one`]: this position cannot be reached from the start.
const UNREACHED: u16 = u16::MAX;

/// A position in a few bytes: the number of its layout in a table, and the robot's pose.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct TablePosition {
    node: u32,
    pub pose: Pose,
}

impl TablePosition {
    /// `pose` in the layout that the table starts from, which is the only layout of a maze.
    pub fn in_first_layout(pose: Pose) -> Self {
        Self { node: 0, pose }
    }
}

/// The numbered layouts of a table. It is a trait, to hide the sizes `N` and `P` of the layouts.
trait LayoutIndex: Send + Sync {
    /// The number of the layout of `position`, if the table has it.
    fn find(&self, position: &Position) -> Option<u32>;

    /// Where `step` leads from `from`, unless the rules refuse it.
    fn after_move(&self, from: TablePosition, step: Move) -> Option<TablePosition>;
}

/// The layouts that a search has found, and the rules that it has used.
struct FoundLayouts<const N: usize, const P: usize> {
    nodes: NodeTable<N, P>,
    successors: Successors<N, P>,
}

impl<const N: usize, const P: usize> LayoutIndex for FoundLayouts<N, P> {
    fn find(&self, position: &Position) -> Option<u32> {
        // A table that was built after the last plank had sunk has no position with a plank.
        if P == 0 && !position.layout().planks().is_empty() {
            return None;
        }
        self.nodes.find(&position.layout().cropped())
    }

    fn after_move(&self, from: TablePosition, step: Move) -> Option<TablePosition> {
        let layout = &self.nodes.list[from.node as usize].layout;
        let sweep = Sweep::new(from.pose, step);
        let after = self.successors.try_move(layout, sweep)?;
        let node = if after == *layout { from.node } else { self.nodes.find(&after)? };
        Some(TablePosition { node, pose: sweep.to })
    }
}

/// The moves to go from every position that can be reached from one start.
pub(crate) struct DistanceTable {
    board: Board,
    layouts: Box<dyn LayoutIndex>,
    /// At each [`table_index`]: the moves to go plus one, [`DEAD_END`] or [`UNREACHED`].
    moves_plus_one: Vec<u16>,
    /// The floor that the robot can never cover, even if reaching a goal did not end the level.
    pub unreachable: CellSet,
}

impl DistanceTable {
    /// The proved answer for `position`, or [`Answer::Unknown`] if the start does not lead to it.
    pub fn answer(&self, position: &Position) -> Answer {
        let Some(node) = self.layouts.find(position) else { return Answer::Unknown };
        if !self.board.contains(position.pose.anchor()) {
            return Answer::Unknown;
        }
        match self.moves_plus_one[table_index(&self.board, node, position.pose)] {
            UNREACHED => Answer::Unknown,
            DEAD_END => Answer::DeadEnd,
            moves_plus_one => Answer::Exactly(u32::from(moves_plus_one) - 1),
        }
    }

    /// The short form of `position`, if the table has its layout.
    pub fn find(&self, position: &Position) -> Option<TablePosition> {
        let node = self.layouts.find(position)?;
        Some(TablePosition { node, pose: position.pose })
    }

    /// Whether no goal can be reached from `position`.
    pub fn is_dead_end(&self, position: TablePosition) -> bool {
        self.moves_plus_one[table_index(&self.board, position.node, position.pose)] == DEAD_END
    }

    /// The positions that the legal moves from `from` lead to.
    pub fn positions_after(&self, from: TablePosition) -> Vec<TablePosition> {
        Move::ALL.into_iter().filter_map(|step| self.layouts.after_move(from, step)).collect()
    }
}

/// The table has a row for each layout, with a slot for each pose of the board.
fn table_index(board: &Board, node: u32, pose: Pose) -> usize {
    node as usize * 2 * board.area() + board.pose_index(pose)
}

/// Builds the table of every position that can be reached from `from`.
pub(super) async fn build_table<const N: usize, const P: usize>(
    small_board: &SmallBoard,
    board: &Board,
    from: &Position,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<DistanceTable, TooBig> {
    let mut bfs = PositionBfs::<N, P>::new(small_board, Tricks::NONE);
    // Each layout will need a row of the table, and three sets of poses in the backward search.
    bfs.extra_bytes_per_layout = 2 * board.area() * size_of::<u16>() + 3 * size_of::<Poses<N>>();
    bfs.begin(from);
    bfs.run(StopCondition::Exhausted, budget, counter).await?;
    // The layers are not needed any more, so their memory is freed.
    bfs.entries = Vec::new();
    let edges = LayoutEdges::find(&bfs, budget, counter).await?;
    let moves_plus_one = search_backwards(board, &bfs, &edges, budget, counter).await?;

    let mut nodes = bfs.nodes;
    let unreachable = unreachable_floor(board, &nodes);
    nodes.list.shrink_to_fit();
    let layouts = Box::new(FoundLayouts { nodes, successors: bfs.successors });
    Ok(DistanceTable { board: board.clone(), layouts, moves_plus_one, unreachable })
}

/// The floor that no pose in any of `nodes` covers.
fn unreachable_floor<const N: usize, const P: usize>(
    board: &Board,
    nodes: &NodeTable<N, P>,
) -> CellSet {
    let mut covered = SmallCellSet::EMPTY;
    for node in &nodes.list {
        covered = covered | node.seen.cover();
    }
    let mut unreachable = board.floor().clone();
    for cell in covered.iter() {
        unreachable.set(cell, false);
    }
    unreachable
}

/// Some poses in one layout.
struct NodePoses<const N: usize> {
    node: u32,
    poses: Poses<N>,
}

/// The layer that the backward search is filling.
struct NextLayer<const N: usize> {
    /// For each node: the poses that have not been in any layer.
    unmeasured: Vec<Poses<N>>,
    /// For each node: its poses in this layer.
    poses: Vec<Poses<N>>,
    /// The nodes that have a pose in this layer.
    nodes: Vec<u32>,
}

impl<const N: usize> NextLayer<N> {
    /// An empty layer, with every position of `nodes` still to be measured.
    fn new<const P: usize>(nodes: &NodeTable<N, P>) -> Self {
        Self {
            unmeasured: nodes.list.iter().map(|node| node.seen).collect(),
            poses: vec![Poses::EMPTY; nodes.list.len()],
            nodes: Vec::new(),
        }
    }

    /// Adds those of `poses` that have not been in any layer.
    fn add(&mut self, node: u32, poses: Poses<N>) {
        let index = node as usize;
        let new = poses & self.unmeasured[index];
        if self.poses[index].is_empty() && !new.is_empty() {
            self.nodes.push(node);
        }
        self.poses[index] |= new;
        self.unmeasured[index] = self.unmeasured[index] & !new;
    }

    /// Returns the layer, and begins an empty one.
    fn take(&mut self) -> Vec<NodePoses<N>> {
        let take = |node: u32| NodePoses { node, poses: mem::take(&mut self.poses[node as usize]) };
        self.nodes.drain(..).map(take).collect()
    }
}

/// Searches backwards from every winning position of `forward`, a search that has found all
/// positions. Returns the contents of the table.
async fn search_backwards<const N: usize, const P: usize>(
    board: &Board,
    forward: &PositionBfs<N, P>,
    edges: &LayoutEdges,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<Vec<u16>, TooBig> {
    let nodes = &forward.nodes;
    let mut table = vec![UNREACHED; nodes.list.len() * 2 * board.area()];
    let mut next = NextLayer::new(nodes);
    for node in 0..nodes.list.len() as u32 {
        next.add(node, forward.winning);
    }
    let mut moves_plus_one: u16 = 0;
    while !next.nodes.is_empty() {
        moves_plus_one += 1;
        if moves_plus_one == UNREACHED {
            return Err(TooBig);
        }
        for NodePoses { node, poses } in next.take() {
            for pose in poses.iter() {
                table[table_index(board, node, pose)] = moves_plus_one;
            }
            let layout = &nodes.list[node as usize].layout;
            let unmeasured = next.unmeasured[node as usize];
            next.add(node, forward.successors.walks_into(layout, poses, unmeasured));
            let mut work = N;
            for edge in edges.leading_into(node) {
                if poses.contains(edge.end_pose()) {
                    next.add(edge.start_node, Poses::single(edge.start_pose()));
                }
                work += 1;
            }
            // Following an edge is cheaper than a step of the forward search.
            budget.deduct(work as u64 / 4);
            counter.spend(work).await;
        }
    }
    for (dead_ends, node) in next.unmeasured.iter().zip(0..) {
        for pose in dead_ends.iter() {
            table[table_index(board, node, pose)] = DEAD_END;
        }
        counter.spend(N).await;
    }
    Ok(table)
}
