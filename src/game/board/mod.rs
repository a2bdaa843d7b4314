//! Showing a board in the window: the camera, and painting the picture's shapes through egui.

mod camera;
mod canvas;
mod texture;

use bevy::prelude::*;

pub(super) use self::{
    camera::BoardCamera,
    canvas::Canvas,
    texture::{BoardTexture, thumbnail},
};
use super::{
    input::{Action, Command},
    screens::Screen,
    turn::{Current, Step, Turn},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCamera>().init_resource::<BoardTexture>();
    app.add_systems(Turn, steer_camera.in_set(Step::Command));
}

fn steer_camera(current: Res<Current>, mut camera: ResMut<BoardCamera>) {
    if !matches!(current.screen, Screen::Play | Screen::Editor | Screen::Search) {
        return;
    }
    match current.action {
        Action::Command(Command::ZoomIn) => camera.zoom(1.25),
        Action::Command(Command::ZoomOut) => camera.zoom(0.8),
        Action::Command(Command::Overview) => camera.is_overview ^= true,
        Action::Command(Command::Move(_) | Command::Undo | Command::Redo | Command::Restart)
            if current.screen == Screen::Play =>
        {
            camera.is_following = true;
        }
        Action::Pan(step) => {
            let (rows, columns) = step.direction();
            camera.pan(-90.0 * emath::vec2(columns as f32, rows as f32));
        }
        _ => {}
    }
}
