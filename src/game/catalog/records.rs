//! Saves the player's progress: the best solution of each board, and the days of the daily streak.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Daily, PlayableLevel};
use crate::{Move, game::store::Document, puzzle::Medal};

/// A solution that the player has played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// One arrow character for each move.
    moves: String,
    /// Whether the player had seen part of the solution.
    pub assisted: bool,
}

impl Record {
    /// Makes a record of `moves`.
    pub fn new(moves: impl Iterator<Item = Move>, assisted: bool) -> Self {
        Self { moves: moves.map(Move::arrow).collect(), assisted }
    }

    /// Returns the moves, in order.
    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves.chars().filter_map(Move::from_arrow)
    }

    /// Returns the length of the solution.
    pub fn move_count(&self) -> u32 {
        self.moves().count() as u32
    }

    /// Returns whether it is shorter than `other`, or equally short and the only unaided one.
    fn is_better_than(&self, other: &Self) -> bool {
        if self.move_count() == other.move_count() {
            !self.assisted && other.assisted
        } else {
            self.move_count() < other.move_count()
        }
    }
}

/// Everything that the player has solved.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// The best record for each board's fingerprint, so that a level may be renamed or moved.
    records: BTreeMap<String, Record>,
    /// The daily puzzles that were solved on their own day.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub days: BTreeSet<Daily>,
}

impl Progress {
    /// Counts the solved days in a row that end at `up_to` or, if that is unsolved, the day before.
    pub fn streak(&self, up_to: Daily) -> usize {
        up_to.streak(|day| self.days.contains(&day))
    }

    /// Returns the streak that ends at `day`, if that puzzle was solved on its own day.
    pub fn streak_ending_on(&self, day: Daily) -> Option<usize> {
        self.days.contains(&day).then(|| self.streak(day))
    }

    /// Returns the player's best solution of `level`.
    pub fn best(&self, level: &PlayableLevel) -> Option<&Record> {
        self.records.get(&level.fingerprint)
    }

    /// Returns the medal that the best solution of `level` earns.
    pub fn medal(&self, level: &PlayableLevel) -> Option<Medal> {
        let record = self.best(level)?;
        let par = level.par().unwrap_or(None);
        Some(Medal::earned(record.move_count(), par, record.assisted))
    }

    /// Stores `record` if it is shorter than the best so far, or equally short and unaided.
    pub fn record_if_better(&mut self, fingerprint: String, record: Record) {
        if self.is_new_best(&fingerprint, &record) {
            self.records.insert(fingerprint, record);
        }
    }

    /// Returns whether `record` would be a new best for the board with this fingerprint.
    pub fn is_new_best(&self, fingerprint: &str, record: &Record) -> bool {
        self.records.get(fingerprint).is_none_or(|best| record.is_better_than(best))
    }
}

impl Document for Progress {
    const FILE: &'static str = "progress.ron";

    /// Keeps the days of both, and the better record for each board.
    fn merge(&mut self, _base: &Self, on_disk: Self) {
        self.days.extend(on_disk.days);
        for (fingerprint, record) in on_disk.records {
            self.record_if_better(fingerprint, record);
        }
    }
}
