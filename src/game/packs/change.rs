//! The changes that the menus can make to the selected pack, and what each does to a [`Pack`] in
//! memory. Nothing here touches the pack's file.

use std::{io, sync::Arc};

use bevy::prelude::*;

use super::PackSelection;
use crate::{
    Level,
    game::catalog::PlayableLevel,
    level::pack::{Pack, PackIndex, PackLevel},
    puzzle::Puzzle,
};

/// The size of the board that "Draw a new one" adds to a pack.
const BLANK_WIDTH: i32 = 6;
const BLANK_HEIGHT: i32 = 5;

/// Changes the selected pack, or the level or chapter that is selected in it.
/// `is_onward` means towards the end of the pack.
#[derive(Event, Clone)]
pub(crate) enum PackChange {
    /// Sets the pack's title.
    SetTitle(String),
    SetAuthor(String),
    SetNote(String),
    SetEnding(String),
    /// Adds a copy of this level to the selected chapter.
    AddLevel(Arc<PlayableLevel>),
    /// Adds an empty board to the selected chapter, and opens the editor on it.
    AddBlankLevel,
    /// Adds a chapter with this title.
    AddChapter(String),
    RenameChapter(String),
    /// Swaps the selected chapter with its neighbour.
    ShiftChapter {
        is_onward: bool,
    },
    /// Removes the selected chapter. Its levels stay in the pack.
    RemoveChapter,
    /// Renames the selected level.
    RenameLevel(String),
    /// Adds a copy of the selected level straight after it.
    DuplicateLevel,
    /// Moves the selected level by so many positions. The end of a chapter counts as one.
    ShiftLevel {
        is_onward: bool,
        steps: usize,
    },
    /// Takes the selected level out, and puts it back in at this index.
    MoveLevel(PackIndex),
    /// Moves the selected level to the end of the next or the previous chapter. After the last
    /// chapter comes the first.
    MoveToChapter {
        is_onward: bool,
    },
}

/// What is selected after a change.
#[derive(Clone, Copy)]
pub(super) enum NewSelection {
    Unchanged,
    /// The chapter at this index.
    Chapter(usize),
    /// The level that was selected before, which has been renamed or moved.
    SameLevel(PackIndex),
    /// A level that the change has added.
    AddedLevel(PackIndex),
}

impl PackChange {
    /// Makes the change in `pack`. A level that it adds gets none of `reserved_names`.
    /// Fails if the change needs a selected level or chapter that `pack` does not have.
    pub(super) fn apply(
        &self,
        pack: &mut Pack,
        selection: &PackSelection,
        reserved_names: &[&str],
    ) -> io::Result<NewSelection> {
        // Each of these errors counts only in the arms that need the level or the chapter.
        let level = selection.level.find_in(pack).ok_or_else(level_changed_error);
        let chapter = selected_chapter(pack, selection);

        let new_selection = match self {
            Self::SetTitle(title) => {
                pack.title.clone_from(title);
                NewSelection::Unchanged
            }
            Self::SetAuthor(author) => {
                pack.author.clone_from(author);
                NewSelection::Unchanged
            }
            Self::SetNote(note) => {
                pack.note.clone_from(note);
                NewSelection::Unchanged
            }
            Self::SetEnding(ending) => {
                pack.ending.clone_from(ending);
                NewSelection::Unchanged
            }
            Self::AddLevel(playable) => {
                add_level(pack, playable.level.clone(), chapter.ok(), reserved_names)
            }
            Self::AddBlankLevel => {
                let blank = Level::unnamed(Puzzle::empty(BLANK_WIDTH, BLANK_HEIGHT));
                add_level(pack, blank, chapter.ok(), reserved_names)
            }
            Self::AddChapter(title) => {
                pack.add_chapter(title);
                NewSelection::Unchanged
            }
            Self::RenameChapter(title) => rename_chapter(pack, chapter?, title),
            Self::ShiftChapter { is_onward } => shift_chapter(pack, chapter?, *is_onward),
            Self::RemoveChapter => {
                pack.remove_chapter(chapter?);
                NewSelection::Unchanged
            }
            Self::RenameLevel(name) => rename_level(pack, level?, name),
            Self::DuplicateLevel => duplicate_level(pack, level?, reserved_names),
            Self::ShiftLevel { is_onward, steps } => {
                let index = (0..*steps).fold(level?, |index, _| pack.shift(index, *is_onward));
                NewSelection::SameLevel(index)
            }
            Self::MoveLevel(to) => {
                let pack_level = pack.remove(level?);
                NewSelection::SameLevel(pack.insert(*to, pack_level))
            }
            Self::MoveToChapter { is_onward } => move_to_chapter(pack, level?, *is_onward),
        };
        Ok(new_selection)
    }
}

/// The error for a level that a menu has shown, but that the pack's file no longer has.
pub(super) fn level_changed_error() -> io::Error {
    io::Error::other(tr!("cause-level-changed"))
}

fn selected_chapter(pack: &Pack, selection: &PackSelection) -> io::Result<usize> {
    let index = selection.chapter.as_ref().and_then(|key| key.find_in(pack));
    index.ok_or_else(|| io::Error::other(tr!("cause-chapter-changed")))
}

/// Adds `level` under a unique name to the end of `chapter`, or else to the end of the pack.
fn add_level(
    pack: &mut Pack,
    level: Level,
    chapter: Option<usize>,
    reserved_names: &[&str],
) -> NewSelection {
    let default_name = tr!("pack-default-level", number = pack.levels().count() + 1);
    let name = pack.unused_name(level.name().unwrap_or(&default_name), reserved_names);
    let mut pack_level = PackLevel::new(level);
    pack_level.rename(&name);
    let index = chapter.map_or(PackIndex::END, end_of_chapter);
    NewSelection::AddedLevel(pack.insert(index, pack_level))
}

fn rename_chapter(pack: &mut Pack, chapter: usize, title: &str) -> NewSelection {
    pack.chapters[chapter].title = title.into();
    NewSelection::Chapter(chapter)
}

fn shift_chapter(pack: &mut Pack, from: usize, is_onward: bool) -> NewSelection {
    let last = pack.chapters.len() - 1;
    let to = if is_onward { (from + 1).min(last) } else { from.saturating_sub(1) };
    pack.chapters.swap(from, to);
    NewSelection::Chapter(to)
}

fn rename_level(pack: &mut Pack, index: PackIndex, name: &str) -> NewSelection {
    pack.level_at_mut(index).rename(name);
    NewSelection::SameLevel(index)
}

fn duplicate_level(pack: &mut Pack, original: PackIndex, reserved_names: &[&str]) -> NewSelection {
    let mut copy = pack.level_at(original).clone();
    let name = pack.unused_name(copy.title(), reserved_names);
    copy.rename(&name);
    let after_original = PackIndex { index: original.index + 1, ..original };
    NewSelection::AddedLevel(pack.insert(after_original, copy))
}

fn move_to_chapter(pack: &mut Pack, from: PackIndex, is_onward: bool) -> NewSelection {
    let chapter_count = pack.chapters.len();
    let steps_forward = if is_onward { 1 } else { chapter_count - 1 };
    let chapter = (from.chapter + steps_forward) % chapter_count;
    let pack_level = pack.remove(from);
    NewSelection::SameLevel(pack.insert(end_of_chapter(chapter), pack_level))
}

fn end_of_chapter(chapter: usize) -> PackIndex {
    PackIndex { chapter, ..PackIndex::END }
}
