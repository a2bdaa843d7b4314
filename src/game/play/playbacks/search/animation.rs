//! The data behind "Watch the search": the layers of a real breadth-first search, and which part of
//! them each step of the playback shows.
//!
//! A *layout* is an arrangement of the crates and planks. A *leg* is a part of the solution
//! between two moves of a piece, so it stays in one layout.

use bevy::prelude::*;

use crate::{
    Pose,
    game::{catalog::NoAnswer, play::level_solver::LevelSolver},
    puzzle::{Board, Position},
    solver::{BlockBfs, LayerFigures},
};

/// A breadth-first search, as far as it has been computed.
#[derive(Component)]
pub(super) struct SearchAnimation {
    source: LayerSource,
    /// The figures of each layer.
    layers: Vec<LayerFigures>,
    /// The solution's positions, from the start to a goal. Only the start if there is no solution.
    path: Vec<Position>,
    /// The index in `path` at which each leg starts.
    leg_starts: Vec<usize>,
    /// For each leg, the poses of its layout by `Board::pose_index`. Each holds its layer plus one,
    /// or 0 while it has not been found.
    depths: Vec<Vec<u32>>,
}

/// Where the layers come from.
pub(super) enum LayerSource {
    /// A maze may be huge, so its search runs only as far as the playback has come.
    Maze(Box<BlockBfs>),
    /// With pieces, the level's solver has recorded all layers in advance.
    Pieces,
}

/// What one step of the playback shows.
pub(super) struct SearchFrame<'a> {
    /// The step of the playback.
    pub step: usize,
    /// The newest layer that is shown.
    pub layer: usize,
    /// The solution's pose that the camera follows.
    pub focus: Pose,
    /// The layer of `focus`. It is below `layer` while the solution is traced back.
    pub focus_layer: usize,
    /// The position in which the solution enters the layout that is shown.
    pub leg_start: &'a Position,
    /// The part of this leg that has been traced back. It starts at `focus`.
    pub traced: &'a [Position],
    /// The layout's poses, stored as in [`SearchAnimation::depths`].
    depths: &'a [u32],
}

impl SearchFrame<'_> {
    /// The layer in which `pose` was found. `None` if the search has not found it by this frame.
    pub fn layer_of(&self, board: &Board, pose: Pose) -> Option<usize> {
        let depth = self.depths[board.pose_index(pose)] as usize;
        depth.checked_sub(1).filter(|&layer| layer <= self.layer)
    }

    /// Whether `pose`, which was found in `layer`, is on the traced part of the solution.
    pub fn is_traced(&self, pose: Pose, layer: usize) -> bool {
        let Some(index) = layer.checked_sub(self.focus_layer) else { return false };
        self.traced.get(index).is_some_and(|position| position.pose == pose)
    }
}

impl SearchAnimation {
    /// Prepares the search from `from`. It fails until `solver` has all that is needed.
    pub fn new(board: &Board, from: &Position, solver: &mut LevelSolver) -> Result<Self, NoAnswer> {
        solver.query_exact(from)?;
        let mut path = vec![from.clone()];
        let mut leg_starts = vec![0];
        for transition in solver.hint_path(from) {
            if transition.moves_a_piece() {
                leg_starts.push(path.len());
            }
            path.push(transition.to);
        }

        if board.has_pieces() {
            let positions = leg_starts.iter().map(|&index| path[index].clone()).collect();
            let recorded = solver.query_layers(positions)?;
            Ok(Self {
                source: LayerSource::Pieces,
                layers: recorded.figures,
                path,
                leg_starts,
                depths: recorded.depths,
            })
        } else {
            let source = LayerSource::Maze(Box::new(BlockBfs::from_pose(board, from.pose)));
            // A maze has one leg, and each cell has a flat pose and an upright one.
            let depths = vec![vec![0; 2 * board.area()]];
            Ok(Self { source, layers: Vec::new(), path, leg_starts, depths })
        }
    }

    /// Where the layers come from.
    pub fn source(&self) -> &LayerSource {
        &self.source
    }

    /// The figures of the layers that have been computed.
    pub fn layers(&self) -> &[LayerFigures] {
        &self.layers
    }

    /// The layer in which the search reaches a goal. `None` if there is no solution.
    pub fn goal_layer(&self) -> Option<usize> {
        let moves = self.path.len() - 1;
        (moves > 0).then_some(moves)
    }

    /// Runs a maze's search until it has computed `layer`, or has nothing left to find.
    pub fn compute_layers_to(&mut self, board: &Board, layer: usize) {
        let LayerSource::Maze(bfs) = &mut self.source else { return };
        let depths = &mut self.depths[0];
        while self.layers.len() <= layer && bfs.active_blocks() > 0 {
            let depth = bfs.depth() + 1;
            let mut figures = LayerFigures { flat: 0, upright: 0, layouts: 1 };
            bfs.advance(|pose| {
                let old_depth = std::mem::replace(&mut depths[board.pose_index(pose)], depth);
                // The search's blocks overlap, so it may report a pose twice.
                if old_depth != 0 {
                    return;
                }
                if pose.is_upright() {
                    figures.upright += 1;
                } else {
                    figures.flat += 1;
                }
            });
            if figures.positions() > 0 {
                self.layers.push(figures);
            }
        }
    }

    /// What the playback shows after `step` steps. Each step adds a layer. Once a goal is reached,
    /// each step traces one move back.
    pub fn frame_at(&self, step: usize) -> SearchFrame<'_> {
        let mut layer = step.min(self.layers.len().saturating_sub(1));
        let mut moves_traced = 0;
        if let Some(goal_layer) = self.goal_layer() {
            layer = layer.min(goal_layer);
            moves_traced = step.saturating_sub(goal_layer);
        }

        // A shortest solution has one position in each layer, so a layer is an index into `path`.
        let focus_layer = layer.min(self.path.len() - 1).saturating_sub(moves_traced);
        let leg = self.leg_starts.partition_point(|&start| start <= focus_layer) - 1;
        let leg_end = self.leg_starts.get(leg + 1).copied().unwrap_or(self.path.len());
        let is_tracing = self.goal_layer() == Some(layer);
        SearchFrame {
            step,
            layer,
            focus: self.path[focus_layer].pose,
            focus_layer,
            leg_start: &self.path[self.leg_starts[leg]],
            traced: if is_tracing { &self.path[focus_layer..leg_end] } else { &[] },
            depths: &self.depths[leg],
        }
    }
}
