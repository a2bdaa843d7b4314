//! A draft: a level that is being edited, with its last saved version and its undo history.

use std::{
    collections::{BTreeSet, VecDeque},
    mem,
    sync::atomic::{AtomicU64, Ordering},
};

use bevy::asset::uuid::Uuid;

use crate::{
    Cell, Level,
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
    /// The cells that ideas must not change. They are not saved.
    pub locked: BTreeSet<Cell>,
    /// It rises with every change, undo and redo.
    pub(super) version: u64,
    /// Earlier states, the latest at the back.
    undo_stack: VecDeque<Snapshot>,
    redo_stack: Vec<Snapshot>,
}

/// What an undo brings back.
#[derive(Clone)]
struct Snapshot {
    level: Level,
    locked: BTreeSet<Cell>,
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
            locked: BTreeSet::new(),
            version: 0,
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
            locked: BTreeSet::new(),
            version: 0,
            undo_stack: VecDeque::new(),
            redo_stack: Vec::new(),
        }
    }

    /// Applies `edit` to the level, and records it for undo. Returns whether anything changed.
    pub fn change(&mut self, undo_step: UndoStep, edit: impl FnOnce(&mut Level)) -> bool {
        self.change_with_locks(undo_step, |level, _| edit(level))
    }

    /// Like [`Self::change`], for an edit of the locked cells too.
    pub(super) fn change_with_locks(
        &mut self,
        undo_step: UndoStep,
        edit: impl FnOnce(&mut Level, &mut BTreeSet<Cell>),
    ) -> bool {
        let before = Snapshot { level: self.level.clone(), locked: self.locked.clone() };
        edit(&mut self.level, &mut self.locked);
        if self.level == before.level && self.locked == before.locked {
            return false;
        }
        self.version += 1;
        self.redo_stack.clear();
        if undo_step == UndoStep::New {
            self.undo_stack.push_back(before);
        }
        if self.undo_stack.len() * undo_step_size(&self.level) > MAX_UNDO_SIZE {
            self.undo_stack.pop_front();
        }
        true
    }

    /// Replaces the puzzle, as an undo step of its own. Returns whether it was another.
    pub(super) fn replace_puzzle(&mut self, puzzle: Puzzle) -> bool {
        self.change(UndoStep::New, |level| level.puzzle = puzzle)
    }

    /// Undoes the last step, if there is one.
    pub fn undo(&mut self) {
        if let Some(earlier) = self.undo_stack.pop_back() {
            let undone = self.restore(earlier);
            self.redo_stack.push(undone);
        }
    }

    /// Redoes the last step that was undone, if there is one.
    pub fn redo(&mut self) {
        if let Some(later) = self.redo_stack.pop() {
            let earlier = self.restore(later);
            self.undo_stack.push_back(earlier);
        }
    }

    /// Undoes the last step, and leaves nothing to redo.
    pub(super) fn take_back(&mut self) {
        self.undo();
        self.redo_stack.clear();
    }

    /// Puts `snapshot` in place, and returns the state that it has replaced.
    fn restore(&mut self, snapshot: Snapshot) -> Snapshot {
        self.version += 1;
        Snapshot {
            level: mem::replace(&mut self.level, snapshot.level),
            locked: mem::replace(&mut self.locked, snapshot.locked),
        }
    }
}

/// What one copy of `level` counts towards [`MAX_UNDO_SIZE`].
fn undo_step_size(level: &Level) -> usize {
    let Metadata { name, author, note, clue, solution, is_challenge: _ } = &level.metadata;
    let text_bytes: usize = [name, author, note, clue, solution].map(String::len).iter().sum();
    level.puzzle.board.area() + text_bytes
}
