//! The game. A module is a feature, each feature is a plugin, and each uses only the floors below it.
//!
//! Data goes one way, in the order of [`schedule::Phase`]: devices queue commands, the
//! [`schedule::Turn`] schedule applies them one at a time, and everything else follows from the state.

mod catalog;
mod clock;
mod controls;
mod editor;
mod input;
mod launch;
mod notices;
mod packs;
mod platform;
mod play;
mod schedule;
mod screens;
mod settings;
mod sharing;
mod store;
#[cfg(test)]
mod tests;
mod transfer;
mod ui;
mod window;
mod window_title;
mod world;

use bevy::prelude::*;

pub(crate) use launch::Launch;

/// Opens the game, and returns when its window is closed.
pub(crate) fn run(launch: Launch) -> std::process::ExitCode {
    window::run(launch, plugin)
}

/// All of the game that needs no window, GPU or sound device, from the ground up. The app must
/// already hold a [`Launch`] and the [`platform::AppPaths`] where its data lives.
fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, clock::plugin, notices::plugin, platform::plugin));
    app.add_plugins((store::plugin, settings::plugin, input::plugin, ui::plugin));
    app.add_plugins((catalog::plugin, sharing::plugin, world::plugin));
    app.add_plugins((
        play::plugin,
        editor::plugin,
        packs::plugin,
        transfer::plugin,
        screens::plugin,
    ));
    app.add_plugins((window_title::plugin, launch::plugin));
}
