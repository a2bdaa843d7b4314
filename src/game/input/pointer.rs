//! Passes mouse and touch events to egui, with at most one press or release in a frame.
//!
//! egui merges all clicks of a frame into one, and misses a drag that begins and ends in one frame.
//! So each press and each release gets its own frame, however slow the frames are.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::Event;

/// The mouse and touch events that egui has not received yet, oldest first.
#[derive(Resource, Default)]
pub(crate) struct PointerQueue(VecDeque<Event>);

impl PointerQueue {
    /// Takes the pointer's events out of egui's `events`, and puts back those for this frame.
    pub fn release_one_step(&mut self, events: &mut Vec<Event>) {
        self.0.extend(events.extract_if(.., |event| is_pointer_event(event)));

        let mut has_moved = false;
        while let Some(event) = self.0.pop_front() {
            let is_release = matches!(event, Event::PointerButton { pressed: false, .. });
            if has_moved && is_release {
                // egui must see the drag reach its end in one frame, and the release in the next.
                self.0.push_front(event);
                return;
            }
            has_moved |= matches!(event, Event::PointerMoved(_));
            let is_press_or_release = matches!(event, Event::PointerButton { .. });
            events.push(event);
            if is_press_or_release {
                return;
            }
        }
    }

    /// Returns whether some events are waiting for a later frame.
    pub fn has_pending_events(&self) -> bool {
        !self.0.is_empty()
    }
}

fn is_pointer_event(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerMoved(_)
            | Event::PointerButton { .. }
            | Event::PointerGone
            | Event::Touch { .. }
    )
}
