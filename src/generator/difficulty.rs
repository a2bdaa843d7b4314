//! The four difficulties of a generated level, and the range of each measure, its *band*, that a
//! level of each difficulty should be in.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How hard a generated level should be. The names are stored in saved data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
    Fiendish,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Fiendish];

    /// Its name on the command line and in the game.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Fiendish => "fiendish",
        }
    }

    /// Its number from 0 to 3. The generator's effort and its random streams depend on it.
    pub(super) fn rank(self) -> u32 {
        match self {
            Self::Easy => 0,
            Self::Medium => 1,
            Self::Hard => 2,
            Self::Fiendish => 3,
        }
    }

    /// The band for a maze's detour: par minus the steps that a one-cell piece needs.
    pub(super) fn detour_band(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 1..=3,
            Self::Medium => 4..=6,
            Self::Hard => 6..=10,
            Self::Fiendish => 10..=16,
        }
    }

    /// The band for a maze's astray: the moves that a player wastes by heading straight for the goal.
    pub(super) fn astray_band(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 1..=8,
            Self::Medium => 9..=24,
            Self::Hard => 25..=49,
            Self::Fiendish => 50..=u32::MAX,
        }
    }

    /// The least bite of a level with pieces, if it has to have any.
    pub(super) fn min_bite(self) -> Option<u32> {
        match self {
            Self::Easy => None,
            Self::Medium | Self::Hard | Self::Fiendish => Some(100),
        }
    }

    /// The band for the load of a level with pieces: a weighted sum of its moves and pushes.
    pub(super) fn load_band(self) -> RangeInclusive<u32> {
        match self {
            Self::Easy => 6..=15,
            Self::Medium => 16..=29,
            Self::Hard => 30..=49,
            Self::Fiendish => 50..=u32::MAX,
        }
    }
}

/// How far `value` is outside `band`. It is 0 inside.
pub(super) fn distance_from_band(value: u32, band: &RangeInclusive<u32>) -> u32 {
    let nearest = value.clamp(*band.start(), *band.end());
    value.abs_diff(nearest)
}
