//! Plays a level's moves one after another. The rules apply a move at once and the animation
//! follows, faster when it is behind, so it never holds up input.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;
use bevy_egui::egui::emath::remap_clamp;

use super::{
    event::{LevelEvent, LevelEventKind},
    placement::Placement,
};
use crate::{
    game::{clock::Clock, schedule::Phase},
    picture::{Clip, ClipFrame, THEME, time_of_spin_strike, visual_effect::VisualEffect},
    puzzle::{Position, SessionChange, Transition, Trick},
};

/// The fraction of its distance that a refused move travels before it bounces back.
const BUMP_DISTANCE: f32 = 0.14;

/// A move pauses as the robot meets a piece. The pause starts at this fraction of its time.
const HIT_PAUSE_START: f32 = 0.15;
/// The fraction of the time at which that pause ends.
const HIT_PAUSE_END: f32 = 0.36;
/// The fraction of its distance that a swat has travelled when it pauses.
const SWAT_PAUSE_DISTANCE: f32 = 0.22;

/// The fraction of its distance that a push has travelled when the robot stops to strain.
const PUSH_PAUSE_DISTANCE: f32 = 0.1;

/// How steeply the speed rises with the backlog of clips.
const CATCH_UP_EXPONENT: f32 = 1.5;

/// The state of everything that moves on a level. Each progress in it runs from 0 to 1.
#[derive(Component)]
pub(crate) struct LevelAnimation {
    /// The still clip that is shown when the queue is empty.
    resting_clip: Clip,
    /// The clips to play. The first is playing.
    queue: VecDeque<Clip>,
    /// The progress of the clip that is playing.
    clip_progress: f32,
    /// In a playback, the time that every move takes. In play, each kind of move has its own.
    seconds_per_move: Option<f32>,
    /// The progress of the celebration of a win, while that lasts.
    pub celebration: Option<f32>,
    /// The progress of the animation in which a new board appears, while that lasts.
    pub arrival: Option<f32>,
    /// The visual effects that are playing. They may outlast the move that started them.
    pub(super) effects: Vec<RunningEffect>,
}

/// A visual effect, such as a splash, that is playing.
pub(super) struct RunningEffect {
    pub effect: VisualEffect,
    /// Runs from 0 to 1.
    pub progress: f32,
}

impl RunningEffect {
    fn start(effect: VisualEffect) -> Self {
        Self { effect, progress: 0.0 }
    }
}

impl LevelAnimation {
    /// An animation that stands still at `position`.
    pub fn resting(position: Position) -> Self {
        Self {
            resting_clip: Clip::Rest(position),
            queue: VecDeque::new(),
            clip_progress: 0.0,
            seconds_per_move: None,
            celebration: None,
            arrival: None,
            effects: Vec::new(),
        }
    }

    /// Makes every move take `seconds`, as a playback needs.
    pub fn with_seconds_per_move(self, seconds: f32) -> Self {
        Self { seconds_per_move: Some(seconds), ..self }
    }

    /// Whether every move has been shown. Visual effects may still be playing.
    pub fn is_at_rest(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether anything at all is still moving.
    pub fn is_animating(&self) -> bool {
        let has_board_animation = self.celebration.is_some() || self.arrival.is_some();
        !self.is_at_rest() || has_board_animation || !self.effects.is_empty()
    }

    /// The position that is shown once every move has been played.
    pub fn destination(&self) -> &Position {
        self.resting_clip.end()
    }

    /// The position at the end of the clip that is playing.
    pub(super) fn clip_destination(&self) -> &Position {
        self.current_clip().end()
    }

    /// The frame to draw: the clip that is playing, and its progress after easing.
    pub fn frame(&self) -> ClipFrame<'_> {
        let clip = self.current_clip();
        let t = if matches!(clip, Clip::Bump(..)) {
            BUMP_DISTANCE * (PI * self.clip_progress).sin()
        } else if self.seconds_per_move.is_some() {
            EaseFunction::SmoothStep.sample_clamped(self.clip_progress)
        } else if let Some(pause_at) = hit_pause_at(clip) {
            ease_hit(self.clip_progress, pause_at)
        } else {
            EaseFunction::QuadraticOut.sample_clamped(self.clip_progress)
        };
        ClipFrame { clip, t }
    }

    fn current_clip(&self) -> &Clip {
        self.queue.front().unwrap_or(&self.resting_clip)
    }

    fn clip_seconds(&self, clip: &Clip) -> f32 {
        self.seconds_per_move.unwrap_or_else(|| seconds_in_play(clip))
    }

    /// Starts or queues the animation for `event`.
    fn handle_event(&mut self, event: &LevelEventKind) {
        match event {
            LevelEventKind::ClipQueued(clip) => {
                // A player who is already moving does not have to wait for these.
                self.celebration = None;
                self.arrival = None;
                self.resting_clip = Clip::Rest(clip.end().clone());
                self.queue.push_back(clip.clone());
            }
            LevelEventKind::Won => self.celebration = Some(0.0),
            LevelEventKind::ChapterFinished => {
                self.effects.push(RunningEffect::start(VisualEffect::Triumph));
            }
            LevelEventKind::DeadEndShown => {
                self.effects.push(RunningEffect::start(VisualEffect::Dismay));
            }
        }
    }

    /// Advances everything by `seconds`.
    fn advance(&mut self, seconds: f32) {
        // The celebration waits for the winning move.
        if let Some(spare_seconds) = self.advance_clips(seconds * self.catch_up_factor()) {
            advance_progress(&mut self.celebration, spare_seconds / THEME.timing.celebration);
        }
        advance_progress(&mut self.arrival, seconds / THEME.timing.arrival);
        for running in &mut self.effects {
            running.progress += seconds / running.effect.seconds();
        }
        self.effects.retain(|running| running.progress < 1.0);
    }

    /// How many times faster than usual the clips play. It grows with the length of the queue.
    fn catch_up_factor(&self) -> f32 {
        let allowed = self.seconds_per_move.unwrap_or(THEME.timing.catch_up);
        // Each clip counts for no more than is allowed, so that one long clip is not hurried.
        let backlog: f32 = self.queue.iter().map(|clip| self.clip_seconds(clip).min(allowed)).sum();
        (backlog / allowed).max(1.0).powf(CATCH_UP_EXPONENT)
    }

    /// Plays the queue for `seconds`. If that empties it, returns the seconds that are left over.
    fn advance_clips(&mut self, mut seconds: f32) -> Option<f32> {
        while let Some(clip) = self.queue.front() {
            let duration = self.clip_seconds(clip);
            let remaining = (1.0 - self.clip_progress) * duration;
            if seconds < remaining {
                self.advance_clip_to(self.clip_progress + seconds / duration);
                return None;
            }
            self.advance_clip_to(1.0);
            self.queue.pop_front();
            self.clip_progress = 0.0;
            seconds -= remaining;
        }
        Some(seconds)
    }

    /// Sets the progress of the clip that is playing, and starts the effects that it passes.
    fn advance_clip_to(&mut self, progress: f32) {
        if let Some(Clip::Change(SessionChange::Moved(transition))) = self.queue.front() {
            for effect in VisualEffect::of_move(transition) {
                if (self.clip_progress..progress).contains(&effect.start_in_move()) {
                    self.effects.push(RunningEffect::start(effect));
                }
            }
        }
        self.clip_progress = progress;
    }
}

/// The [`ClipFrame::t`] at which `clip` pauses, if it moves a piece. An undo has no pause.
fn hit_pause_at(clip: &Clip) -> Option<f32> {
    let Clip::Change(SessionChange::Moved(transition)) = clip else { return None };
    let tricks = transition.effects.tricks;
    if tricks.contains(Trick::Spin) {
        Some(time_of_spin_strike(transition))
    } else if tricks.contains(Trick::Swat) {
        Some(SWAT_PAUSE_DISTANCE)
    } else if is_push(transition) {
        Some(PUSH_PAUSE_DISTANCE)
    } else {
        None
    }
}

/// Whether `transition` is a slide that moves a piece.
fn is_push(transition: &Transition) -> bool {
    transition.moves_a_piece() && transition.sweep.pivot.is_none()
}

/// Eases a hit: the robot moves up to the piece, pauses at `pause_at`, and follows through.
fn ease_hit(progress: f32, pause_at: f32) -> f32 {
    let approach = (progress / HIT_PAUSE_START).min(1.0);
    let after_pause = remap_clamp(progress, HIT_PAUSE_END..=1.0, 0.0..=1.0);
    let follow_through = EaseFunction::QuadraticOut.sample_clamped(after_pause);
    pause_at * approach + (1.0 - pause_at) * follow_through
}

/// How long `clip` takes when the player makes the moves.
fn seconds_in_play(clip: &Clip) -> f32 {
    let timing = &THEME.timing;
    match clip {
        Clip::Bump(..) => timing.bump,
        Clip::Change(SessionChange::Moved(transition) | SessionChange::Undone(transition)) => {
            let tricks = transition.effects.tricks;
            let is_spin = tricks.contains(Trick::Spin);
            let is_hit = hit_pause_at(clip).is_some();
            let is_fill = tricks.contains(Trick::Fill);
            if tricks.contains(Trick::Raft) || (is_spin && is_fill) {
                timing.raft
            } else if is_fill {
                timing.fill
            } else if is_hit && is_spin {
                timing.spin
            } else if is_hit {
                if is_push(transition) { timing.push } else { timing.swat }
            } else if is_spin || transition.sweep.pivot.is_some() {
                timing.turn
            } else {
                timing.slide
            }
        }
        Clip::Change(_) | Clip::Rest(_) => timing.turn,
    }
}

/// Adds `amount` to the progress of an animation, and ends the animation when that reaches 1.
fn advance_progress(progress: &mut Option<f32>, amount: f32) {
    *progress = progress.map(|progress| progress + amount).filter(|&progress| progress < 1.0);
}

/// Advances every level's animation once a frame.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_levels.in_set(Phase::React));
}

fn animate_levels(
    mut events: MessageReader<LevelEvent>,
    mut levels: Query<(&mut LevelAnimation, &Placement)>,
    mut clock: ResMut<Clock>,
) {
    for event in events.read() {
        if let Ok((mut animation, _)) = levels.get_mut(event.level) {
            animation.handle_event(&event.kind);
        }
    }
    let is_animation_on = clock.speed > 0.0;
    for (mut animation, placement) in levels {
        // A board that is ready behind another screen arrives when it is first seen.
        let is_waiting_to_arrive =
            is_animation_on && animation.arrival == Some(0.0) && placement.viewport.is_none();
        if animation.is_animating() && !is_waiting_to_arrive {
            animation.advance(clock.frame_fraction(1.0));
            clock.keep_awake();
        }
    }
}
