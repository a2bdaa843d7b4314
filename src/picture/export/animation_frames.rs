//! Plans the frames of a GIF: what each one shows, and for how long.

use emath::easing;

use crate::{
    picture::{Clip, ClipFrame},
    puzzle::{Position, SessionChange, Transition},
};

/// A GIF shows at most this many moves, which take 24 minutes.
pub(crate) const MAX_GIF_MOVES: usize = 5000;
/// A long solution has fewer frames per move, to stay near this many frames.
const MAX_FRAMES: usize = 2400;
const MAX_FRAMES_PER_MOVE: usize = 6;
const CELEBRATION_FRAMES: usize = 24;

// These are in hundredths of a second.
const DELAY_AT_START: u16 = 90;
/// Every move takes this long, however many frames it has.
const MOVE_TIME: u16 = 29;
const DELAY_DURING_MOVE: u16 = 3;
const DELAY_DURING_CELEBRATION: u16 = 5;
const DELAY_AT_END: u16 = 120;

/// What one frame of the animation shows.
pub(super) struct PlannedFrame {
    clip: Clip,
    /// How far the clip has got, from 0 to 1.
    t: f32,
    /// The index of its move in the solution.
    pub move_index: usize,
    /// How far the celebration has got, from 0 to 1, once the robot has won.
    pub celebration: Option<f32>,
    /// How long it is shown, in hundredths of a second.
    pub delay: u16,
}

impl PlannedFrame {
    /// The instant that it shows.
    pub fn clip_frame(&self) -> ClipFrame<'_> {
        ClipFrame { clip: &self.clip, t: self.t }
    }

    fn resting(position: Position, move_index: usize, delay: u16) -> Self {
        Self { clip: Clip::Rest(position), t: 0.0, move_index, celebration: None, delay }
    }
}

/// Lists the frames: a rest at `start`, the moves of `solution`, and the celebration.
pub(super) fn plan_frames(start: Position, solution: &[Transition]) -> Vec<PlannedFrame> {
    let mut frames = vec![PlannedFrame::resting(start, 0, DELAY_AT_START)];
    let shown = &solution[..solution.len().min(MAX_GIF_MOVES)];
    let Some(last_move) = shown.last() else { return frames };

    let frames_per_move = (MAX_FRAMES / shown.len()).clamp(1, MAX_FRAMES_PER_MOVE);
    let delay_after_move = MOVE_TIME - (frames_per_move as u16 - 1) * DELAY_DURING_MOVE;
    for (move_index, transition) in shown.iter().enumerate() {
        for number in 1..=frames_per_move {
            frames.push(PlannedFrame {
                clip: Clip::Change(SessionChange::Moved(transition.clone())),
                t: easing::quadratic_in_out(number as f32 / frames_per_move as f32),
                move_index,
                celebration: None,
                delay: if number == frames_per_move { delay_after_move } else { DELAY_DURING_MOVE },
            });
        }
    }

    let at_end = |delay: u16| PlannedFrame::resting(last_move.to.clone(), shown.len(), delay);
    if shown.len() < solution.len() {
        frames.push(at_end(DELAY_AT_END));
        return frames;
    }
    for number in 1..=CELEBRATION_FRAMES {
        let delay =
            if number == CELEBRATION_FRAMES { DELAY_AT_END } else { DELAY_DURING_CELEBRATION };
        let celebration = Some(number as f32 / CELEBRATION_FRAMES as f32);
        frames.push(PlannedFrame { celebration, ..at_end(delay) });
    }
    frames
}
