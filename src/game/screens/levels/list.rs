//! What the list holds: chapters of cards, on their shelves.

use std::ops::Range;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    LevelError,
    game::{
        catalog::{Catalog, Progress, Source, par_label},
        editor::{Editor, ResumeDraft},
        input::Request,
        play::{Attempts, ChooseLevel, OpenLevel, Ticket},
    },
    puzzle::{Medal, Puzzle},
};

pub(super) struct Card<'a> {
    pub source: &'a Source,
    pub name: String,
    pub puzzle: Result<&'a Puzzle, &'a LevelError>,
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
    pub catalog: Res<'w, Catalog>,
    editor: Res<'w, Editor>,
    progress: Res<'w, Progress>,
    pub attempts: Res<'w, Attempts>,
}

impl List<'_> {
    pub fn cards(&self) -> Vec<Card<'_>> {
        let levels = self.catalog.entries.iter().map(|entry| {
            let level = entry.level.as_ref();
            Card {
                source: &entry.source,
                name: match (level, &entry.source) {
                    (Ok(level), source) => source.shown(level.title()).into(),
                    (_, Source::Packed(_, name, _)) if !name.is_empty() => name.clone(),
                    _ => entry.file_name.clone(),
                },
                puzzle: level.map(|level| &level.puzzle),
                caption: level.map_or("error".into(), |level| par_label(level.par())),
                medal: level.ok().and_then(|level| self.progress.medal(level)),
                request: ChooseLevel(entry.source.clone()).into(),
            }
        });
        let pasted = self.attempts.scratch_levels().map(|(source, level)| Card {
            source,
            name: level.title().into(),
            puzzle: Ok(&level.puzzle),
            caption: par_label(level.par()),
            medal: self.progress.medal(level),
            request: OpenLevel(Ticket::new(source.clone(), level.clone())).into(),
        });
        let drafts = self.editor.unsaved().enumerate().map(|(index, draft)| Card {
            source: &draft.source,
            name: draft.source.shown(&draft.title()).into(),
            puzzle: Ok(&draft.level.puzzle),
            caption: "opens the editor".into(),
            medal: None,
            request: ResumeDraft(index).into(),
        });
        levels.chain(pasted).chain(drafts).collect()
    }

    /// In the order of [`cards`](Self::cards). None is empty.
    pub fn chapters(&self) -> Vec<Chapter<'_>> {
        let listed = self.catalog.chapters().map(|(index, entries)| {
            let shelf = (index == 0).then(|| self.catalog.shelf_title(entries[0].shelf));
            (shelf, entries[0].chapter.as_str(), index, entries.len())
        });
        let loose = [
            ("Pasted or linked, and not finished", self.attempts.scratch_levels().count()),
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
