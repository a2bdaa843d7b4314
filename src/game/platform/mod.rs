//! All that differs between the desktop and the browser. Both sides offer the same items.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use std::{path::PathBuf, sync::Arc};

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
pub(crate) struct Places {
    /// Progress, settings and the like.
    pub data: PathBuf,
    /// The `levels` folder in the folder where the game was started.
    pub nearby_levels: Option<PathBuf>,
}

impl Places {
    /// The player's own levels.
    pub fn own_levels(&self) -> PathBuf {
        self.data.join("levels")
    }
}

/// What has come from outside the game. Most of it comes only from a browser's page.
#[derive(Message, Clone)]
#[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
pub(crate) enum Arrival {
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

/// What comes of asking for a path.
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub(crate) enum Choice {
    Path(PathBuf),
    Cancelled,
    /// The system has none to show.
    NoDialog,
}

const NOT_COPIED: &str = "The clipboard did not take it.";

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Arrival>();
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

    pub fn has_window(&self) -> bool {
        self.0.is_some()
    }

    pub fn wake(&self) {
        self.0.iter().for_each(|wake| wake());
    }
}
