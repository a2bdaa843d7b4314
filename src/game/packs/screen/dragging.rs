//! Decides when the pointer picks a level up, and when it drops it.
//!
//! A mouse picks one up as soon as it moves. A finger may want to scroll, so it has to rest first,
//! or to move sideways.

use bevy_egui::egui::{Context, Event, InputState, PointerButton, Pos2};

use crate::game::{catalog::LevelKey, ui::is_pinch};

/// A finger picks a level up after resting on it for this many seconds.
const HOLD_SECONDS: f64 = 0.4;
/// A pointer that has moved this many points is not clicking.
const DRAG_DISTANCE: f32 = 8.0;

/// What the pointer is doing with a level.
#[derive(Clone, Default)]
pub(super) enum LevelDrag {
    #[default]
    None,
    /// The level is pressed, and may yet be clicked, scrolled or picked up.
    Pressed {
        key: LevelKey,
        origin: Pos2,
        since: f64,
        is_finger: bool,
    },
    Carried {
        key: LevelKey,
        pointer: Pos2,
    },
}

/// A level that has been let go.
pub(super) struct Dropped {
    pub key: LevelKey,
    pub pointer: Pos2,
}

impl LevelDrag {
    /// Reads this frame's pointer events. `level_at` finds the level at a point of the window.
    ///
    /// It reads every event, because one slow frame may hold a whole drag.
    pub fn update(
        &mut self,
        context: &Context,
        level_at: impl Fn(Pos2) -> Option<LevelKey>,
    ) -> Option<Dropped> {
        if is_pinch(context) {
            *self = Self::None;
            return None;
        }
        let now = context.input(|input| input.time);
        if let Self::Pressed { key, origin, since, is_finger: true } = self
            && now - *since >= HOLD_SECONDS
        {
            *self = Self::Carried { key: key.clone(), pointer: *origin };
        }

        let mut dropped = None;
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton {
                    pos, button: PointerButton::Primary, pressed: true, ..
                } => {
                    let is_finger = context.input(InputState::any_touches);
                    *self = match level_at(pos) {
                        Some(key) => Self::Pressed { key, origin: pos, since: now, is_finger },
                        None => Self::None,
                    };
                }
                Event::PointerButton { pos, pressed: false, .. } => {
                    if let Self::Carried { key, .. } = std::mem::take(self) {
                        dropped = Some(Dropped { key, pointer: pos });
                    }
                }
                Event::PointerMoved(point) => self.move_to(point),
                _ => {}
            }
        }
        // A touch that the system cancels ends with no release.
        if !context.input(|input| input.pointer.any_down()) {
            *self = Self::None;
        }
        dropped
    }

    fn move_to(&mut self, point: Pos2) {
        match self {
            Self::Pressed { key, origin, is_finger, .. }
                if point.distance(*origin) > DRAG_DISTANCE =>
            {
                let way = point - *origin;
                let is_scrolling = *is_finger && way.y.abs() > way.x.abs();
                *self = if is_scrolling {
                    Self::None
                } else {
                    Self::Carried { key: key.clone(), pointer: point }
                };
            }
            Self::Carried { pointer, .. } => *pointer = point,
            _ => {}
        }
    }
}
