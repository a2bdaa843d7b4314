//! A level as it is seen, catching up with the level as it is. This never holds up input.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;
use bevy_egui::egui::emath::remap_clamp;

use super::Placement;
use crate::{
    game::{clock::Clock, schedule::Phase},
    picture::{Act, Moment, THEME, flourish::Flourish},
    puzzle::{Change, Position, Trick},
};

/// How far a refused move gets before it bounces back.
const BUMP_REACH: f32 = 0.14;

/// A swat all but stops as it strikes: from and to these shares of its time, at this share of its way.
const STRIKE: (f32, f32, f32) = (0.15, 0.36, 0.22);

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
    /// The win has finished a chapter.
    Triumphed,
    /// The player has been told of a dead end.
    Despaired,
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
    /// How much of the board has arrived, until all has.
    pub arrival: Option<f32>,
    /// Each with how much of it is done.
    pub(super) flourishes: Vec<(Flourish, f32)>,
}

impl Motion {
    pub fn resting(at: Position) -> Self {
        Self {
            rest: Act::Rest(at),
            acts: VecDeque::new(),
            done: 0.0,
            pace: None,
            celebration: None,
            arrival: None,
            flourishes: Vec::new(),
        }
    }

    pub fn paced(self, seconds: f32) -> Self {
        Self { pace: Some(seconds), ..self }
    }

    pub fn is_at_rest(&self) -> bool {
        self.acts.is_empty()
    }

    /// Whether anything at all is still to be seen.
    pub fn is_lively(&self) -> bool {
        !self.is_at_rest()
            || self.celebration.or(self.arrival).is_some()
            || !self.flourishes.is_empty()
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
            (Act::Change(Change::Made(made)), None)
                if made.effects.tricks.contains(Trick::Swat) =>
            {
                let (stops, goes_on, at) = STRIKE;
                let after = remap_clamp(self.done, goes_on..=1.0, 0.0..=1.0);
                at * (self.done / stops).min(1.0)
                    + (1.0 - at) * EaseFunction::QuadraticOut.sample_clamped(after)
            }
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
            Act::Change(Change::Made(made)) if made.effects.tricks.contains(Trick::Swat) => {
                THEME.timing.swat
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
        match event {
            Happening::Acted(act) => {
                // A player who is already playing is not kept waiting for the board.
                (self.celebration, self.arrival) = (None, None);
                self.rest = Act::Rest(act.positions()[1].clone());
                self.acts.push_back(act.clone());
            }
            Happening::Won => self.celebration = Some(0.0),
            Happening::Triumphed => self.flourishes.push((Flourish::Triumph, 0.0)),
            Happening::Despaired => self.flourishes.push((Flourish::Dismay, 0.0)),
        }
    }

    /// Begins the flourishes that fall due as the first act gets to `done`.
    fn reach(&mut self, done: f32) {
        if let Some(Act::Change(Change::Made(made))) = self.acts.front() {
            let due =
                Flourish::of(made).into_iter().filter(|(at, _)| (self.done..done).contains(at));
            self.flourishes.extend(due.map(|(_, flourish)| (flourish, 0.0)));
        }
        self.done = done;
    }

    fn advance(&mut self, seconds: f32) {
        self.act(seconds);
        self.arrival = self
            .arrival
            .map(|done| done + seconds / THEME.timing.arrival)
            .filter(|&done| done < 1.0);
        self.flourishes.retain_mut(|(flourish, done)| {
            *done += seconds / flourish.seconds();
            *done < 1.0
        });
    }

    /// Goes on by `seconds`, and faster the further it is behind.
    fn act(&mut self, seconds: f32) {
        // One long act alone is no arrears.
        let longest = self.pace.unwrap_or(THEME.timing.catch_up);
        let behind: f32 = self.acts.iter().map(|act| self.seconds(act).min(longest)).sum();
        let mut seconds = seconds * (behind / longest).max(1.0).powf(1.5);
        while let Some(whole) = self.acts.front().map(|act| self.seconds(act)) {
            let left = (1.0 - self.done) * whole;
            if seconds < left {
                return self.reach(self.done + seconds / whole);
            }
            self.reach(1.0);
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
    mut levels: Query<(&mut Motion, &Placement)>,
    mut clock: ResMut<Clock>,
) {
    for outcome in outcomes.read() {
        if let Ok((mut motion, _)) = levels.get_mut(outcome.level) {
            motion.follow(&outcome.event);
        }
    }
    for (mut motion, placement) in levels {
        // A board that stands ready behind another screen arrives when it is first seen.
        let is_waiting =
            motion.arrival == Some(0.0) && placement.canvas.is_none() && clock.speed > 0.0;
        if is_waiting || !motion.is_lively() {
            continue;
        }
        motion.advance(clock.share_of(1.0));
        clock.keep_awake();
    }
}
