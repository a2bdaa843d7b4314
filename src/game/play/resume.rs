//! Saving the level in hand with its undo history, to come back to it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Hand, Kept, PLAY, Ticket};
use crate::{
    Level,
    game::{
        catalog::{Catalog, Playable, Source},
        schedule::{Phase, Step, Turn, on_top},
        store::{Document, Store},
    },
    puzzle::History,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedTicket {
    source: Source,
    /// The level itself as a share code, since its source may be gone or changed.
    level: String,
    history: History,
    /// The folder or file that the player opened to get to it.
    opened: Option<Source>,
}

impl SavedTicket {
    fn of((ticket, opened): (Ticket, Option<Source>)) -> Self {
        Self {
            level: ticket.level.code().into(),
            source: ticket.source,
            history: ticket.history.unwrap_or_default(),
            opened,
        }
    }

    fn restore(self, catalog: &mut Catalog) -> Option<Ticket> {
        let saved = Playable::new(Level::parse(&self.level).ok()?);
        if let Some(Source::File(path)) = &self.opened {
            catalog.open(path);
        }
        let mut listed = catalog
            .entries
            .iter()
            .filter_map(|entry| Some((&entry.source, entry.level.as_ref().ok()?)));
        let found = match self.source {
            // A release may rename and reorder the campaign, so it is the board that counts.
            Source::Shipped(_) => listed.find(|(_, level)| level.fingerprint == saved.fingerprint),
            _ => listed.find(|(source, _)| **source == self.source),
        };
        let (source, level) = match found {
            Some((source, level)) => (source.clone(), level.clone()),
            None if matches!(self.source, Source::Shipped(_)) => {
                (Source::Scratch(saved.fingerprint.clone()), saved)
            }
            None => (self.source, saved),
        };
        Some(Ticket { source, level, history: Some(self.history), is_draft: false })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct InHand {
    playing: Option<SavedTicket>,
    kept: Option<SavedTicket>,
}

impl InHand {
    /// For another device, where files are in other places.
    pub fn relocated(mut self, relocate: impl Fn(&mut Source)) -> Self {
        for saved in [&mut self.playing, &mut self.kept].into_iter().flatten() {
            relocate(&mut saved.source);
            saved.opened = None;
        }
        self
    }

    /// The level in hand, and the one kept behind it.
    pub fn restore(self, catalog: &mut Catalog) -> [Option<Ticket>; 2] {
        [self.playing, self.kept].map(|saved| saved?.restore(catalog))
    }
}

impl Document for InHand {
    const FILE: &'static str = "in-hand.ron";
}

/// Whether the player has a level in hand, from this run or an earlier one.
#[derive(Resource, Default)]
pub(crate) struct HasPlayed(pub bool);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HasPlayed>().add_systems(Update, save.in_set(Phase::Announce));
    app.add_systems(
        Turn,
        (|mut has_played: ResMut<HasPlayed>| has_played.0 = true)
            .run_if(on_top(PLAY))
            .in_set(Step::Hint),
    );
}

fn save(
    hand: Hand,
    kept: Res<Kept>,
    has_played: Res<HasPlayed>,
    catalog: Res<Catalog>,
    store: Res<Store>,
) {
    // A level that only stands ready behind the title screen is not yet anybody's.
    if hand.has_changed() && has_played.0 {
        let with_root = |ticket: Ticket| {
            let root = catalog.opened_root(&ticket.source).map(|root| Source::File(root.into()));
            (ticket, root)
        };
        let (playing, kept) = (with_root(hand.ticket()), kept.0.clone().map(with_root));
        store.save(move || InHand {
            playing: Some(SavedTicket::of(playing)),
            kept: kept.map(SavedTicket::of),
        });
    }
}
