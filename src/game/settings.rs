//! The player's choices.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    controls::Bindings,
    schedule::Phase,
    store::{self, Document},
};
use crate::{
    generator::{Difficulty, TileMix},
    picture::{Palette, THEME},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ThemeChoice {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AnimationSpeed {
    Off,
    Slow,
    Normal,
    Fast,
}

impl AnimationSpeed {
    pub fn speed(self) -> f32 {
        [0.0, 0.5, 1.0, 2.0][self as usize]
    }
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: ThemeChoice,
    /// In percent.
    pub text_size: u32,
    pub animation: AnimationSpeed,
    /// In percent.
    pub volume: u32,
    pub is_muted: bool,
    pub key_caps: bool,
    /// Even with the hint off.
    pub tells_dead_ends: bool,
    pub keys: Bindings,
    /// Where the browser game is hosted: the start of a link to a level.
    pub share_address: String,
    pub endless_size: i32,
    pub endless_difficulty: Difficulty,
    pub endless_tiles: TileMix,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::Dark,
            text_size: 100,
            animation: AnimationSpeed::Normal,
            volume: 60,
            is_muted: false,
            key_caps: true,
            tells_dead_ends: true,
            keys: Bindings::default(),
            share_address: String::new(),
            endless_size: 6,
            endless_difficulty: Difficulty::default(),
            endless_tiles: TileMix::Crates,
        }
    }
}

impl Settings {
    pub fn palette(&self) -> &'static Palette {
        match self.theme {
            ThemeChoice::Dark => &THEME.dark,
            ThemeChoice::Light => &THEME.light,
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.ron";

    /// Field by field, so that two running copies undo none of each other's choices.
    fn absorb(&mut self, base: &Self, on_disk: Self) {
        macro_rules! merge {
            ($($field:ident),*) => {
                Self {
                    keys: self.keys.merged(&base.keys, &on_disk.keys),
                    $($field: if self.$field == base.$field { on_disk.$field } else { self.$field.clone() }),*
                }
            };
        }
        *self = merge!(
            theme,
            text_size,
            animation,
            volume,
            is_muted,
            endless_tiles,
            key_caps,
            tells_dead_ends,
            share_address,
            endless_size,
            endless_difficulty
        );
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::persist::<Settings>)
        .add_systems(Update, set_speed.after(Phase::Act).before(Phase::Follow));
}

fn set_speed(settings: Res<Settings>, mut clock: ResMut<Clock>) {
    clock.speed = settings.animation.speed();
}
