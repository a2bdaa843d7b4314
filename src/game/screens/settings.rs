//! Changing settings.

use bevy::prelude::*;

use super::keys::KEYS;
use crate::{
    game::{
        controls::Command,
        input::{CurrentRequest, command_on, reply},
        notices::Notices,
        platform::IS_BROWSER,
        play::PLAY,
        schedule::{OpenScreen, Screen, Turn, TurnStep},
        settings::{AnimationSpeed, Settings, ThemeChoice},
        transfer::transfer_items,
        ui::{AskForText, KeyLabels, Menu, MenuItem, add_menu},
    },
    generator::{Difficulty, TileMix},
};

pub(crate) const SETTINGS: Screen = Screen::card("Settings");
pub(super) const ENDLESS_SIZES: [i32; 7] = [5, 6, 7, 8, 9, 10, 12];

/// A setting that has a few values to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Theme,
    TextSize,
    Animation,
    Volume,
    KeyCaps,
    DeadEnds,
    EndlessSize,
    EndlessDifficulty,
    EndlessTiles,
}

impl Setting {
    pub fn item(self, settings: &Settings) -> MenuItem {
        let (label, value) = self.describe(settings);
        MenuItem::new(label, Adjust(self, 1)).or_previous(Adjust(self, -1)).with_detail(value)
    }

    /// Its name and its present value.
    fn describe(self, settings: &Settings) -> (&'static str, String) {
        match self {
            Self::Theme => ("Theme", format!("{:?}", settings.theme)),
            Self::TextSize => ("Text size", format!("{}%", settings.text_size)),
            Self::Animation => ("Animation", format!("{:?}", settings.animation)),
            Self::Volume if settings.is_muted => ("Volume", "Muted".into()),
            Self::EndlessTiles => ("Tiles", format!("{:?}", settings.endless_tiles)),
            Self::Volume => ("Volume", format!("{}%", settings.volume)),
            Self::KeyCaps => ("Key caps", if settings.key_caps { "On" } else { "Off" }.into()),
            Self::DeadEnds => (
                "Dead ends",
                if settings.tells_dead_ends { "Tell me" } else { "Keep quiet" }.into(),
            ),
            Self::EndlessSize => ("Size", format!("{0} × {0}", settings.endless_size)),
            Self::EndlessDifficulty => ("Difficulty", format!("{:?}", settings.endless_difficulty)),
        }
    }

    fn adjust(self, settings: &mut Settings, by: i32) {
        match self {
            Self::Theme => cycle(&mut settings.theme, &[ThemeChoice::Dark, ThemeChoice::Light], by),
            Self::TextSize => cycle(&mut settings.text_size, &[85, 100, 115, 130, 150], by),
            Self::Animation => cycle(
                &mut settings.animation,
                &[
                    AnimationSpeed::Off,
                    AnimationSpeed::Slow,
                    AnimationSpeed::Normal,
                    AnimationSpeed::Fast,
                ],
                by,
            ),
            Self::Volume if settings.is_muted => settings.is_muted = false,
            Self::EndlessTiles => cycle(&mut settings.endless_tiles, &TileMix::ALL, by),
            Self::Volume => cycle(&mut settings.volume, &[0, 20, 40, 60, 80, 100], by),
            Self::KeyCaps => settings.key_caps ^= true,
            Self::DeadEnds => settings.tells_dead_ends ^= true,
            Self::EndlessSize => cycle(&mut settings.endless_size, &ENDLESS_SIZES, by),
            Self::EndlessDifficulty => {
                cycle(&mut settings.endless_difficulty, &Difficulty::ALL, by)
            }
        }
    }
}

fn cycle<T: Copy + PartialEq>(value: &mut T, choices: &[T], by: i32) {
    let index = choices.iter().position(|choice| choice == value).unwrap_or(0) as i32;
    *value = choices[(index + by).rem_euclid(choices.len() as i32) as usize];
}

/// Goes so many values on.
#[derive(Event, Clone)]
struct Adjust(Setting, i32);

#[derive(Event, Clone)]
struct SetAddress(String);

pub(super) fn plugin(app: &mut App) {
    add_menu(app, SETTINGS, menu);
    app.add_observer(|adjust: On<Adjust>, mut settings: ResMut<Settings>| {
        adjust.0.adjust(&mut settings, adjust.1)
    });
    app.add_observer(|address: On<SetAddress>, mut settings: ResMut<Settings>| {
        settings.share_address.clone_from(&address.0)
    });
    let switch_key_caps = |mut settings: ResMut<Settings>| settings.key_caps ^= true;
    app.add_systems(
        Turn,
        (switch_key_caps.run_if(command_on(PLAY, Command::KeyCaps)), mute)
            .in_set(TurnStep::Command),
    );
}

fn mute(
    current: Res<CurrentRequest>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    if current.command == Some(Command::Mute) {
        settings.is_muted ^= true;
        notices.info(if settings.is_muted { "Sound is off." } else { "Sound is on." });
    }
}

fn menu(settings: Res<Settings>, keys: KeyLabels) -> Menu {
    let choices = [
        Setting::Theme,
        Setting::TextSize,
        Setting::Animation,
        Setting::Volume,
        Setting::KeyCaps,
        Setting::DeadEnds,
    ];
    let mut items: Vec<MenuItem> = choices.map(|setting| setting.item(&settings)).into();
    items.push(
        MenuItem::new("Full screen", Command::FullScreen).with_key(keys.of(Command::FullScreen)),
    );
    items.push(MenuItem::new("Keys", OpenScreen(KEYS)));
    if !IS_BROWSER {
        let address = &settings.share_address;
        let ask = AskForText {
            title: "Address for links",
            remark: "Where is the browser game hosted?".into(),
            field: "Address",
            text: address.clone(),
            verb: "Keep",
            answer: reply(SetAddress),
        };
        items.push(MenuItem::new(ask.title, ask).with_detail(if address.is_empty() {
            "none"
        } else {
            address
        }));
    }
    items.extend(transfer_items());
    items.push(MenuItem::back("Back"));
    Menu::new("Settings", "", items)
}
