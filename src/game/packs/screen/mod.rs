//! The screen of one pack: a chart of its par and bite, and its levels as thumbnails in chapters.
//!
//! The screen's cursor moves through a list of *slots*: each chapter's heading, then its levels,
//! and at the end the buttons of the toolbar.

mod chart;
mod contents;
mod dragging;
mod grid;
mod navigation;
mod tile;
mod view;
mod warnings;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((contents::plugin, navigation::plugin, view::plugin));
}
