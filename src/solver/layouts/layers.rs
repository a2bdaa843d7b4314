//! A plain breadth-first search, recorded to be shown.

use super::{
    fitted,
    frontier::Frontier,
    terrain::{Layout, Terrain},
};
use crate::{
    job::Pace,
    puzzle::{Board, Position, Tricks},
    solver::{Budget, TooBig},
};

/// Every layer up to the first with a goal in it, or up to the last.
pub(crate) struct Layers {
    /// For each layer: its flat positions, its upright ones, and the layouts that are known by then.
    pub counts: Vec<[usize; 3]>,
    /// For each position that was asked about: the poses of its layout by index, each with one more
    /// than its layer, or 0 if it was not found.
    pub depths: Vec<Vec<u32>>,
}

impl Layers {
    /// Searches from the first of `positions`.
    pub async fn search(
        board: &Board,
        positions: &[Position],
        pace: &mut Pace,
    ) -> Result<Self, TooBig> {
        fitted!(board, search_in(board, positions, pace))
    }
}

async fn search_in<const N: usize>(
    board: &Board,
    positions: &[Position],
    pace: &mut Pace,
) -> Result<Layers, TooBig> {
    let (mut frontier, mut budget) =
        (Frontier::new(Terrain::<N>::new(board, Tricks::NONE)), Budget::FULL);
    let layouts: Vec<Layout<N>> = positions.iter().map(Layout::of).collect();
    let mut layers =
        Layers { counts: Vec::new(), depths: vec![vec![0; 2 * board.area()]; positions.len()] };
    frontier.begin(&positions[0]);
    while !frontier.is_over() {
        let nodes: Vec<Option<u32>> =
            layouts.iter().map(|layout| frontier.nodes.find(layout)).collect();
        let mut counts = [0, 0, frontier.nodes.list.len()];
        for entry in frontier.layer(frontier.depth()) {
            counts[0] += entry.poses.flat.count() as usize;
            counts[1] += entry.poses.upright.count() as usize;
            for (depths, _) in
                layers.depths.iter_mut().zip(&nodes).filter(|(_, node)| **node == Some(entry.node))
            {
                entry
                    .poses
                    .iter()
                    .for_each(|pose| depths[board.pose_index(pose)] = frontier.depth() as u32 + 1);
            }
            pace.spend(N).await;
        }
        layers.counts.push(counts);
        if frontier.win.is_some() {
            break;
        }
        frontier.advance(false, &mut budget, pace).await?;
    }
    Ok(layers)
}
