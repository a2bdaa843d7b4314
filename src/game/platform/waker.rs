//! Wakes the game from another thread. The game draws no frames while nothing changes, so a thread
//! that has a result must ask for one.

use std::sync::Arc;

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

/// Wakes the sleeping event loop, from any thread. It does nothing in an app without a window.
#[derive(Clone)]
pub(crate) struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    /// Makes a waker for the event loop of `world`.
    pub fn for_world(world: &World) -> Self {
        let Some(wrapper) = world.get_resource::<EventLoopProxyWrapper>() else {
            return Self(None);
        };
        let proxy = (**wrapper).clone();
        Self(Some(Arc::new(move || {
            // Sending fails only after the game has ended.
            let _ = proxy.send_event(WinitUserEvent::WakeUp);
        })))
    }

    /// Makes the game run a frame soon.
    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}
