//! The moves to go from every position that can be reached, so that hints and dead ends are look-ups.

use super::{
    bits::{Bits, Poses},
    fitted,
    frontier::{Frontier, Nodes},
    terrain::{Layout, Terrain},
};
use crate::{
    job::Pace,
    puzzle::{Board, CellSet, Pose, Position, Tricks},
    solver::{Budget, TooBig},
};

const NO_EDGE: u32 = u32::MAX;

/// The number of a layout, for a square of any size.
type Finder = Box<dyn Fn(&Position) -> Option<u32> + Send + Sync>;

pub(crate) struct Field {
    board: Board,
    find: Finder,
    /// By layout and pose index: one more than the moves to go, or 0 where there is no way through.
    depths: Vec<u16>,
    /// The floor that the robot never covers, even if goals do not stop it.
    pub unreachable: CellSet,
}

impl Field {
    pub async fn search(
        board: &Board,
        from: &Position,
        budget: &mut Budget,
        pace: &mut Pace,
    ) -> Result<Self, TooBig> {
        fitted!(board, search_in(board, from, budget, pace))
    }

    /// `None` in a dead end. `position` must be one that can be reached.
    pub fn moves_to_go(&self, position: &Position) -> Option<u32> {
        let node = (self.find)(position)?;
        u32::from(self.depths[place(&self.board, node, position.pose)]).checked_sub(1)
    }
}

fn place(board: &Board, node: u32, pose: Pose) -> usize {
    node as usize * 2 * board.area() + board.pose_index(pose)
}

/// A push into some layout, in a list with the others into that one.
struct Edge {
    next: u32,
    from_node: u32,
    from: PackedPose,
    to: PackedPose,
}

#[derive(Clone, Copy)]
struct PackedPose(u8, u8);

impl PackedPose {
    fn of(pose: Pose) -> Self {
        Self(pose.anchor().row as u8, 2 * pose.anchor().column as u8 + u8::from(pose.is_upright()))
    }

    fn pose(self) -> Pose {
        Pose::at(crate::Cell::new(self.0.into(), (self.1 / 2).into()), self.1 % 2 == 1)
    }
}

/// Finds every position from the robot, and then goes back from the goals.
async fn search_in<const N: usize>(
    board: &Board,
    from: &Position,
    budget: &mut Budget,
    pace: &mut Pace,
) -> Result<Field, TooBig> {
    let terrain = Terrain::<N>::new(board, Tricks::NONE);
    let mut frontier = Frontier::new(terrain);
    frontier.reserved = 2 * board.area() * size_of::<u16>() + 2 * size_of::<Poses<N>>();
    frontier.begin(from);
    while !frontier.is_over() {
        frontier.advance(false, budget, pace).await?;
    }
    let (held, nodes) = (frontier.nodes.list.len() * frontier.reserved, frontier.into_nodes());
    let (firsts, edges) = pushes_into(&terrain, &nodes, held, budget, pace).await?;

    let mut depths = vec![0_u16; nodes.list.len() * 2 * board.area()];
    let mut offered: Vec<Poses<N>> =
        nodes.list.iter().map(|node| node.seen & terrain.winning).collect();
    let mut unmeasured: Vec<Poses<N>> =
        nodes.list.iter().map(|node| node.seen & !terrain.winning).collect();
    let mut active: Vec<u32> =
        (0..offered.len() as u32).filter(|&node| !offered[node as usize].is_empty()).collect();
    let mut depth: u16 = 0;
    while !active.is_empty() {
        depth = depth.checked_add(1).ok_or(TooBig)?;
        let layer: Vec<(u32, Poses<N>)> = active
            .drain(..)
            .map(|node| (node, std::mem::replace(&mut offered[node as usize], Poses::NONE)))
            .collect();
        for (node, poses) in layer {
            let mut offer = |node: u32, poses: Poses<N>| {
                let (new, at) = (poses & unmeasured[node as usize], node as usize);
                active.extend((offered[at].is_empty() && !new.is_empty()).then_some(node));
                (offered[at], unmeasured[at]) = (offered[at] | new, unmeasured[at] & !new);
            };
            poses.iter().for_each(|pose| depths[place(board, node, pose)] = depth);
            offer(node, terrain.step_back(nodes.list[node as usize].layout, poses));
            let (mut next, mut work) = (firsts[node as usize], N);
            while let Some(edge) = edges.get(next as usize) {
                if depths[place(board, node, edge.to.pose())] == depth {
                    offer(edge.from_node, Poses::single(edge.from.pose()));
                }
                (next, work) = (edge.next, work + 1);
            }
            pace.spend(work).await;
        }
    }

    let mut unreachable = board.floor().clone();
    let covered = nodes.list.iter().fold(Bits::NONE, |covered, node| covered | node.seen.cover());
    covered.cells().for_each(|cell| unreachable.set(cell, false));
    let find: Finder = Box::new(move |position| nodes.find(&Layout::of(position)));
    Ok(Field { board: board.clone(), find, depths, unreachable })
}

/// Every push, and for each layout the first of those that lead into it.
async fn pushes_into<const N: usize>(
    terrain: &Terrain<N>,
    nodes: &Nodes<N>,
    held: usize,
    budget: &mut Budget,
    pace: &mut Pace,
) -> Result<(Vec<u32>, Vec<Edge>), TooBig> {
    let (mut firsts, mut edges, mut pushes) =
        (vec![NO_EDGE; nodes.list.len()], Vec::new(), Vec::new());
    for (node, from_node) in nodes.list.iter().zip(0..) {
        let beside =
            (0..4).fold(Bits::NONE, |cells, direction| cells | node.layout.crates.moved(direction));
        let mut work = 0;
        for from in (node.seen & Poses::touching(beside)).iter() {
            pushes.clear();
            terrain.step(node.layout, Poses::single(from), &mut pushes);
            for (into, poses) in
                pushes.iter().filter_map(|(layout, poses)| Some((nodes.find(layout)?, poses)))
            {
                for to in poses.iter() {
                    let next = std::mem::replace(&mut firsts[into as usize], edges.len() as u32);
                    edges.push(Edge {
                        next,
                        from_node,
                        from: PackedPose::of(from),
                        to: PackedPose::of(to),
                    });
                }
            }
            work += N * (1 + pushes.len());
        }
        budget.spend(work, held + edges.len() * size_of::<Edge>())?;
        pace.spend(work).await;
    }
    Ok((firsts, edges))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::{
        Level,
        job::finish,
        solver::{Query, shortest},
    };

    /// The suite holds that search to the plain reference.
    #[test]
    fn every_position_has_the_answer_of_a_search_from_it() {
        let cases: Vec<serde_json::Value> =
            serde_json::from_str(include_str!("../../../tests/cases/tile-levels.json")).unwrap();
        let (mut budget, mut pace, mut counts) = (Budget::UNLIMITED, Pace::default(), [0; 2]);
        for case in cases {
            let puzzle = Level::parse(&format!("Level(map: {})", case["map"])).unwrap().puzzle;
            let (board, start) = (&puzzle.board, puzzle.first_position());
            if board.area() > 36 || !board.has_pieces() {
                continue;
            }
            let field = finish(Field::search(board, &start, &mut budget, &mut pace)).unwrap();
            let (mut seen, mut open) = (HashSet::from([start.clone()]), vec![start]);
            while let Some(position) = open.pop().filter(|_| seen.len() < 400) {
                let found = finish(shortest(board, &position, Query::PAR, &mut budget, &mut pace));
                let to_go = found.unwrap().map(|(moves, _)| moves);
                assert_eq!(field.moves_to_go(&position), to_go, "{}", case["map"]);
                counts[usize::from(to_go.is_none())] += 1;
                let next = board.exits(&position).map(|made| made.to);
                open.extend(next.filter(|next| seen.insert(next.clone())));
            }
        }
        assert!(counts.iter().all(|&count| count > 1000), "living and dead: {counts:?}");
    }
}
