//! A way through a level: its line under the robot, and its numbered marks over it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Depth, Drawing, Sketch,
    placement::{PlacedLevels, VisibleLevel},
};
use crate::{picture::ghost::PathPicture, puzzle::Transition};

#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub(crate) struct GhostPath {
    pub path: Arc<[Transition]>,
    /// How many of its moves have been made. The leg with the next one is shown.
    pub done: usize,
    /// Whether it is the bare line that those moves have left behind instead.
    pub is_trace: bool,
}

pub(crate) fn ghost_path(path: GhostPath) -> impl Bundle {
    (
        Name::new("Ghost"),
        path,
        children![Drawing::at("Line", Depth::PathLine), Drawing::at("Marks", Depth::PathMarks)],
    )
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Sketch::Actors));
}

fn draw(
    paths: Query<(Entity, &GhostPath, &Children)>,
    mut drawings: Query<&mut Drawing>,
    levels: PlacedLevels,
) -> Result {
    for (entity, &GhostPath { path: ref way, done, is_trace }, children) in paths {
        let Some(VisibleLevel { canvas, .. }) = levels.of(entity) else { continue };
        let [mut line, mut marks] = drawings.get_many_mut([children[0], children[1]])?;
        let mut trail = PathPicture::leg(way, done, canvas.blocks(), canvas.scale);
        if is_trace {
            trail.path = &way[trail.before..done.min(way.len())];
            line.set(|shapes| trail.draw_plain_line(shapes));
        } else {
            line.set(|shapes| trail.draw_line(shapes));
            marks.set(|shapes| trail.draw_marks(shapes));
        }
    }
    Ok(())
}
