//! Saving the level in hand with its undo history, to come back to it.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ActiveLevel, LevelToOpen, PLAY, SuspendedLevel};
use crate::{
    Level,
    game::{
        catalog::{
            Catalog, PlayableLevel, Source, digest,
            source_v1::{SourceV1, upgrade_path},
        },
        platform::{AppPaths, is_among_own_levels},
        schedule::{Phase, Turn, TurnStep, on_top},
        store::{Document, OldFile, Store},
    },
    puzzle::History,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedTicket {
    source: Source,
    /// The level itself as a share code, since its source may be gone or changed.
    level: String,
    history: History,
    is_unaided_win: bool,
    /// The folder or file that the player opened to get to it.
    opened: Option<PathBuf>,
}

impl SavedTicket {
    fn of(ticket: LevelToOpen, opened: Option<PathBuf>, places: &AppPaths) -> Self {
        Self {
            source: ticket.source.map_path(|path| places.to_stored(path)),
            level: ticket.level.share_code().into(),
            history: ticket.history.unwrap_or_default(),
            is_unaided_win: ticket.unaided_win_on.is_some(),
            opened: opened.map(|path| places.to_stored(&path)),
        }
    }

    fn restore(self, catalog: &mut Catalog, places: &AppPaths) -> Option<LevelToOpen> {
        let saved = PlayableLevel::new(Level::parse(&self.level).ok()?);
        if let Some(path) = &self.opened {
            catalog.open(&places.resolve(path));
        }
        let source = self.source.map_path(|path| places.resolve(path));
        Some(LevelToOpen {
            history: Some(self.history),
            unaided_win_on: self.is_unaided_win.then(|| saved.fingerprint.clone()),
            ..LevelToOpen::new(source, Arc::clone(&saved))
        })
    }
}

impl LevelToOpen {
    /// Takes the level as it is listed now.
    pub fn refresh_from(&mut self, catalog: &Catalog) {
        let board = &self.level.fingerprint;
        let entry = match &self.source {
            // A release may rename and reorder the campaign, so it is the board that counts.
            Source::Shipped(_) => catalog.with_board(board),
            Source::Packed(file, _) => catalog
                .find(&self.source)
                .or_else(|| catalog.only_level_named(file, &self.level.metadata.name)),
            _ => catalog.find(&self.source),
        };
        let Some(entry) = entry else {
            if matches!(self.source, Source::Shipped(_)) {
                self.source = Source::Received(board.clone());
            }
            return;
        };
        self.source = entry.source.clone();
        if let Ok(level) = &entry.level {
            self.set_level(Arc::clone(level));
        }
    }

    /// Stored moves are never replayed on another board, so they go if the board changes.
    pub fn set_level(&mut self, level: Arc<PlayableLevel>) {
        if level.fingerprint != self.level.fingerprint {
            self.history = None;
        }
        self.level = level;
    }
}

/// The level in hand, and the one kept behind it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedSession {
    playing: Option<SavedTicket>,
    kept: Option<SavedTicket>,
}

impl SavedSession {
    /// For another device. `relocate` says where the player's own files are there, and a level from
    /// any other file goes along as a received one.
    pub fn portable(mut self, relocate: impl Fn(&Path) -> PathBuf) -> Self {
        for saved in [&mut self.playing, &mut self.kept].into_iter().flatten() {
            saved.opened = None;
            if saved.source.file().is_none_or(is_among_own_levels) {
                saved.source = saved.source.map_path(&relocate);
            } else {
                saved.source = Source::Received(digest(saved.level.as_bytes()));
            }
        }
        self
    }

    /// The level in hand and the one kept behind it, as they were stored.
    pub fn restore(self, catalog: &mut Catalog, places: &AppPaths) -> [Option<LevelToOpen>; 2] {
        [self.playing, self.kept].map(|saved| saved?.restore(catalog, places))
    }
}

impl Document for SavedSession {
    const FILE: &'static str = "in-hand.ron";
    const VERSION: u32 = 2;

    fn migrate(old: OldFile) -> Option<Self> {
        Some(old.parse::<SavedSessionV1>()?.upgrade(old.data_folder))
    }
}

#[derive(Deserialize)]
pub(crate) struct SavedSessionV1 {
    playing: Option<SavedTicketV1>,
    kept: Option<SavedTicketV1>,
}

#[derive(Deserialize)]
struct SavedTicketV1 {
    source: SourceV1,
    level: String,
    history: History,
    opened: Option<SourceV1>,
}

impl SavedSessionV1 {
    pub fn upgrade(self, data_folder: &Path) -> SavedSession {
        let upgrade = |old: SavedTicketV1| {
            let opened = match old.opened {
                Some(SourceV1::File(path)) => Some(upgrade_path(&path, data_folder)),
                _ => None,
            };
            Some(SavedTicket {
                source: old.source.upgrade(&Level::parse(&old.level).ok()?, data_folder),
                level: old.level,
                history: old.history,
                is_unaided_win: false,
                opened,
            })
        };
        SavedSession { playing: self.playing.and_then(upgrade), kept: self.kept.and_then(upgrade) }
    }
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
            .in_set(TurnStep::Hint),
    );
}

fn save(
    hand: ActiveLevel,
    kept: Res<SuspendedLevel>,
    has_played: Res<HasPlayed>,
    catalog: Res<Catalog>,
    places: Res<AppPaths>,
    store: Res<Store>,
) {
    // A level that only stands ready behind the title screen is not yet anybody's.
    if !hand.has_changed() || !has_played.0 {
        return;
    }
    let with_root =
        |ticket: LevelToOpen| (catalog.opened_root(&ticket.source).map(Path::to_owned), ticket);
    let playing = with_root(hand.to_reopen());
    let kept = kept.0.clone().map(with_root);
    let places = places.clone();
    store.save(move || {
        let saved = |(root, ticket)| SavedTicket::of(ticket, root, &places);
        SavedSession { playing: Some(saved(playing)), kept: kept.map(saved) }
    });
}
