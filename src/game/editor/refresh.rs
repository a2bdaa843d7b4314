//! Bringing a stored level in hand up to date with the drafts and the files.

use bevy::prelude::*;

use super::{Draft, Editor};
use crate::game::{
    catalog::{Catalog, PlayableLevel, ReceivedLevels, Source, StoredLevel},
    play::LevelToOpen,
};

impl Editor {
    /// `ticket` with its level as it is now: unsaved work if that was being played, or else as it is listed.
    /// A level that has no other home is added to `received`.
    pub fn refresh_level(
        &self,
        mut ticket: LevelToOpen,
        catalog: &Catalog,
        received: &mut ResMut<ReceivedLevels>,
    ) -> LevelToOpen {
        // Version 1 of the saved data does not say which level a draft that was played came from.
        let is_unlisted = catalog.find(&ticket.source).is_none();
        let is_in_hand = |draft: &&Draft| {
            let is_this_work = draft.to_play() == ticket.level.level;
            let is_saved_version = draft.saved.puzzle == ticket.level.puzzle && !is_this_work;
            if draft.source == ticket.source {
                !is_saved_version
            } else {
                is_unlisted && is_this_work
            }
        };
        let draft = self.unsaved().find(is_in_hand);
        let original = match draft {
            Some(draft) => {
                ticket.source = draft.source.clone();
                ticket.is_draft = true;
                ticket.set_level(PlayableLevel::new(draft.to_play()));
                &draft.saved
            }
            None => {
                ticket.refresh_from(catalog);
                &ticket.level.level
            }
        };
        if matches!(ticket.source, Source::Received(_)) && received.get(&ticket.source).is_none() {
            received.add(ticket.source.clone(), StoredLevel::from(original.to_share_code()));
        }
        ticket
    }
}
