//! A level that is being edited, with its undo history.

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

/// Undo keeps this many cells and letters in all: 128 steps of the largest, and no end of small ones.
const UNDO_CELLS: usize = 128 << 20;

#[derive(Clone)]
pub(crate) struct Draft {
    /// Tells it from every other draft of this run, whatever happens to it.
    pub(super) id: u64,
    pub source: Source,
    pub level: Level,
    /// The level as it was opened or last saved.
    pub saved: Level,
    /// Of its own file's bytes at that time, to notice a change by someone else.
    pub digest: Option<String>,
    pub(super) past: VecDeque<Level>,
    pub(super) future: Vec<Level>,
}

impl Draft {
    pub fn new(source: Source, level: Level) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            source,
            saved: level.clone(),
            level,
            digest: None,
            past: VecDeque::new(),
            future: Vec::new(),
        }
    }

    pub fn blank() -> Self {
        let source = Source::New(Uuid::new_v4().simple().to_string());
        Self::new(source, Level::unnamed(Puzzle::empty(7, 7)))
    }

    /// A draft of what `source` holds now, or of `fallback` if that cannot be read.
    pub fn of(source: Source, fallback: &Level, catalog: &Catalog) -> Self {
        let Source::File(path) = &source else {
            let level = catalog.level_of(&source).map_or(fallback, |listed| &listed.level).clone();
            return Self::new(source, level);
        };
        let bytes = disk::read(path).ok().flatten();
        // Read afresh, because a listed level has its file's name in place of a missing one.
        let level = bytes.as_deref().and_then(|bytes| Level::from_bytes(bytes).ok());
        // Over a broken file, a save has to ask first; so its bytes do not count as known.
        let digest =
            bytes.as_deref().filter(|bytes| level.is_some() || bytes.is_empty()).map(digest);
        Self { digest, ..Self::new(source, level.unwrap_or_else(|| fallback.clone())) }
    }

    pub fn title(&self) -> String {
        match (&self.source, self.level.name()) {
            (Source::File(path), None) => pack::level_name(path),
            _ => self.level.title().into(),
        }
    }

    /// The level under the name that it is listed by.
    pub fn to_play(&self) -> Level {
        let mut level = self.level.clone();
        level.metadata.name = self.title();
        level
    }

    /// The place in `pack` of the level that it was opened on, if that is there and unchanged.
    pub fn place_in(&self, pack: &Pack) -> Option<PackIndex> {
        let Source::Packed(_, key) = &self.source else { return None };
        key.find_in(pack).filter(|&place| pack.level_at(place).level() == Some(&self.saved))
    }

    pub fn is_unsaved(&self) -> bool {
        self.level != self.saved
    }

    /// Whether the two would be stored alike.
    pub fn is_same_work(&self, other: &Self) -> bool {
        (&self.source, &self.level, &self.saved, &self.digest)
            == (&other.source, &other.level, &other.saved, &other.digest)
    }

    pub fn without_history(&self) -> Self {
        let saved = Self::new(self.source.clone(), self.saved.clone());
        Self { id: self.id, level: self.level.clone(), digest: self.digest.clone(), ..saved }
    }

    /// Changes the level. Unless `joins_last`, that is a step of its own for undo.
    /// Returns whether anything changed.
    pub fn change(&mut self, joins_last: bool, edit: impl FnOnce(&mut Level)) -> bool {
        let before = self.level.clone();
        edit(&mut self.level);
        if self.level == before {
            return false;
        }
        self.future.clear();
        if !joins_last {
            self.past.push_back(before);
        }
        let Metadata { name, author, note } = &self.level.metadata;
        if self.past.len()
            * (self.level.puzzle.board.area() + name.len() + author.len() + note.len())
            > UNDO_CELLS
        {
            self.past.pop_front();
        }
        true
    }

    pub fn undo(&mut self) {
        if let Some(level) = self.past.pop_back() {
            self.future.push(mem::replace(&mut self.level, level));
        }
    }

    pub fn redo(&mut self) {
        if let Some(level) = self.future.pop() {
            self.past.push_back(mem::replace(&mut self.level, level));
        }
    }
}
