//! The versions of the level file and of the share code, as the table of tiles gives them.
//!
//! Each version adds tiles. A level is written in the oldest version that can hold its board and
//! its fields, so that older programs can read it.

use crate::puzzle::Tile;

/// The version that has only floor, walls and goals.
pub(super) const FIRST_VERSION: u32 = 1;

/// The newest version whose tiles a bare board may have. Later glyphs, such as `<` and `%`, are too
/// common in source code.
pub(super) const BARE_BOARD_VERSION: u32 = 2;

/// The version that adds the fields `clue`, `solution` and `challenge`.
pub(super) const VERSION_WITH_CLUE: u32 = 3;

/// The newest version that this program reads.
pub(super) fn latest_version() -> u32 {
    Tile::all().map(|tile| tile.info().format_version).fold(VERSION_WITH_CLUE, u32::max)
}

/// The pieces that `version` can hold, in the order of [`Tile`].
pub(super) fn pieces_in_version(version: u32) -> impl Iterator<Item = Tile> {
    Tile::pieces().filter(move |piece| piece.info().format_version <= version)
}
