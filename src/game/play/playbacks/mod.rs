//! Playbacks of the active level: the ghost's solution, the comparison, and the search.
//!
//! A playback is a child of the active level, so it cannot outlive that board. Its own children are
//! ordinary levels, which a script plays.

mod compare;
mod controls;
mod ghost;
mod open_close;
mod playback;
mod script;
mod search;

use bevy::prelude::*;

pub(crate) use self::{playback::Playback, script::spawn_scripted_level};
use crate::game::schedule::Screen;

/// The screen on which a ghost plays the solution.
pub(crate) const GHOST: Screen = Screen::view("Ghost");
/// The screen that shows the player's best solution beside the solver's.
pub(crate) const COMPARE: Screen = Screen::view("Compare");
/// The screen that shows a breadth-first search, one layer at a time.
pub(crate) const SEARCH: Screen = Screen::view("Search");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((playback::plugin, script::plugin, open_close::plugin, controls::plugin));
    app.add_plugins((ghost::plugin, compare::plugin, search::plugin));
}
