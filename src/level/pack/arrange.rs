//! Finds a level in a pack by its index, and adds, moves and removes levels and chapters.

use serde::{Deserialize, Serialize};

use super::{Chapter, Pack, PackLevel};

/// An index that [`Pack::insert`] takes to mean "at the end".
const PAST_THE_END: usize = usize::MAX;

/// Where a level is in a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PackIndex {
    /// The index of its chapter in the pack.
    pub chapter: usize,
    /// The index of the level in its chapter.
    pub index: usize,
}

impl PackIndex {
    /// For [`Pack::insert`]: after the last level of the last chapter.
    pub const END: Self = Self { chapter: PAST_THE_END, index: PAST_THE_END };
}

impl Pack {
    /// The level at `at`. Panics if there is none.
    pub fn level_at(&self, at: PackIndex) -> &PackLevel {
        &self.chapters[at.chapter].levels[at.index]
    }

    /// The level at `at`, to change it. Panics if there is none.
    pub fn level_at_mut(&mut self, at: PackIndex) -> &mut PackLevel {
        &mut self.chapters[at.chapter].levels[at.index]
    }

    /// Each level with its index, in order.
    pub fn indexed_levels(&self) -> impl Iterator<Item = (PackIndex, &PackLevel)> {
        self.chapters.iter().enumerate().flat_map(|(chapter, contents)| {
            let levels = contents.levels.iter().enumerate();
            levels.map(move |(index, level)| (PackIndex { chapter, index }, level))
        })
    }

    /// Returns the first of `wanted`, `wanted 2`, `wanted 3`, … that no level has as its name and that
    /// is not in `reserved`.
    pub fn unused_name(&self, wanted: &str, reserved: &[&str]) -> String {
        let is_taken =
            |name: &str| reserved.contains(&name) || self.levels().any(|level| level.name == name);
        let mut name = wanted.to_owned();
        let mut number = 1;
        while is_taken(&name) {
            number += 1;
            name = format!("{wanted} {number}");
        }
        name
    }

    /// Inserts `level` at `at`, or at the nearest index that exists. Returns the index that it got.
    pub fn insert(&mut self, at: PackIndex, level: PackLevel) -> PackIndex {
        if self.chapters.is_empty() {
            self.chapters.push(Chapter::default());
        }
        let chapter = at.chapter.min(self.chapters.len() - 1);
        let levels = &mut self.chapters[chapter].levels;
        let index = at.index.min(levels.len());
        levels.insert(index, level);
        PackIndex { chapter, index }
    }

    /// Removes and returns the level at `at`. Panics if there is none.
    pub fn remove(&mut self, at: PackIndex) -> PackLevel {
        self.chapters[at.chapter].levels.remove(at.index)
    }

    /// Moves a level one step forward or back, and returns its new index. From the end of a chapter
    /// it moves into the neighbouring chapter.
    pub fn shift(&mut self, from: PackIndex, is_forward: bool) -> PackIndex {
        let to = if is_forward { self.index_after(from) } else { index_before(from) };
        let level = self.remove(from);
        self.insert(to, level)
    }

    fn index_after(&self, PackIndex { chapter, index }: PackIndex) -> PackIndex {
        let is_last_in_chapter = index + 1 == self.chapters[chapter].levels.len();
        if is_last_in_chapter && chapter + 1 < self.chapters.len() {
            PackIndex { chapter: chapter + 1, index: 0 }
        } else {
            PackIndex { chapter, index: index + 1 }
        }
    }

    /// Adds an empty chapter at the end.
    pub fn add_chapter(&mut self, title: &str) {
        self.chapters.push(Chapter::titled(title));
    }

    /// Removes a chapter, but not its levels. They join the chapter before it, or else the one after.
    pub fn remove_chapter(&mut self, chapter: usize) {
        let removed = self.chapters.remove(chapter);
        self.comments += &removed.comments;
        for (index, level) in removed.levels.into_iter().enumerate() {
            let to = if chapter == 0 {
                PackIndex { chapter: 0, index }
            } else {
                PackIndex { chapter: chapter - 1, index: PAST_THE_END }
            };
            self.insert(to, level);
        }
    }
}

fn index_before(PackIndex { chapter, index }: PackIndex) -> PackIndex {
    if index == 0 && chapter > 0 {
        PackIndex { chapter: chapter - 1, index: PAST_THE_END }
    } else {
        PackIndex { chapter, index: index.saturating_sub(1) }
    }
}
