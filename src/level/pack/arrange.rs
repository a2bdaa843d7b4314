//! Finding a level in a pack, and moving levels and chapters about.

use serde::{Deserialize, Serialize};

use super::{Chapter, Pack, PackLevel};
use crate::level::{Level, ParsedLevel};

/// Where a level stands in a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PackIndex {
    pub chapter: usize,
    pub index: usize,
}

impl PackIndex {
    /// After the last level of the last chapter.
    pub const END: Self = Self { chapter: usize::MAX, index: usize::MAX };
}

impl PackLevel {
    /// Makes it `level`, with the comments and the layout that it has.
    pub fn set_level(&mut self, level: Level) {
        self.name.clone_from(&level.metadata.name);
        self.parsed = Ok(ParsedLevel::new(level));
    }

    /// A broken level keeps its name.
    pub fn rename(&mut self, name: &str) {
        if let Ok(reading) = &mut self.parsed {
            (reading.level.metadata.name, self.name) = (name.into(), name.into());
        }
    }
}

impl Pack {
    pub fn level_at(&self, place: PackIndex) -> &PackLevel {
        &self.chapters[place.chapter].levels[place.index]
    }

    pub fn level_at_mut(&mut self, place: PackIndex) -> &mut PackLevel {
        &mut self.chapters[place.chapter].levels[place.index]
    }

    /// Each level with its place, in order.
    pub fn indexed_levels(&self) -> impl Iterator<Item = (PackIndex, &PackLevel)> {
        self.chapters.iter().enumerate().flat_map(|(chapter, contents)| {
            let members = contents.levels.iter().enumerate();
            members.map(move |(index, member)| (PackIndex { chapter, index }, member))
        })
    }

    /// `wanted`, or that with the first number that makes it no other level's name and none of
    /// `reserved`.
    pub fn free_name(&self, wanted: &str, reserved: &[&str]) -> String {
        let numbered = (2..).map(|number| format!("{wanted} {number}"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        let is_free = |name: &String| {
            !reserved.contains(&name.as_str()) && self.levels().all(|member| member.name != *name)
        };
        names.find(is_free).unwrap_or_default()
    }

    /// Puts `member` at `place` or as near to it as there is, and returns where.
    pub fn insert(&mut self, place: PackIndex, member: PackLevel) -> PackIndex {
        if self.chapters.is_empty() {
            self.chapters.push(Chapter::default());
        }
        let chapter = place.chapter.min(self.chapters.len() - 1);
        let members = &mut self.chapters[chapter].levels;
        let index = place.index.min(members.len());
        members.insert(index, member);
        PackIndex { chapter, index }
    }

    pub fn remove(&mut self, place: PackIndex) -> PackLevel {
        self.chapters[place.chapter].levels.remove(place.index)
    }

    /// Moves a level one place on or back, over the end of its chapter if need be.
    pub fn shift(&mut self, from: PackIndex, is_onward: bool) -> PackIndex {
        let PackIndex { chapter, index } = from;
        let is_last = index + 1 == self.chapters[chapter].levels.len();
        let to = match is_onward {
            true if is_last && chapter + 1 < self.chapters.len() => {
                PackIndex { chapter: chapter + 1, index: 0 }
            }
            true => PackIndex { chapter, index: index + 1 },
            false if index == 0 && chapter > 0 => {
                PackIndex { chapter: chapter - 1, index: usize::MAX }
            }
            false => PackIndex { chapter, index: index.saturating_sub(1) },
        };
        let member = self.remove(from);
        self.insert(to, member)
    }

    pub fn add_chapter(&mut self, title: &str) {
        self.chapters.push(Chapter { title: title.into(), ..Chapter::default() });
    }

    /// Its levels join the chapter before it, or else the one after.
    pub fn remove_chapter(&mut self, chapter: usize) {
        let Chapter { levels: members, remarks, .. } = self.chapters.remove(chapter);
        self.remarks += &remarks;
        for (index, member) in members.into_iter().enumerate() {
            let index = if chapter == 0 { index } else { usize::MAX };
            self.insert(PackIndex { chapter: chapter.saturating_sub(1), index }, member);
        }
    }
}
