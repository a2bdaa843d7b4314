//! Floor, walls and goals: one mesh of what is in view, so its cost follows the window and not the board.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Rect};

use super::{
    Depth, Drawing, Grid, Sketch,
    placement::{PlacedLevels, VisibleLevel},
    texture::{BoardTexture, sheet},
};
use crate::picture::{
    arrival,
    board::{self, DETAIL_SCALE},
};

/// A board with more cells than this becomes a sheet of pixels when they are tiny.
const MOST_TINY_SHAPES: usize = 32 * 32;

/// The blocks and the scale that it was drawn for.
#[derive(Component, Default)]
struct Ground(Option<(Rect, f32)>);

pub(super) fn ground() -> impl Bundle {
    (Drawing::at("Ground", Depth::Ground), Ground::default(), children![sheet(-0.5)])
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Sketch::Actors));
}

fn draw(
    grounds: Query<(Entity, &ChildOf, &Children, &mut Ground, &mut Drawing)>,
    changed: Query<(), Changed<Grid>>,
    mut sheets: Query<&mut BoardTexture>,
    levels: PlacedLevels,
) -> Result {
    for (entity, level, children, mut ground, mut drawing) in grounds {
        ground.0.take_if(|_| changed.contains(level.parent()));
        let Some(VisibleLevel { canvas, board, motion, .. }) = levels.of(entity) else { continue };
        let scenery = levels.scenery(entity);
        if let Some(done) = motion.arrival {
            let robot = motion.destination().pose;
            drawing.set(|shapes| arrival::draw(board, robot, scenery, done, canvas.scale, shapes));
            continue;
        }
        let wanted = (canvas.blocks(), canvas.scale);
        if ground.0.replace(wanted) != Some(wanted) {
            let is_sheet = canvas.scale < DETAIL_SCALE && board.area() > MOST_TINY_SHAPES;
            sheets.get_mut(children[0])?.is_wanted = is_sheet;
            drawing.set(|shapes| match is_sheet {
                true => board::goal_markers(board, canvas.scale, shapes),
                false => board::draw(board, scenery, canvas.blocks(), canvas.scale, shapes),
            });
        }
    }
    Ok(())
}
