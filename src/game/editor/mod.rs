//! The level editor.
//!
//! The [`Editor`] resource holds the draft that is open, and the other drafts that have unsaved
//! changes. Keys, buttons and the pointer change it by events.

mod analysis;
mod commands;
mod conflict;
mod draft;
mod edit;
mod keys;
mod open_close;
mod overlays;
mod panel;
mod pointer;
mod refresh;
mod save_plan;
mod saving;
mod solution;
mod stored_drafts;
mod view;
mod watch;

use std::mem;

use bevy::prelude::*;

pub(super) use self::{
    analysis::Analysis,
    draft::Draft,
    open_close::{EditLevel, ResumeDraft},
    stored_drafts::{StoredDrafts, StoredDraftsV1},
};

#[cfg(test)]
pub(super) use self::conflict::CONFLICT;
use super::{
    catalog::Source,
    schedule::{InputMode, Screen},
    world::add_camera_keys,
};
use crate::{
    Cell, Level,
    puzzle::{
        Tile,
        editing::{BrushStroke, Tool},
    },
};

/// The editor's screen.
pub(super) const EDITOR: Screen = Screen::page("Editor").with_input_mode(InputMode::Form);

/// The editor's drafts, its tool and its cursor. They stay while the editor's screen is closed.
#[derive(Resource)]
pub(super) struct Editor {
    /// The draft that is open.
    draft: Draft,
    /// The other drafts that have unsaved changes, the latest last.
    other_drafts: Vec<Draft>,
    tool: Tool,
    cursor: Cell,
    /// The latest brush stroke, which a drag continues.
    stroke: Option<BrushStroke>,
    /// Whether each cell shows what a toggle between wall and floor would do to par.
    shows_toggles: bool,
    /// Whether the ghost shows a solution.
    shows_path: bool,
}

impl Editor {
    /// An editor that holds the drafts of an earlier run. The latest one is open.
    fn with_drafts(drafts: Vec<Draft>) -> Self {
        let mut editor = Self {
            draft: Draft::blank(),
            other_drafts: Vec::new(),
            tool: Tool::Paint(Tile::Wall),
            cursor: default(),
            stroke: None,
            shows_toggles: true,
            shows_path: true,
        };
        for draft in drafts {
            editor.add_unsaved(draft);
        }
        if let Some(latest) = editor.other_drafts.len().checked_sub(1) {
            editor.resume(latest);
        }
        editor
    }

    /// The draft that is open.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Every draft that has unsaved changes. If the open draft has some, it comes last.
    pub fn unsaved(&self) -> impl Iterator<Item = &Draft> {
        self.other_drafts.iter().chain([&self.draft]).filter(|draft| draft.is_unsaved())
    }

    /// Opens `fresh`. If there is unsaved work on the same source, it opens that work instead.
    pub fn open(&mut self, fresh: Draft) {
        let is_open = self.draft.source == fresh.source;
        let is_up_to_date = self.draft.level == fresh.level && self.draft.digest == fresh.digest;
        if is_open && (self.draft.is_unsaved() || is_up_to_date) {
            return;
        }
        match self.other_drafts.iter().rposition(|draft| draft.source == fresh.source) {
            Some(index) => self.resume(index),
            None => self.switch_draft(fresh),
        }
    }

    /// Adds `draft` to the unsaved work, unless it has no changes or the same work is there
    /// already.
    pub fn add_unsaved(&mut self, draft: Draft) {
        if draft.is_unsaved() && !self.unsaved().any(|known| known.is_same_work(&draft)) {
            self.other_drafts.push(draft);
        }
    }

    /// Closes every draft whose source `is_deleted`.
    pub fn close_drafts(&mut self, is_deleted: impl Fn(&Source) -> bool) {
        self.other_drafts.retain(|draft| !is_deleted(&draft.source));
        if is_deleted(&self.draft.source) {
            self.draft = Draft::blank();
            self.stroke = None;
        }
    }

    /// Updates the drafts of a level that the game has renamed or moved from `old` to `new`.
    /// `saved` is the level as its file has it after that change.
    pub fn move_drafts(&mut self, old: &Source, new: &Source, saved: &Level) {
        for draft in self.drafts_mut().filter(|draft| draft.source == *old) {
            let is_renamed = draft.saved.metadata.name != saved.metadata.name;
            if is_renamed {
                draft.level.metadata.name.clone_from(&saved.metadata.name);
            }
            draft.source = new.clone();
            draft.saved = saved.clone();
        }
        self.other_drafts.retain(Draft::is_unsaved);
    }

    /// Every draft, with or without changes.
    fn drafts_mut(&mut self) -> impl Iterator<Item = &mut Draft> {
        self.other_drafts.iter_mut().chain([&mut self.draft])
    }

    /// Opens the draft at `index` in [`Self::unsaved`]. The last one there may be open already.
    fn resume(&mut self, index: usize) {
        if index < self.other_drafts.len() {
            let draft = self.other_drafts.remove(index);
            self.switch_draft(draft);
        }
    }

    /// Makes `draft` the open draft. The previous one is dropped unless it has unsaved changes.
    fn switch_draft(&mut self, draft: Draft) {
        let previous = mem::replace(&mut self.draft, draft);
        self.add_unsaved(previous);
        self.cursor = self.draft.level.start().anchor();
        self.stroke = None;
    }
}

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, EDITOR);
    app.add_plugins((
        stored_drafts::plugin,
        analysis::plugin,
        keys::plugin,
        edit::plugin,
        commands::plugin,
        open_close::plugin,
        saving::plugin,
        solution::plugin,
        conflict::plugin,
        watch::plugin,
        view::plugin,
        panel::plugin,
    ));
}
