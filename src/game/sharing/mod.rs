//! Levels coming in and going out: the clipboard, links and files.

mod dialog;
mod incoming;
mod opening;
mod outgoing;

use bevy::prelude::*;

pub(super) use self::{
    dialog::AskPath,
    incoming::{PackArrived, Received, SAVED_DATA, SavedDataArrived, is_saved_data},
    opening::{AskForFile, OpenFile, Opened},
    outgoing::{CopyLevel, CopyLink, DownloadLevel, free_path},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dialog::plugin, incoming::plugin, opening::plugin, outgoing::plugin));
}
