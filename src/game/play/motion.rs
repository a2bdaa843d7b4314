//! The robot as it is seen, catching up with the robot as it is. This never holds up input.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;
use emath::Pos2;

use crate::{
    Pose,
    game::{clock::Clock, schedule::Phase, world::Outcome},
    picture::{
        THEME,
        robot::{self, Ends, Face},
    },
    puzzle::{Change, Sweep},
};

/// How far a refused move gets before it bounces back.
const BUMP_REACH: f32 = 0.14;

#[derive(Clone, Copy)]
enum Leg {
    Forwards(Sweep),
    Backwards(Sweep),
    Leap(Pose, Pose),
    Bump(Sweep),
}

impl Leg {
    fn seconds(&self) -> f32 {
        match self {
            Self::Bump(_) => THEME.timing.bump,
            Self::Forwards(sweep) | Self::Backwards(sweep) if sweep.pivot.is_none() => {
                THEME.timing.slide
            }
            _ => THEME.timing.turn,
        }
    }

    fn poses(&self) -> [Pose; 2] {
        match *self {
            Self::Forwards(sweep) => [sweep.from, sweep.to],
            Self::Backwards(sweep) => [sweep.to, sweep.from],
            Self::Leap(from, to) => [from, to],
            Self::Bump(sweep) => [sweep.from; 2],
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
        let t = EaseFunction::QuadraticOut.sample_clamped(self.done);
        match *leg {
            Leg::Forwards(sweep) => robot::along(sweep, t),
            Leg::Backwards(sweep) => robot::along(sweep, 1.0 - t),
            Leg::Leap(from, to) => robot::between(from, to, t),
            Leg::Bump(sweep) => robot::along(sweep, BUMP_REACH * (PI * self.done).sin()),
        }
    }

    /// It looks where it is going, and at rest towards `goal`.
    pub fn face(&self, goal: Pos2, is_solved: bool) -> Face {
        match self.legs.front() {
            Some(Leg::Bump(_)) => Face::Wincing,
            Some(leg) => Face::towards(robot::ends(leg.poses()[0]), robot::centre(leg.poses()[1])),
            None if is_solved => Face::Happy,
            None => Face::towards(self.ends(), goal),
        }
    }

    fn follow(&mut self, outcome: Outcome) {
        let leg = match outcome {
            Outcome::Won => return self.celebration = Some(0.0),
            Outcome::Changed(Change::Made(made)) => Leg::Forwards(made.sweep),
            Outcome::Changed(Change::Undone(made)) => Leg::Backwards(made.sweep),
            Outcome::Changed(Change::Leapt { from, to }) => Leg::Leap(from.pose, to.pose),
            Outcome::Refused(refusal) => Leg::Bump(refusal.sweep),
        };
        // What happened on the level before this one, in the same frame, does not start from here.
        if leg.poses()[0] == self.pose {
            self.pose = leg.poses()[1];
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
    outcomes.read().for_each(|outcome| motion.follow(outcome.clone()));
    if motion.pose != robot.session.position().pose
        || motion.celebration.is_some() && !robot.is_solved
    {
        *motion = Motion::resting(robot.session.position().pose);
    }
    if !motion.is_at_rest() || motion.celebration.is_some() {
        motion.advance(clock.share_of(1.0));
        clock.keep_awake();
    }
}
