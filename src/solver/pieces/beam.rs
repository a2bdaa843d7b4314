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
    job::WorkCounter,
    puzzle::{Layout, Move, Position, SmallBoard, Tricks},
    solver::{Budget, TooBig},
};

/// The beam keeps enough of its budget for so many more layers, or for all that it may still make.
const LAYERS_AHEAD: usize = 100;
/// A narrower beam would be lost at the first wrong guess.
const NARROWEST: usize = 10;
/// The next layer's candidates take about as much memory as this many layers.
const CANDIDATE_LAYERS: usize = 8;

/// How a beam search is run.
#[derive(Clone, Copy)]
pub(crate) struct Beam {
    /// The most entries in a layer, if the budget allows.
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
    pace: &mut WorkCounter,
) -> Option<Vec<Move>> {
    let mut bfs = Bfs::<N>::new(board, Tricks::NONE);
    // The estimator begins with the distances between all pairs of cells.
    budget.spend(board.floor.len().pow(2), 0).ok()?;
    let mut estimator = Estimator::new(bfs.successors.board, from, beam.weights, pace).await;
    let mut width = beam.width;
    let mut candidates = Nodes::default();
    bfs.begin(from);
    while bfs.win.is_none() && bfs.depth() < most_moves && !bfs.layer(bfs.depth()).is_empty() {
        let wanted = bfs.within(most_moves - bfs.depth() - 1);
        let before = budget.work();
        find_candidates(&mut bfs, wanted, &mut candidates, budget, pace).await.ok()?;
        let best = rank(&bfs, &candidates, &mut estimator, width, budget, pace).await.ok()?;
        let work_each = (before - budget.work()) / bfs.layer(bfs.depth()).len() as u64;
        let layers = LAYERS_AHEAD.min(most_moves - bfs.depth());
        let used_bytes = bfs.bytes() + estimator.bytes();
        width = beam.width.min(affordable_width::<N>(*budget, work_each, used_bytes, layers));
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

/// The width at which so many more `layers` fit in the budget, if an entry takes `work_each`.
fn affordable_width<const N: usize>(
    budget: Budget,
    work_each: u64,
    used_bytes: usize,
    layers: usize,
) -> usize {
    let by_work = budget.work() / work_each.max(1) / layers as u64;
    let bytes_each = Nodes::<N>::BYTES_EACH + size_of::<Entry<N>>();
    let by_memory =
        budget.bytes().saturating_sub(used_bytes) / bytes_each / (layers + CANDIDATE_LAYERS);
    (by_work.min(by_memory as u64) as usize).max(NARROWEST)
}

/// Fills `candidates` with all that one move leads to from the last layer. The entry of each is
/// its parent.
async fn find_candidates<const N: usize>(
    bfs: &mut Bfs<N>,
    wanted: Poses<N>,
    candidates: &mut Nodes<N>,
    budget: &mut Budget,
    pace: &mut WorkCounter,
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
        let reached = bfs.moves_from(parent, wanted);
        add(&bfs.nodes.list[bfs.entries[parent].node as usize].layout, reached);
        for change in &bfs.changes {
            add(&change.layout, Poses::single(change.to));
        }
        let work = N * (1 + bfs.changes.len());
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
    pace: &mut WorkCounter,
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
