//! What a generated level is asked to need: certain tricks, or any trick with certain tiles.

use serde::{Deserialize, Serialize};

use crate::puzzle::{Tile, Trick, Tricks};

/// A kind of tile that can be asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileKind {
    Pits,
    Crates,
    /// Doors and their plates.
    Doors,
    Planks,
}

impl TileKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Pits, Self::Crates, Self::Doors, Self::Planks];

    /// Its name on the command line and in messages.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pits => "pits",
            Self::Crates => "crates",
            Self::Doors => "doors",
            Self::Planks => "planks",
        }
    }

    /// The tricks that use this kind of tile.
    pub fn tricks(self) -> Tricks {
        match self {
            Self::Pits => Tricks::of(&[Trick::Overhang, Trick::Fill, Trick::Raft]),
            Self::Crates => Tricks::of(&[Trick::Push, Trick::Swat, Trick::Double, Trick::Relay]),
            Self::Doors => Tricks::of(&[Trick::Hold, Trick::Weight, Trick::Prop]),
            Self::Planks => Tricks::of(&[Trick::Shove, Trick::Spin, Trick::Relay, Trick::Raft]),
        }
    }
}

/// One thing that a level must need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Requirement {
    /// The level must need this trick.
    Trick(Trick),
    /// The level must need one of the tricks of this kind of tile.
    Kind(TileKind),
}

impl Requirement {
    /// A level that needs any one of these tricks meets the requirement.
    pub(super) fn tricks(self) -> Tricks {
        match self {
            Self::Trick(trick) => Tricks::of(&[trick]),
            Self::Kind(kind) => kind.tricks(),
        }
    }
}

/// All the tiles and tricks that a level must need. The default asks for none, which gives a maze.
/// It is stored in saved data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Requirements {
    /// Whether pits, crates and doors were asked for. Saved data has exactly these three flags.
    kinds: [bool; 3],
    /// Whether planks were asked for.
    #[serde(default)]
    planks: bool,
    needs: Tricks,
}

impl Requirements {
    /// Asks for some trick of each of `kinds`, and for each of `needs`.
    pub fn new(kinds: &[TileKind], needs: &[Trick]) -> Self {
        let [pits, crates, doors, planks] = TileKind::ALL.map(|kind| kinds.contains(&kind));
        Self { kinds: [pits, crates, doors], planks, needs: Tricks::of(needs) }
    }

    /// Whether it asks for a level of walls alone.
    pub fn is_maze(self) -> bool {
        self == Self::default()
    }

    /// The kinds of tile that were asked for by name.
    pub fn kinds(self) -> impl Iterator<Item = TileKind> {
        let flagged_kinds =
            TileKind::ALL.into_iter().zip(self.kinds.into_iter().chain([self.planks]));
        flagged_kinds.filter(|&(_, is_asked_for)| is_asked_for).map(|(kind, _)| kind)
    }

    /// The tricks that were asked for by name.
    pub fn needs(self) -> Tricks {
        self.needs
    }

    /// The single requirements. A kind is left out if one of its tricks is listed, since that trick
    /// meets it too.
    pub(super) fn list(self) -> Vec<Requirement> {
        let mut list: Vec<Requirement> = self.needs.iter().map(Requirement::Trick).collect();
        for kind in self.kinds() {
            if !self.needs.overlaps(kind.tricks()) {
                list.push(Requirement::Kind(kind));
            }
        }
        list
    }

    /// The fewest crates with which the requirements are easily met.
    pub(super) fn min_crates(self) -> usize {
        // A crate that holds a door open cannot also fill a pit.
        let mut crates = 0;
        if self.needs.contains(Trick::Weight) || self.needs.contains(Trick::Prop) {
            crates += 1;
        }
        if self.needs.contains(Trick::Fill) {
            crates += 1;
        }
        if self.needs.contains(Trick::Double) {
            crates = crates.max(2);
        }
        if self.involves(TileKind::Crates) {
            crates = crates.max(1);
        }
        crates
    }

    /// The pieces that the level may have.
    pub(super) fn allowed_pieces(self) -> Vec<Tile> {
        let is_allowed = |tile: &Tile| match tile {
            Tile::Pit => self.involves(TileKind::Pits),
            Tile::Crate => self.min_crates() > 0,
            Tile::Plate | Tile::Door => self.involves(TileKind::Doors),
            // Painting one half paints the whole plank.
            Tile::PlankLeft | Tile::PlankTop => self.involves(TileKind::Planks),
            Tile::PlankRight | Tile::PlankBottom => false,
            Tile::Floor | Tile::Wall | Tile::Goal | Tile::CrateOnPlate => false,
        };
        Tile::all().filter(is_allowed).collect()
    }

    /// Whether `kind` or one of its tricks was asked for.
    fn involves(self, kind: TileKind) -> bool {
        self.kinds().any(|asked_for| asked_for == kind) || self.needs.overlaps(kind.tricks())
    }
}

/// The choices of tiles that endless play offers. The names are stored in the player's settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum TileMix {
    Mazes,
    Crates,
    Water,
    Doors,
    Planks,
    Everything,
}

impl TileMix {
    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mazes => "mazes",
            Self::Crates => "crates",
            Self::Water => "water",
            Self::Doors => "doors",
            Self::Planks => "planks",
            Self::Everything => "everything",
        }
    }

    /// Every mix, in the order of the settings menu.
    pub const ALL: [Self; 6] =
        [Self::Mazes, Self::Crates, Self::Water, Self::Doors, Self::Planks, Self::Everything];

    /// The mix that has these `requirements`, if there is one.
    pub fn from_requirements(requirements: Requirements) -> Option<Self> {
        // A level from before there were planks still has everything that there was then.
        if requirements.kinds == [true; 3] {
            return Some(Self::Everything);
        }
        Self::ALL.into_iter().find(|mix| mix.requirements() == requirements)
    }

    /// What a level of this mix must need.
    pub fn requirements(self) -> Requirements {
        let kinds: &[TileKind] = match self {
            Self::Mazes => &[],
            Self::Crates => &[TileKind::Crates],
            Self::Water => &[TileKind::Pits, TileKind::Crates],
            Self::Doors => &[TileKind::Crates, TileKind::Doors],
            Self::Planks => &[TileKind::Pits, TileKind::Planks],
            Self::Everything => &TileKind::ALL,
        };
        Requirements::new(kinds, &[])
    }
}
