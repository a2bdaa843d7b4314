//! Times the animations in the help. They play for a few rounds and then stop, so that the game can
//! sleep.

use crate::game::clock::Clock;

const TOTAL_ROUNDS: f32 = 6.0;
const SECONDS_PER_ROUND: f32 = 1.8;
/// A move takes one round to show, and a trick takes this many.
const ROUNDS_PER_TRICK: f32 = 2.0;

/// How far the help's animations have got.
#[derive(Clone, Copy, Default)]
pub(super) struct HelpTimeline {
    /// The rounds that have been played, with the fraction of the current one.
    rounds: f32,
}

impl HelpTimeline {
    /// Goes back to the start of the first round.
    pub fn restart(&mut self) {
        self.rounds = 0.0;
    }

    /// Advances by the time of this frame.
    pub fn advance(&mut self, clock: &Clock) {
        self.rounds = (self.rounds + clock.frame_fraction(SECONDS_PER_ROUND)).min(TOTAL_ROUNDS);
    }

    /// Whether the last round is over.
    pub fn is_finished(self) -> bool {
        self.rounds >= TOTAL_ROUNDS
    }

    /// Whether the moves are shown for an upright robot. Flat and upright take turns.
    pub fn is_robot_upright(self) -> bool {
        !self.is_finished() && self.rounds as u32 % 2 == 1
    }

    /// The progress of the moves, from 0 to 1. It rests at both ends for a part of each round.
    pub fn move_progress(self) -> f32 {
        if self.is_finished() {
            return 1.0;
        }
        (2.5 * self.rounds.fract() - 0.5).clamp(0.0, 1.0)
    }

    /// The progress of the tricks, from 0 to 1. It too rests at both ends.
    pub fn trick_progress(self) -> f32 {
        if self.is_finished() {
            return 1.0;
        }
        (1.5 * (self.rounds / ROUNDS_PER_TRICK).fract() - 0.2).clamp(0.0, 1.0)
    }
}
