//! Finding a level in a pack, and moving levels and chapters about.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::{Chapter, Member, Pack};

/// Where a level stands in a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Place {
    pub chapter: usize,
    pub index: usize,
}

impl Member {
    /// A broken level keeps its name.
    pub fn rename(&mut self, name: &str) {
        if let Ok(reading) = &mut self.reading {
            (reading.level.words.name, self.name) = (name.into(), name.into());
        }
    }
}

impl Pack {
    pub fn member(&self, place: Place) -> &Member {
        &self.chapters[place.chapter].members[place.index]
    }

    /// Each level with its place, and how many before it have its name. Name and count tell one
    /// level from another, and outlast a change of order.
    pub fn places(&self) -> impl Iterator<Item = (Place, &Member, usize)> {
        let mut counts: HashMap<&str, usize> = HashMap::new();
        let all = self.chapters.iter().enumerate().flat_map(|(chapter, it)| {
            it.members
                .iter()
                .enumerate()
                .map(move |(index, member)| (Place { chapter, index }, member))
        });
        all.map(move |(place, member)| {
            let count = counts.entry(&member.name).or_default();
            *count += 1;
            (place, member, *count - 1)
        })
    }

    pub fn find(&self, name: &str, namesakes: usize) -> Option<Place> {
        let mut places = self.places();
        places
            .find(|(_, member, count)| member.name == name && *count == namesakes)
            .map(|(place, ..)| place)
    }

    /// `wanted`, or that with the first number that makes it no other level's name.
    pub fn free_name(&self, wanted: &str) -> String {
        let numbered = (2..).map(|number| format!("{wanted} {number}"));
        let mut names = [wanted.to_owned()].into_iter().chain(numbered);
        names.find(|name| self.members().all(|member| member.name != *name)).unwrap_or_default()
    }

    /// Puts `member` at `place` or as near to it as there is, and returns where.
    pub fn insert(&mut self, place: Place, member: Member) -> Place {
        if self.chapters.is_empty() {
            self.chapters.push(Chapter::default());
        }
        let chapter = place.chapter.min(self.chapters.len() - 1);
        let members = &mut self.chapters[chapter].members;
        let index = place.index.min(members.len());
        members.insert(index, member);
        Place { chapter, index }
    }

    pub fn remove(&mut self, place: Place) -> Member {
        self.chapters[place.chapter].members.remove(place.index)
    }

    /// Moves a level one place on or back, over the end of its chapter if need be.
    pub fn shift(&mut self, from: Place, is_onward: bool) -> Place {
        let Place { chapter, index } = from;
        let is_last = index + 1 == self.chapters[chapter].members.len();
        let to = match is_onward {
            true if is_last && chapter + 1 < self.chapters.len() => {
                Place { chapter: chapter + 1, index: 0 }
            }
            true => Place { chapter, index: index + 1 },
            false if index == 0 && chapter > 0 => Place { chapter: chapter - 1, index: usize::MAX },
            false => Place { chapter, index: index.saturating_sub(1) },
        };
        let member = self.remove(from);
        self.insert(to, member)
    }

    pub fn add_chapter(&mut self, title: &str) {
        self.chapters.push(Chapter { title: title.into(), ..Chapter::default() });
    }

    /// Its levels join the chapter before it, or else the one after.
    pub fn dissolve(&mut self, chapter: usize) {
        let Chapter { members, remarks, .. } = self.chapters.remove(chapter);
        self.remarks += &remarks;
        for (index, member) in members.into_iter().enumerate() {
            let index = if chapter == 0 { index } else { usize::MAX };
            self.insert(Place { chapter: chapter.saturating_sub(1), index }, member);
        }
    }
}
