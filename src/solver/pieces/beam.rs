//! The search for levels that are too big for the exact one. It is the same breadth-first search,
//! but keeps only the most promising entries of each layer. So it finds a solution, and proves
//! nothing about it.

use super::{
    bfs::{Bfs, Entry},
    estimate::{Estimator, Weights},
    nodes::{NO_ENTRY, Nodes},
    poses::Poses,
};
use crate::{
    job::Pace,
    puzzle::{Layout, Move, Position, SmallBoard, Tricks},
    solver::{Budget, TooBig},
};

/// The length of solution that a beam is made narrow enough for, while none is known.
const USUAL_LENGTH: usize = 120;
/// The next layer's candidates take about as much memory as this many layers.
const CANDIDATE_LAYERS: usize = 8;

/// How a beam search is run.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    /// The most entries in a layer, if there is memory for them.
    pub width: usize,
    pub weights: Weights,
}

/// A solution of at most `most_moves`, if one is found within the budget.
pub(super) async fn beam<const N: usize>(
    board: &SmallBoard,
    from: &Position,
    beam: Beam,
    most_moves: usize,
    budget: &mut Budget,
    pace: &mut Pace,
) -> Option<Vec<Move>> {
    let mut bfs = Bfs::<N>::new(board, Tricks::NONE);
    let layers = most_moves.min(USUAL_LENGTH) + CANDIDATE_LAYERS;
    let room = budget.bytes() / layers / (Nodes::<N>::BYTES_EACH + size_of::<Entry<N>>());
    let width = beam.width.min(room);
    let mut estimator = Estimator::new(bfs.successors.board, from, beam.weights, pace).await;
    let mut candidates = Nodes::default();
    bfs.begin(from);
    while bfs.win.is_none() && bfs.depth() < most_moves && !bfs.layer(bfs.depth()).is_empty() {
        let wanted = bfs.within(most_moves - bfs.depth() - 1);
        find_candidates(&mut bfs, wanted, &mut candidates, budget, pace).await.ok()?;
        let best = rank(&bfs, &candidates, &mut estimator, width, budget, pace).await.ok()?;
        let layer = bfs.open_layer();
        for index in best {
            let candidate = &candidates.list[index as usize];
            let node = bfs.nodes.find_or_add(&candidate.layout);
            bfs.add(node, candidate.seen, candidate.entry, layer);
            pace.spend(N).await;
            bfs.nodes.make_room(pace).await;
        }
    }
    bfs.trace()
}

/// Fills `candidates` with all that one move leads to from the last layer. The entry of each is
/// its parent.
async fn find_candidates<const N: usize>(
    bfs: &mut Bfs<N>,
    wanted: Poses<N>,
    candidates: &mut Nodes<N>,
    budget: &mut Budget,
    pace: &mut Pace,
) -> Result<(), TooBig> {
    candidates.clear();
    for parent in bfs.layer(bfs.depth()) {
        let mut add = |layout: &Layout<N>, poses: Poses<N>| {
            let index = candidates.find_or_add(layout);
            let candidate = &mut candidates.list[index as usize];
            candidate.seen |= poses;
            if candidate.entry == NO_ENTRY {
                candidate.entry = parent as u32;
            }
        };
        let Entry { node, poses, .. } = bfs.entries[parent];
        let node = &bfs.nodes.list[node as usize];
        add(&node.layout, bfs.successors.walks_from(&node.layout, poses, wanted & !node.seen));
        bfs.contacts.clear();
        bfs.successors.contacts(&node.layout, poses, wanted, &mut bfs.contacts);
        for contact in &bfs.contacts {
            add(&contact.layout, Poses::single(contact.to));
        }
        let work = N * (1 + bfs.contacts.len());
        budget.spend(work, bfs.bytes() + candidates.bytes())?;
        pace.spend(work).await;
        candidates.make_room(pace).await;
    }
    Ok(())
}

/// The `width` candidates with new poses that look nearest to a win, best first.
async fn rank<const N: usize>(
    bfs: &Bfs<N>,
    candidates: &Nodes<N>,
    estimator: &mut Estimator<N>,
    width: usize,
    budget: &mut Budget,
    pace: &mut Pace,
) -> Result<Vec<u32>, TooBig> {
    let mut ranked: Vec<(u32, u32)> = Vec::with_capacity(candidates.list.len());
    for (candidate, index) in candidates.list.iter().zip(0..) {
        let known = bfs.nodes.find(&candidate.layout);
        let seen = known.map_or(Poses::EMPTY, |node| bfs.nodes.list[node as usize].seen);
        let new = candidate.seen & !seen;
        if new.overlaps(bfs.winning) {
            return Ok(vec![index]);
        }
        if !new.is_empty() {
            ranked.push((estimator.moves_to_go(&candidate.layout, new), index));
        }
        let work = N + estimator.take_work();
        budget.spend(work, bfs.bytes() + candidates.bytes() + estimator.bytes())?;
        pace.spend(work).await;
    }
    if ranked.len() > width {
        ranked.select_nth_unstable(width);
        ranked.truncate(width);
    }
    ranked.sort_unstable();
    Ok(ranked.into_iter().map(|(_, index)| index).collect())
}
