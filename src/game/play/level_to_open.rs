//! A level and the moves played on it, as plain data. The active level is spawned from this.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    game::catalog::{Catalog, Collection, LevelTexts, PlayableLevel, Source},
    puzzle::History,
};

/// A level to play, and how far it has been played.
#[derive(Clone)]
pub(crate) struct LevelToOpen {
    /// Where the level comes from.
    pub source: Source,
    pub level: Arc<PlayableLevel>,
    /// The moves to replay. `None` continues the saved attempt at this board, if there is one.
    pub history: Option<History>,
    /// Whether the level is unsaved work, which a change to its file must not replace.
    pub is_draft: bool,
    /// The fingerprint of the board that `history` won without help. The history alone cannot say
    /// this, because help that is used after the win marks it as assisted too.
    pub unaided_win_on: Option<String>,
}

impl LevelToOpen {
    /// A level that opens where the player left it.
    pub fn new(source: Source, level: Arc<PlayableLevel>) -> Self {
        Self { source, level, history: None, is_draft: false, unaided_win_on: None }
    }

    /// The first level of the campaign.
    pub fn first_of_campaign(catalog: &Catalog) -> Self {
        let mut campaign = catalog.valid_levels(Collection::Campaign);
        let (source, level) = campaign.next().expect("the campaign is compiled in");
        Self::new(source.clone(), Arc::clone(level))
    }

    /// Replaces a stored level with the version that the catalog lists.
    pub fn refresh_from(&mut self, catalog: &Catalog) {
        let fingerprint = &self.level.fingerprint;
        let entry = match &self.source {
            // A release may rename and reorder the campaign, so look for the same board.
            Source::Shipped(_) => catalog.find_by_fingerprint(fingerprint),
            Source::Packed(file, _) => catalog
                .find(&self.source)
                .or_else(|| catalog.only_level_named(file, &self.level.metadata.name)),
            _ => catalog.find(&self.source),
        };
        let Some(entry) = entry else {
            // A level that has left the campaign stays playable as a received one.
            if matches!(self.source, Source::Shipped(_)) {
                self.source = Source::Received(fingerprint.clone());
            }
            return;
        };
        self.source = entry.source.clone();
        if let Ok(level) = &entry.level {
            self.set_level(Arc::clone(level));
        }
    }

    /// Replaces the level. If the board changes, the history is dropped, because stored moves are
    /// never replayed on another board.
    pub fn set_level(&mut self, level: Arc<PlayableLevel>) {
        if level.fingerprint != self.level.fingerprint {
            self.history = None;
        }
        self.level = level;
    }
}

/// The level that was active when a received or new level took its place. The player can go back
/// to it.
#[derive(Resource, Default)]
pub(crate) struct SuspendedLevel(pub Option<LevelToOpen>);

impl SuspendedLevel {
    /// The label of the button that goes back to the suspended level, if there is one.
    pub(super) fn button_label(&self) -> Option<String> {
        let suspended = self.0.as_ref()?;
        let source = (!suspended.is_draft).then_some(&suspended.source);
        Some(tr!("go-to-level", name = LevelTexts { level: &suspended.level, source }.title()))
    }
}
