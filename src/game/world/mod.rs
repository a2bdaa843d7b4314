//! Showing a board in the window: the camera, and painting the picture's shapes through egui.

mod camera;
mod canvas;
pub(super) mod sound;
mod texture;

use bevy::prelude::*;

pub(super) use self::{
    camera::BoardCamera,
    canvas::Canvas,
    texture::{BoardTexture, thumbnail},
};
use super::{
    controls::Command,
    input::{Current, meant_for},
    schedule::{Screen, Step, Turn},
};
use crate::puzzle::{Change, Refusal};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCamera>().init_resource::<BoardTexture>();
    app.add_message::<Outcome>();
}

/// What has happened to the robot, for animation and sound to catch up with.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Changed(Change),
    Refused(Refusal),
    Won,
}

/// Lets the player zoom and pan on `screen`.
pub(super) fn add_camera_keys(app: &mut App, screen: Screen) {
    app.add_systems(Turn, steer_camera.run_if(meant_for(screen)).in_set(Step::Command));
}

fn steer_camera(current: Res<Current>, mut camera: ResMut<BoardCamera>) {
    match current.command {
        Some(Command::ZoomIn) => camera.zoom(1.25),
        Some(Command::ZoomOut) => camera.zoom(0.8),
        Some(Command::Overview) => camera.is_overview ^= true,
        Some(Command::Pan(step)) => {
            let (rows, columns) = step.direction();
            camera.pan(-90.0 * emath::vec2(columns as f32, rows as f32));
        }
        _ => {}
    }
}
