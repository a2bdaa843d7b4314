//! The robot as it is seen, catching up with the robot as it is. This never holds up input.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;
use emath::Pos2;

use super::rules::Outcome;
use crate::{
    Pose,
    game::{Phase, clock::Clock},
    picture::{
        THEME,
        robot::{self, Ends, Face},
    },
};

/// How far a refused move gets before it bounces back.
const BUMP_REACH: f32 = 0.14;

#[derive(Clone, Copy)]
struct Leg {
    from: Pose,
    to: Pose,
    is_refused: bool,
}

impl Leg {
    fn seconds(&self) -> f32 {
        match self.from.move_to(self.to) {
            _ if self.is_refused => THEME.timing.bump,
            Some(step) if !step.is_turn() => THEME.timing.slide,
            _ => THEME.timing.turn,
        }
    }
}

#[derive(Component)]
pub(super) struct Motion {
    /// Where the legs end.
    pose: Pose,
    legs: VecDeque<Leg>,
    /// How much of the first leg is done.
    done: f32,
    /// How much of the celebration is done, from a win until it is over.
    pub celebration: Option<f32>,
}

impl Motion {
    pub fn resting(pose: Pose) -> Self {
        Self { pose, legs: VecDeque::new(), done: 0.0, celebration: None }
    }

    pub fn is_at_rest(&self) -> bool {
        self.legs.is_empty()
    }

    pub fn ends(&self) -> Ends {
        let Some(leg) = self.legs.front() else { return robot::ends(self.pose) };
        let t = if leg.is_refused {
            BUMP_REACH * (PI * self.done).sin()
        } else {
            EaseFunction::QuadraticOut.sample_clamped(self.done)
        };
        robot::between(leg.from, leg.to, t)
    }

    /// It looks where it is going, and at rest towards `goal`.
    pub fn face(&self, goal: Pos2, is_solved: bool) -> Face {
        match self.legs.front() {
            Some(leg) if leg.is_refused => Face::Wincing,
            Some(leg) => Face::towards(robot::ends(leg.from), robot::centre(leg.to)),
            None if is_solved => Face::Happy,
            None => Face::towards(self.ends(), goal),
        }
    }

    fn follow(&mut self, outcome: Outcome) {
        let leg = match outcome {
            Outcome::Won => return self.celebration = Some(0.0),
            Outcome::Moved { from, to } | Outcome::WentBack { from, to } => {
                Leg { from, to, is_refused: false }
            }
            Outcome::Refused(refusal) => {
                Leg { from: refusal.sweep.from, to: refusal.sweep.to, is_refused: true }
            }
        };
        // What happened on the level before this one, in the same frame, does not start from here.
        if leg.from == self.pose {
            self.pose = if leg.is_refused { leg.from } else { leg.to };
            self.celebration = None;
            self.legs.push_back(leg);
        }
    }

    /// Goes on by `seconds`, and faster the further it is behind.
    fn advance(&mut self, seconds: f32) {
        let behind: f32 = self.legs.iter().map(Leg::seconds).sum();
        let mut seconds = seconds * (behind / THEME.timing.catch_up).max(1.0).powf(1.5);
        while let Some(leg) = self.legs.front() {
            let left = (1.0 - self.done) * leg.seconds();
            if seconds < left {
                self.done += seconds / leg.seconds();
                return;
            }
            (seconds, self.done) = (seconds - left, 0.0);
            self.legs.pop_front();
        }
        self.celebration = self
            .celebration
            .map(|done| done + seconds / THEME.timing.celebration)
            .filter(|&done| done < 1.0);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Phase::Follow));
}

fn animate(
    mut outcomes: MessageReader<Outcome>,
    robot: Single<(&super::Robot, &mut Motion)>,
    mut clock: ResMut<Clock>,
) {
    let (robot, mut motion) = robot.into_inner();
    outcomes.read().for_each(|&outcome| motion.follow(outcome));
    if motion.pose != robot.session.pose() || motion.celebration.is_some() && !robot.is_solved {
        *motion = Motion::resting(robot.session.pose());
    }
    if !motion.is_at_rest() || motion.celebration.is_some() {
        motion.advance(clock.share_of(1.0));
        clock.keep_awake();
    }
}
