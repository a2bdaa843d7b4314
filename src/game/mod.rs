//! The Bevy game. Each module is a feature with a plugin, and uses only the layers below its own.
//!
//! In a frame, data flows one way, in the order of [`schedule::Phase`]. Devices queue commands, the
//! [`schedule::Turn`] schedule applies them one at a time, and everything else is derived from the
//! resulting state.

// This comes first, so that every other module has its macro.
#[macro_use]
mod i18n;

mod analysis;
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
mod search_runner;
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

use std::process::ExitCode;

use bevy::prelude::*;

pub(crate) use launch::Launch;

/// Opens the game, and returns when its window is closed.
pub(crate) fn run(launch: Launch) -> ExitCode {
    window::run(launch, plugin)
}

/// Adds every part of the game that needs no window, GPU or sound device, lowest layer first. The
/// app must already have a [`Launch`] and a [`platform::AppPaths`].
fn plugin(app: &mut App) {
    app.add_plugins((schedule::plugin, clock::plugin, notices::plugin, platform::plugin));
    app.add_plugins((store::plugin, settings::plugin, input::plugin, ui::plugin));
    app.add_plugins((catalog::plugin, sharing::plugin, world::plugin, analysis::plugin));
    app.add_plugins((
        play::plugin,
        editor::plugin,
        packs::plugin,
        transfer::plugin,
        screens::plugin,
    ));
    app.add_plugins((window_title::plugin, launch::plugin));
}
