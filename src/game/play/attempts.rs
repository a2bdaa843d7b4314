//! The unfinished attempt at each board, kept until that board is solved.
//!
//! An attempt belongs to a board, as a record does. So it follows a level wherever that is moved,
//! and its moves are never replayed on another board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{ActiveLevel, LevelToOpen, active_level::LevelInfo, rules};
use crate::{
    game::{
        catalog::{
            Generated, PlayableLevel, ReceivedLevels, Source, StoredLevel,
            source_v1::{SourceV1, upgrade_recipe},
        },
        schedule::{Turn, TurnStep},
        store::{self, Document, OldFile, merge_lists},
    },
    puzzle::History,
};

/// Without a limit, endless play would fill the browser's storage. The oldest are dropped.
const MAX_ATTEMPTS: usize = 1000;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    /// The fingerprint of the board that it was made on.
    board: String,
    history: History,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unlisted: Option<UnlistedLevel>,
}

/// A level that only its attempt keeps: a generated one or, in version 1, a received one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct UnlistedLevel {
    source: Source,
    /// Version 1 kept only the recipe of a generated level.
    level: Option<StoredLevel>,
}

/// The latest last.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attempts {
    attempts: Vec<Attempt>,
}

impl Attempts {
    fn find(&self, board: &str) -> Option<&Attempt> {
        self.attempts.iter().rfind(|attempt| attempt.board == board)
    }

    /// How far `level` was played. Empty if it was not, or was solved.
    pub fn history_of(&self, level: &PlayableLevel) -> History {
        self.find(&level.fingerprint).map(|attempt| attempt.history.clone()).unwrap_or_default()
    }

    /// `ticket`, with the attempt that was left at its level unless it brings its own.
    pub fn resume(&self, ticket: LevelToOpen) -> LevelToOpen {
        let history = ticket.history.or_else(|| Some(self.history_of(&ticket.level)));
        LevelToOpen { history, ..ticket }
    }

    /// Drops the attempt at a board that no longer exists.
    pub(super) fn forget(&mut self, board: &str) {
        self.attempts.retain(|attempt| attempt.board != board || attempt.unlisted.is_some());
    }

    /// The endless and daily levels that were begun and not finished, the latest first.
    pub fn generated_levels(
        &self,
    ) -> impl Iterator<Item = (&Source, &Generated, Option<&StoredLevel>)> {
        let unlisted = self.attempts.iter().rev().filter_map(|attempt| attempt.unlisted.as_ref());
        unlisted.filter_map(|UnlistedLevel { source, level }| match source {
            Source::Generated(generated) => Some((source, generated, level.as_ref())),
            _ => None,
        })
    }

    /// Adds to `received` the levels that version 1 kept here.
    pub fn migrate_received(&self, received: &mut ResMut<ReceivedLevels>) {
        for attempt in &self.attempts {
            if let Some(UnlistedLevel { source, level: Some(level) }) = &attempt.unlisted
                && matches!(source, Source::Received(_))
                && received.get(source).is_none()
            {
                received.add(source.clone(), level.clone());
            }
        }
    }

    /// Lets go of a received level that the player has deleted.
    pub fn release(&mut self, source: &Source) {
        for attempt in &mut self.attempts {
            attempt.unlisted.take_if(|unlisted| unlisted.source == *source);
        }
    }

    /// Adds attempts from elsewhere, which count only at boards that have none here.
    pub fn import(&mut self, mut others: Self) {
        others.attempts.retain(|other| self.find(&other.board).is_none());
        self.attempts.splice(0..0, others.attempts);
    }
}

impl Document for Attempts {
    const FILE: &'static str = "attempts.ron";
    const VERSION: u32 = 2;

    fn migrate(old: OldFile) -> Option<Self> {
        old.parse().map(AttemptsV1::upgrade)
    }

    fn absorb(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.attempts, &base.attempts, on_disk.attempts);
    }
}

#[derive(Deserialize)]
pub(crate) struct AttemptsV1 {
    attempts: Vec<AttemptV1>,
}

#[derive(Deserialize)]
struct AttemptV1 {
    source: SourceV1,
    board: String,
    history: History,
    #[serde(default)]
    level: Option<StoredLevel>,
}

impl AttemptsV1 {
    pub fn upgrade(self) -> Attempts {
        let upgrade = |AttemptV1 { source, board, history, level }| {
            let source = match source {
                SourceV1::Generated(recipe) => Some(upgrade_recipe(recipe, board.clone())),
                SourceV1::Scratch(id) => Some(Source::Received(id)),
                _ => None,
            };
            Attempt {
                board,
                history,
                unlisted: source.map(|source| UnlistedLevel { source, level }),
            }
        };
        Attempts { attempts: self.attempts.into_iter().map(upgrade).collect() }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::persist::<Attempts>);
    app.add_systems(Turn, keep.after(TurnStep::Hint))
        .add_systems(PostStartup, keep.after(rules::win));
}

fn keep(hand: ActiveLevel, mut attempts: ResMut<Attempts>) {
    if !hand.has_changed() {
        return;
    }
    let LevelInfo { source, level, .. } = hand.info();
    let board = &level.fingerprint;
    let history = if hand.is_solved() { History::default() } else { hand.session().history() };
    let stored = attempts.find(board);
    let unlisted = match source {
        Source::Generated(generated) if generated.board == *board => {
            Some(UnlistedLevel { source: source.clone(), level: Some(StoredLevel::of(level)) })
        }
        _ => stored.and_then(|attempt| attempt.unlisted.clone()),
    };
    let is_begun = history != History::default();
    let attempt = is_begun.then(|| Attempt { board: board.clone(), history, unlisted });
    if attempt.as_ref() == stored {
        return;
    }
    let attempts = &mut attempts.attempts;
    attempts.retain(|earlier| earlier.board != *board);
    attempts.extend(attempt);
    attempts.drain(..attempts.len().saturating_sub(MAX_ATTEMPTS));
}
