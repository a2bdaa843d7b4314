//! Keeps the time for a game that sleeps while nothing changes, and tracks whether it needs another
//! frame.

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
};
use chrono::{Local, NaiveDate, NaiveDateTime};

use super::schedule::Phase;
use crate::job::Job;

/// The shortest time that a job gets in a frame.
const MIN_JOB_SECONDS: f32 = 0.008;
/// The longest time that a job gets in a frame.
const MAX_JOB_SECONDS: f32 = 0.025;

/// The most time that a frame counts for while the game is awake.
const MAX_FRAME_SECONDS: f32 = 0.1;
/// The most time that the first frame after a sleep counts for. The real time would finish an
/// animation before it was seen.
const MAX_WAKING_FRAME_SECONDS: f32 = 1.0 / 60.0;

/// How many frames run at the start, before the game may sleep.
const START_UP_FRAMES: u8 = 4;
/// How many frames a change gets: one to show it, and one in which egui's layout settles.
const FRAMES_PER_CHANGE: u8 = 2;

/// The source of the current time. Tests insert one that they control.
#[derive(Resource)]
pub(super) struct WallClock(pub Box<dyn Fn() -> Instant + Send + Sync>);

impl Default for WallClock {
    fn default() -> Self {
        Self(Box::new(Instant::now))
    }
}

/// The source of the local date and time of day. Tests insert one that they control.
#[derive(Resource)]
pub(super) struct Calendar(pub Box<dyn Fn() -> NaiveDateTime + Send + Sync>);

impl Calendar {
    /// Returns the local date.
    pub fn today(&self) -> NaiveDate {
        self.now().date()
    }

    /// Returns the local date and time of day.
    pub fn now(&self) -> NaiveDateTime {
        self.0()
    }
}

impl Default for Calendar {
    fn default() -> Self {
        Self(Box::new(|| Local::now().naive_local()))
    }
}

/// Formats `time` to the minute, in an order that reads the same in every country.
pub(super) fn format_time(time: NaiveDateTime) -> String {
    time.format("%Y-%m-%d %H:%M").to_string()
}

/// The time of this frame, and whether the game needs more frames.
#[derive(Resource, Default)]
pub(super) struct Clock {
    /// Seconds since the start.
    pub now: f64,
    /// Seconds since the last frame, not counting time asleep.
    pub delta: f32,
    /// The player's animation speed, where 1 is normal. At 0 nothing is animated.
    pub speed: f32,
    /// How many more frames run before the game sleeps.
    frames_until_sleep: u8,
    /// Whether something is due within seconds, so that the game may sleep only briefly. It is
    /// cleared at the start of each frame.
    pub is_waiting: bool,
}

impl Clock {
    /// Asks for more frames. Whatever animates calls this in each frame.
    pub fn keep_awake(&mut self) {
        self.frames_until_sleep = FRAMES_PER_CHANGE;
    }

    /// Returns whether another frame has been asked for.
    pub fn is_awake(&self) -> bool {
        self.frames_until_sleep > 0
    }

    /// Returns the fraction of an animation of `seconds` that this frame covers. With animation
    /// switched off it is infinite, so the animation ends at once.
    pub fn frame_fraction(&self, seconds: f32) -> f32 {
        if self.speed == 0.0 { f32::INFINITY } else { self.delta * self.speed / seconds }
    }

    /// Runs `job` for its part of this frame. Returns its result once, when it finishes.
    pub fn run_job<T>(&mut self, job: &mut Job<T>) -> Option<T> {
        if job.is_running() {
            self.keep_awake();
        }
        // A job gets half a frame, or it would hardly progress on a machine that draws slowly.
        let allowed_seconds = (self.delta / 2.0).clamp(MIN_JOB_SECONDS, MAX_JOB_SECONDS);
        let start = Instant::now();
        job.run(|| start.elapsed().as_secs_f32() < allowed_seconds)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Clock { frames_until_sleep: START_UP_FRAMES, ..default() });
    app.init_resource::<Calendar>();
    app.init_resource::<WallClock>();
    app.add_systems(First, read_wall_clock.before(TimeSystems));
    app.add_systems(Update, tick.before(Phase::Input));
}

/// Sets Bevy's time from the wall clock. By default Bevy uses the time when the last frame was
/// rendered. A key press that ends a sleep would then seem to have been held for the whole sleep,
/// both to the game and to egui.
fn read_wall_clock(wall_clock: Res<WallClock>, mut strategy: ResMut<TimeUpdateStrategy>) {
    let now = wall_clock.0();
    *strategy = TimeUpdateStrategy::ManualInstant(now);
}

/// Advances the [`Clock`] by one frame.
fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    let max_delta = if clock.is_awake() { MAX_FRAME_SECONDS } else { MAX_WAKING_FRAME_SECONDS };
    clock.now = time.elapsed_secs_f64();
    clock.delta = time.delta_secs().min(max_delta);
    clock.frames_until_sleep = clock.frames_until_sleep.saturating_sub(1);
    clock.is_waiting = false;
}
