//! The mouse and fingers, handed to egui a step at a time.
//!
//! egui makes one click of all that fall in a frame, and misses a drag that begins and ends in one.
//! So each press and each release gets a frame of its own, however slow frames are.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::Event;

/// What the pointer has done that egui has not heard of yet.
#[derive(Resource, Default)]
pub(crate) struct Pointer(VecDeque<Event>);

impl Pointer {
    /// Takes the pointer's events out of `events`, and puts back those that are due.
    pub fn release_one_step(&mut self, events: &mut Vec<Event>) {
        self.0.extend(events.extract_if(.., |event| {
            matches!(
                event,
                Event::PointerMoved(_)
                    | Event::PointerButton { .. }
                    | Event::PointerGone
                    | Event::Touch { .. }
            )
        }));
        let mut has_moved = false;
        while let Some(event) = self.0.pop_front_if(|event| {
            !(has_moved && matches!(event, Event::PointerButton { pressed: false, .. }))
        }) {
            has_moved |= matches!(event, Event::PointerMoved(_));
            let is_button = matches!(event, Event::PointerButton { .. });
            events.push(event);
            if is_button {
                return;
            }
        }
    }

    pub fn is_behind(&self) -> bool {
        !self.0.is_empty()
    }
}
