//! Finds what is wrong with each level of a pack, in the light of those before it.

use std::{collections::HashMap, path::Path};

use super::contents::{LevelSlot, PackContents};
use crate::{
    game::{catalog::Source, editor::Editor, ui::list_tricks},
    puzzle::Tricks,
};

/// One thing that is wrong with a level.
pub(super) enum LevelWarning<'a> {
    Error,
    Unsolvable,
    /// It has the board of this earlier level, perhaps mirrored or rotated.
    Duplicate(&'a LevelSlot),
    /// It needs these tricks, two or more, and no earlier level needs any of them.
    NewTricks(Tricks),
    UnsavedWork,
}

impl LevelWarning<'_> {
    /// A few words for the level's thumbnail. A small one has no room for a list.
    pub fn text(&self, is_small: bool) -> String {
        match self {
            Self::Error => tr!("error"),
            Self::Unsolvable => tr!("unsolvable"),
            Self::Duplicate(first) => tr!("pack-warning-duplicate", name = &first.title),
            Self::NewTricks(tricks) if is_small => {
                tr!("pack-warning-new-trick-count", count = tricks.iter().count())
            }
            Self::NewTricks(tricks) => {
                tr!("pack-warning-new-tricks", tricks = list_tricks(*tricks))
            }
            Self::UnsavedWork => tr!("unsaved-work"),
        }
    }
}

/// The warnings for each slot of `contents`, which is the pack in `file`.
pub(super) fn find_warnings<'a>(
    contents: &'a PackContents,
    file: &Path,
    editor: &Editor,
) -> Vec<Vec<LevelWarning<'a>>> {
    let mut warnings: Vec<Vec<LevelWarning>> = contents.slots.iter().map(|_| Vec::new()).collect();
    let mut first_with_board: HashMap<u64, &LevelSlot> = HashMap::new();
    let mut known_tricks = Tricks::NONE;
    let mut unsaved = Vec::new();
    for draft in editor.unsaved() {
        if let Source::Packed(path, key) = &draft.source
            && path == file
        {
            unsaved.push(key);
        }
    }

    for (slot, listed) in contents.levels() {
        let found = &mut warnings[slot];
        if unsaved.contains(&&listed.key) {
            found.push(LevelWarning::UnsavedWork);
        }
        let Some(level) = &listed.level else {
            found.push(LevelWarning::Error);
            continue;
        };
        if level.par() == Ok(None) {
            found.push(LevelWarning::Unsolvable);
        }

        let Some(figures) = level.figures() else { continue };
        let first = *first_with_board.entry(figures.canonical_hash).or_insert(listed);
        if first.index != listed.index {
            found.push(LevelWarning::Duplicate(first));
        }
        let new_tricks = figures.needs.without(known_tricks);
        if new_tricks.iter().count() > 1 {
            found.push(LevelWarning::NewTricks(new_tricks));
        }
        known_tricks.extend(new_tricks.iter());
    }
    warnings
}
