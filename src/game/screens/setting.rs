//! The settings that have a few values to choose from, and the menu item that steps through them.

use bevy::prelude::*;

use crate::{
    game::{
        i18n::{self, LANGUAGES},
        platform::SystemPreferences,
        settings::{AnimationSpeed, Settings, ThemeChoice},
        ui::MenuItem,
    },
    generator::{Difficulty, TileMix},
};

/// The side of the smallest endless puzzle, in cells.
pub(super) const MIN_ENDLESS_SIZE: i32 = 5;
/// The side of the largest endless puzzle, in cells.
pub(super) const MAX_ENDLESS_SIZE: i32 = 12;

// The values that each setting offers, in order.
const ENDLESS_SIZES: [i32; 7] = [MIN_ENDLESS_SIZE, 6, 7, 8, 9, 10, MAX_ENDLESS_SIZE];
const THEMES: [ThemeChoice; 3] = [ThemeChoice::Light, ThemeChoice::Dark, ThemeChoice::HighContrast];
const TEXT_PERCENTAGES: [u32; 5] = [85, 100, 115, 130, 150];
const VOLUME_PERCENTAGES: [u32; 6] = [0, 20, 40, 60, 80, 100];
const ANIMATION_SPEEDS: [AnimationSpeed; 4] =
    [AnimationSpeed::Off, AnimationSpeed::Slow, AnimationSpeed::Normal, AnimationSpeed::Fast];

/// A field of [`Settings`] that has a few values to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Theme,
    TextSize,
    Language,
    Animation,
    Volume,
    Music,
    KeyCaps,
    DeadEnds,
    Notices,
    EndlessSize,
    EndlessDifficulty,
    EndlessTiles,
}

impl Setting {
    /// The item that shows the setting's value, and changes it.
    pub fn menu_item(self, settings: &Settings, system: &SystemPreferences) -> MenuItem {
        MenuItem::new(self.label(), AdjustSetting { setting: self, steps: 1 })
            .with_previous(AdjustSetting { setting: self, steps: -1 })
            .with_detail(self.value_label(settings, system))
    }

    fn label(self) -> String {
        match self {
            Self::Theme => tr!("setting-theme"),
            Self::TextSize => tr!("setting-text-size"),
            Self::Language => tr!("setting-language"),
            Self::Notices => tr!("setting-notices"),
            Self::Animation => tr!("setting-animation"),
            Self::Volume => tr!("setting-volume"),
            Self::Music => tr!("setting-music"),
            Self::KeyCaps => tr!("setting-key-caps"),
            Self::DeadEnds => tr!("setting-dead-ends"),
            Self::EndlessSize => tr!("setting-size"),
            Self::EndlessDifficulty => tr!("setting-difficulty"),
            Self::EndlessTiles => tr!("setting-tiles"),
        }
    }

    fn value_label(self, settings: &Settings, system: &SystemPreferences) -> String {
        match self {
            Self::Theme => match settings.theme {
                ThemeChoice::Dark => tr!("value-dark"),
                ThemeChoice::Light => tr!("value-light"),
                ThemeChoice::HighContrast => tr!("value-high-contrast"),
            },
            Self::TextSize => tr!("value-percent", percent = settings.text_size),
            Self::Language => match settings.language.as_deref().and_then(i18n::index_of) {
                Some(index) => LANGUAGES[index].name(),
                None => tr!("value-automatic"),
            },
            Self::Notices if settings.notices_wait => tr!("value-wait"),
            Self::Notices => tr!("value-fade"),
            Self::Animation => match settings.animation_on(system) {
                AnimationSpeed::Off => tr!("value-off"),
                AnimationSpeed::Slow => tr!("value-slow"),
                AnimationSpeed::Normal => tr!("value-normal"),
                AnimationSpeed::Fast => tr!("value-fast"),
            },
            Self::Volume | Self::Music if settings.is_muted => tr!("value-muted"),
            Self::Volume => tr!("value-percent", percent = settings.volume),
            Self::Music => tr!("value-percent", percent = settings.music_percent()),
            Self::KeyCaps if settings.key_caps => tr!("value-on"),
            Self::KeyCaps => tr!("value-off"),
            Self::DeadEnds if settings.tells_dead_ends => tr!("value-tell-me"),
            Self::DeadEnds => tr!("value-keep-quiet"),
            Self::EndlessSize => format!("{0} × {0}", settings.endless_size),
            Self::EndlessDifficulty => {
                tr!("difficulty-name", difficulty = settings.endless_difficulty.name())
            }
            Self::EndlessTiles => tr!("value-tiles", tiles = settings.endless_tiles.name()),
        }
    }

    fn adjust(self, settings: &mut Settings, system: &SystemPreferences, steps: i32) {
        match self {
            Self::Theme => cycle(&mut settings.theme, &THEMES, steps),
            Self::TextSize => cycle(&mut settings.text_size, &TEXT_PERCENTAGES, steps),
            Self::Language => {
                let mut choices = vec![None];
                choices.extend(LANGUAGES.iter().map(|language| Some(language.tag.to_owned())));
                cycle(&mut settings.language, &choices, steps);
            }
            Self::Notices => settings.notices_wait = !settings.notices_wait,
            Self::Animation => {
                settings.animation = settings.animation_on(system);
                settings.is_animation_chosen = true;
                cycle(&mut settings.animation, &ANIMATION_SPEEDS, steps);
            }
            Self::Volume | Self::Music if settings.is_muted => settings.is_muted = false,
            Self::Volume => {
                settings.music_volume.get_or_insert(settings.volume);
                cycle(&mut settings.volume, &VOLUME_PERCENTAGES, steps);
            }
            Self::Music => {
                let percent = settings.music_volume.get_or_insert(settings.volume);
                cycle(percent, &VOLUME_PERCENTAGES, steps);
            }
            Self::KeyCaps => settings.key_caps = !settings.key_caps,
            Self::DeadEnds => settings.tells_dead_ends = !settings.tells_dead_ends,
            Self::EndlessSize => cycle(&mut settings.endless_size, &ENDLESS_SIZES, steps),
            Self::EndlessDifficulty => {
                cycle(&mut settings.endless_difficulty, &Difficulty::ALL, steps);
            }
            Self::EndlessTiles => cycle(&mut settings.endless_tiles, &TileMix::ALL, steps),
        }
    }
}

/// Moves `value` by `steps` through `choices`, and wraps round at both ends.
/// A value that is not among the choices counts as the first.
fn cycle<T: Clone + PartialEq>(value: &mut T, choices: &[T], steps: i32) {
    let index = choices.iter().position(|choice| choice == value).unwrap_or(0);
    let new_index = (index as i32 + steps).rem_euclid(choices.len() as i32);
    *value = choices[new_index as usize].clone();
}

/// Changes a setting to another of its values.
#[derive(Event, Clone)]
struct AdjustSetting {
    setting: Setting,
    /// 1 for the next value, or -1 for the previous one.
    steps: i32,
}

/// Handles the requests of the settings' menu items.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(adjust_setting);
}

fn adjust_setting(
    request: On<AdjustSetting>,
    mut settings: ResMut<Settings>,
    system: Res<SystemPreferences>,
) {
    request.setting.adjust(&mut settings, &system, request.steps);
}
