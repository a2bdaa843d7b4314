//! What Bevy draws and sounds: any number of levels, each one entity with its actors as children.
//!
//! A feature spawns a [`level`], changes its [`LevelAnimation`] by [`Outcome`]s, and gives it a place in
//! the window in each frame in which it is to be seen. All else follows here.

mod animation;
mod camera;
mod drawing;
mod effects;
mod egui_shapes;
mod ghost_path;
mod ground;
mod material;
mod minimap;
mod piece_actors;
mod placement;
mod robot_actor;
mod sound;
mod texture;
mod viewport;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

#[cfg(test)]
pub(super) use self::material::BoardMaterial;
pub(super) use self::{
    animation::{LevelAnimation, LevelEvent, LevelEventKind},
    camera::{BoardCamera, add_camera_keys},
    drawing::{Depth, Drawing},
    effects::{LastRefusal, confetti, refusal_mark},
    egui_shapes::{paint_inset, thumbnail},
    ghost_path::{GhostPath, ghost_path},
    minimap::minimap,
    placement::{BoardPlacer, Placement},
    robot_actor::{Gaze, Mood, Robot},
    sound::Audible,
    viewport::BoardViewport,
};
use super::ui::UiLayer;
use crate::{picture::Scenery, puzzle::Puzzle};

/// The board of a level. Walls are no entities: a board may have a million cells.
#[derive(Component, Deref)]
#[require(Placement, Gaze, Mood, LastRefusal)]
pub(super) struct Grid(pub Puzzle);

/// On a level: the colours of its ground, and of that of all levels below it.
#[derive(Component, Clone, Copy)]
pub(super) struct LevelScenery(pub &'static Scenery);

/// A level with its ground, its pieces and its robot. Spawn anything else that belongs to it as a child.
pub(super) fn level(puzzle: Puzzle, motion: LevelAnimation, robot: Robot) -> impl Bundle {
    (
        Name::new("Level"),
        Grid(puzzle),
        motion,
        children![
            ground::ground(),
            piece_actors::pieces(),
            robot_actor::actor(robot),
            effects::flourishes()
        ],
    )
}

/// The parts of [`UiLayer::World`], in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Sketch {
    /// Each actor says what it looks like, and where it is.
    Actors,
    /// Looks that have changed become meshes.
    Meshes,
}

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (Sketch::Actors, Sketch::Meshes).chain().in_set(UiLayer::World),
    );
    app.init_resource::<BoardCamera>().add_plugins((
        placement::plugin,
        animation::plugin,
        drawing::plugin,
        texture::plugin,
    ));
    app.add_plugins((
        ground::plugin,
        piece_actors::plugin,
        robot_actor::plugin,
        ghost_path::plugin,
        effects::plugin,
        minimap::plugin,
    ));
}

/// What only an app with a GPU and a sound device needs.
pub(super) fn window_plugin(app: &mut App) {
    app.add_plugins((material::plugin, sound::plugin));
}
