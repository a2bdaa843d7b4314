//! The kinds of tile, and the one table that says what each is.

use strum::VariantArray;

use super::{Cell, Pose};

/// What a cell holds at the start of a level.
///
/// Share codes and the editor's keys list the pieces in this order, so a new tile goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum Tile {
    Floor,
    Wall,
    Goal,
    Pit,
    /// A crate that stands on floor.
    Crate,
    Plate,
    Door,
    CrateOnPlate,
    /// The left half of a flat plank. A plank starts on floor.
    PlankLeft,
    PlankRight,
    /// The top half of an upright plank.
    PlankTop,
    PlankBottom,
}

/// The facts about one kind of tile. Its behaviour is in `rules`, and its look in `picture`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TileInfo {
    /// Its name in messages. Its tool in the editor has the same name.
    pub name: &'static str,
    /// The character that a level file is written with.
    pub glyph: char,
    /// Other characters that are read as this tile.
    pub other_glyphs: &'static [char],
    /// The first version of the level file and of the share code that can hold it.
    pub format_version: u32,
    pub role: TileRole,
}

/// The part that a tile plays in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TileRole {
    /// Floor, walls and goals. A board that has nothing else is a maze.
    Terrain,
    /// Each cell is a piece of its own.
    SinglePiece,
    /// Cells that touch count as one piece, such as a lake or a wide door.
    JoinedPiece,
    /// Two pieces on one cell. The editor makes it when one is painted over the other.
    Stack,
    /// One of the two cells of a plank.
    PlankHalf,
}

impl Tile {
    /// The table of tiles.
    #[inline]
    pub const fn info(self) -> TileInfo {
        match self {
            Self::Floor => TileInfo {
                name: "floor",
                glyph: '.',
                other_glyphs: &['0'],
                format_version: 1,
                role: TileRole::Terrain,
            },
            Self::Wall => TileInfo {
                name: "wall",
                glyph: '#',
                other_glyphs: &['1'],
                format_version: 1,
                role: TileRole::Terrain,
            },
            Self::Goal => TileInfo {
                name: "goal",
                glyph: 'G',
                other_glyphs: &['g'],
                format_version: 1,
                role: TileRole::Terrain,
            },
            Self::Pit => TileInfo {
                name: "water",
                glyph: '~',
                other_glyphs: &[],
                format_version: 2,
                role: TileRole::JoinedPiece,
            },
            Self::Crate => TileInfo {
                name: "crate",
                glyph: '$',
                other_glyphs: &[],
                format_version: 2,
                role: TileRole::SinglePiece,
            },
            Self::Plate => TileInfo {
                name: "plate",
                glyph: '*',
                other_glyphs: &[],
                format_version: 2,
                role: TileRole::SinglePiece,
            },
            Self::Door => TileInfo {
                name: "door",
                glyph: '=',
                other_glyphs: &[],
                format_version: 2,
                role: TileRole::JoinedPiece,
            },
            Self::CrateOnPlate => TileInfo {
                name: "crate on a plate",
                glyph: '%',
                other_glyphs: &[],
                format_version: 3,
                role: TileRole::Stack,
            },
            Self::PlankLeft => TileInfo {
                name: "plank",
                glyph: '<',
                other_glyphs: &[],
                format_version: 3,
                role: TileRole::PlankHalf,
            },
            Self::PlankRight => TileInfo {
                name: "plank",
                glyph: '>',
                other_glyphs: &[],
                format_version: 3,
                role: TileRole::PlankHalf,
            },
            Self::PlankTop => TileInfo {
                name: "plank",
                glyph: '^',
                other_glyphs: &[],
                format_version: 3,
                role: TileRole::PlankHalf,
            },
            Self::PlankBottom => TileInfo {
                name: "plank",
                glyph: 'v',
                other_glyphs: &['V'],
                format_version: 3,
                role: TileRole::PlankHalf,
            },
        }
    }

    /// Every tile, in the order of the enum.
    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    /// Every tile that is a piece, in the order of the enum.
    #[inline]
    pub fn pieces() -> impl Iterator<Item = Self> + Clone {
        Self::all().filter(|tile| tile.is_piece())
    }

    /// The tile that `glyph` stands for in a level file.
    #[inline]
    pub fn from_glyph(glyph: char) -> Option<Self> {
        Self::all().find(|tile| tile.glyph() == glyph || tile.info().other_glyphs.contains(&glyph))
    }

    /// Whether it is anything but floor, a wall or a goal.
    #[inline]
    pub fn is_piece(self) -> bool {
        self.info().role != TileRole::Terrain
    }

    /// The cells of the thing that this is on `cell`: both ends of a plank, or else `cell` twice.
    pub fn cells_covered(self, cell: Cell) -> [Cell; 2] {
        self.whole_plank(cell).map_or([cell, cell], Pose::cells)
    }

    /// If this is half a plank on `cell`: where the whole plank lies.
    pub fn whole_plank(self, cell: Cell) -> Option<Pose> {
        match self {
            Self::PlankLeft => Some(Pose::at(cell, false)),
            Self::PlankRight => Some(Pose::at(cell.offset(0, -1), false)),
            Self::PlankTop => Some(Pose::at(cell, true)),
            Self::PlankBottom => Some(Pose::at(cell.offset(-1, 0), true)),
            _ => None,
        }
    }

    /// The half of `plank` that is on `cell`, which must be one of its cells.
    pub fn half_of_plank(plank: Pose, cell: Cell) -> Self {
        match (plank.is_upright(), cell == plank.anchor()) {
            (false, true) => Self::PlankLeft,
            (false, false) => Self::PlankRight,
            (true, true) => Self::PlankTop,
            (true, false) => Self::PlankBottom,
        }
    }

    /// The character that a level file is written with.
    #[inline]
    pub fn glyph(self) -> char {
        self.info().glyph
    }

    /// Its name in messages.
    pub fn name(self) -> &'static str {
        self.info().name
    }

    /// Its name for one of its kind in a sentence, such as "a crate" or "water".
    pub fn indefinite_name(self) -> String {
        if self == Self::Pit { self.name().into() } else { format!("a {}", self.name()) }
    }

    /// Its name for several of its kind, such as "crates" or "water".
    pub fn plural_name(self) -> String {
        if self == Self::Pit { self.name().into() } else { format!("{}s", self.name()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_glyph_reads_as_its_own_tile() {
        for tile in Tile::all() {
            assert_eq!(Tile::from_glyph(tile.glyph()), Some(tile));
            for &glyph in tile.info().other_glyphs {
                assert_eq!(Tile::from_glyph(glyph), Some(tile));
            }
        }
        assert_eq!(Tile::from_glyph('R'), None, "that is the robot");
    }
}
