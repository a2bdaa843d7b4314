//! The screens round the game: title, level list, menus, settings, help.

mod endless;
mod front;
mod help;
mod keys;
mod levels;
mod pause;
mod settings;
mod tally;
mod tricks;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use self::{
    endless::ENDLESS,
    front::ENDING,
    help::HELP,
    keys::{KEYS, REBINDING},
    levels::LEVELS,
    pause::PAUSE,
    settings::SETTINGS,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        front::plugin,
        levels::plugin,
        pause::plugin,
        help::plugin,
        settings::plugin,
        keys::plugin,
        endless::plugin,
    ));
}
