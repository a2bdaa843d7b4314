//! The search as far as it has been shown, and how its poses look.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::{super::level_solver::LevelSolver, Playback};
use crate::{
    Cell, Pose,
    game::{catalog::NoAnswer, world::BoardViewport},
    picture::{
        RoundedRect, Scenery, Shape, THEME, area_of,
        board::{self, DETAIL_SCALE},
        robot,
    },
    puzzle::{Board, Position},
    solver::TiledBfs,
};

/// The real solver. With walls alone it is run only as far as the show has come.
#[derive(Component)]
pub(super) struct Search {
    wave: Option<TiledBfs>,
    /// For each leg of the path, the poses of its layout by index: one more than the layer, or 0
    /// while it is not found.
    depths: Vec<Vec<u32>>,
    /// Where on the path each leg begins.
    legs: Vec<usize>,
    /// How many flat and how many upright poses each layer has, and how many layouts are known by then.
    pub layers: Vec<[usize; 3]>,
    /// From the first layer to a goal. With no way through, the first position alone.
    path: Vec<Position>,
}

impl Search {
    pub fn new(board: &Board, from: &Position, guide: &mut LevelSolver) -> Result<Self, NoAnswer> {
        guide.ask_exactly(from)?;
        let (mut path, mut legs) = (vec![from.clone()], vec![0]);
        for made in guide.way(from) {
            legs.extend(made.pushes().next().map(|_| path.len()));
            path.push(made.to);
        }
        if !board.has_pieces() {
            let (wave, depths) = (TiledBfs::from_pose(board, from.pose), vec![0; 2 * board.area()]);
            return Ok(Self {
                wave: Some(wave),
                depths: vec![depths],
                legs,
                layers: Vec::new(),
                path,
            });
        }
        let found = guide.record(legs.iter().map(|&at| path[at].clone()).collect())?;
        Ok(Self { wave: None, depths: found.depths, legs, layers: found.counts, path })
    }

    /// The place on the path that the show is at, and its leg.
    fn place(&self, (layer, traced): (usize, usize)) -> (usize, usize) {
        let at = layer.min(self.path.len() - 1).saturating_sub(traced);
        (at, self.legs.partition_point(|&first| first <= at) - 1)
    }

    /// The pose to keep in view, and the position by which the path enters the layout that is shown.
    pub fn in_sight(&self, moment: (usize, usize)) -> (Pose, &Position) {
        let (at, leg) = self.place(moment);
        (self.path[at].pose, &self.path[self.legs[leg]])
    }

    /// The poses up to `layer`, and the last `traced` moves of the way back.
    pub fn draw(
        &self,
        canvas: BoardViewport,
        board: &Board,
        (layer, traced): (usize, usize),
        out: &mut Vec<Shape>,
    ) {
        let (at, leg) = self.place((layer, traced));
        let end = self.legs.get(leg + 1).copied().unwrap_or(self.path.len());
        let way_back = if self.last_layer() == Some(layer) { &self.path[at..end] } else { &[] };
        let centres: Vec<_> = way_back
            .iter()
            .step_by(1 + way_back.len() / 2000)
            .map(|position| robot::centre(position.pose))
            .collect();
        let line = Shape::line(centres, (3.0 / canvas.scale).max(0.09), THEME.board.goal);
        if canvas.scale >= DETAIL_SCALE {
            out.push(line);
            bars(canvas, board, &self.depths[leg], layer, (at, way_back), out);
        } else {
            wash(canvas, board, &self.depths[leg], layer, out);
            out.push(line);
        }
    }

    /// The layer in which a goal is reached.
    pub fn last_layer(&self) -> Option<usize> {
        Some(self.path.len() - 1).filter(|&moves| moves > 0)
    }

    pub fn spread_to(&mut self, board: &Board, layer: usize) {
        let Some(wave) = &mut self.wave else { return };
        while self.layers.len() <= layer && wave.active_tiles() > 0 {
            let (depth, mut counts) = (wave.depth() + 1, [0, 0, 1]);
            wave.advance(|pose| {
                let is_new =
                    std::mem::replace(&mut self.depths[0][board.pose_index(pose)], depth) == 0;
                counts[usize::from(pose.is_upright())] += usize::from(is_new);
            });
            self.layers.extend((counts[..2] != [0; 2]).then_some(counts));
        }
    }

    /// The layer that is showing, and how many moves have been traced back.
    pub fn moment(&self, reel: &Playback) -> (usize, usize) {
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
/// and so are those of `way_back`, the `first` of which is in that layer.
fn bars(
    canvas: BoardViewport,
    board: &Board,
    depths: &[u32],
    layer: usize,
    (first, way_back): (usize, &[Position]),
    out: &mut Vec<Shape>,
) {
    for cell in board::cells_in(board::visible(board, canvas.view().expand(1.0))) {
        for pose in [false, true].map(|upright| Pose::at(cell, upright)) {
            let Some(depth) = (depths[board.pose_index(pose)] as usize)
                .checked_sub(1)
                .filter(|&depth| depth <= layer)
            else {
                continue;
            };
            let (centre, colour) = (robot::centre(pose), colour_of(pose.is_upright()));
            let pale = colour.lerp_to_gamma(Scenery::plain().floor, 0.72);
            let is_traced =
                depth >= first && way_back.get(depth - first).is_some_and(|on| on.pose == pose);
            let (fill, ink, reach) = if is_traced {
                (THEME.board.goal, THEME.board.eye, 0.36)
            } else if depth == layer {
                (colour, THEME.board.eye, 0.62)
            } else {
                (pale, THEME.board.ink, 0.36)
            };
            out.push(
                RoundedRect::capsule(
                    robot::ends(pose).map(|end| centre.lerp(end, reach)),
                    0.15,
                    fill,
                )
                .into(),
            );
            if canvas.scale >= 34.0 && depth < 1000 {
                out.push(Shape::label(centre, depth, if depth < 100 { 0.22 } else { 0.16 }, ink));
            }
        }
    }
}

/// Where cells are tiny, a sample of them is tinted instead.
fn wash(canvas: BoardViewport, board: &Board, depths: &[u32], layer: usize, out: &mut Vec<Shape>) {
    let stride = (6.0 / canvas.scale).ceil() as i32;
    let blocks = board::visible(board, canvas.view())
        .map(|cell| Cell::new(cell.row / stride, cell.column / stride));
    for block in board::cells_in(blocks) {
        let cell = Cell::new(block.row * stride, block.column * stride);
        let found = [false, true]
            .map(|upright| (depths[board.pose_index(Pose::at(cell, upright))] as usize, upright));
        if let Some((depth, upright)) =
            found.into_iter().filter(|(depth, _)| (1..=layer + 1).contains(depth)).min()
        {
            let strength = if depth + 2 * stride as usize > layer { 0.9 } else { 0.25 };
            let area = area_of([cell, cell.offset(stride - 1, stride - 1)])
                .intersect(board::bounds(board));
            out.push(
                RoundedRect::rect(area, 0.0, colour_of(upright).gamma_multiply(strength)).into(),
            );
        }
    }
}
