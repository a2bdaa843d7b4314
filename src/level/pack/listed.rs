//! The levels of a file or a folder as one list, and that list as a pack.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use super::{Chapter, LevelFolder, LevelOrPack, Pack, PackLevel};
use crate::level::LevelError;

/// One level, or a file that cannot be read.
pub(crate) struct ListedLevel {
    pub file: PathBuf,
    /// Empty if it is in no chapter.
    pub chapter: String,
    pub entry: PackLevel,
    /// Whether its file holds other levels too.
    pub is_packed: bool,
}

impl ListedLevel {
    /// All that is in one file, whose own chapter is `chapter`.
    pub fn all(file: &Path, chapter: &str, contents: Result<LevelOrPack, LevelError>) -> Vec<Self> {
        let listed = |chapter: &str, member: PackLevel, is_packed: bool| Self {
            file: file.into(),
            chapter: chapter.into(),
            entry: member,
            is_packed,
        };
        let reading = match contents {
            Ok(LevelOrPack::Pack(pack)) if pack.levels().next().is_some() => {
                let mut all = Vec::new();
                for Chapter { title, levels: members, .. } in pack.chapters {
                    let title = if title.is_empty() { chapter } else { &title };
                    all.extend(members.into_iter().map(|member| listed(title, member, true)));
                }
                return all;
            }
            Ok(LevelOrPack::Pack(_)) => Err(LevelError::new("this pack has no levels")),
            Ok(LevelOrPack::Level(reading)) => Ok(reading),
            Err(error) => Err(error),
        };
        vec![listed(chapter, PackLevel::of(reading), false)]
    }

    fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }
}

impl LevelFolder {
    /// Its levels in order. An error stands in their place if there is none.
    pub fn levels(&self) -> Vec<ListedLevel> {
        if self.files.is_empty() {
            let error = LevelError::new("this folder has no files with levels");
            return ListedLevel::all(&self.header.folder, "", Err(error));
        }
        let files = self.files.iter();
        files
            .flat_map(|file| ListedLevel::all(&file.path, &file.chapter, (*file.contents).clone()))
            .collect()
    }

    /// Its `levels` as one pack. A chapter of the cover that has no folder keeps its place.
    pub fn to_pack(&self, levels: &[ListedLevel]) -> Pack {
        let mut pack =
            Pack { chapters: Vec::new(), original_text: None, ..self.header.pack.clone() };
        let declared = &self.header.pack.chapters;
        let mut groups: Vec<(Option<usize>, &[ListedLevel])> = Vec::new();
        for group in levels.chunk_by(|a, b| a.folder() == b.folder() && a.chapter == b.chapter) {
            let index = self.header.chapter_in(group[0].folder());
            groups.push((index.filter(|&index| declared[index].title == group[0].chapter), group));
        }
        let mut with_folder: HashSet<usize> =
            groups.iter().filter_map(|(index, _)| *index).collect();
        let mut empty = (0..declared.len())
            .filter(|index| !with_folder.contains(index))
            .collect::<Vec<_>>()
            .into_iter()
            .peekable();

        for (index, group) in groups {
            let mut chapter = Chapter { title: group[0].chapter.clone(), ..Chapter::default() };
            if let Some(index) = index
                && with_folder.remove(&index)
            {
                while let Some(earlier) = empty.next_if(|&earlier| earlier < index) {
                    pack.chapters.push(declared[earlier].clone());
                }
                chapter = declared[index].clone();
            }
            chapter.levels = group.iter().map(|listed| listed.entry.clone()).collect();
            pack.chapters.push(chapter);
        }
        pack.chapters.extend(empty.map(|index| declared[index].clone()));
        pack
    }
}
