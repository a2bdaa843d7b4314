//! The search as far as it has been shown, and how its poses look.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::Reel;
use crate::{
    Cell, Pose,
    game::world::Canvas,
    picture::{
        Shape, Slab, THEME, area_of,
        board::{self, DETAIL_SCALE},
        robot,
    },
    puzzle::{Board, Transition},
    solver::Wave,
};

/// The real solver, run only as far as the show has come.
#[derive(Component)]
pub(super) struct Search {
    wave: Wave,
    /// By pose index: one more than its layer, or 0 while it is not found.
    depths: Vec<u32>,
    /// How many flat and how many upright poses each layer has.
    pub layers: Vec<[usize; 2]>,
    /// From the first layer to a goal. With no way through, the first pose alone.
    pub path: Vec<Pose>,
}

impl Search {
    pub fn new(board: &Board, from: Pose, way: impl Iterator<Item = Transition>) -> Self {
        let path = [from].into_iter().chain(way.map(|made| made.to.pose)).collect();
        Self {
            wave: Wave::from_pose(board, from),
            depths: vec![0; 2 * board.area()],
            layers: Vec::new(),
            path,
        }
    }

    /// The poses up to `layer`, and the last `traced` moves of the way back.
    pub fn draw(
        &self,
        canvas: Canvas,
        board: &Board,
        (layer, traced): (usize, usize),
        out: &mut Vec<Shape>,
    ) {
        let way_back = if self.last_layer() == Some(layer) {
            &self.path[layer.saturating_sub(traced)..]
        } else {
            &[]
        };
        let centres: Vec<_> = way_back
            .iter()
            .step_by(1 + way_back.len() / 2000)
            .map(|&pose| robot::centre(pose))
            .collect();
        let line = Shape::line(centres, (3.0 / canvas.scale).max(0.09), THEME.board.goal);
        if canvas.scale >= DETAIL_SCALE {
            out.push(line);
            bars(canvas, board, self, (layer, way_back.len()), out);
        } else {
            wash(canvas, board, self, layer, out);
            out.push(line);
        }
    }

    /// The layer in which a goal is reached.
    pub fn last_layer(&self) -> Option<usize> {
        Some(self.path.len() - 1).filter(|&moves| moves > 0)
    }

    pub fn spread_to(&mut self, board: &Board, layer: usize) {
        while self.layers.len() <= layer && self.wave.active_tiles() > 0 {
            let (depth, mut counts) = (self.wave.depth() + 1, [0; 2]);
            self.wave.advance(|pose| {
                let is_new =
                    std::mem::replace(&mut self.depths[board.pose_index(pose)], depth) == 0;
                counts[usize::from(pose.is_upright())] += usize::from(is_new);
            });
            self.layers.extend((counts != [0; 2]).then_some(counts));
        }
    }

    /// The layer that is showing, and how many moves have been traced back.
    pub fn moment(&self, reel: &Reel) -> (usize, usize) {
        let layer = reel
            .step()
            .min(self.last_layer().unwrap_or(usize::MAX))
            .min(self.layers.len().saturating_sub(1));
        (layer, self.last_layer().map_or(0, |last| reel.step().saturating_sub(last)))
    }
}

pub(super) fn colour_of(upright: bool) -> Color32 {
    if upright { THEME.board.search_upright } else { THEME.board.search_flat }
}

/// Each pose found so far as a bar that lies as it does, with its layer. The newest are solid,
/// and so are the last `traced` poses of the path.
fn bars(
    canvas: Canvas,
    board: &Board,
    search: &Search,
    (layer, traced): (usize, usize),
    out: &mut Vec<Shape>,
) {
    for cell in board::cells_in(board::visible(board, canvas.view().expand(1.0))) {
        for pose in [false, true].map(|upright| Pose::at(cell, upright)) {
            let Some(depth) = (search.depths[board.pose_index(pose)] as usize)
                .checked_sub(1)
                .filter(|&depth| depth <= layer)
            else {
                continue;
            };
            let (centre, colour) = (robot::centre(pose), colour_of(pose.is_upright()));
            let pale = colour.lerp_to_gamma(THEME.board.floor, 0.72);
            let is_traced = depth + traced > layer && search.path.get(depth) == Some(&pose);
            let (fill, ink, reach) = if is_traced {
                (THEME.board.goal, THEME.board.eye, 0.36)
            } else if depth == layer {
                (colour, THEME.board.eye, 0.62)
            } else {
                (pale, THEME.board.ink, 0.36)
            };
            out.push(
                Slab::capsule(robot::ends(pose).map(|end| centre.lerp(end, reach)), 0.15, fill)
                    .into(),
            );
            if canvas.scale >= 34.0 && depth < 1000 {
                out.push(Shape::label(centre, depth, if depth < 100 { 0.22 } else { 0.16 }, ink));
            }
        }
    }
}

/// Where cells are tiny, a sample of them is tinted instead.
fn wash(canvas: Canvas, board: &Board, search: &Search, layer: usize, out: &mut Vec<Shape>) {
    let stride = (6.0 / canvas.scale).ceil() as i32;
    let blocks = board::visible(board, canvas.view())
        .map(|cell| Cell::new(cell.row / stride, cell.column / stride));
    for block in board::cells_in(blocks) {
        let cell = Cell::new(block.row * stride, block.column * stride);
        let found = [false, true].map(|upright| {
            (search.depths[board.pose_index(Pose::at(cell, upright))] as usize, upright)
        });
        if let Some((depth, upright)) =
            found.into_iter().filter(|(depth, _)| (1..=layer + 1).contains(depth)).min()
        {
            let strength = if depth + 2 * stride as usize > layer { 0.9 } else { 0.25 };
            let area = area_of([cell, cell.offset(stride - 1, stride - 1)])
                .intersect(board::bounds(board));
            out.push(Slab::rect(area, 0.0, colour_of(upright).gamma_multiply(strength)).into());
        }
    }
}
