//! Holds the player's settings, and saves them when they change.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    clock::Clock,
    controls::{Bindings, ButtonBindings},
    i18n,
    platform::{self, SystemPreferences},
    schedule::Phase,
    store::{self, Document},
};
use crate::{
    generator::{Difficulty, TileMix},
    picture::{Palette, THEME},
};

/// Which palette the menus and the buttons use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ThemeChoice {
    Dark,
    Light,
    /// It also replaces the scenery round a board.
    HighContrast,
}

/// How fast animations play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AnimationSpeed {
    Off,
    Slow,
    Normal,
    Fast,
}

impl AnimationSpeed {
    /// Returns the speed as a multiple of the normal one. At 0 nothing is animated.
    pub fn speed(self) -> f32 {
        match self {
            Self::Off => 0.0,
            Self::Slow => 0.5,
            Self::Normal => 1.0,
            Self::Fast => 2.0,
        }
    }
}

/// The player's settings. The field names are saved in `settings.ron`.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// A tag such as `ko`. `None` follows the system.
    pub language: Option<String>,
    pub theme: ThemeChoice,
    /// The size of text, in percent.
    pub text_size: u32,
    pub animation: AnimationSpeed,
    /// Whether the player has set `animation`, which then wins over the system's wish for less motion.
    pub is_animation_chosen: bool,
    /// Whether a notice stays until the next command, and not for a few seconds.
    pub notices_wait: bool,
    /// The volume of sound effects, in percent.
    pub volume: u32,
    /// The volume of music, in percent. Until a volume is changed, it is that of the effects, so
    /// that settings which were saved with the sound at 0 stay silent.
    pub music_volume: Option<u32>,
    pub is_muted: bool,
    /// Whether the board shows the key for each move.
    pub key_caps: bool,
    /// Whether the game reports a dead end even when the hint is off.
    pub tells_dead_ends: bool,
    pub keys: Bindings,
    pub buttons: ButtonBindings,
    /// The address of the browser game. A link to a level starts with it.
    pub share_address: String,
    /// The width and the height of an endless level.
    pub endless_size: i32,
    pub endless_difficulty: Difficulty,
    pub endless_tiles: TileMix,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: ThemeChoice::Light,
            text_size: 100,
            animation: AnimationSpeed::Normal,
            is_animation_chosen: false,
            notices_wait: false,
            volume: 60,
            music_volume: None,
            is_muted: false,
            key_caps: true,
            tells_dead_ends: true,
            keys: Bindings::default(),
            buttons: ButtonBindings::default(),
            share_address: String::new(),
            endless_size: 6,
            endless_difficulty: Difficulty::default(),
            endless_tiles: TileMix::Crates,
        }
    }
}

impl Settings {
    /// Returns the speed of animation. It is off if the system asks for less motion, unless the player
    /// has chosen a speed.
    pub fn animation_on(&self, system: &SystemPreferences) -> AnimationSpeed {
        // Earlier releases did not record a choice, but any other speed than the default is one.
        let is_chosen = self.is_animation_chosen || self.animation != AnimationSpeed::Normal;
        if system.reduces_motion && !is_chosen { AnimationSpeed::Off } else { self.animation }
    }

    /// Returns the volume of music, in percent.
    pub fn music_percent(&self) -> u32 {
        self.music_volume.unwrap_or(self.volume)
    }

    /// Returns the factor for the samples of a sound whose volume is set to `percent`.
    pub fn gain(&self, percent: u32) -> f32 {
        // Squaring makes the steps of the setting sound even.
        if self.is_muted { 0.0 } else { (percent.min(100) as f32 / 100.0).powi(2) }
    }

    /// Returns the colours of the chosen theme.
    pub fn palette(&self) -> &'static Palette {
        match self.theme {
            ThemeChoice::Dark => &THEME.dark,
            ThemeChoice::Light => &THEME.light,
            ThemeChoice::HighContrast => &THEME.high_contrast,
        }
    }
}

impl Document for Settings {
    const FILE: &'static str = "settings.ron";

    /// Merges field by field, so that two running copies of the game keep each other's changes.
    fn merge(&mut self, base: &Self, on_disk: Self) {
        // A new field that is missing here is a compile error.
        let Self {
            language,
            theme,
            text_size,
            animation,
            is_animation_chosen,
            notices_wait,
            volume,
            music_volume,
            is_muted,
            key_caps,
            tells_dead_ends,
            keys,
            buttons,
            share_address,
            endless_size,
            endless_difficulty,
            endless_tiles,
        } = self;
        merge_field(language, &base.language, on_disk.language);
        merge_field(is_animation_chosen, &base.is_animation_chosen, on_disk.is_animation_chosen);
        merge_field(notices_wait, &base.notices_wait, on_disk.notices_wait);
        merge_field(buttons, &base.buttons, on_disk.buttons);
        merge_field(theme, &base.theme, on_disk.theme);
        merge_field(text_size, &base.text_size, on_disk.text_size);
        merge_field(animation, &base.animation, on_disk.animation);
        merge_field(volume, &base.volume, on_disk.volume);
        merge_field(music_volume, &base.music_volume, on_disk.music_volume);
        merge_field(is_muted, &base.is_muted, on_disk.is_muted);
        merge_field(key_caps, &base.key_caps, on_disk.key_caps);
        merge_field(tells_dead_ends, &base.tells_dead_ends, on_disk.tells_dead_ends);
        *keys = keys.merged(&base.keys, &on_disk.keys);
        merge_field(share_address, &base.share_address, on_disk.share_address);
        merge_field(endless_size, &base.endless_size, on_disk.endless_size);
        merge_field(endless_difficulty, &base.endless_difficulty, on_disk.endless_difficulty);
        merge_field(endless_tiles, &base.endless_tiles, on_disk.endless_tiles);
    }
}

/// Takes the value on the disk, unless this copy of the game has changed the field since `base`.
fn merge_field<T: PartialEq>(own: &mut T, base: &T, on_disk: T) {
    if own == base {
        *own = on_disk;
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::persist::<Settings>);
    // Other plugins make texts while they are built.
    app.world_mut().run_system_cached(apply_language).expect("its resources exist");
    app.add_systems(
        Update,
        (apply_animation_speed, apply_language.run_if(resource_changed::<Settings>))
            .after(Phase::Turns)
            .before(Phase::React),
    );
}

fn apply_animation_speed(
    settings: Res<Settings>,
    system: Res<SystemPreferences>,
    mut clock: ResMut<Clock>,
) {
    clock.speed = settings.animation_on(&system).speed();
}

fn apply_language(settings: Res<Settings>, system: Res<SystemPreferences>) {
    i18n::set_language(settings.language.as_ref().unwrap_or(&system.locale));
    platform::show_language(i18n::current_language().tag);
}
