//! Works out what the map shows: every level that the player can choose, in chapters and packs.

use std::{ops::Range, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    LevelError,
    game::{
        catalog::{
            Catalog, CatalogEntry, Generated, LevelTexts, PlayableLevel, Progress, ReceivedLevels,
            Source, StoredLevel, par_label,
        },
        editor::{Draft, Editor, ResumeDraft},
        input::Request,
        play::{Attempts, ChooseLevel, LevelToOpen, NextGeneratedLevel, OpenLevel},
    },
    puzzle::{Medal, Puzzle},
};

/// One level on the map.
pub(super) struct MapLevel<'a> {
    pub source: &'a Source,
    pub medal: Option<Medal>,
    kind: LevelKind<'a>,
}

/// Where a level on the map comes from.
enum LevelKind<'a> {
    /// This entry of the catalog.
    Listed(&'a CatalogEntry),
    /// The player's data. It has no file.
    Stored(&'a StoredLevel),
    /// A generated level of which only the recipe was stored.
    Recipe(&'a Generated),
    /// The unsaved draft with this index.
    Draft(usize, &'a Draft),
}

impl<'a> MapLevel<'a> {
    /// The level's name.
    pub fn name(&self) -> String {
        match self.kind {
            LevelKind::Listed(entry) => entry.shown_title(),
            LevelKind::Stored(stored) => match stored.level() {
                Ok(level) => LevelTexts { level, source: Some(self.source) }.title(),
                Err(_) => tr!("untitled"),
            },
            LevelKind::Recipe(generated) => generated.title(),
            LevelKind::Draft(_, draft) => draft.title(),
        }
    }

    /// The text under its name, such as its par.
    pub fn caption(&self) -> String {
        match (self.playable(), &self.kind) {
            (Some(level), _) if level.is_challenge() => {
                tr!("levels-challenge", par = par_label(level.par()))
            }
            (Some(level), _) => par_label(level.par()),
            (None, LevelKind::Recipe(_)) => tr!("levels-begun"),
            (None, LevelKind::Draft(..)) => tr!("levels-opens-editor"),
            (None, _) => tr!("error"),
        }
    }

    /// Its puzzle, unless it has an error or has yet to be generated.
    pub fn puzzle(&self) -> Option<&'a Puzzle> {
        match self.kind {
            LevelKind::Draft(_, draft) => Some(&draft.level.puzzle),
            _ => self.playable().map(|level| &level.puzzle),
        }
    }

    /// The error in its file.
    pub fn error(&self) -> Option<&'a LevelError> {
        self.loaded()?.err()
    }

    /// Whether it is optional.
    pub fn is_challenge(&self) -> bool {
        self.playable().is_some_and(|level| level.is_challenge())
    }

    /// Whether it has to be solved before its chapter is finished.
    pub fn is_still_required(&self) -> bool {
        self.medal.is_none() && !self.is_challenge()
    }

    /// What choosing it queues. A level with an error opens nothing.
    pub fn request(&self) -> Request {
        let source = self.source.clone();
        match self.kind {
            LevelKind::Stored(stored) if let Ok(level) = stored.level() => {
                OpenLevel(LevelToOpen::new(source, Arc::clone(level))).into()
            }
            LevelKind::Listed(..) | LevelKind::Stored(_) => ChooseLevel(source).into(),
            LevelKind::Recipe(generated) => {
                NextGeneratedLevel { recipe: generated.recipe, day: generated.day }.into()
            }
            LevelKind::Draft(index, _) => ResumeDraft(index).into(),
        }
    }

    /// The level as it is played, unless it is a draft, a recipe or an error.
    pub fn playable(&self) -> Option<&'a Arc<PlayableLevel>> {
        self.loaded()?.ok()
    }

    fn loaded(&self) -> Option<Result<&'a Arc<PlayableLevel>, &'a LevelError>> {
        match self.kind {
            LevelKind::Listed(entry) => Some(entry.level.as_ref()),
            LevelKind::Stored(stored) => Some(stored.level()),
            LevelKind::Recipe(_) | LevelKind::Draft(..) => None,
        }
    }
}

/// One chapter on the map. It has at least one level.
pub(super) struct MapChapter {
    pub title: String,
    /// Its index within its pack.
    pub index: usize,
    /// The index of its pack in [`MapContents::packs`].
    pub pack: usize,
    /// The indices of its levels in [`MapContents::levels`].
    pub levels: Range<usize>,
}

/// A pack or another collection of levels. Its chapters are joined by bridges.
pub(super) struct MapPack {
    pub title: String,
    /// The indices of its levels in [`MapContents::levels`].
    pub levels: Range<usize>,
}

/// Everything on the map, in order. There is always at least one level.
pub(super) struct MapContents<'a> {
    pub levels: Vec<MapLevel<'a>>,
    pub chapters: Vec<MapChapter>,
    pub packs: Vec<MapPack>,
}

impl<'a> MapContents<'a> {
    /// The index of the level from `source`.
    pub fn index_of(&self, source: &Source) -> Option<usize> {
        self.levels.iter().position(|level| level.source == source)
    }

    /// The index of the chapter that has the level at `index`.
    pub fn chapter_index_of(&self, index: usize) -> usize {
        self.chapters.partition_point(|chapter| chapter.levels.end <= index)
    }

    /// The chapter that has the level at `index`.
    pub fn chapter_of(&self, index: usize) -> &MapChapter {
        &self.chapters[self.chapter_index_of(index)]
    }

    /// Whether some level of `chapter` is solved, and all that are not challenges.
    pub fn is_finished(&self, chapter: &MapChapter) -> bool {
        let levels = &self.levels[chapter.levels.clone()];
        let has_medal = levels.iter().any(|level| level.medal.is_some());
        has_medal && !levels.iter().any(MapLevel::is_still_required)
    }

    /// The index of the first level of `pack` that is still to be solved.
    pub fn next_to_solve(&self, pack: &MapPack) -> Option<usize> {
        pack.levels.clone().find(|&index| self.levels[index].is_still_required())
    }

    fn begin_pack(&mut self, title: String) {
        let start = self.levels.len();
        self.packs.push(MapPack { title, levels: start..start });
    }

    /// Adds a chapter to the last pack.
    fn add_chapter(&mut self, title: String, index: usize, levels: Vec<MapLevel<'a>>) {
        let start = self.levels.len();
        self.levels.extend(levels);
        let pack = self.packs.len() - 1;
        self.packs[pack].levels.end = self.levels.len();
        self.chapters.push(MapChapter { title, index, pack, levels: start..self.levels.len() });
    }
}

/// Gathers the levels of the map: those of the catalog, unfinished generated ones, received ones,
/// and unsaved drafts.
#[derive(SystemParam)]
pub(super) struct LevelList<'w> {
    catalog: Res<'w, Catalog>,
    editor: Res<'w, Editor>,
    progress: Res<'w, Progress>,
    attempts: Res<'w, Attempts>,
    received: Res<'w, ReceivedLevels>,
}

impl LevelList<'_> {
    /// Lists what is on the map at the moment.
    pub fn contents(&self) -> MapContents<'_> {
        let mut map = MapContents { levels: Vec::new(), chapters: Vec::new(), packs: Vec::new() };
        for chapter in self.catalog.chapters() {
            let first = &chapter.entries[0];
            if chapter.index == 0 {
                map.begin_pack(self.catalog.collection_title(first.collection));
            }
            let levels = chapter
                .entries
                .iter()
                .map(|entry| self.level(&entry.source, LevelKind::Listed(entry)));
            map.add_chapter(first.shown_chapter(), chapter.index, levels.collect());
        }

        let loose_ends = self.loose_ends().into_iter().filter(|(_, levels)| !levels.is_empty());
        for (index, (title, levels)) in loose_ends.enumerate() {
            if index == 0 {
                map.begin_pack(tr!("levels-loose-ends"));
            }
            map.add_chapter(title, index, levels);
        }
        map
    }

    /// The titles and the levels of the chapters that are not in the catalog.
    fn loose_ends(&self) -> [(String, Vec<MapLevel<'_>>); 3] {
        let generated = self.attempts.generated_levels().map(|unfinished| {
            let kind = unfinished
                .stored
                .map_or(LevelKind::Recipe(unfinished.generated), LevelKind::Stored);
            self.level(unfinished.source, kind)
        });
        let newest_first = self.received.iter().rev();
        let received =
            newest_first.map(|(source, stored)| self.level(source, LevelKind::Stored(stored)));
        let unsaved = self.editor.unsaved().enumerate();
        let drafts =
            unsaved.map(|(index, draft)| self.level(&draft.source, LevelKind::Draft(index, draft)));
        [
            (tr!("levels-unfinished"), generated.collect()),
            (tr!("levels-received"), received.collect()),
            (tr!("levels-unsaved"), drafts.collect()),
        ]
    }

    fn level<'a>(&self, source: &'a Source, kind: LevelKind<'a>) -> MapLevel<'a> {
        let mut level = MapLevel { source, medal: None, kind };
        level.medal = level.playable().and_then(|playable| self.progress.medal(playable));
        level
    }
}
