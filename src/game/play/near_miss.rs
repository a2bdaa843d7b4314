//! On an unsolvable level, marks how near the robot gets and which cells would open a way.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::active_level::LevelInfo;
use crate::game::{
    analysis::{Analysis, draw_near_miss},
    ui::UiLayer,
    world::{Depth, Drawing, Placement},
};

/// Marks the drawing on the active level.
#[derive(Component)]
struct NearMissMarks;

/// A child for the active level.
pub(super) fn near_miss_marks() -> impl Bundle {
    (Drawing::bundle("Near miss", Depth::Preview), NearMissMarks)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_marks.after(UiLayer::Board).before(UiLayer::World),
    );
}

fn draw_marks(
    analysis: Res<Analysis>,
    level: Single<(&LevelInfo, &Placement)>,
    mut drawing: Single<&mut Drawing, With<NearMissMarks>>,
) {
    let (info, placement) = *level;
    let Some(viewport) = placement.viewport else { return };
    let puzzle = &info.level.puzzle;
    drawing.set(|shapes| {
        if info.level.par() == Ok(None)
            && analysis.puzzle() == Some(puzzle)
            && let Some(measures) = analysis.current_measures()
        {
            draw_near_miss(puzzle, measures, viewport.scale, shapes);
        }
    });
}
