//! What the list holds: chapters of cards, on their shelves.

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

pub(super) struct Card<'a> {
    pub source: &'a Source,
    pub name: String,
    /// `None` for a generated level of which only the recipe was stored.
    pub puzzle: Option<Result<&'a Puzzle, &'a LevelError>>,
    pub caption: String,
    pub medal: Option<Medal>,
    pub request: Request,
}

pub(super) struct Chapter<'a> {
    /// The title of the shelf that begins with it.
    pub shelf: Option<String>,
    pub title: &'a str,
    /// Its place on its shelf.
    pub index: usize,
    pub cards: Range<usize>,
}

#[derive(SystemParam)]
pub(super) struct List<'w> {
    catalog: Res<'w, Catalog>,
    editor: Res<'w, Editor>,
    progress: Res<'w, Progress>,
    attempts: Res<'w, Attempts>,
    received: Res<'w, ReceivedLevels>,
}

impl List<'_> {
    /// Every level that has a card, but for unsaved work.
    pub fn levels(&self) -> impl Iterator<Item = &Arc<PlayableLevel>> {
        let listed = self.catalog.entries.iter().filter_map(|entry| entry.level.as_ref().ok());
        let generated = self.attempts.generated_levels().filter_map(|(.., stored)| stored);
        let stored = generated.chain(self.received.iter().map(|(_, stored)| stored));
        listed.chain(stored.filter_map(|stored| stored.level().ok()))
    }

    pub fn cards(&self) -> Vec<Card<'_>> {
        let levels = self.catalog.entries.iter().map(|entry| {
            let request = ChooseLevel(entry.source.clone()).into();
            self.card(&entry.source, entry.title(), entry.level.as_ref(), request)
        });
        let generated = self.attempts.generated_levels().map(|(source, generated, stored)| {
            stored.map(|stored| self.stored_card(source, stored)).unwrap_or_else(|| Card {
                source,
                name: generated.title(),
                puzzle: None,
                caption: "begun".into(),
                medal: None,
                request: NextGeneratedLevel { recipe: generated.recipe, day: generated.day }.into(),
            })
        });
        let received =
            self.received.iter().rev().map(|(source, stored)| self.stored_card(source, stored));
        let drafts = self.editor.unsaved().enumerate().map(|(index, draft)| Card {
            source: &draft.source,
            name: draft.title(),
            puzzle: Some(Ok(&draft.level.puzzle)),
            caption: "opens the editor".into(),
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
    ) -> Card<'a> {
        Card {
            source,
            name: name.into(),
            puzzle: Some(level.map(|level| &level.puzzle)),
            caption: level.map_or("error".into(), |level| par_label(level.par())),
            medal: level.ok().and_then(|level| self.progress.medal(level)),
            request,
        }
    }

    fn stored_card<'a>(&self, source: &'a Source, stored: &'a StoredLevel) -> Card<'a> {
        let request = match stored.level() {
            Ok(level) => OpenLevel(LevelToOpen::new(source.clone(), Arc::clone(level))).into(),
            // As for a broken file, nothing opens.
            Err(_) => ChooseLevel(source.clone()).into(),
        };
        self.card(source, stored.title(), stored.level(), request)
    }

    /// In the order of [`cards`](Self::cards). None is empty.
    pub fn chapters(&self) -> Vec<Chapter<'_>> {
        let listed = self.catalog.chapters().map(|(index, entries)| {
            let shelf = (index == 0).then(|| self.catalog.collection_title(entries[0].collection));
            (shelf, entries[0].chapter.as_str(), index, entries.len())
        });
        let loose = [
            ("Endless and daily, not finished", self.attempts.generated_levels().count()),
            ("Pasted or linked", self.received.iter().count()),
            ("Unsaved work", self.editor.unsaved().count()),
        ];
        let loose = loose.into_iter().filter(|&(_, count)| count > 0).enumerate();
        let loose = loose.map(|(index, (title, count))| {
            ((index == 0).then(|| "Loose ends".into()), title, index, count)
        });
        let mut end = 0;
        let chapters = listed.chain(loose).map(|(shelf, title, index, count)| {
            end += count;
            Chapter { shelf, title, index, cards: end - count..end }
        });
        chapters.collect()
    }
}
