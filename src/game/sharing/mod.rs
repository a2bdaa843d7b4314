//! Levels coming in and going out: the clipboard, links and files.

mod incoming;
mod outgoing;

use bevy::prelude::*;

pub(super) use self::{
    incoming::{
        AskForFile, OpenFile, Opened, Received, SAVED_DATA, SavedDataArrived, is_saved_data,
    },
    outgoing::{CopyLevel, DownloadLevel, file_stem_for},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((incoming::plugin, outgoing::plugin));
}
