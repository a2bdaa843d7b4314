//! The timeline of a playback: a position that runs through a number of steps, and can be paused.

use bevy::prelude::*;

use crate::game::{
    clock::Clock,
    schedule::{Phase, Screen, Screens},
};

/// A playback with many steps is sped up, so that it takes at most this many seconds.
const MAX_SECONDS: f32 = 40.0;

/// A timeline of steps. The levels that are children of its entity make one move per step.
#[derive(Component)]
#[require(Transform, Visibility)]
pub(crate) struct Playback {
    /// How far it has run, in steps.
    position: f32,
    /// The number of steps.
    length: f32,
    seconds_per_step: f32,
    is_paused: bool,
}

/// The screen that shows a playback. The title screen's demo has none.
#[derive(Component)]
pub(super) struct PlaybackScreen(pub Screen);

impl Playback {
    /// A playback that is running from its start.
    pub fn new(steps: usize, seconds_per_step: f32) -> Self {
        let length = steps as f32;
        Self {
            position: 0.0,
            length,
            seconds_per_step: seconds_per_step.min(MAX_SECONDS / length),
            is_paused: false,
        }
    }

    /// How many steps are complete.
    pub(super) fn steps_done(&self) -> usize {
        self.position as usize
    }

    /// How many steps have started.
    pub(super) fn steps_started(&self) -> usize {
        self.position.ceil() as usize
    }

    /// Whether it is neither paused nor at its end.
    pub(super) fn is_running(&self) -> bool {
        !self.is_paused && self.position < self.length
    }

    /// How many steps it has.
    pub(super) fn step_count(&self) -> usize {
        self.length as usize
    }

    /// Goes to the end of `step`, or of the last step if there are fewer, and pauses.
    pub(super) fn seek(&mut self, step: usize) {
        self.position = (step as f32).min(self.length);
        self.is_paused = true;
    }

    /// Goes back by one step, and pauses.
    pub(super) fn step_back(&mut self) {
        self.seek(self.steps_started().saturating_sub(1));
    }

    /// Goes forward by one step, and pauses.
    pub(super) fn step_forward(&mut self) {
        self.seek(self.steps_done() + 1);
    }

    /// Pauses or resumes, at the end of the step that has started. At the end, it starts again.
    pub(super) fn toggle_pause(&mut self) {
        if self.position >= self.length {
            self.position = 0.0;
            self.is_paused = false;
        } else {
            self.position = self.position.ceil();
            self.is_paused = !self.is_paused;
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance_playbacks.in_set(Phase::React));
}

/// Advances each running playback by this frame's time, unless another screen covers its own.
pub(super) fn advance_playbacks(
    playbacks: Query<(&mut Playback, Option<&PlaybackScreen>)>,
    screens: Res<Screens>,
    mut clock: ResMut<Clock>,
) {
    for (mut playback, screen) in playbacks {
        let is_covered = screen.is_some_and(|screen| screen.0 != screens.top());
        if is_covered || !playback.is_running() {
            continue;
        }
        // With animation switched off, a playback still runs, and the robot jumps.
        let speed = if clock.speed > 0.0 { clock.speed } else { 1.0 };
        let steps = speed * clock.delta / playback.seconds_per_step;
        playback.position = (playback.position + steps).min(playback.length);
        clock.keep_awake();
    }
}
