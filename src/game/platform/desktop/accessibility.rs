//! Wakes the game for a screen reader, and follows the system's language and its wish for less motion.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use bevy::{
    a11y::AccessibilityRequested, prelude::*, window::WindowCreated,
    winit::accessibility::WinitActionRequestHandlers,
};
use mundy::{Interest, Preferences};

use crate::game::platform::{SystemPreferences, Waker};

/// How often a thread looks for a screen reader's requests.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Returns the system's language, such as `ko-KR`.
pub(crate) fn system_locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

pub(super) fn plugin(app: &mut App) {
    let waker = Waker::for_world(app.world());
    follow_reduced_motion(app, waker.clone());
    app.add_systems(
        Update,
        (move || waker.clone()).pipe(wake_for_screen_reader).run_if(on_message::<WindowCreated>),
    );
}

fn follow_reduced_motion(app: &mut App, waker: Waker) {
    let reduces_motion = Arc::new(AtomicBool::new(false));
    let latest = Arc::clone(&reduces_motion);
    let subscription = Preferences::subscribe(Interest::ReducedMotion, move |preferences| {
        reduces_motion.store(preferences.reduced_motion.is_reduce(), Ordering::Relaxed);
        waker.wake();
    });
    // It ends when it is dropped.
    app.insert_non_send(subscription);
    app.add_systems(PreUpdate, move |mut system: ResMut<SystemPreferences>| {
        system.reduces_motion = latest.load(Ordering::Relaxed);
    });
}

/// Bevy stores a screen reader's arrival and its requests, but does not wake a sleeping game for them.
fn wake_for_screen_reader(
    In(waker): In<Waker>,
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
) {
    let requested = requested.clone();
    let queues: Vec<_> = handlers.values().cloned().collect();
    thread::spawn(move || {
        while !requested.get() {
            thread::sleep(5 * POLL_INTERVAL);
        }
        waker.wake();
        loop {
            thread::sleep(POLL_INTERVAL);
            if queues.iter().any(|queue| queue.lock().is_ok_and(|queue| !queue.is_empty())) {
                waker.wake();
            }
        }
    });
}
