//! A way through a level: its line under the robot, and its numbered marks over it.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Depth, Drawing, Sketch,
    placement::{Levels, Seen},
};
use crate::{picture::ghost::Trail, puzzle::Transition};

#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub(crate) struct GhostPath {
    pub way: Arc<[Transition]>,
    /// Where it is a bare line that a robot leaves behind, how many moves of it there are so far.
    pub traced: Option<usize>,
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
    levels: Levels,
) -> Result {
    for (entity, GhostPath { way, traced }, children) in paths {
        let Some(Seen { canvas, .. }) = levels.of(entity) else { continue };
        let [mut line, mut marks] = drawings.get_many_mut([children[0], children[1]])?;
        let trail = Trail {
            way: &way[..traced.unwrap_or(usize::MAX).min(way.len())],
            view: canvas.blocks(),
            scale: canvas.scale,
        };
        if traced.is_some() {
            line.set(|shapes| trail.draw_plain_line(shapes));
        } else {
            line.set(|shapes| trail.draw_line(shapes));
            marks.set(|shapes| trail.draw_marks(shapes));
        }
    }
    Ok(())
}
