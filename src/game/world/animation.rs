//! A level as it is seen, catching up with the level as it is. This never holds up input.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;
use bevy_egui::egui::emath::remap_clamp;

use super::Placement;
use crate::{
    game::{clock::Clock, schedule::Phase},
    picture::{Clip, ClipFrame, THEME, visual_effect::VisualEffect},
    puzzle::{Position, SessionChange, Trick},
};

/// How far a refused move gets before it bounces back.
const BUMP_REACH: f32 = 0.14;

/// A swat all but stops as it strikes: from and to these shares of its time, at this share of its way.
const STRIKE: (f32, f32, f32) = (0.15, 0.36, 0.22);

/// What has happened on a level, for animation and sound to catch up with.
#[derive(Message, Clone, Debug)]
pub(crate) struct LevelEvent {
    pub level: Entity,
    pub kind: LevelEventKind,
}

#[derive(Clone, Debug)]
pub(crate) enum LevelEventKind {
    Acted(Clip),
    Won,
    /// The win has finished a chapter.
    Triumphed,
    /// The player has been told of a dead end.
    Despaired,
}

#[derive(Component)]
pub(crate) struct LevelAnimation {
    /// What is left when all acts are over.
    rest: Clip,
    acts: VecDeque<Clip>,
    /// How much of the first act is done.
    done: f32,
    /// The seconds that every move takes, where it is played back and not played.
    pace: Option<f32>,
    /// How much of the celebration is done, from a win until it is over.
    pub celebration: Option<f32>,
    /// How much of the board has arrived, until all has.
    pub arrival: Option<f32>,
    /// Each with how much of it is done.
    pub(super) flourishes: Vec<(VisualEffect, f32)>,
}

impl LevelAnimation {
    pub fn resting(at: Position) -> Self {
        Self {
            rest: Clip::Rest(at),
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
    pub fn is_animating(&self) -> bool {
        !self.is_at_rest()
            || self.celebration.or(self.arrival).is_some()
            || !self.flourishes.is_empty()
    }

    /// Where it will be once it has caught up.
    pub fn destination(&self) -> &Position {
        self.rest.positions()[1]
    }

    pub fn frame(&self) -> ClipFrame<'_> {
        let act = self.acts.front().unwrap_or(&self.rest);
        let t = match (act, self.pace) {
            (Clip::Bump(..), _) => BUMP_REACH * (PI * self.done).sin(),
            (_, Some(_)) => EaseFunction::SmoothStep.sample_clamped(self.done),
            (Clip::Change(SessionChange::Made(made)), None)
                if made.effects.tricks.contains(Trick::Swat) =>
            {
                let (stops, goes_on, at) = STRIKE;
                let after = remap_clamp(self.done, goes_on..=1.0, 0.0..=1.0);
                at * (self.done / stops).min(1.0)
                    + (1.0 - at) * EaseFunction::QuadraticOut.sample_clamped(after)
            }
            (_, None) => EaseFunction::QuadraticOut.sample_clamped(self.done),
        };
        ClipFrame { clip: act, t }
    }

    fn seconds(&self, act: &Clip) -> f32 {
        self.pace.unwrap_or(match act {
            Clip::Bump(..) => THEME.timing.bump,
            Clip::Change(SessionChange::Made(made) | SessionChange::Undone(made))
                if made.effects.tricks.contains(Trick::Fill) =>
            {
                THEME.timing.fill
            }
            Clip::Change(SessionChange::Made(made))
                if made.effects.tricks.contains(Trick::Swat) =>
            {
                THEME.timing.swat
            }
            Clip::Change(SessionChange::Made(made) | SessionChange::Undone(made))
                if made.sweep.pivot.is_none() =>
            {
                THEME.timing.slide
            }
            _ => THEME.timing.turn,
        })
    }

    fn follow(&mut self, event: &LevelEventKind) {
        match event {
            LevelEventKind::Acted(act) => {
                // A player who is already playing is not kept waiting for the board.
                (self.celebration, self.arrival) = (None, None);
                self.rest = Clip::Rest(act.positions()[1].clone());
                self.acts.push_back(act.clone());
            }
            LevelEventKind::Won => self.celebration = Some(0.0),
            LevelEventKind::Triumphed => self.flourishes.push((VisualEffect::Triumph, 0.0)),
            LevelEventKind::Despaired => self.flourishes.push((VisualEffect::Dismay, 0.0)),
        }
    }

    /// Begins the flourishes that fall due as the first act gets to `done`.
    fn reach(&mut self, done: f32) {
        if let Some(Clip::Change(SessionChange::Made(made))) = self.acts.front() {
            let due =
                VisualEffect::of(made).into_iter().filter(|(at, _)| (self.done..done).contains(at));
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
    app.add_message::<LevelEvent>().add_systems(Update, animate.in_set(Phase::Follow));
}

fn animate(
    mut outcomes: MessageReader<LevelEvent>,
    mut levels: Query<(&mut LevelAnimation, &Placement)>,
    mut clock: ResMut<Clock>,
) {
    for outcome in outcomes.read() {
        if let Ok((mut motion, _)) = levels.get_mut(outcome.level) {
            motion.follow(&outcome.kind);
        }
    }
    for (mut motion, placement) in levels {
        // A board that stands ready behind another screen arrives when it is first seen.
        let is_waiting =
            motion.arrival == Some(0.0) && placement.viewport.is_none() && clock.speed > 0.0;
        if is_waiting || !motion.is_animating() {
            continue;
        }
        motion.advance(clock.frame_fraction(1.0));
        clock.keep_awake();
    }
}
