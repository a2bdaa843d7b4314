//! The player's best solutions.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Daily, PlayableLevel};
use crate::{Move, game::store::Document, puzzle::Medal};

/// One way in which a board was solved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// An arrow for each move.
    moves: String,
    /// Whether the player had seen part of the solution.
    pub assisted: bool,
}

impl Record {
    pub fn new(moves: impl Iterator<Item = Move>, assisted: bool) -> Self {
        Self { moves: moves.map(Move::arrow).collect(), assisted }
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> + '_ {
        self.moves.chars().filter_map(Move::from_arrow)
    }

    pub fn move_count(&self) -> u32 {
        self.moves().count() as u32
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    /// By the fingerprint of the board, so that neither its name nor its place matters.
    records: BTreeMap<String, Record>,
    /// The daily puzzles that were solved on their own day.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub days: BTreeSet<Daily>,
}

impl Progress {
    pub fn streak(&self, up_to: Daily) -> usize {
        up_to.streak(|day| self.days.contains(&day))
    }

    /// The streak that `day` is the end of, if it was won on its own day.
    pub fn streak_with(&self, day: Daily) -> Option<usize> {
        self.days.contains(&day).then(|| self.streak(day))
    }

    pub fn best(&self, level: &PlayableLevel) -> Option<&Record> {
        self.records.get(&level.fingerprint)
    }

    pub fn medal(&self, level: &PlayableLevel) -> Option<Medal> {
        self.best(level).map(|record| {
            Medal::earned(record.move_count(), level.par().unwrap_or(None), record.assisted)
        })
    }

    /// Keeps `record` if it is shorter than the best so far, or as short and unaided.
    pub fn record_if_better(&mut self, fingerprint: String, record: Record) {
        if self.is_beaten(&fingerprint, &record) {
            self.records.insert(fingerprint, record);
        }
    }

    pub fn is_beaten(&self, fingerprint: &str, by: &Record) -> bool {
        let rank = |record: &Record| (record.move_count(), record.assisted);
        self.records.get(fingerprint).is_none_or(|best| rank(by) < rank(best))
    }
}

impl Document for Progress {
    const FILE: &'static str = "progress.ron";

    fn absorb(&mut self, _base: &Self, on_disk: Self) {
        self.days.extend(on_disk.days);
        on_disk
            .records
            .into_iter()
            .for_each(|(fingerprint, record)| self.record_if_better(fingerprint, record));
    }
}
