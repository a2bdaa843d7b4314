//! The graph of every solution from one position, on which facts are proved.
//!
//! Its nodes are the positions that can be reached and are not dead ends. So every solution, however
//! long, is a path in it.

use std::collections::VecDeque;

use hashbrown::{HashMap, HashSet};

use super::{
    actor::{Actor, ActorMove},
    fact::Fact,
};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Position},
    solver::{DistanceTable, TooBig, pieces::TablePosition},
};

/// A graph of this many positions takes about 15 MiB.
const MAX_POSITIONS: usize = 50_000;
/// The work of making all moves from one position with `Board::step`.
const WORK_PER_NEW_POSITION: usize = 200;
/// The work of following the edges of one node.
const WORK_PER_VISIT: usize = 20;

/// One move between two positions.
struct Edge {
    /// The index of the position that it leads to.
    to: usize,
    moves: Box<[ActorMove]>,
}

/// The moves from each position. Position 0 is the start, and a position without moves is a win.
pub(super) struct SolutionGraph(Vec<Vec<Edge>>);

/// A state of the search in [`SolutionGraph::fewest_stages`].
#[derive(Clone, Copy)]
struct Visit {
    node: usize,
    /// Where the fact's actor is. `None` once it has sunk.
    actor: Option<Actor>,
    stages_passed: usize,
}

impl SolutionGraph {
    /// Finds the positions of all solutions from `from`, which must not be a dead end.
    /// `table` tells the dead ends. A maze has none, and needs no table.
    pub async fn build(
        board: &Board,
        from: &Position,
        table: Option<&DistanceTable>,
        counter: &mut WorkCounter,
    ) -> Result<Self, TooBig> {
        let key_of = |position: &Position| match table {
            Some(table) => table.find(position).filter(|&key| !table.is_dead_end(key)),
            None => Some(TablePosition::in_first_layout(position.pose)),
        };
        let mut indices: HashMap<TablePosition, usize> = HashMap::new();
        indices.insert(key_of(from).ok_or(TooBig)?, 0);
        let mut queue = VecDeque::from([from.clone()]);
        let mut nodes = Vec::new();

        while let Some(position) = queue.pop_front() {
            if board.is_won(position.pose) {
                nodes.push(Vec::new());
                continue;
            }
            let mut edges = Vec::new();
            for transition in board.legal_moves(&position) {
                let Some(key) = key_of(&transition.to) else { continue };
                let new_index = indices.len();
                let to = *indices.entry(key).or_insert(new_index);
                edges.push(Edge { to, moves: ActorMove::all_in(&transition).collect() });
                if to == new_index {
                    queue.push_back(transition.to);
                }
            }
            nodes.push(edges);
            if indices.len() > MAX_POSITIONS {
                return Err(TooBig);
            }
            counter.spend(WORK_PER_NEW_POSITION).await;
        }
        Ok(Self(nodes))
    }

    /// The fewest stages of `fact` that any solution passes. If that is all of them, it is proved.
    ///
    /// This is a 0-1 breadth-first search, in which a move costs 1 if it passes a stage.
    pub async fn fewest_stages(&self, fact: &Fact, counter: &mut WorkCounter) -> usize {
        let mut queue =
            VecDeque::from([Visit { node: 0, actor: Some(fact.actor), stages_passed: 0 }]);
        let mut seen: HashSet<(usize, Option<Actor>)> = HashSet::new();

        while let Some(visit) = queue.pop_front() {
            if !seen.insert((visit.node, visit.actor)) {
                continue;
            }
            let edges = &self.0[visit.node];
            if edges.is_empty() || visit.stages_passed == fact.stage_count() {
                return visit.stages_passed;
            }
            for edge in edges {
                let next = visit.after(edge, fact);
                if next.stages_passed == visit.stages_passed {
                    queue.push_front(next);
                } else {
                    queue.push_back(next);
                }
            }
            counter.spend(WORK_PER_VISIT).await;
        }
        // No win was found, which cannot happen unless the start is a dead end. That proves nothing.
        0
    }
}

impl Visit {
    /// The state after the move of `edge`.
    fn after(self, edge: &Edge, fact: &Fact) -> Self {
        let own_move = edge.moves.iter().find(|it| Some(it.from) == self.actor);
        let Some(&own_move) = own_move else { return Self { node: edge.to, ..self } };
        let has_passed = fact.passes_stage(self.stages_passed, own_move);
        Self {
            node: edge.to,
            actor: own_move.destination(),
            stages_passed: self.stages_passed + usize::from(has_passed),
        }
    }
}
