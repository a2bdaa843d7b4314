//! Opens a playback together with its screen, and ends each of the two when the other ends.

use bevy::prelude::*;

use super::playback::{Playback, PlaybackScreen};
use crate::{
    game::{
        play::{ActiveLevel, AssistUsed},
        schedule::{OpenScreen, Screen, Screens, Turn, TurnStep},
    },
    puzzle::Position,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Turn, despawn_closed_playbacks.in_set(TurnStep::Hint));
    app.add_observer(close_screen_of_despawned_playback);
}

/// Opens `screen` and spawns `playback`, which counts as help. Returns the playback's entity, under
/// which the caller spawns its levels.
pub(super) fn open_playback(
    commands: &mut Commands,
    active: &ActiveLevel,
    screen: Screen,
    playback: Playback,
) -> Entity {
    commands.trigger(OpenScreen(screen));
    commands.trigger(AssistUsed);
    commands
        .spawn((Name::new(screen.name), PlaybackScreen(screen), playback, ChildOf(active.entity())))
        .id()
}

/// The position from which a playback of the solution starts: the current one, or the level's first
/// if the level is already solved.
pub(super) fn starting_position(active: &ActiveLevel) -> Position {
    if active.is_solved() {
        active.info().level.puzzle.first_position()
    } else {
        active.position().clone()
    }
}

fn despawn_closed_playbacks(
    mut commands: Commands,
    playbacks: Query<(Entity, &PlaybackScreen)>,
    screens: Res<Screens>,
) {
    for (entity, screen) in playbacks {
        if !screens.contains(screen.0) {
            commands.entity(entity).despawn();
        }
    }
}

/// Closes a playback's screen when the playback is despawned, as it is when the level is reloaded.
fn close_screen_of_despawned_playback(
    removed: On<Remove, PlaybackScreen>,
    playbacks: Query<&PlaybackScreen>,
    mut screens: ResMut<Screens>,
) -> Result {
    let screen = playbacks.get(removed.entity)?;
    screens.close(screen.0);
    Ok(())
}
