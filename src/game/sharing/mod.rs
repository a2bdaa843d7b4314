//! Moves levels into and out of the game: by the clipboard, by links and as files.

mod dialog;
mod file_names;
mod incoming;
mod opening;
mod outgoing;
mod saved_data;
mod waiting;

use bevy::prelude::*;

pub(super) use self::{
    dialog::AskForPath,
    file_names::{unreserved_path, unused_path},
    incoming::{LevelReceived, PackReceived},
    opening::{
        AskForFile, AskForFolder, AwaitLevel, FileOpened, OpenFile, broken_levels_notice,
        first_to_play,
    },
    outgoing::{CopyLevel, CopyLink},
    saved_data::{SAVED_DATA_PREFIX, SavedDataReceived, is_saved_data},
};

#[cfg(test)]
pub(super) use self::dialog::ShowDialog;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        dialog::plugin,
        incoming::plugin,
        opening::plugin,
        outgoing::plugin,
        waiting::plugin,
    ));
}
