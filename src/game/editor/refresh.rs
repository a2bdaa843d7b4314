//! Brings the level of a stored session up to date. Its draft or its file may have changed since
//! the session was stored.

use bevy::prelude::*;

use super::{Draft, Editor};
use crate::game::{
    catalog::{Catalog, PlayableLevel, ReceivedLevels, Source, StoredLevel},
    play::LevelToOpen,
};

impl Editor {
    /// Gives `to_open` the latest version of its level: the draft if that was being played, and
    /// otherwise the level in the catalog. A received level that `received` lacks is added to it.
    pub fn refresh_level(
        &self,
        mut to_open: LevelToOpen,
        catalog: &Catalog,
        received: &mut ResMut<ReceivedLevels>,
    ) -> LevelToOpen {
        let is_listed = catalog.find(&to_open.source).is_some();
        let played_draft = self.unsaved().find(|draft| was_played(draft, &to_open, is_listed));
        let saved_level = match played_draft {
            Some(draft) => {
                to_open.source = draft.source.clone();
                to_open.is_draft = true;
                to_open.set_level(PlayableLevel::new(draft.level_to_play()));
                &draft.saved
            }
            None => {
                to_open.refresh_from(catalog);
                &to_open.level.level
            }
        };
        let source = &to_open.source;
        if matches!(source, Source::Received(_)) && received.get(source).is_none() {
            received.add(source.clone(), StoredLevel::from(saved_level.to_share_code()));
        }
        to_open
    }
}

/// Whether `draft` is what was being played in `to_open`. `is_listed` says whether the catalog has
/// the source of `to_open`.
fn was_played(draft: &Draft, to_open: &LevelToOpen, is_listed: bool) -> bool {
    let matches_draft = draft.level_to_play() == to_open.level.level;
    if draft.source == to_open.source {
        let matches_saved_version = draft.saved.puzzle == to_open.level.puzzle;
        matches_draft || !matches_saved_version
    } else {
        // Version 1 of the saved data does not record the source of a draft that was played.
        matches_draft && !is_listed
    }
}
