//! The screens round the game: title, level list, menus, settings, help.

mod endless;
mod help;
mod keys;
mod levels;
mod pause;
mod progress_summary;
mod settings;
mod title_screen;
mod tricks;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use self::{
    endless::ENDLESS,
    help::HELP,
    keys::{KEYS, REBINDING},
    levels::LEVELS,
    pause::PAUSE,
    settings::SETTINGS,
    title_screen::ENDING,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        title_screen::plugin,
        levels::plugin,
        pause::plugin,
        help::plugin,
        settings::plugin,
        keys::plugin,
        endless::plugin,
    ));
}
