//! A draft: a level that is being edited, with its last saved version and its undo history.

use std::{
    collections::VecDeque,
    mem,
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::asset::uuid::Uuid;

use crate::{
    Level,
    game::{
        catalog::{Catalog, Source, digest},
        platform::disk,
    },
    level::{
        Metadata,
        pack::{self, Pack, PackIndex},
    },
    puzzle::Puzzle,
};

/// The undo history holds at most this many cells and bytes of metadata in all. That is 128 steps
/// of the largest board, and more steps of a small one than anyone makes.
const MAX_UNDO_SIZE: usize = 128 << 20;
/// The width and the height of a blank draft's board.
const BLANK_SIDE: i32 = 7;

/// A level that is being edited.
#[derive(Clone)]
pub(crate) struct Draft {
    /// Identifies the draft until the game closes, even if its source changes.
    pub(super) id: u64,
    /// Where the level came from, or was last saved to.
    pub source: Source,
    /// The level with the author's changes.
    pub level: Level,
    /// The level as it was opened or last saved.
    pub saved: Level,
    /// The digest of the level's own file at that time. A save compares it with the file, to notice
    /// a change by someone else.
    pub digest: Option<String>,
    /// Earlier versions of the level, the latest at the back.
    undo_stack: VecDeque<Level>,
    redo_stack: Vec<Level>,
}

/// How a change enters the undo history.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum UndoStep {
    /// The change is a step of its own.
    New,
    /// The change is undone together with the one before it, as in a drag or in typing.
    JoinLast,
}

impl Draft {
    /// A draft of `level` with no changes.
    pub fn new(source: Source, level: Level) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            source,
            saved: level.clone(),
            level,
            digest: None,
            undo_stack: VecDeque::new(),
            redo_stack: Vec::new(),
        }
    }

    /// A draft of a new, empty level.
    pub fn blank() -> Self {
        let source = Source::New(Uuid::new_v4().simple().to_string());
        Self::new(source, Level::unnamed(Puzzle::empty(BLANK_SIDE, BLANK_SIDE)))
    }

    /// A draft of the level at `source`, or of `fallback` if that level cannot be read.
    pub fn load(source: Source, fallback: &Level, catalog: &Catalog) -> Self {
        let Source::File(path) = &source else {
            let level = catalog.level_of(&source).map_or(fallback, |listed| &listed.level).clone();
            return Self::new(source, level);
        };
        // The catalog will not do here: it names a level with no name after its file.
        let Ok(Some(bytes)) = disk::read(path) else {
            return Self::new(source, fallback.clone());
        };
        let level = Level::from_bytes(&bytes).ok();
        let is_broken = level.is_none() && !bytes.is_empty();
        let mut draft = Self::new(source, level.unwrap_or_else(|| fallback.clone()));
        // A broken file gets no digest, so that a save asks before it overwrites the file.
        if !is_broken {
            draft.digest = Some(digest(&bytes));
        }
        draft
    }

    /// The name that the draft is listed by. A level with no name is named after its file.
    pub fn title(&self) -> String {
        match (&self.source, self.level.name()) {
            (Source::File(path), None) => pack::level_name(path),
            _ => self.level.title().into(),
        }
    }

    /// A copy of the level to play, with [`Self::title`] as its name.
    pub fn level_to_play(&self) -> Level {
        let mut level = self.level.clone();
        level.metadata.name = self.title();
        level
    }

    /// Finds the draft's saved level in `pack`. Returns `None` if it is gone or has changed there.
    pub fn index_in(&self, pack: &Pack) -> Option<PackIndex> {
        let Source::Packed(_, key) = &self.source else { return None };
        key.find_in(pack).filter(|&index| pack.level_at(index).level() == Some(&self.saved))
    }

    /// Whether the level differs from its last saved version.
    pub fn is_unsaved(&self) -> bool {
        self.level != self.saved
    }

    /// Whether the two drafts are equal in all that is stored. Ids and undo history are not stored.
    pub fn is_same_work(&self, other: &Self) -> bool {
        let has_same_file = self.source == other.source && self.digest == other.digest;
        has_same_file && self.level == other.level && self.saved == other.saved
    }

    /// A copy with the same id and no undo history, which may be large.
    pub fn without_history(&self) -> Self {
        Self {
            id: self.id,
            source: self.source.clone(),
            level: self.level.clone(),
            saved: self.saved.clone(),
            digest: self.digest.clone(),
            undo_stack: VecDeque::new(),
            redo_stack: Vec::new(),
        }
    }

    /// Applies `edit` to the level, and records it for undo. Returns whether anything changed.
    pub fn change(&mut self, undo_step: UndoStep, edit: impl FnOnce(&mut Level)) -> bool {
        let before = self.level.clone();
        edit(&mut self.level);
        if self.level == before {
            return false;
        }
        self.clear_redo();
        if undo_step == UndoStep::New {
            self.undo_stack.push_back(before);
        }
        if self.undo_stack.len() * undo_step_size(&self.level) > MAX_UNDO_SIZE {
            self.undo_stack.pop_front();
        }
        true
    }

    /// Undoes the last step, if there is one.
    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo_stack.pop_back() {
            let undone = mem::replace(&mut self.level, earlier);
            self.redo_stack.push(undone);
        }
    }

    /// Redoes the last step that was undone, if there is one.
    pub fn redo(&mut self) {
        if let Some(later) = self.redo_stack.pop() {
            let earlier = mem::replace(&mut self.level, later);
            self.undo_stack.push_back(earlier);
        }
    }

    /// Forgets the steps that were undone.
    pub fn clear_redo(&mut self) {
        self.redo_stack.clear();
    }
}

/// What one copy of `level` counts towards [`MAX_UNDO_SIZE`].
fn undo_step_size(level: &Level) -> usize {
    let Metadata { name, author, note, clue, solution, is_challenge: _ } = &level.metadata;
    let text_bytes: usize = [name, author, note, clue, solution].map(String::len).iter().sum();
    level.puzzle.board.area() + text_bytes
}
