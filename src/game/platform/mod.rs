//! Everything that differs between the desktop and the browser: files, the clipboard, dialogs and
//! the window. The modules `desktop` and `web` offer the same items, and only one is compiled.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod paths;
mod waker;
#[cfg(target_arch = "wasm32")]
mod web;

use std::{
    collections::BTreeMap,
    io,
    path::PathBuf,
    sync::{Arc, OnceLock},
};

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use self::desktop::*;
#[cfg(target_arch = "wasm32")]
pub(super) use self::web::*;
pub(super) use self::{
    paths::{AppPaths, OWN_LEVELS, is_among_own_levels, with_slashes},
    waker::Waker,
};

const MIB: usize = 1024 * 1024;

/// The size of the largest file that the game reads or writes: an export, or a saved document.
pub(crate) const MAX_FILE_BYTES: usize = 64 * MIB;

/// Returns the error for a file of more than [`MAX_FILE_BYTES`].
pub(crate) fn file_too_large() -> io::Error {
    io::Error::other(tr!("cause-too-large", limit = MAX_FILE_BYTES / MIB))
}

/// Something that reaches the game from outside. Most variants come only from a browser's page.
#[derive(Message, Clone)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) enum ExternalInput {
    /// The player has pasted this text.
    Paste(String),
    /// The name and the bytes of a file. It has no path, so it cannot be watched.
    File(String, Vec<u8>),
    /// The name of a folder, and the bytes of each file in it. Each path begins with that name.
    Folder(PathBuf, BTreeMap<PathBuf, Vec<u8>>),
    /// The part of the page's address from the `#` on.
    Link(String),
    /// An action such as a copy has succeeded. The text is for the player.
    Succeeded(String),
    /// An action such as a copy has failed. The text is for the player.
    Failed(String),
    /// The on-screen keyboard has opened for the text field with this name.
    FieldOpened(String),
    /// The on-screen keyboard has changed its field to this text.
    FieldWritten(String),
    /// The on-screen keyboard has closed.
    FieldLeft,
    /// Another tab has saved the player's progress.
    ProgressSaved,
}

/// What the player has told the system that they prefer. An app without a window has the defaults.
#[derive(Resource, Default)]
pub(crate) struct SystemPreferences {
    /// Such as `ko-KR`.
    pub locale: String,
    pub reduces_motion: bool,
}

/// What a file dialog asks the player to choose.
#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub(crate) enum DialogKind {
    OpenFile,
    OpenFolder,
    /// A file to write. The dialog suggests this name.
    Save(String),
}

/// The description of a file dialog.
#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub(crate) struct Dialog {
    pub title: String,
    /// The folder that the dialog shows first.
    pub folder: PathBuf,
    pub kind: DialogKind,
}

/// Holds the chosen path once a dialog has closed. The path is `None` if the player cancelled, or
/// if the system could not show the dialog.
pub(crate) type DialogAnswer = Arc<OnceLock<Option<PathBuf>>>;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ExternalInput>().init_resource::<SystemPreferences>();
}
