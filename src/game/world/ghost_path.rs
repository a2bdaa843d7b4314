//! Draws a path through a level: a line under the robot, and numbered marks over it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    drawing::{Depth, Drawing},
    placed_levels::PlacedLevels,
    systems::LabelSystems,
};
use crate::{game::ui::Egui, picture::ghost::PathPicture, puzzle::Transition};

/// A path to show on a level. It is shown one leg at a time, and a leg ends where a piece moves.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub(crate) struct GhostPath {
    /// The moves of the whole path.
    pub path: Arc<[Transition]>,
    /// How many of them have been made. The rest of the leg that has the next move is shown.
    pub moves_made: usize,
    /// Whether to show only a plain line along the moves that have been made.
    pub is_trace: bool,
}

/// A child for a level, which shows `path`.
pub(crate) fn ghost_path(path: GhostPath) -> impl Bundle {
    (
        Name::new("Ghost path"),
        path,
        children![
            Drawing::bundle("Line", Depth::PathLine),
            Drawing::bundle("Marks", Depth::PathMarks)
        ],
    )
}

/// Updates the paths. That happens in egui's pass, because the numbers on the marks are labels.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_ghost_paths.in_set(LabelSystems::Describe));
}

fn draw_ghost_paths(
    ghost_paths: Query<(Entity, &GhostPath, &Children)>,
    mut drawings: Query<&mut Drawing>,
    levels: PlacedLevels,
    egui: Res<Egui>,
) -> Result {
    for (entity, ghost, children) in ghost_paths {
        let Some(level) = levels.level_of(entity) else { continue };
        let viewport = level.viewport;
        let [mut line, mut marks] = drawings.get_many_mut([children[0], children[1]])?;
        let mut leg = PathPicture::leg(
            &ghost.path,
            ghost.moves_made,
            viewport.cells_to_draw(),
            // Large text must not hide the numbers, so this is the size of a cell at normal text size.
            viewport.scale * egui.0.zoom_factor(),
        );
        if ghost.is_trace {
            let moves_made = ghost.moves_made.min(ghost.path.len());
            leg.path = &ghost.path[leg.moves_before..moves_made];
            line.set(|shapes| leg.draw_plain_line(shapes));
        } else {
            // The moves that are done would only crowd those that are to come.
            let done = ghost.moves_made.saturating_sub(leg.moves_before).min(leg.path.len());
            leg.path = &leg.path[done..];
            leg.moves_before += done;
            line.set(|shapes| leg.draw_line(shapes));
            marks.set(|shapes| leg.draw_marks(shapes));
        }
    }
    Ok(())
}
