//! Saves the unfinished attempt at each board until that board is solved.
//!
//! An attempt belongs to a board, as a record does. So it follows a level wherever that is moved,
//! and its moves are never replayed on another board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    active_level::{ActiveLevel, LevelInfo},
    level_to_open::LevelToOpen,
    win::check_wins,
};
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

/// Past this many attempts, the oldest are dropped. Endless play would otherwise fill the browser's
/// storage.
const MAX_ATTEMPTS: usize = 1000;

/// The saved document with every unfinished attempt.
#[derive(Resource, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Attempts {
    /// From the oldest to the latest.
    attempts: Vec<Attempt>,
}

/// The moves that the player has made on one board without solving it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Attempt {
    /// The fingerprint of the board.
    board: String,
    history: History,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unlisted: Option<UnlistedLevel>,
}

/// A level that is stored nowhere but in its attempt: a generated one or, in version 1 of the
/// document, a received one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct UnlistedLevel {
    source: Source,
    /// `None` for a generated level from version 1, which stored only the recipe.
    level: Option<StoredLevel>,
}

/// An endless or daily level that has an unfinished attempt.
pub(crate) struct UnfinishedLevel<'a> {
    pub source: &'a Source,
    /// What `source` says about how it was generated.
    pub generated: &'a Generated,
    /// `None` if only its recipe was stored.
    pub stored: Option<&'a StoredLevel>,
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(store::persist::<Attempts>);
    app.add_systems(Turn, store_attempt.after(TurnStep::Hint));
    app.add_systems(PostStartup, store_attempt.after(check_wins));
}

/// Copies the active level's moves into its attempt, or removes the attempt if the level is solved.
fn store_attempt(active: ActiveLevel, mut attempts: ResMut<Attempts>) {
    if !active.has_changed() {
        return;
    }
    let board = &active.info().level.fingerprint;
    let stored = attempts.find(board);
    let current = current_attempt(&active, stored);
    // Compare first, because any mutable access makes the document be saved again.
    if current.as_ref() != stored {
        attempts.replace(board, current);
    }
}

/// The attempt on the active level. `None` if the level is solved, or has not been started.
fn current_attempt(active: &ActiveLevel, stored: Option<&Attempt>) -> Option<Attempt> {
    if active.is_solved() {
        return None;
    }
    let history = active.session().history();
    if history == History::default() {
        return None;
    }
    let LevelInfo { source, level, .. } = active.info();
    let unlisted = match source {
        Source::Generated(generated) if generated.board == level.fingerprint => {
            Some(UnlistedLevel {
                source: source.clone(),
                level: Some(StoredLevel::from_level(level)),
            })
        }
        _ => stored.and_then(|attempt| attempt.unlisted.clone()),
    };
    Some(Attempt { board: level.fingerprint.clone(), history, unlisted })
}

impl Attempts {
    /// The latest attempt at the board with this fingerprint.
    fn find(&self, board: &str) -> Option<&Attempt> {
        self.attempts.iter().rfind(|attempt| attempt.board == board)
    }

    /// Makes `attempt` the only one at `board`, and the latest of all.
    fn replace(&mut self, board: &str, attempt: Option<Attempt>) {
        self.attempts.retain(|old| old.board != board);
        if let Some(attempt) = attempt {
            self.attempts.push(attempt);
        }
        let excess = self.attempts.len().saturating_sub(MAX_ATTEMPTS);
        self.attempts.drain(..excess);
    }

    /// The moves of the attempt at `level`. They are empty if it is solved or was never played.
    pub fn history_of(&self, level: &PlayableLevel) -> History {
        match self.find(&level.fingerprint) {
            Some(attempt) => attempt.history.clone(),
            None => History::default(),
        }
    }

    /// Gives `to_open` the moves of the saved attempt at its level, unless it has moves of its own.
    pub fn resume(&self, mut to_open: LevelToOpen) -> LevelToOpen {
        if to_open.history.is_none() {
            to_open.history = Some(self.history_of(&to_open.level));
        }
        to_open
    }

    /// Removes the attempt at a board that no longer exists. An attempt that stores its own level
    /// stays.
    pub(super) fn remove_at_board(&mut self, board: &str) {
        self.attempts.retain(|attempt| attempt.board != board || attempt.unlisted.is_some());
    }

    /// The endless and daily levels that were started and not finished, the latest first.
    pub fn generated_levels(&self) -> impl Iterator<Item = UnfinishedLevel<'_>> {
        self.attempts.iter().rev().filter_map(|attempt| {
            let UnlistedLevel { source, level } = attempt.unlisted.as_ref()?;
            let Source::Generated(generated) = source else { return None };
            Some(UnfinishedLevel { source, generated, stored: level.as_ref() })
        })
    }

    /// Adds to `received` the received levels that version 1 stored here. It takes the `ResMut`
    /// itself, so that the resource is marked as changed only if a level is added.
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

    /// Removes the stored copy of a received level that the player has deleted. Its moves stay.
    pub fn remove_stored_level(&mut self, source: &Source) {
        for attempt in &mut self.attempts {
            attempt.unlisted.take_if(|unlisted| unlisted.source == *source);
        }
    }

    /// Adds imported attempts as the oldest ones, but only at boards that have no attempt here.
    pub fn import(&mut self, mut imported: Self) {
        imported.attempts.retain(|attempt| self.find(&attempt.board).is_none());
        self.attempts.splice(0..0, imported.attempts);
    }
}

impl Document for Attempts {
    const FILE: &'static str = "attempts.ron";
    const VERSION: u32 = 2;

    fn migrate(old: OldFile) -> Option<Self> {
        old.parse().map(AttemptsV1::upgrade)
    }

    fn merge(&mut self, base: &Self, on_disk: Self) {
        merge_lists(&mut self.attempts, &base.attempts, on_disk.attempts);
    }
}

/// [`Attempts`] in version 1 of the document.
#[derive(Deserialize)]
pub(crate) struct AttemptsV1 {
    attempts: Vec<AttemptV1>,
}

impl AttemptsV1 {
    /// Converts the document to the current version.
    pub fn upgrade(self) -> Attempts {
        Attempts { attempts: self.attempts.into_iter().map(AttemptV1::upgrade).collect() }
    }
}

/// [`Attempt`] in version 1 of the document.
#[derive(Deserialize)]
struct AttemptV1 {
    source: SourceV1,
    board: String,
    history: History,
    #[serde(default)]
    level: Option<StoredLevel>,
}

impl AttemptV1 {
    fn upgrade(self) -> Attempt {
        let unlisted_source = match self.source {
            SourceV1::Generated(recipe) => Some(upgrade_recipe(recipe, self.board.clone())),
            SourceV1::Scratch(id) => Some(Source::Received(id)),
            _ => None,
        };
        let unlisted = unlisted_source.map(|source| UnlistedLevel { source, level: self.level });
        Attempt { board: self.board, history: self.history, unlisted }
    }
}
