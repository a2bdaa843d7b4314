//! Colours and durations, read from `assets/theme.ron`.

use std::sync::LazyLock;

use ecolor::Color32;
use serde::{Deserialize, Deserializer, de::Error};

pub(crate) static THEME: LazyLock<Theme> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/theme.ron")).expect("the built-in theme is valid")
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    pub dark: Palette,
    pub light: Palette,
    sceneries: Vec<Scenery>,
    pub board: BoardColours,
    pub timing: Timing,
}

macro_rules! colours {
    ($(#[$doc:meta])* $name:ident { $($field:ident),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            $(#[serde(deserialize_with = "hex")] pub $field: Color32,)*
        }
    };
}

colours! {
    /// The colours round the board.
    Palette {
        background, panel, raised, hovered, text, muted, accent, accent_text, on_accent, good, bad,
        gold, veil,
    }
}

colours! {
    /// The colours of floor and walls, which change from chapter to chapter.
    Scenery { frame, floor, floor_dark, wall, wall_side, wall_stud }
}

impl Scenery {
    pub fn plain() -> &'static Self {
        Self::of_chapter(0)
    }

    pub fn of_chapter(index: usize) -> &'static Self {
        &THEME.sceneries[index % THEME.sceneries.len()]
    }
}

colours! {
    /// The colours of all that stands on the board.
    BoardColours {
        shadow, goal, robot, robot_side, robot_shine, eye, ink, ghost, ghost_far,
        refusal, clue, spark, search_flat, search_upright,
        pit, pit_bank, pit_wave, crate_top, crate_side, crate_panel, crate_brace,
        circuit, circuit_side, circuit_dark, circuit_light,
    }
}

/// In seconds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Timing {
    pub slide: f32,
    pub turn: f32,
    pub swat: f32,
    pub fill: f32,
    pub bump: f32,
    pub catch_up: f32,
    pub ghost_step: f32,
    pub search_layer: f32,
    pub celebration: f32,
    pub arrival: f32,
    pub jolt: f32,
    pub splash: f32,
    pub signal: f32,
    pub teeter: f32,
    pub dismay: f32,
    pub triumph: f32,
    pub notice: f32,
    pub repeat_delay: f32,
    pub repeat_interval: f32,
}

fn hex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Color32, D::Error> {
    let text = String::deserialize(deserializer)?;
    Color32::from_hex(&text).map_err(|_| D::Error::custom(format!("{text} is no colour")))
}
