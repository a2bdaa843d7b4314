//! Draws the floor, walls and goals as one mesh. Only what is in view is drawn, so the cost depends
//! on the window and not on the board. Where cells are tiny, a texture takes over.

use bevy::prelude::*;
use bevy_egui::egui::Rect;

use super::{
    drawing::{Depth, Drawing},
    grid::Grid,
    placed_levels::PlacedLevels,
    systems::DrawSystems,
    texture::{BoardTexture, board_texture},
};
use crate::picture::{
    arrival,
    board::{self, DETAIL_SCALE},
};

/// A board with more cells than this is shown as a texture when they are tiny.
const MAX_TINY_CELLS_AS_SHAPES: usize = 32 * 32;
/// The texture lies under the ground's own shapes, which then mark the goals.
const TEXTURE_Z: f32 = -0.5;

/// The ground of a level. Its one child is the [`BoardTexture`].
#[derive(Component, Default)]
struct Ground {
    /// What its shapes were made for. It is `None` if they are out of date.
    drawn_for: Option<GroundView>,
}

/// All that the ground's shapes depend on, apart from the board.
#[derive(Clone, Copy, PartialEq)]
struct GroundView {
    /// The cells to draw.
    cells: Rect,
    /// Points per cell.
    scale: f32,
    is_high_contrast: bool,
}

/// A child for a level, which shows its ground.
pub(super) fn ground() -> impl Bundle {
    (
        Drawing::bundle("Ground", Depth::Ground),
        Ground::default(),
        children![board_texture(TEXTURE_Z)],
    )
}

/// Redraws the ground when the board or the view changes.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (invalidate_edited_ground, draw_ground).chain().in_set(DrawSystems::Actors),
    );
}

fn invalidate_edited_ground(
    grounds: Query<(&mut Ground, &ChildOf)>,
    edited_levels: Query<(), Changed<Grid>>,
) {
    for (mut ground, child_of) in grounds {
        if edited_levels.contains(child_of.parent()) {
            ground.drawn_for = None;
        }
    }
}

fn draw_ground(
    grounds: Query<(Entity, &Children, &mut Ground, &mut Drawing)>,
    mut textures: Query<&mut BoardTexture>,
    levels: PlacedLevels,
) -> Result {
    for (entity, children, mut ground, mut drawing) in grounds {
        let Some(level) = levels.level_of(entity) else { continue };
        let scenery = levels.scenery_of(entity);
        let board = level.board;
        let scale = level.viewport.scale;

        if let Some(progress) = level.animation.arrival {
            let robot = level.animation.destination().pose;
            drawing.set(|shapes| arrival::draw(board, robot, scenery, progress, scale, shapes));
            continue;
        }

        let view = GroundView {
            cells: level.viewport.cells_to_draw(),
            scale,
            is_high_contrast: levels.is_high_contrast(),
        };
        if ground.drawn_for == Some(view) {
            continue;
        }
        ground.drawn_for = Some(view);

        let uses_texture = scale < DETAIL_SCALE && board.area() > MAX_TINY_CELLS_AS_SHAPES;
        textures.get_mut(children[0])?.is_shown = uses_texture;
        if uses_texture {
            drawing.set(|shapes| board::draw_goal_markers(board, scale, shapes));
        } else {
            drawing.set(|shapes| board::draw(board, scenery, view.cells, scale, shapes));
        }
    }
    Ok(())
}
