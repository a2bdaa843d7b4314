//! The level editor.
//!
//! The [`Editor`] resource holds the draft that is open, and the other drafts that have unsaved
//! changes. Keys, buttons and the pointer change it by the events in [`actions`].

mod actions;
mod analysing;
mod commands;
mod conflict;
mod draft;
mod edit;
mod form;
mod gesture;
mod handles;
mod ideas;
mod ideas_panel;
mod keys;
mod layout;
mod more_menu;
mod open_close;
mod overlays;
mod palette;
mod pointer;
mod refresh;
mod save_plan;
mod saving;
mod selection;
mod solution;
mod state;
mod stored_drafts;
mod toolbars;
mod view;
mod watch;

use bevy::prelude::*;

pub(super) use self::{
    draft::Draft,
    open_close::{EditLevel, ResumeDraft},
    state::Editor,
    stored_drafts::{StoredDrafts, StoredDraftsV1},
};

#[cfg(test)]
pub(super) use self::{conflict::CONFLICT, ideas::Ideas};
use super::{
    schedule::{InputMode, Screen},
    world::add_camera_keys,
};

/// The editor's screen.
pub(super) const EDITOR: Screen = Screen::page("Editor").with_input_mode(InputMode::Form);

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, EDITOR);
    app.add_plugins((
        stored_drafts::plugin,
        analysing::plugin,
        ideas::plugin,
        keys::plugin,
        edit::plugin,
        gesture::plugin,
        commands::plugin,
        open_close::plugin,
        saving::plugin,
        solution::plugin,
        conflict::plugin,
        watch::plugin,
        view::plugin,
        form::plugin,
        more_menu::plugin,
    ));
}
