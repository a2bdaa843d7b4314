//! Spawns the small level that plays itself on the title screen and on the ending.
//! The robot solves it once and then rests, so that the game can sleep.

use bevy::prelude::*;

use super::{ending::ENDING, menu_page::Demo};
use crate::{
    Level,
    game::{
        play::{Playback, spawn_scripted_level},
        schedule::{Phase, Screen, Screens},
        world::{Robot, confetti},
    },
    picture::THEME,
};

const DEMO_LEVEL: &str = r###"Level(map: [
    "R.#..^",
    "R..$.v",
    "#~~~~#",
    "$~...G",
])"###;

/// A move of the demo takes this fraction of the time of a ghost's move.
const STEP_TIME_FACTOR: f32 = 0.8;

/// Keeps a demo on the screens that have one.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, update_demo.in_set(Phase::React));
}

/// Despawns the demo when its screen is left, and spawns one when such a screen is entered.
fn update_demo(
    mut commands: Commands,
    screens: Res<Screens>,
    existing: Option<Single<(Entity, &Demo)>>,
) -> Result {
    let screen = screens.top_page();
    if let Some(existing) = existing {
        let (entity, demo) = *existing;
        if demo.screen == screen {
            return Ok(());
        }
        commands.entity(entity).despawn();
    }
    if screen == Screen::TITLE || screen == ENDING {
        spawn_demo(&mut commands, screen)?;
    }
    Ok(())
}

fn spawn_demo(commands: &mut Commands, screen: Screen) -> Result {
    let level = Level::parse(DEMO_LEVEL)?;
    let moves = level.solve().map(|solution| solution.moves().to_vec()).unwrap_or_default();
    let playback = Playback::new(moves.len(), STEP_TIME_FACTOR * THEME.timing.ghost_step);
    let demo = commands.spawn((Name::new("Demo"), Demo { screen }, playback)).id();

    let start = level.puzzle.first_position();
    let mut demo_level =
        spawn_scripted_level(commands, demo, &level.puzzle, start, moves, Robot::Solid);
    if screen == ENDING {
        demo_level.with_child(confetti());
    }
    Ok(())
}
