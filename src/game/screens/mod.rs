//! The screens and menus round the game itself: the title, the map, the pause menu, the
//! settings, the help, and endless play.

mod buttons;
mod demo;
mod ending;
mod endless;
mod generating;
mod help;
mod keys;
mod map;
mod menu_page;
mod pause;
mod progress_summary;
mod setting;
mod settings;
mod title_screen;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use self::{
    ending::ENDING,
    endless::ENDLESS,
    help::HELP,
    keys::{KEYS, REBINDING},
    map::{MAP, NewBridge},
    pause::{MORE, PAUSE, SOLVER},
    settings::SETTINGS,
};

/// Adds every screen of this module.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title_screen::plugin, ending::plugin, demo::plugin));
    app.add_plugins((map::plugin, pause::plugin, help::plugin));
    app.add_plugins((setting::plugin, settings::plugin, keys::plugin, buttons::plugin));
    app.add_plugins((endless::plugin, generating::plugin));
}
