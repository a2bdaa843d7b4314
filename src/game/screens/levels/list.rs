//! Works out what the level list shows: a card for each level, grouped into chapters.

use std::{ops::Range, sync::Arc};

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    LevelError,
    game::{
        catalog::{
            Catalog, PlayableLevel, Progress, ReceivedLevels, Source, StoredLevel, par_label,
        },
        editor::{Editor, ResumeDraft},
        input::Request,
        play::{Attempts, ChooseLevel, LevelToOpen, NextGeneratedLevel, OpenLevel},
    },
    puzzle::{Medal, Puzzle},
};

/// One level in the list.
pub(super) struct LevelCard<'a> {
    pub source: &'a Source,
    pub name: String,
    /// Its puzzle, or the error in its file. It is `None` for a generated level of which only the
    /// recipe was stored.
    pub puzzle: Option<Result<&'a Puzzle, &'a LevelError>>,
    /// The text under its name, such as its par.
    pub caption: String,
    pub medal: Option<Medal>,
    pub is_challenge: bool,
    /// What choosing the card queues.
    pub request: Request,
}

impl LevelCard<'_> {
    /// Whether the level has to be solved before its chapter is finished.
    pub fn is_still_required(&self) -> bool {
        self.medal.is_none() && !self.is_challenge
    }
}

/// One chapter in the list.
pub(super) struct ChapterSection {
    /// The title of its collection, if it is that collection's first chapter.
    pub collection_title: Option<String>,
    pub title: String,
    /// Its index within its collection.
    pub index: usize,
    /// The indices of its cards in [`LevelList::cards`].
    pub cards: Range<usize>,
}

/// Gathers the levels to list: those of the catalog, unfinished generated ones, received ones,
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
    /// Every level that has a card, except for unsaved drafts.
    pub fn levels(&self) -> impl Iterator<Item = &Arc<PlayableLevel>> {
        let listed = self.catalog.entries.iter().filter_map(|entry| entry.level.as_ref().ok());
        let generated = self.attempts.generated_levels().filter_map(|unfinished| unfinished.stored);
        let stored = generated.chain(self.received.iter().map(|(_, stored)| stored));
        listed.chain(stored.filter_map(|stored| stored.level().ok()))
    }

    /// The cards of all chapters, in order.
    pub fn cards(&self) -> Vec<LevelCard<'_>> {
        let levels = self.catalog.entries.iter().map(|entry| {
            let request = ChooseLevel(entry.source.clone()).into();
            self.card(&entry.source, entry.title(), entry.level.as_ref(), request)
        });
        let generated = self.attempts.generated_levels().map(|unfinished| {
            if let Some(stored) = unfinished.stored {
                return self.stored_card(unfinished.source, stored);
            }
            let generated = unfinished.generated;
            LevelCard {
                source: unfinished.source,
                name: generated.title(),
                puzzle: None,
                caption: tr!("levels-begun"),
                is_challenge: false,
                medal: None,
                request: NextGeneratedLevel { recipe: generated.recipe, day: generated.day }.into(),
            }
        });
        let received =
            self.received.iter().rev().map(|(source, stored)| self.stored_card(source, stored));
        let drafts = self.editor.unsaved().enumerate().map(|(index, draft)| LevelCard {
            source: &draft.source,
            name: draft.title(),
            puzzle: Some(Ok(&draft.level.puzzle)),
            caption: tr!("levels-opens-editor"),
            is_challenge: draft.level.is_challenge(),
            medal: None,
            request: ResumeDraft(index).into(),
        });
        levels.chain(generated).chain(received).chain(drafts).collect()
    }

    fn card<'a>(
        &self,
        source: &'a Source,
        name: &str,
        level: Result<&'a Arc<PlayableLevel>, &'a LevelError>,
        request: Request,
    ) -> LevelCard<'a> {
        let is_challenge = level.is_ok_and(|level| level.is_challenge());
        let caption = match level {
            Ok(level) if is_challenge => tr!("levels-challenge", par = par_label(level.par())),
            Ok(level) => par_label(level.par()),
            Err(_) => tr!("error"),
        };
        LevelCard {
            source,
            name: name.into(),
            puzzle: Some(level.map(|level| &level.puzzle)),
            caption,
            is_challenge,
            medal: level.ok().and_then(|level| self.progress.medal(level)),
            request,
        }
    }

    /// The card of a level that is stored in the player's data, and has no file.
    fn stored_card<'a>(&self, source: &'a Source, stored: &'a StoredLevel) -> LevelCard<'a> {
        let request = match stored.level() {
            Ok(level) => OpenLevel(LevelToOpen::new(source.clone(), Arc::clone(level))).into(),
            // Nothing opens, as with a file that has an error.
            Err(_) => ChooseLevel(source.clone()).into(),
        };
        self.card(source, stored.title(), stored.level(), request)
    }

    /// The chapters, in the order of [`cards`](Self::cards). Each has at least one card.
    pub fn chapters(&self) -> Vec<ChapterSection> {
        let listed = self.catalog.chapters().map(|chapter| {
            let index = chapter.index;
            let entries = chapter.entries;
            let collection_title =
                (index == 0).then(|| self.catalog.collection_title(entries[0].collection));
            (collection_title, entries[0].chapter.clone(), index, entries.len())
        });
        let uncatalogued = [
            (tr!("levels-unfinished"), self.attempts.generated_levels().count()),
            (tr!("levels-received"), self.received.iter().count()),
            (tr!("levels-unsaved"), self.editor.unsaved().count()),
        ];
        let uncatalogued = uncatalogued.into_iter().filter(|&(_, count)| count > 0).enumerate();
        let uncatalogued = uncatalogued.map(|(index, (title, count))| {
            ((index == 0).then(|| tr!("levels-loose-ends")), title, index, count)
        });
        let mut end = 0;
        let chapters = listed.chain(uncatalogued).map(|(collection_title, title, index, count)| {
            end += count;
            ChapterSection { collection_title, title, index, cards: end - count..end }
        });
        chapters.collect()
    }
}
