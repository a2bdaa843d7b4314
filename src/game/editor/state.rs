//! The [`Editor`] resource, and which of its drafts is open.

use std::mem;

use bevy::prelude::*;

use super::{
    actions::{Gesture, Mode, Selection},
    draft::Draft,
};
use crate::{
    Cell, Level, Move,
    game::catalog::Source,
    puzzle::{Puzzle, Tile, editing::Tool},
};

/// The editor's drafts, its tool and its cursor. They stay while the editor's screen is closed.
#[derive(Resource)]
pub(crate) struct Editor {
    /// The draft that is open.
    pub(super) draft: Draft,
    /// The other drafts that have unsaved changes, the latest last.
    pub(super) other_drafts: Vec<Draft>,
    pub(super) tool: Tool,
    pub(super) mode: Mode,
    pub(super) cursor: Cell,
    /// What the pointer is doing, from its press to its release.
    pub(super) gesture: Option<Gesture>,
    pub(super) selection: Option<Selection>,
    /// The draft's version after the latest action. Any other change ends the gesture and the
    /// selection.
    pub(super) version_after_action: u64,
    /// Whether each cell shows what a toggle between wall and floor would do to par.
    pub(super) shows_toggles: bool,
}

impl Editor {
    /// An editor that holds the drafts of an earlier run. The latest one is open.
    pub(super) fn with_drafts(drafts: Vec<Draft>) -> Self {
        let mut editor = Self {
            draft: Draft::blank(),
            other_drafts: Vec::new(),
            tool: Tool::Paint(Tile::Wall),
            cursor: default(),
            mode: Mode::Paint,
            gesture: None,
            selection: None,
            version_after_action: 0,
            shows_toggles: true,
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
            self.deselect();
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
    pub(super) fn drafts_mut(&mut self) -> impl Iterator<Item = &mut Draft> {
        self.other_drafts.iter_mut().chain([&mut self.draft])
    }

    /// Opens the draft at `index` in [`Self::unsaved`]. The last one there may be open already.
    pub(super) fn resume(&mut self, index: usize) {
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
        self.deselect();
    }
}

/// The open draft's board.
impl Editor {
    pub(super) fn puzzle(&self) -> &Puzzle {
        &self.draft.level.puzzle
    }

    /// Ends the gesture and the selection, which describe a board that is gone.
    pub(super) fn deselect(&mut self) {
        self.gesture = None;
        self.selection = None;
    }

    /// The cell one `step` from the cursor, or the nearest to that on the board.
    pub(super) fn cell_beside_cursor(&self, step: Move) -> Cell {
        let (rows, columns) = step.direction();
        self.clamp_to_board(self.cursor.offset(rows, columns))
    }

    /// The cell of the board that is nearest to `cell`.
    pub(super) fn clamp_to_board(&self, cell: Cell) -> Cell {
        let last = self.puzzle().board.bottom_right();
        Cell::new(cell.row.clamp(0, last.row), cell.column.clamp(0, last.column))
    }
}
