//! A level as it is seen, catching up with the level as it is. This never holds up input.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;

use crate::{
    game::{clock::Clock, schedule::Phase},
    picture::{Act, Moment, THEME},
    puzzle::{Change, Position, Trick},
};

/// How far a refused move gets before it bounces back.
const BUMP_REACH: f32 = 0.14;

/// What has happened on a level, for animation and sound to catch up with.
#[derive(Message, Clone, Debug)]
pub(crate) struct Outcome {
    pub level: Entity,
    pub event: Happening,
}

#[derive(Clone, Debug)]
pub(crate) enum Happening {
    Acted(Act),
    Won,
}

#[derive(Component)]
pub(crate) struct Motion {
    /// What is left when all acts are over.
    rest: Act,
    acts: VecDeque<Act>,
    /// How much of the first act is done.
    done: f32,
    /// The seconds that every move takes, where it is played back and not played.
    pace: Option<f32>,
    /// How much of the celebration is done, from a win until it is over.
    pub celebration: Option<f32>,
}

impl Motion {
    pub fn resting(at: Position) -> Self {
        Self {
            rest: Act::Rest(at),
            acts: VecDeque::new(),
            done: 0.0,
            pace: None,
            celebration: None,
        }
    }

    pub fn paced(self, seconds: f32) -> Self {
        Self { pace: Some(seconds), ..self }
    }

    pub fn is_at_rest(&self) -> bool {
        self.acts.is_empty()
    }

    /// Where it will be once it has caught up.
    pub fn destination(&self) -> &Position {
        self.rest.positions()[1]
    }

    pub fn moment(&self) -> Moment<'_> {
        let act = self.acts.front().unwrap_or(&self.rest);
        let t = match (act, self.pace) {
            (Act::Bump(..), _) => BUMP_REACH * (PI * self.done).sin(),
            (_, Some(_)) => EaseFunction::SmoothStep.sample_clamped(self.done),
            (_, None) => EaseFunction::QuadraticOut.sample_clamped(self.done),
        };
        Moment { act, t }
    }

    fn seconds(&self, act: &Act) -> f32 {
        self.pace.unwrap_or(match act {
            Act::Bump(..) => THEME.timing.bump,
            Act::Change(Change::Made(made) | Change::Undone(made))
                if made.effects.tricks.contains(Trick::Fill) =>
            {
                THEME.timing.fill
            }
            Act::Change(Change::Made(made) | Change::Undone(made))
                if made.sweep.pivot.is_none() =>
            {
                THEME.timing.slide
            }
            _ => THEME.timing.turn,
        })
    }

    fn follow(&mut self, event: &Happening) {
        self.celebration = matches!(event, Happening::Won).then_some(0.0);
        if let Happening::Acted(act) = event {
            self.rest = Act::Rest(act.positions()[1].clone());
            self.acts.push_back(act.clone());
        }
    }

    /// Goes on by `seconds`, and faster the further it is behind.
    fn advance(&mut self, seconds: f32) {
        // One long act alone is no arrears.
        let longest = self.pace.unwrap_or(THEME.timing.catch_up);
        let behind: f32 = self.acts.iter().map(|act| self.seconds(act).min(longest)).sum();
        let mut seconds = seconds * (behind / longest).max(1.0).powf(1.5);
        while let Some(whole) = self.acts.front().map(|act| self.seconds(act)) {
            let left = (1.0 - self.done) * whole;
            if seconds < left {
                self.done += seconds / whole;
                return;
            }
            (seconds, self.done) = (seconds - left, 0.0);
            self.acts.pop_front();
        }
        self.celebration = self
            .celebration
            .map(|done| done + seconds / THEME.timing.celebration)
            .filter(|&done| done < 1.0);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Outcome>().add_systems(Update, animate.in_set(Phase::Follow));
}

fn animate(
    mut outcomes: MessageReader<Outcome>,
    mut levels: Query<&mut Motion>,
    mut clock: ResMut<Clock>,
) {
    for outcome in outcomes.read() {
        if let Ok(mut motion) = levels.get_mut(outcome.level) {
            motion.follow(&outcome.event);
        }
    }
    for mut motion in
        levels.iter_mut().filter(|motion| !motion.is_at_rest() || motion.celebration.is_some())
    {
        motion.advance(clock.share_of(1.0));
        clock.keep_awake();
    }
}
