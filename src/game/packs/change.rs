//! Changing the selected pack. Each change reads its file afresh, and writes it at once.

use std::{io, sync::Arc};

use bevy::prelude::*;

use super::{ADD, CHAPTER, PackSelection, delete::level_has_changed};
use crate::{
    Level,
    game::{
        catalog::{Catalog, ChapterKey, LevelKey, PlayableLevel, Rescan, begin_revision},
        editor::{EditLevel, Editor},
        notices::Notices,
        platform::disk,
        play::{ActiveLevel, LevelToOpen, UpdateLevel},
        schedule::Screens,
    },
    level::pack::{Pack, PackIndex, PackLevel},
    puzzle::Puzzle,
};

#[derive(Event, Clone)]
pub(crate) enum Change {
    Title(String),
    Author(String),
    /// To the chosen chapter. With no level, an empty board to draw on.
    Add(Option<Arc<PlayableLevel>>),
    AddChapter(String),
    // To the chosen chapter.
    RenameChapter(String),
    ShiftChapter {
        is_onward: bool,
    },
    Dissolve,
    // To the chosen level.
    Rename(String),
    Duplicate,
    Shift {
        is_onward: bool,
    },
    ToChapter {
        is_onward: bool,
    },
}

/// What is chosen after a change.
#[derive(Clone, Copy)]
enum Chosen {
    Nothing,
    Chapter(usize),
    /// The level that was chosen before, renamed or in a new place.
    SameLevel(PackIndex),
    NewLevel(PackIndex),
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(change);
}

fn change(
    change: On<Change>,
    mut commands: Commands,
    mut selection: ResMut<PackSelection>,
    mut catalog: ResMut<Catalog>,
    mut editor: ResMut<Editor>,
    hand: ActiveLevel,
    (mut screens, mut notices): (ResMut<Screens>, ResMut<Notices>),
) {
    let (pack, chosen) = match write(&change, &selection, &mut catalog, &editor) {
        Ok(written) => written,
        Err(error) => {
            commands.trigger(Rescan);
            return notices.warn(format!("Cannot change the pack: {}.", disk::cause(&error)));
        }
    };
    let old_source = selection.source();
    match chosen {
        Chosen::Nothing => {}
        Chosen::Chapter(index) => selection.chapter = ChapterKey::all(&pack).into_iter().nth(index),
        Chosen::SameLevel(place) | Chosen::NewLevel(place) => {
            selection.level = LevelKey::at(&pack, place).unwrap_or_default();
        }
    }
    if let Chosen::SameLevel(place) = chosen
        && let Some(level) = pack.level_at(place).level()
    {
        editor.retarget(&old_source, &selection.source(), level);
        if hand.info().source == old_source {
            commands.trigger(UpdateLevel(LevelToOpen {
                source: selection.source(),
                ..hand.to_reopen()
            }));
        }
    }
    commands.trigger(Rescan);
    match (&*change, chosen) {
        (Change::Duplicate, Chosen::NewLevel(place)) => {
            notices.info(format!("This is the copy, {}.", pack.level_at(place).title()));
        }
        (Change::Add(level), _) => {
            screens.close(ADD);
            screens.close(CHAPTER);
            if level.is_none() {
                commands.trigger(EditLevel(selection.source()));
            }
        }
        (Change::Dissolve, _) => screens.close(CHAPTER),
        _ => {}
    }
}

/// Returns the pack as it now reads.
fn write(
    change: &Change,
    selection: &PackSelection,
    catalog: &mut Catalog,
    editor: &Editor,
) -> io::Result<(Pack, Chosen)> {
    let mut file = catalog.read_pack(&selection.file)?;
    // A new level with the name of one that is gone would take over the unsaved work on that.
    let drafts = editor.unsaved().filter(|draft| draft.source.pack() == Some(&selection.file));
    let reserved_names: Vec<&str> = drafts.filter_map(|draft| draft.saved.name()).collect();
    let chosen = apply(change, &mut file.pack, selection, &reserved_names)?;
    begin_revision(&mut file.pack);
    Ok((catalog.write_pack(&selection.file, &file)?, chosen))
}

fn apply(
    change: &Change,
    pack: &mut Pack,
    selection: &PackSelection,
    reserved_names: &[&str],
) -> io::Result<Chosen> {
    let level = selection.level.find_in(pack).ok_or_else(level_has_changed);
    let chapter = selection.chapter.as_ref().and_then(|key| key.find_in(pack));
    let chapter = chapter.ok_or_else(|| {
        io::Error::other("that chapter has just been changed or removed in the file")
    });
    Ok(match change {
        Change::Title(title) => {
            pack.title.clone_from(title);
            Chosen::Nothing
        }
        Change::Author(author) => {
            pack.author.clone_from(author);
            Chosen::Nothing
        }
        Change::Add(level) => {
            let blank = || Level::unnamed(Puzzle::empty(6, 5));
            let level = level.as_ref().map_or_else(blank, |playable| playable.level.clone());
            let numbered = format!("Level {}", pack.levels().count() + 1);
            let name = pack.free_name(level.name().unwrap_or(&numbered), reserved_names);
            let mut member = PackLevel::new(level);
            member.rename(&name);
            let place =
                chapter.map_or(PackIndex::END, |chapter| PackIndex { chapter, ..PackIndex::END });
            Chosen::NewLevel(pack.insert(place, member))
        }
        Change::AddChapter(title) => {
            pack.add_chapter(title);
            Chosen::Nothing
        }
        Change::RenameChapter(title) => {
            let chapter = chapter?;
            pack.chapters[chapter].title.clone_from(title);
            Chosen::Chapter(chapter)
        }
        Change::ShiftChapter { is_onward } => {
            let from = chapter?;
            let to = if *is_onward { from + 1 } else { from.saturating_sub(1) };
            let to = to.min(pack.chapters.len() - 1);
            pack.chapters.swap(from, to);
            Chosen::Chapter(to)
        }
        Change::Dissolve => {
            pack.remove_chapter(chapter?);
            Chosen::Nothing
        }
        Change::Rename(name) => {
            let place = level?;
            pack.level_at_mut(place).rename(name);
            Chosen::SameLevel(place)
        }
        Change::Duplicate => {
            let place = level?;
            let mut member = pack.level_at(place).clone();
            member.rename(&pack.free_name(member.title(), reserved_names));
            Chosen::NewLevel(pack.insert(PackIndex { index: place.index + 1, ..place }, member))
        }
        Change::Shift { is_onward } => Chosen::SameLevel(pack.shift(level?, *is_onward)),
        Change::ToChapter { is_onward } => {
            let place = level?;
            let count = pack.chapters.len();
            let chapter = (place.chapter + if *is_onward { 1 } else { count - 1 }) % count;
            let member = pack.remove(place);
            Chosen::SameLevel(pack.insert(PackIndex { chapter, ..PackIndex::END }, member))
        }
    })
}
