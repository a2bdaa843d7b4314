//! What a level is asked to have, and what it may lack.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use super::Difficulty;
use crate::puzzle::{Tile, Trick, Tricks};

/// A kind of tile that can be ordered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileKind {
    Pits,
    Crates,
    /// With their plates.
    Doors,
}

impl TileKind {
    pub const ALL: [Self; 3] = [Self::Pits, Self::Crates, Self::Doors];

    pub fn name(self) -> &'static str {
        ["pits", "crates", "doors"][self as usize]
    }

    /// A level of this kind needs one of these.
    pub fn tricks(self) -> Tricks {
        Tricks::of(match self {
            Self::Pits => &[Trick::Overhang, Trick::Fill],
            Self::Crates => &[Trick::Push, Trick::Swat, Trick::Double],
            Self::Doors => &[Trick::Hold, Trick::Weight, Trick::Prop],
        })
    }
}

/// The tiles and tricks that a level must need. The default is a maze, of walls alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Requirements {
    /// For each of [`Kind::ALL`].
    kinds: [bool; 3],
    needs: Tricks,
}

impl Requirements {
    pub fn new(kinds: &[TileKind], needs: &[Trick]) -> Self {
        Self { kinds: TileKind::ALL.map(|kind| kinds.contains(&kind)), needs: Tricks::of(needs) }
    }

    pub fn is_maze(self) -> bool {
        self == Self::default()
    }

    /// Those that were named.
    pub fn kinds(self) -> impl Iterator<Item = TileKind> {
        TileKind::ALL.into_iter().filter(move |&kind| self.kinds[kind as usize])
    }

    pub fn needs(self) -> Tricks {
        self.needs
    }

    /// Each thing that the level must need. A trick of a kind stands for that kind too.
    pub(super) fn wishes(self) -> Vec<Requirement> {
        let kinds = self.kinds().filter(|&kind| !self.needs_any(kind.tricks()));
        self.needs.iter().map(Requirement::Trick).chain(kinds.map(Requirement::Kind)).collect()
    }

    fn needs_any(self, tricks: Tricks) -> bool {
        self.needs.overlaps(tricks)
    }

    /// The fewest crates with which the order is easily met.
    pub(super) fn fewest_crates(self) -> usize {
        let count = |tricks: &[Trick]| usize::from(self.needs_any(Tricks::of(tricks)));
        let kept = count(&[Trick::Weight, Trick::Prop]) + count(&[Trick::Fill]);
        kept.max(2 * count(&[Trick::Double])).max(usize::from(self.has(TileKind::Crates)))
    }

    fn has(self, kind: TileKind) -> bool {
        self.kinds[kind as usize] || self.needs_any(kind.tricks())
    }

    /// The pieces that the level may have.
    pub(super) fn pieces(self) -> Vec<Tile> {
        let allowed = |piece: &Tile| match piece {
            Tile::Pit => self.has(TileKind::Pits),
            Tile::Crate => self.fewest_crates() > 0,
            _ => self.has(TileKind::Doors),
        };
        Tile::pieces().filter(allowed).collect()
    }
}

/// The orders that endless play offers. The names are stored in the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TileMix {
    Mazes,
    Crates,
    Water,
    Doors,
    Everything,
}

impl TileMix {
    pub const ALL: [Self; 5] =
        [Self::Mazes, Self::Crates, Self::Water, Self::Doors, Self::Everything];

    pub fn requirements(self) -> Requirements {
        let kinds: &[TileKind] = match self {
            Self::Mazes => &[],
            Self::Crates => &[TileKind::Crates],
            Self::Water => &[TileKind::Pits, TileKind::Crates],
            Self::Doors => &[TileKind::Crates, TileKind::Doors],
            Self::Everything => &TileKind::ALL,
        };
        Requirements::new(kinds, &[])
    }
}

/// One thing that a level must need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Requirement {
    Trick(Trick),
    Kind(TileKind),
}

impl Requirement {
    /// Needing any one of these grants it.
    pub(super) fn tricks(self) -> Tricks {
        match self {
            Self::Trick(trick) => Tricks::of(&[trick]),
            Self::Kind(kind) => kind.tricks(),
        }
    }
}

/// A way in which a level is not what was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Shortfall {
    Unmet(Requirement),
    OutOfBand { difficulty: Difficulty, measure: &'static str, is: u32, band: RangeInclusive<u32> },
}

impl Shortfall {
    /// `None` if `is` lies in `band`.
    pub(super) fn of_band(
        difficulty: Difficulty,
        measure: &'static str,
        is: u32,
        band: RangeInclusive<u32>,
    ) -> Option<Self> {
        (!band.contains(&is)).then_some(Self::OutOfBand { difficulty, measure, is, band })
    }

    /// Goes on from "this level", with no figures.
    pub fn in_brief(&self) -> String {
        match self {
            Self::Unmet(Requirement::Trick(trick)) => format!("does not need {}", trick.name()),
            Self::Unmet(Requirement::Kind(kind)) => format!("needs no trick with {}", kind.name()),
            Self::OutOfBand { difficulty, is, band, .. } => {
                let side = if is < band.start() { "easier" } else { "harder" };
                format!("is {side} than {}", difficulty.name())
            }
        }
    }
}

/// Goes on from "this level".
impl fmt::Display for Shortfall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_brief())?;
        let Self::OutOfBand { difficulty, measure, is, band } = self else { return Ok(()) };
        write!(f, ": its {measure} is {is}, and {} is {}", difficulty.name(), band.start())?;
        match *band.end() {
            u32::MAX => write!(f, " or more"),
            most => write!(f, " to {most}"),
        }
    }
}
