//! A search with nothing left out, recorded to be shown.

use super::bfs::{Bfs, Until};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Position, SmallBoard, Tricks},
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

/// Searches from the first of `positions`.
pub(super) async fn layers<const N: usize>(
    small: &SmallBoard,
    board: &Board,
    positions: &[Position],
    budget: &mut Budget,
    pace: &mut WorkCounter,
) -> Result<Layers, TooBig> {
    let mut bfs = Bfs::<N>::new(small, Tricks::NONE);
    bfs.begin(&positions[0]);
    bfs.run(Until::WinningLayer, budget, pace).await?;

    let shown: Vec<Option<u32>> =
        positions.iter().map(|position| bfs.nodes.find(&position.layout().cropped())).collect();
    let mut counts = Vec::new();
    let mut depths = vec![vec![0; 2 * board.area()]; positions.len()];
    let mut layouts = 0;
    for depth in (0..=bfs.depth()).filter(|&depth| !bfs.layer(depth).is_empty()) {
        let mut flat = 0;
        let mut upright = 0;
        for entry in &bfs.entries[bfs.layer(depth)] {
            flat += entry.poses.flat.len();
            upright += entry.poses.upright.len();
            layouts = layouts.max(entry.node as usize + 1);
            for (depths, &node) in depths.iter_mut().zip(&shown) {
                if node == Some(entry.node) {
                    for pose in entry.poses.iter() {
                        depths[board.pose_index(pose)] = depth as u32 + 1;
                    }
                }
            }
            pace.spend(N).await;
        }
        counts.push([flat, upright, layouts]);
    }
    Ok(Layers { counts, depths })
}
