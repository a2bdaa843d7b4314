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
