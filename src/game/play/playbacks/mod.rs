//! Playbacks of the level in hand: the ghost's way, the comparison, and the search.
//!
//! A show is a child of the level in hand, so it cannot outlive that board. Its own children are
//! levels like any other, which a script plays.

mod compare;
mod ghost;
mod reel;
mod script;
mod search;
mod spread;

use bevy::prelude::*;

pub(crate) use self::{reel::Playback, script::spawn_scripted};
use super::{ActiveLevel, AssistUsed};
use crate::{
    game::schedule::{OpenScreen, Screen, Screens, Turn, TurnStep},
    puzzle::Position,
};

pub(crate) const GHOST: Screen = Screen::view("Ghost");
pub(crate) const COMPARE: Screen = Screen::view("Compare");
pub(crate) const SEARCH: Screen = Screen::view("Search");

/// It lasts just as long as its screen is open.
#[derive(Component)]
struct Show(Screen);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((reel::plugin, script::plugin, ghost::plugin, compare::plugin, search::plugin));
    app.add_systems(Turn, end_closed.in_set(TurnStep::Hint)).add_observer(close_ended);
}

/// Opens a show of the level in hand, for its levels to be spawned under.
pub(super) fn begin(
    commands: &mut Commands,
    hand: &ActiveLevel,
    screen: Screen,
    reel: Playback,
) -> Entity {
    commands.trigger(OpenScreen(screen));
    commands.trigger(AssistUsed);
    commands.spawn((Name::new(screen.name), Show(screen), reel, ChildOf(hand.entity()))).id()
}

/// Where a show of the way on begins: where the robot is, unless that is the goal.
pub(super) fn outset(hand: &ActiveLevel) -> Position {
    if hand.is_solved() {
        hand.info().level.puzzle.first_position()
    } else {
        hand.session().position().clone()
    }
}

fn end_closed(mut commands: Commands, shows: Query<(Entity, &Show)>, screens: Res<Screens>) {
    for (entity, _) in shows.iter().filter(|(_, show)| !screens.contains(show.0)) {
        commands.entity(entity).despawn();
    }
}

fn close_ended(
    ended: On<Remove, Show>,
    shows: Query<&Show>,
    mut screens: ResMut<Screens>,
) -> Result {
    screens.close(shows.get(ended.entity)?.0);
    Ok(())
}
