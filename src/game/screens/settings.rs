//! Changing settings and keys.

use bevy::prelude::*;

use super::Screen;
use crate::{
    game::{
        input::{Action, Chord, Command, Inputs, Layout},
        store::{Animation, Settings, Theme},
        turn::{Current, Step, Turn},
        ui::Notices,
    },
    generator::Difficulty,
};

pub(super) const ENDLESS_SIZES: [i32; 7] = [5, 6, 7, 8, 9, 10, 12];

/// A setting that has a few values to choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Theme,
    TextSize,
    Animation,
    Volume,
    KeyCaps,
    EndlessSize,
    EndlessDifficulty,
}

impl Setting {
    /// Its name and its present value.
    pub(super) fn describe(self, settings: &Settings) -> (&'static str, String) {
        match self {
            Self::Theme => ("Theme", format!("{:?}", settings.theme)),
            Self::TextSize => ("Text size", format!("{}%", settings.text_size)),
            Self::Animation => ("Animation", format!("{:?}", settings.animation)),
            Self::Volume => ("Volume", format!("{}%", settings.volume)),
            Self::KeyCaps => ("Key caps", if settings.key_caps { "On" } else { "Off" }.into()),
            Self::EndlessSize => ("Size", format!("{0} × {0}", settings.endless_size)),
            Self::EndlessDifficulty => ("Difficulty", format!("{:?}", settings.endless_difficulty)),
        }
    }

    fn adjust(self, settings: &mut Settings, by: i32) {
        match self {
            Self::Theme => cycle(&mut settings.theme, &[Theme::Dark, Theme::Light], by),
            Self::TextSize => cycle(&mut settings.text_size, &[85, 100, 115, 130, 150], by),
            Self::Animation => cycle(
                &mut settings.animation,
                &[Animation::Off, Animation::Slow, Animation::Normal, Animation::Fast],
                by,
            ),
            Self::Volume => cycle(&mut settings.volume, &[0, 20, 40, 60, 80, 100], by),
            Self::KeyCaps => settings.key_caps ^= true,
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

/// The command whose key is being asked for.
#[derive(Resource)]
pub(super) struct Rebinding(pub Command);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Rebinding(Command::Undo));
    app.add_systems(Turn, change.in_set(Step::Command));
}

fn change(
    current: Res<Current>,
    mut settings: ResMut<Settings>,
    (mut rebinding, layout): (ResMut<Rebinding>, Res<Layout>),
    mut inputs: ResMut<Inputs>,
    mut notices: ResMut<Notices>,
) {
    match (&current.action, current.screen) {
        (Action::Adjust(setting, by), _) => setting.adjust(&mut settings, *by),
        (Action::Command(Command::KeyCaps), Screen::Play) => {
            Setting::KeyCaps.adjust(&mut settings, 1)
        }
        (Action::SetAddress(text), _) => settings.share_address.clone_from(text),
        (Action::ResetKeys, _) => {
            settings.keys = default();
            notices.tell("All keys are as they were at first.");
        }
        (Action::Rebind(command), _) => {
            rebinding.0 = *command;
            inputs.push_next(Screen::Rebinding);
        }
        (Action::Key(press), Screen::Rebinding) => match Chord::for_command(press, rebinding.0) {
            Some(chord) => match settings.keys.rebind(rebinding.0, chord, &layout) {
                Ok(rival) => {
                    if let Some(rival) = rival {
                        notices.tell(format!(
                            "“{}” is now on {}.",
                            rival.label(),
                            settings.keys.label(rival, &layout)
                        ));
                    }
                    inputs.push_next(Action::Back);
                }
                Err(stranded) => notices.tell(format!(
                    "That would leave “{}” with no key. Press another.",
                    stranded.label()
                )),
            },
            None => notices.tell("A key with Ctrl is never a move."),
        },
        _ => {}
    }
}
