//! Runs a breadth-first search with no pruning, and records its layers for the game to play back.

use super::bfs::{PositionBfs, StopCondition};
use crate::{
    job::WorkCounter,
    puzzle::{Board, Position, SmallBoard, Tricks},
    solver::{Budget, TooBig},
};

/// The layers of a search, up to the first that has a winning pose, or else up to the last.
pub(crate) struct SearchLayers {
    /// The figures of each layer.
    pub figures: Vec<LayerFigures>,
    /// For each position that was asked about, and each pose index: the layer plus one in which
    /// that pose was found in the position's layout, or 0 if it was not found.
    pub depths: Vec<Vec<u32>>,
}

/// What one layer of the search has found.
#[derive(Clone, Copy, Default)]
pub(crate) struct LayerFigures {
    /// New positions in which the robot lies flat.
    pub flat: usize,
    /// New positions in which the robot is upright.
    pub upright: usize,
    /// The layouts found in this layer and all earlier ones.
    pub layouts: usize,
}

impl LayerFigures {
    /// All new positions.
    pub fn positions(self) -> usize {
        self.flat + self.upright
    }
}

/// Searches from the first of `positions`, and records the depths in the layout of each.
pub(super) async fn record_layers<const N: usize, const P: usize>(
    small_board: &SmallBoard,
    board: &Board,
    positions: &[Position],
    budget: &mut Budget,
    counter: &mut WorkCounter,
) -> Result<SearchLayers, TooBig> {
    let mut bfs = PositionBfs::<N, P>::new(small_board, Tricks::NONE);
    bfs.begin(&positions[0]);
    bfs.run(StopCondition::WinningLayer, budget, counter).await?;

    let shown_nodes: Vec<Option<u32>> =
        positions.iter().map(|position| bfs.nodes.find(&position.layout().cropped())).collect();
    let mut figures = Vec::new();
    let mut depths = vec![vec![0; 2 * board.area()]; positions.len()];
    let mut layouts = 0;
    for depth in (0..=bfs.depth()).filter(|&depth| !bfs.layer(depth).is_empty()) {
        let mut flat = 0;
        let mut upright = 0;
        for entry in &bfs.entries[bfs.layer(depth)] {
            flat += entry.poses.flat.len();
            upright += entry.poses.upright.len();
            layouts = layouts.max(entry.node as usize + 1);
            for (depths_in_layout, &node) in depths.iter_mut().zip(&shown_nodes) {
                if node != Some(entry.node) {
                    continue;
                }
                for pose in entry.poses.iter() {
                    depths_in_layout[board.pose_index(pose)] = depth as u32 + 1;
                }
            }
            counter.spend(N).await;
        }
        figures.push(LayerFigures { flat, upright, layouts });
    }
    Ok(SearchLayers { figures, depths })
}
