//! Analyses a level for its author, a slice in each frame, and shows the results: a card, a slider
//! through the solution, and marks on the board. The editor and play both use it.
//!
//! A screen calls [`Analysis::follow`] and [`Analysis::run`] in each frame in which it is visible.

mod board;
mod card;
mod details;
mod findings;
mod marks;
mod results;
mod state;
mod tasks;

use bevy::prelude::*;

pub(super) use self::{
    board::{AnalysedLevel, StepThrough},
    card::{compact_card_height, draw_card, draw_compact_card},
    details::DETAILS,
    findings::{describe_shown_path, summarise},
    marks::draw_near_miss,
    state::{Analysis, Subject},
    tasks::ToggleCells,
};
use super::schedule::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_plugins((board::plugin, details::plugin));
    app.add_systems(Update, stop_if_unused.in_set(Phase::Output));
}

/// Frees the memory of a search whose result no screen is waiting for.
fn stop_if_unused(mut analysis: ResMut<Analysis>) {
    analysis.stop_unless_followed();
}
