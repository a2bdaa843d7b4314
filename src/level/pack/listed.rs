//! Lists the levels of a file or a folder as one flat list, and joins such a list into a pack.

use std::{
    collections::{HashSet, VecDeque},
    path::{Path, PathBuf},
};

use super::{Chapter, LevelFolder, LevelOrPack, Pack, PackLevel};
use crate::level::LevelError;

/// One level with the file that it is in. A file that cannot be read is listed as a broken level.
pub(crate) struct ListedLevel {
    pub file: PathBuf,
    /// The title of its chapter. It is empty if the level is in no chapter.
    pub chapter: String,
    pub entry: PackLevel,
    /// Whether its file is a pack.
    pub is_in_pack_file: bool,
}

impl ListedLevel {
    /// Lists the `contents` of one file. A level that has no chapter of its own goes in `chapter`.
    pub fn from_contents(
        file: &Path,
        chapter: &str,
        contents: Result<LevelOrPack, LevelError>,
    ) -> Vec<Self> {
        let parsed = match contents {
            Ok(LevelOrPack::Pack(pack)) if pack.levels().next().is_some() => {
                return Self::list_pack(file, chapter, pack);
            }
            Ok(LevelOrPack::Pack(_)) => Err(LevelError::new("this pack has no levels")),
            Ok(LevelOrPack::Level(parsed)) => Ok(parsed),
            Err(error) => Err(error),
        };
        let entry = PackLevel::from_level_file(parsed);
        vec![Self { file: file.into(), chapter: chapter.into(), entry, is_in_pack_file: false }]
    }

    fn list_pack(file: &Path, default_chapter: &str, pack: Pack) -> Vec<Self> {
        let mut listed = Vec::new();
        for chapter in pack.chapters {
            let title = if chapter.title.is_empty() { default_chapter } else { &chapter.title };
            for entry in chapter.levels {
                listed.push(Self {
                    file: file.into(),
                    chapter: title.into(),
                    entry,
                    is_in_pack_file: true,
                });
            }
        }
        listed
    }

    fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    fn is_in_same_chapter(&self, other: &Self) -> bool {
        self.folder() == other.folder() && self.chapter == other.chapter
    }
}

/// Levels that follow each other in a list, and that have the same folder and chapter.
struct ListedChapter {
    /// Its index among the chapters of the folder header, if the header declares it.
    declared_index: Option<usize>,
    title: String,
    levels: Vec<PackLevel>,
}

impl LevelFolder {
    /// Lists its levels in order. If it has none, the list holds one error that says so.
    pub fn levels(&self) -> Vec<ListedLevel> {
        if self.files.is_empty() {
            let error = LevelError::new("this folder has no files with levels");
            return ListedLevel::from_contents(&self.header.folder, "", Err(error));
        }
        let mut levels = Vec::new();
        for file in &self.files {
            levels.extend(ListedLevel::from_contents(
                &file.path,
                &file.chapter,
                (*file.contents).clone(),
            ));
        }
        levels
    }

    /// Joins its `levels` into one pack. A chapter that the header declares keeps its place even if
    /// it has no folder.
    pub fn to_pack(&self, levels: &[ListedLevel]) -> Pack {
        let declared = &self.header.pack.chapters;
        let listed = self.group_by_chapter(levels);
        // The declared chapters that have levels, and those that have none, until each is added.
        let mut filled: HashSet<usize> =
            listed.iter().filter_map(|chapter| chapter.declared_index).collect();
        let mut empty: VecDeque<usize> =
            (0..declared.len()).filter(|index| !filled.contains(index)).collect();

        let mut chapters = Vec::new();
        for ListedChapter { declared_index, title, levels } in listed {
            let mut chapter = Chapter::titled(title);
            if let Some(index) = declared_index
                && filled.remove(&index)
            {
                let earlier_count = empty.partition_point(|&other| other < index);
                for earlier in empty.drain(..earlier_count) {
                    chapters.push(declared[earlier].clone());
                }
                chapter = declared[index].clone();
            }
            chapter.levels = levels;
            chapters.push(chapter);
        }
        for later in empty {
            chapters.push(declared[later].clone());
        }
        Pack { chapters, original_text: None, ..self.header.pack.clone() }
    }

    fn group_by_chapter(&self, levels: &[ListedLevel]) -> Vec<ListedChapter> {
        let declared = &self.header.pack.chapters;
        let mut chapters = Vec::new();
        for group in levels.chunk_by(ListedLevel::is_in_same_chapter) {
            let title = group[0].chapter.clone();
            let index_for_folder = self.header.chapter_index_for(group[0].folder());
            let declared_index = index_for_folder.filter(|&index| declared[index].title == title);
            let levels = group.iter().map(|listed| listed.entry.clone()).collect();
            chapters.push(ListedChapter { declared_index, title, levels });
        }
        chapters
    }
}
