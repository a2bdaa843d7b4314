//! Beam search, for levels that are too big for the exact search.
//!
//! It is the same breadth-first search, but each layer keeps only the layouts that look nearest to a
//! win. So it can find a solution, but proves nothing about it.

use super::{
    bfs::{LayerEntry, PositionBfs},
    estimate::{EstimateWeights, Estimator},
    nodes::{NO_ENTRY, NodeTable},
};
use crate::{
    job::WorkCounter,
    puzzle::{Layout, Move, Poses, Position, SmallBoard, Tricks},
    solver::{Budget, TooBig},
};

/// The beam narrows so that its budget lasts for this many more layers, or for all that it may
/// still make if those are fewer.
const LAYERS_AHEAD: usize = 100;
/// A narrower beam would fail at its first wrong estimate.
const MIN_WIDTH: usize = 10;
/// The next layer's candidates take about as much memory as this many layers.
const CANDIDATE_LAYERS: usize = 8;

/// How a beam search is run.
#[derive(Clone, Copy)]
pub(crate) struct BeamSettings {
    /// The most entries in a layer, if the budget allows.
    pub width: usize,
    /// How the layouts of a layer are ranked.
    pub weights: EstimateWeights,
}

/// Looks for a solution of at most `max_moves`, until the budget runs out.
pub(super) async fn beam_search<const N: usize, const P: usize>(
    board: &SmallBoard,
    from: &Position,
    settings: BeamSettings,
    max_moves: usize,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Option<Vec<Move>> {
    let mut bfs = PositionBfs::<N, P>::new(board, Tricks::NONE);
    // The estimator begins with the distances between all pairs of cells.
    budget.spend(board.floor.len().pow(2), 0).ok()?;
    let mut estimator = Estimator::new(bfs.successors.board, from, settings.weights, counter).await;
    let mut width = settings.width;
    let mut candidates = NodeTable::default();
    bfs.begin(from);
    while bfs.winning_entry.is_none() {
        let moves_left = max_moves - bfs.depth();
        let layer_size = bfs.layer(bfs.depth()).len();
        if moves_left == 0 || layer_size == 0 {
            return None;
        }
        let wanted = bfs.poses_that_may_win_in(moves_left - 1);
        let work_before = budget.work_left();
        find_candidates(&mut bfs, wanted, &mut candidates, budget, counter).await.ok()?;
        let best =
            select_best(&bfs, &candidates, &mut estimator, width, budget, counter).await.ok()?;

        let work_per_entry = (work_before - budget.work_left()) / layer_size as u64;
        let layers = LAYERS_AHEAD.min(moves_left);
        let used_bytes = bfs.bytes() + estimator.bytes();
        let affordable = affordable_width::<N, P>(*budget, work_per_entry, used_bytes, layers);
        width = settings.width.min(affordable);

        add_layer(&mut bfs, &candidates, &best, counter).await;
    }
    bfs.trace()
}

/// Makes the `chosen` ones of `candidates` the next layer of the search.
async fn add_layer<const N: usize, const P: usize>(
    bfs: &mut PositionBfs<N, P>,
    candidates: &NodeTable<N, P>,
    chosen: &[u32],
    counter: &mut WorkCounter,
) {
    let layer_start = bfs.open_layer();
    for &index in chosen {
        let candidate = &candidates.list[index as usize];
        let node = bfs.nodes.find_or_add(&candidate.layout);
        bfs.add(node, candidate.seen, candidate.entry, layer_start);
        counter.spend(N).await;
        bfs.nodes.grow_if_needed(counter).await;
    }
}

/// The width at which `layers` more layers fit in the budget.
fn affordable_width<const N: usize, const P: usize>(
    budget: Budget,
    work_per_entry: u64,
    used_bytes: usize,
    layers: usize,
) -> usize {
    let by_work = budget.work_left() / work_per_entry.max(1) / layers as u64;
    let bytes_per_entry = NodeTable::<N, P>::BYTES_PER_NODE + size_of::<LayerEntry<N>>();
    let free_bytes = budget.max_bytes().saturating_sub(used_bytes);
    let by_memory = free_bytes / bytes_per_entry / (layers + CANDIDATE_LAYERS);
    (by_work.min(by_memory as u64) as usize).max(MIN_WIDTH)
}

/// Fills `candidates` with every position that is one move from the last layer. The `entry` of a
/// candidate is the first entry of that layer that leads to it.
async fn find_candidates<const N: usize, const P: usize>(
    bfs: &mut PositionBfs<N, P>,
    wanted: Poses<N>,
    candidates: &mut NodeTable<N, P>,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<(), TooBig> {
    candidates.clear();
    for parent in bfs.layer(bfs.depth()) {
        let mut add = |layout: &Layout<N, P>, poses: Poses<N>| {
            let index = candidates.find_or_add(layout);
            let candidate = &mut candidates.list[index as usize];
            candidate.seen |= poses;
            if candidate.entry == NO_ENTRY {
                candidate.entry = parent as u32;
            }
        };
        let reached = bfs.moves_from(parent, wanted);
        add(bfs.layout_of(&bfs.entries[parent]), reached);
        for change in &bfs.changes {
            add(&change.layout, Poses::single(change.to));
        }
        let work = N * (1 + bfs.changes.len());
        budget.spend(work, bfs.bytes() + candidates.bytes())?;
        counter.spend(work).await;
        candidates.grow_if_needed(counter).await;
    }
    Ok(())
}

/// The indices of the `width` candidates that have new poses and look nearest to a win, best first.
/// A candidate that wins is returned alone.
async fn select_best<const N: usize, const P: usize>(
    bfs: &PositionBfs<N, P>,
    candidates: &NodeTable<N, P>,
    estimator: &mut Estimator<N>,
    width: usize,
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<Vec<u32>, TooBig> {
    // Pairs of an estimate and an index, so that ties go to the earlier candidate.
    let mut ranked: Vec<(u32, u32)> = Vec::with_capacity(candidates.list.len());
    for (candidate, index) in candidates.list.iter().zip(0..) {
        let known = bfs.nodes.find(&candidate.layout);
        let seen = known.map_or(Poses::EMPTY, |node| bfs.nodes.list[node as usize].seen);
        let new = candidate.seen & !seen;
        if new.overlaps(bfs.winning) {
            return Ok(vec![index]);
        }
        if !new.is_empty() {
            ranked.push((estimator.estimate(&candidate.layout, new), index));
        }
        let work = N + estimator.take_work();
        budget.spend(work, bfs.bytes() + candidates.bytes() + estimator.bytes())?;
        counter.spend(work).await;
    }
    if ranked.len() > width {
        ranked.select_nth_unstable(width);
        ranked.truncate(width);
    }
    ranked.sort_unstable();
    Ok(ranked.into_iter().map(|(_, index)| index).collect())
}
