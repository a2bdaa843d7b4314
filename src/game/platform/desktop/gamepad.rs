//! Wakes the game when a gamepad is used. Bevy reads gamepads only during a frame, so a second
//! reader waits for them on its own thread.

use std::{thread, time::Duration};

use gilrs::Gilrs;

use crate::game::platform::Waker;

/// The pause after each wait. On Windows, Bevy's reader polls on its own thread and may get an
/// event later than this one does. And where gilrs cannot block, the loop must not spin.
const PAUSE: Duration = Duration::from_millis(20);

/// Starts a thread that calls `waker` at each gamepad event, and again a moment later.
pub(super) fn wake_on_input(waker: Waker) {
    thread::spawn(move || {
        let Ok(mut gamepads) = Gilrs::new() else { return };
        loop {
            let has_event = gamepads.next_event_blocking(None).is_some();
            if has_event {
                waker.wake();
            }
            thread::sleep(PAUSE);
            if has_event {
                // One more frame is enough for all events that came during the pause.
                while gamepads.next_event().is_some() {}
                waker.wake();
            }
        }
    });
}
