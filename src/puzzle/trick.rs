//! What a move may do with pits, crates and doors.

use serde::{Deserialize, Serialize};

use super::Transition;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Trick {
    /// Ends with one end over a pit.
    Overhang,
    /// Is a slide, and moves a crate.
    Push,
    /// Is a turn, and moves a crate.
    Swat,
    /// Moves two crates.
    Double,
    /// Drops a crate into a pit.
    Fill,
    /// Uses a door that is open only because the robot is on a plate.
    Hold,
    /// Uses a door while crates alone cover every plate.
    Weight,
    /// Uses a door that has a crate in it, while crates alone do not cover every plate.
    Prop,
}

impl Trick {
    pub const ALL: [Self; 8] = [
        Self::Overhang,
        Self::Push,
        Self::Swat,
        Self::Double,
        Self::Fill,
        Self::Hold,
        Self::Weight,
        Self::Prop,
    ];

    pub fn name(self) -> &'static str {
        ["overhang", "push", "swat", "double", "fill", "hold", "weight", "prop"][self as usize]
    }
}

/// A set of tricks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Tricks(u8);

impl Tricks {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn contains(self, trick: Trick) -> bool {
        self.0 >> trick as u8 & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, trick: Trick) {
        self.0 |= 1 << trick as u8;
    }

    /// Whether the two sets share a trick.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn of(tricks: &[Trick]) -> Self {
        tricks.iter().copied().collect()
    }

    /// All that `way` does.
    pub fn used_in(way: &[Transition]) -> Self {
        way.iter().flat_map(|made| made.effects.tricks.iter()).collect()
    }

    /// In the order of [`Trick::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Trick> {
        Trick::ALL.into_iter().filter(move |&trick| self.contains(trick))
    }

    pub fn names(self) -> Vec<&'static str> {
        self.iter().map(Trick::name).collect()
    }
}

impl FromIterator<Trick> for Tricks {
    fn from_iter<I: IntoIterator<Item = Trick>>(tricks: I) -> Self {
        Self(tricks.into_iter().fold(0, |set, trick| set | 1 << trick as u8))
    }
}
