//! Draws levels and plays their sounds. A level is one entity, and its children are what is seen.
//!
//! A feature spawns a [`level`], writes a [`LevelEvent`] for each thing that happens on it, and
//! places it with a [`BoardPlacer`] in each frame in which it is to be seen. This module does the
//! rest. `systems.rs` gives the order of the steps.

mod animation;
mod breeze;
mod bundle;
mod camera;
mod drawing;
mod effects;
mod egui_shapes;
mod event;
mod ghost_path;
mod grid;
mod ground;
mod inset;
mod labels;
mod level_transform;
mod material;
mod mesh;
mod minimap;
mod piece_actors;
mod placed_levels;
mod placement;
mod placer;
mod robot_actor;
mod shaders;
mod sound;
mod surroundings;
mod systems;
mod texture;
mod viewport;

use bevy::prelude::*;

pub(super) use self::{
    animation::LevelAnimation,
    breeze::Breeze,
    bundle::level,
    camera::{BoardCamera, add_camera_keys},
    drawing::{Depth, Drawing},
    effects::{LastRefusal, confetti, refusal_mark},
    egui_shapes::paint_shapes,
    event::{LevelEvent, LevelEventKind},
    ghost_path::{GhostPath, ghost_path},
    grid::{Grid, LevelScenery},
    inset::{mark_on_thumbnail, paint_inset, paint_thumbnail},
    minimap::minimap,
    placement::Placement,
    placer::{BoardArea, BoardPlacer},
    robot_actor::{Gaze, Mood, Robot},
    sound::Audible,
    viewport::BoardViewport,
};
#[cfg(test)]
pub(super) use self::{breeze::plugin as breeze_plugin, material::BoardMaterial};

/// Adds everything that needs neither a GPU nor a sound device.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((systems::plugin, event::plugin, animation::plugin));
    // Where each level is.
    app.add_plugins((camera::plugin, placement::plugin, level_transform::plugin));
    // What is on it.
    app.add_plugins((
        surroundings::plugin,
        ground::plugin,
        piece_actors::plugin,
        robot_actor::plugin,
        ghost_path::plugin,
        effects::plugin,
        minimap::plugin,
    ));
    // How that becomes something that Bevy or egui can draw.
    app.add_plugins((material::plugin, mesh::plugin, texture::plugin, labels::plugin));
}

/// Adds what needs a GPU or a sound device, or only matters to someone who is watching.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((material::render_plugin, shaders::plugin, sound::plugin, breeze::plugin));
}
