//! The level editor.

mod analysis;
mod conflict;
mod draft;
mod drafts;
mod edit;
mod follow;
mod keys;
mod open_close;
mod panel;
mod pointer;
mod refresh;
mod save_plan;
mod saving;
mod view;

use bevy::prelude::*;

pub(super) use self::{
    analysis::Analysis,
    draft::Draft,
    drafts::{Drafts, DraftsV1},
    open_close::{EditLevel, ResumeDraft},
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
    puzzle::editing::{self, Tool},
};

pub(super) const EDITOR: Screen = Screen::page("Editor").with(InputMode::Writing);

#[derive(Resource)]
pub(super) struct Editor {
    draft: Draft,
    /// Other levels with unsaved changes, the latest last.
    shelved: Vec<Draft>,
    tool: Tool,
    cursor: Cell,
    stroke: Option<editing::BrushStroke>,
    shows_toggles: bool,
    shows_path: bool,
}

impl Editor {
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Draft> {
        self.shelved.iter().chain([&self.draft]).filter(|draft| draft.is_unsaved())
    }

    /// Takes up the unsaved work on the source of `fresh` if there is any, and else `fresh`.
    pub fn open(&mut self, fresh: Draft) {
        let is_current = self.draft.level == fresh.level && self.draft.digest == fresh.digest;
        if self.draft.source == fresh.source && (self.draft.is_unsaved() || is_current) {
            return;
        }
        match self.shelved.iter().rposition(|draft| draft.source == fresh.source) {
            Some(index) => self.resume(index),
            None => self.take_up(fresh),
        }
    }

    /// Lists `draft` as unsaved work, unless the same is there already.
    pub fn shelve(&mut self, draft: Draft) {
        if draft.is_unsaved() && !self.unsaved().any(|known| known.is_same_work(&draft)) {
            self.shelved.push(draft);
        }
    }

    /// Closes every draft whose source `is_deleted`.
    pub fn close_drafts(&mut self, is_deleted: impl Fn(&Source) -> bool) {
        self.shelved.retain(|draft| !is_deleted(&draft.source));
        if is_deleted(&self.draft.source) {
            self.draft = Draft::blank();
            self.stroke = None;
        }
    }

    /// Takes in that the level of `old` has been renamed or moved by the game, and is now `level`.
    pub fn retarget(&mut self, old: &Source, new: &Source, level: &Level) {
        for draft in self.drafts_mut().filter(|draft| draft.source == *old) {
            if draft.saved.metadata.name != level.metadata.name {
                draft.level.metadata.name.clone_from(&level.metadata.name);
            }
            draft.source = new.clone();
            draft.saved = level.clone();
        }
        self.shelved.retain(Draft::is_unsaved);
    }

    fn drafts_mut(&mut self) -> impl Iterator<Item = &mut Draft> {
        self.shelved.iter_mut().chain([&mut self.draft])
    }

    /// Takes up the unsaved work that is at `index` in the list. The last may be in hand already.
    fn resume(&mut self, index: usize) {
        if index < self.shelved.len() {
            let draft = self.shelved.remove(index);
            self.take_up(draft);
        }
    }

    fn take_up(&mut self, draft: Draft) {
        let last = std::mem::replace(&mut self.draft, draft);
        self.shelve(last);
        (self.cursor, self.stroke) = (self.draft.level.start().anchor(), None);
    }
}

pub(super) fn plugin(app: &mut App) {
    add_camera_keys(app, EDITOR);
    app.add_plugins((
        drafts::plugin,
        analysis::plugin,
        keys::plugin,
        edit::plugin,
        open_close::plugin,
        saving::plugin,
        conflict::plugin,
        follow::plugin,
        view::plugin,
        panel::plugin,
    ));
}
