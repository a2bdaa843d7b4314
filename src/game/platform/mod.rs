//! All that differs between the desktop and the browser. Both sides offer the same items.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use std::{
    io,
    path::{Component, Path, PathBuf},
    sync::{Arc, OnceLock},
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

#[cfg(not(target_arch = "wasm32"))]
pub(super) use self::desktop::*;
#[cfg(target_arch = "wasm32")]
pub(super) use self::web::*;

/// Where the game reads and writes.
#[derive(Resource, Clone)]
pub(crate) struct AppPaths {
    /// Progress, settings and the like.
    pub data: PathBuf,
    /// The `levels` folder in the folder where the game was started.
    pub nearby_levels: Option<PathBuf>,
}

impl AppPaths {
    /// The player's own levels.
    pub fn own_levels(&self) -> PathBuf {
        self.data.join(OWN_LEVELS)
    }

    /// `path` as saved data holds it. One in the data folder is relative to that, so that it names
    /// no user and still holds when the folder is moved.
    pub fn to_stored(&self, path: &Path) -> PathBuf {
        match path.strip_prefix(&self.data) {
            Ok(inside) => with_slashes(inside).to_string_lossy().into_owned().into(),
            Err(_) => path.to_string_lossy().into_owned().into(),
        }
    }

    /// The path that a stored one stands for.
    pub fn resolve(&self, stored: &Path) -> PathBuf {
        self.data.join(stored)
    }
}

/// The folder of the player's own levels, within the data folder.
pub(crate) const OWN_LEVELS: &str = "levels";

/// The largest file that the game reads or writes: an export, or a saved document.
pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;

pub(crate) fn file_too_large() -> io::Error {
    io::Error::other(format!("it is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20))
}

/// A relative path with `/` between its parts, which every system understands.
pub(crate) fn with_slashes(path: &Path) -> PathBuf {
    path.iter().collect::<Vec<_>>().join("/".as_ref()).into()
}

/// Whether a stored path is that of something among the player's own levels.
pub(crate) fn is_among_own_levels(stored: &Path) -> bool {
    let stays_inside = stored.components().all(|part| matches!(part, Component::Normal(_)));
    stays_inside && stored.starts_with(OWN_LEVELS) && stored != Path::new(OWN_LEVELS)
}

/// What has come from outside the game. Most of it comes only from a browser's page.
#[derive(Message, Clone)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) enum ExternalInput {
    Paste(String),
    /// A file that cannot be followed: its name and its bytes.
    File(String, Vec<u8>),
    /// What stood after `#` in the page's address.
    Link(String),
    /// Something that was asked for has been done, or has not, in words for the player.
    Done(String),
    Refused(String),
    /// The on-screen keyboard has opened for the field of this name, changed its text, or closed.
    FieldOpened(String),
    FieldWritten(String),
    FieldLeft,
}

/// What a file dialog asks for.
#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub(crate) enum DialogKind {
    OpenFile,
    OpenFolder,
    /// A file to write, with a name to offer.
    Save(String),
}

/// A file dialog to show.
#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub(crate) struct Dialog {
    pub title: &'static str,
    pub folder: PathBuf,
    pub kind: DialogKind,
}

/// Set when a dialog ends: to `None` if it was cancelled, or if it could not be shown.
pub(crate) type DialogAnswer = Arc<OnceLock<Option<PathBuf>>>;

const NOT_COPIED: &str = "The clipboard did not take it.";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ExternalInput>();
}

/// Wakes the sleeping game, from any thread.
#[derive(Clone)]
pub(crate) struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    /// Does nothing in an app without a window.
    pub fn of(world: &World) -> Self {
        let proxy =
            world.get_resource::<EventLoopProxyWrapper>().map(|wrapper| (**wrapper).clone());
        // Sending fails only once the game has ended.
        Self(proxy.map(|proxy| {
            Arc::new(move || proxy.send_event(WinitUserEvent::WakeUp).unwrap_or(())) as _
        }))
    }

    pub fn wake(&self) {
        self.0.iter().for_each(|wake| wake());
    }
}
