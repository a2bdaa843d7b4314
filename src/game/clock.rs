//! Time for a game that draws only while something is going on.

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use chrono::NaiveDate;

use super::schedule::Phase;
use crate::job::Job;

/// The least and the most seconds of a frame that a job takes. Between them it takes half, or on a
/// machine that is slow to draw it would hardly get on.
const JOB_TIME: (f32, f32) = (0.008, 0.025);

/// Tells the time. Tests put in one that they move by hand.
#[derive(Resource)]
pub(super) struct WallClock(pub Box<dyn Fn() -> Instant + Send + Sync>);

impl Default for WallClock {
    fn default() -> Self {
        Self(Box::new(Instant::now))
    }
}

/// Tells the local date. Tests put in one that they set.
#[derive(Resource)]
pub(super) struct Calendar(pub Box<dyn Fn() -> NaiveDate + Send + Sync>);

impl Default for Calendar {
    fn default() -> Self {
        Self(Box::new(|| chrono::Local::now().date_naive()))
    }
}

#[derive(Resource, Default)]
pub(super) struct Clock {
    /// Seconds since the start.
    pub now: f64,
    /// Seconds since the last frame, not counting time asleep.
    pub delta: f32,
    /// The player's animation speed. At 0 nothing is animated.
    pub speed: f32,
    frames_owed: u8,
    /// Whether something is due within seconds, so that it is worth a look now and then.
    pub is_waiting: bool,
}

impl Clock {
    /// Asks for more frames: the next, and one in which the interface settles.
    pub fn keep_awake(&mut self) {
        self.frames_owed = 2;
    }

    pub fn is_awake(&self) -> bool {
        self.frames_owed > 0
    }

    /// The share of an animation of `seconds` that this frame covers.
    pub fn frame_fraction(&self, seconds: f32) -> f32 {
        if self.speed == 0.0 { f32::INFINITY } else { self.delta * self.speed / seconds }
    }

    /// Gives `job` its part of this frame, and yields its result once.
    pub fn run_job<T>(&mut self, job: &mut Job<T>) -> Option<T> {
        if job.is_running() {
            self.keep_awake();
        }
        let (start, allowed) = (Instant::now(), (self.delta / 2.0).clamp(JOB_TIME.0, JOB_TIME.1));
        job.run(|| start.elapsed().as_secs_f32() < allowed)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock { frames_owed: 4, ..default() });
    app.init_resource::<Calendar>();
    app.init_resource::<WallClock>().add_systems(First, read_wall_clock.before(TimeSystems));
    app.add_systems(Update, tick.before(Phase::Gather));
}

/// Left to itself, Bevy dates a frame by when the last one was rendered. A press that ends a sleep
/// would then seem to have been held all through it, to the game and to egui alike.
fn read_wall_clock(wall: Res<WallClock>, mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(wall.0());
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    // After a sleep, the time that passed would finish an animation before it was seen.
    let longest = if clock.is_awake() { 0.1 } else { 1.0 / 60.0 };
    *clock = Clock {
        now: time.elapsed_secs_f64(),
        delta: time.delta_secs().min(longest),
        speed: clock.speed,
        frames_owed: clock.frames_owed.saturating_sub(1),
        is_waiting: false,
    };
}
