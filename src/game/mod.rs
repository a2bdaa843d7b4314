//! The game. A folder is a feature, and each feature is a plugin.
//!
//! Data goes one way, in the order of [`Phase`]: devices make [`input::Action`]s, the
//! [`turn::Turn`] schedule applies them one at a time, and everything else follows from the state.

mod board;
mod catalog;
mod clock;
mod editor;
mod input;
mod launch;
mod platform;
mod play;
mod screens;
mod sharing;
mod sound;
mod store;
#[cfg(test)]
mod tests;
mod title;
mod transfer;
mod turn;
mod ui;
mod window;

use bevy::prelude::*;

pub(crate) use launch::Launch;
pub(crate) use window::run;

/// The parts of a frame's `Update`, in order. Drawing comes after them all.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Keys, pads, changed files and finished jobs join the queue.
    Gather,
    /// The queue is emptied, a turn for each action.
    Act,
    /// Analysis, animation and saving catch up with the state.
    Follow,
    /// Sound and the window's title.
    Announce,
}

/// All of the game that needs no window, GPU or sound device. The app must already hold a
/// [`Launch`] and the [`platform::Places`] where its data lives.
fn plugin(app: &mut App) {
    app.configure_sets(Update, (Phase::Gather, Phase::Act, Phase::Follow, Phase::Announce).chain());
    app.add_plugins((
        clock::plugin,
        turn::plugin,
        ui::plugin,
        store::plugin,
        input::plugin,
        catalog::plugin,
        board::plugin,
        play::plugin,
        editor::plugin,
        screens::plugin,
        sharing::plugin,
        transfer::plugin,
        title::plugin,
        launch::plugin,
    ));
}
