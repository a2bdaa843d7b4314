//! Follows the map's cursor: the robot hops to it, and the view glides to keep it in sight.

use std::f32::consts::PI;

use bevy::prelude::Resource;
use bevy_egui::egui::{
    Pos2,
    emath::{self, easing},
    vec2,
};

use crate::{game::clock::Clock, picture::THEME};

/// The view moves only if the cursor is further than this fraction of its length from its middle.
const DEAD_ZONE: f32 = 0.2;
/// The height of the robot's hop, in the map's units.
const HOP_HEIGHT: f32 = 0.35;

/// The latest move of the cursor. It is `None` until the map has been drawn once.
///
/// Everything follows from the time of that move, so a second pass of egui changes nothing.
#[derive(Resource, Default)]
pub(super) struct MapMotion(Option<CursorMove>);

struct CursorMove {
    target: MotionTarget,
    started_at: f64,
    robot_start: Pos2,
    /// Where the middle of the view goes from and to, along the route. `None` once it has arrived.
    glide: Option<[f32; 2]>,
}

/// Where the cursor is. All lengths are in the map's units.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct MotionTarget {
    /// The stop under the cursor.
    pub stop: Pos2,
    /// The length of the view along the route. It changes with the window.
    pub view_length: f32,
}

/// Where things are along the route, in the map's units.
pub(super) struct RoutePlaces {
    /// The middle of the view.
    pub view_middle: f32,
    pub cursor: f32,
    /// What the view is centred on when the map opens.
    pub subject: f32,
}

impl MapMotion {
    /// Notes where the cursor is. If the mouse has put it there, the view stays still.
    pub fn follow(
        &mut self,
        target: MotionTarget,
        places: RoutePlaces,
        is_by_mouse: bool,
        clock: &Clock,
    ) {
        let RoutePlaces { view_middle, cursor, subject } = places;
        let (robot_start, glide) = match &self.0 {
            Some(last) if last.target == target => return,
            Some(last) if last.target.view_length == target.view_length => {
                let slack = DEAD_ZONE * target.view_length;
                let end = view_middle.clamp(cursor - slack, cursor + slack);
                (last.target.stop, (!is_by_mouse).then_some([view_middle, end]))
            }
            _ => (target.stop, Some([subject, subject])),
        };
        self.0 = Some(CursorMove { target, started_at: clock.now, robot_start, glide });
    }

    /// Returns where the middle of the view has to be, unless the player is free to scroll.
    pub fn view_middle(&mut self, clock: &Clock) -> Option<f32> {
        let last = self.0.as_mut()?;
        let [start, end] = last.glide?;
        let done = last.progress(clock);
        if done >= 1.0 {
            last.glide = None;
        }
        Some(emath::lerp(start..=end, easing::cubic_out(done)))
    }

    /// Returns where the robot is, and asks for more frames while it hops.
    pub fn robot_place(&self, clock: &mut Clock) -> Option<Pos2> {
        let last = self.0.as_ref()?;
        let done = last.progress(clock);
        if done >= 1.0 {
            return Some(last.target.stop);
        }
        clock.keep_awake();
        let on_ground = last.robot_start.lerp(last.target.stop, easing::cubic_out(done));
        Some(on_ground - vec2(0.0, HOP_HEIGHT * (PI * done).sin()))
    }
}

impl CursorMove {
    /// How far the hop and the glide have got, from 0 to 1.
    fn progress(&self, clock: &Clock) -> f32 {
        if clock.speed == 0.0 {
            return 1.0;
        }
        ((clock.now - self.started_at) as f32 * clock.speed / THEME.timing.hop).min(1.0)
    }
}
