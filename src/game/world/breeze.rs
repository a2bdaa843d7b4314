//! The wind that moves the waves. It blows when a level or a page opens and after a win, and then
//! dies down, so that the game can sleep.

use bevy::prelude::*;

use super::{
    event::{LevelEvent, LevelEventKind},
    grid::LevelScenery,
};
use crate::{
    game::{
        clock::Clock,
        schedule::{Phase, Screen, Screens},
    },
    picture::THEME,
};

/// The state of the wind.
#[derive(Resource, Default)]
pub(crate) struct Breeze {
    /// How many seconds it has blown for. A weak wind counts for less.
    pub time: f32,
    /// It falls from 1 to 0.
    strength: f32,
}

/// Lets the wind blow. Without this plugin the sea stands still.
pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, (start_breeze, blow).chain().in_set(Phase::React));
}

fn start_breeze(
    mut breeze: ResMut<Breeze>,
    mut events: MessageReader<LevelEvent>,
    new_levels: Query<(), Added<LevelScenery>>,
    screens: Res<Screens>,
    mut last_page: Local<Option<Screen>>,
) {
    let is_win = |event: &&LevelEvent| matches!(event.kind, LevelEventKind::Won);
    let has_won = events.read().filter(is_win).count() > 0;
    let is_new_page = last_page.replace(screens.top_page()) != Some(screens.top_page());
    if has_won || is_new_page || !new_levels.is_empty() {
        breeze.strength = 1.0;
    }
}

fn blow(mut breeze: ResMut<Breeze>, mut clock: ResMut<Clock>) {
    breeze.strength = (breeze.strength - clock.frame_fraction(THEME.timing.breeze)).max(0.0);
    if breeze.strength > 0.0 {
        breeze.time += clock.frame_fraction(1.0) * breeze.strength.sqrt();
        clock.keep_awake();
    }
}
