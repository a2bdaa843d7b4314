//! Levels coming in and going out: the clipboard, links and files.

mod dialog;
mod incoming;
mod opening;
mod outgoing;

use bevy::prelude::*;

pub(super) use self::{
    dialog::AskPath,
    incoming::{LevelReceived, PackReceived, SAVED_DATA, SavedDataReceived, is_saved_data},
    opening::{AskForFile, AskForFolder, FileOpened, OpenFile, broken_levels_notice},
    outgoing::{CopyLevel, CopyLink, free_path},
};

#[cfg(test)]
pub(super) use self::dialog::ShowDialog;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, incoming::plugin, opening::plugin, outgoing::plugin));
}
