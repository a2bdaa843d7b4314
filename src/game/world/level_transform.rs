//! Moves and scales each level's entity to match its [`Placement`], or hides it.
//! After that, the level's children can measure everything in cells.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::{
    animation::LevelAnimation, placement::Placement, systems::DrawSystems, viewport::BoardViewport,
};
use crate::game::ui::Egui;

/// Converts a point of the window to Bevy's world, given egui's zoom factor.
///
/// The camera has the window's top-left corner at the origin. In the world, y goes up.
pub(super) fn window_to_world(point: Pos2, zoom_factor: f32) -> Vec2 {
    Vec2::new(point.x, -point.y) * zoom_factor
}

/// Applies the placements once a frame.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, apply_placements.in_set(DrawSystems::Levels));
}

fn apply_placements(
    levels: Query<(&Placement, &LevelAnimation, &mut Transform, &mut Visibility)>,
    egui: Res<Egui>,
) {
    let zoom_factor = egui.0.zoom_factor();
    for (placement, animation, mut transform, mut visibility) in levels {
        // The levels of a playback are children of the active level, which is hidden meanwhile.
        // So a placed level does not inherit visibility, and a hidden level moves nothing.
        if let Some(viewport) = placement.viewport {
            visibility.set_if_neq(Visibility::Visible);
            transform.set_if_neq(board_to_world(viewport, animation, zoom_factor));
        } else {
            visibility.set_if_neq(Visibility::Hidden);
            transform.set_if_neq(Transform::IDENTITY);
        }
    }
}

/// The transform from the board's cells to Bevy's world. Visual effects may shake it.
fn board_to_world(
    viewport: BoardViewport,
    animation: &LevelAnimation,
    zoom_factor: f32,
) -> Transform {
    let mut top_left = Pos2::ZERO;
    for running in &animation.effects {
        top_left += running.effect.shake(running.progress);
    }
    let translation = window_to_world(viewport.to_window(top_left), zoom_factor);
    let cell_size = viewport.scale * zoom_factor;
    // Rows go down, so y is flipped.
    let scale = Vec3::new(cell_size, -cell_size, 1.0);
    Transform::from_translation(translation.extend(0.0)).with_scale(scale)
}
