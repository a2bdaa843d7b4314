//! Tricks: the named things that a move can do with pits, crates, doors and planks.

use enumset::{EnumSet, EnumSetType};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Something that a move does with pieces. One move can be several tricks at once.
///
/// For the three tricks with doors, a plank counts as a crate.
///
/// Saved data holds a set of tricks as bits in this order, so a new trick goes last.
#[derive(Debug, EnumSetType, IntoStaticStr, VariantArray, Serialize)]
#[enumset(repr = "u16", serialize_repr = "u16")]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Trick {
    /// The move ends with one end of the robot over a pit.
    Overhang,
    /// A slide moves a crate.
    Push,
    /// A turn moves a crate.
    Swat,
    /// The move shifts two crates or more.
    Double,
    /// The move drops a crate into a pit.
    Fill,
    /// The move uses a door that is open only because the robot is on a plate.
    Hold,
    /// The move uses a door while crates alone cover every plate.
    Weight,
    /// The move uses a door that has a crate in it, while crates alone do not cover every plate.
    Prop,
    /// The move slides a plank.
    Shove,
    /// The move turns a plank.
    Spin,
    /// A plank moves a crate.
    Relay,
    /// The move sinks a plank.
    Raft,
}

impl Trick {
    /// Every trick, in the order of the enum.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name on the command line, in JSON and in the game.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A set of tricks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Tricks(EnumSet<Trick>);

impl Tricks {
    /// The empty set.
    pub const NONE: Self = Self(EnumSet::empty());
    /// The set of every trick.
    pub const ALL: Self = Self(EnumSet::all());

    /// The set of the listed tricks.
    pub fn of(tricks: &[Trick]) -> Self {
        tricks.iter().copied().collect()
    }

    /// Whether `trick` is in the set.
    #[inline]
    pub fn contains(self, trick: Trick) -> bool {
        self.0.contains(trick)
    }

    /// Adds `trick` to the set.
    #[inline]
    pub fn insert(&mut self, trick: Trick) {
        self.0.insert(trick);
    }

    /// Whether the two sets share a trick.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        !self.0.is_disjoint(other.0)
    }

    /// The tricks that are in both sets.
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The tricks that are in this set and not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    /// The tricks in the order of [`Trick::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Trick> {
        self.0.iter()
    }

    /// Their names, in the order of [`Trick::ALL`].
    pub fn names(self) -> Vec<&'static str> {
        self.iter().map(Trick::name).collect()
    }
}

impl Extend<Trick> for Tricks {
    fn extend<I: IntoIterator<Item = Trick>>(&mut self, tricks: I) {
        self.0.extend(tricks);
    }
}

impl FromIterator<Trick> for Tricks {
    fn from_iter<I: IntoIterator<Item = Trick>>(tricks: I) -> Self {
        Self(tricks.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_stored_as_its_bits() {
        let tricks = Tricks::of(&[Trick::Overhang, Trick::Swat, Trick::Prop]);
        assert_eq!(ron::to_string(&tricks).unwrap(), "(133)");
        assert_eq!(ron::from_str::<Tricks>("(133)").unwrap(), tricks);
    }
}
