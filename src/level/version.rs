//! The versions of the level file and of the share code, as the table of tiles gives them.
//!
//! Each version adds tiles. A level is written in the oldest version that can hold its board, so
//! that older programs can read it.

use crate::puzzle::Tile;

/// The version that has only floor, walls and goals.
pub(super) const FIRST_VERSION: u32 = 1;

/// The newest version that this program reads.
pub(super) fn latest_version() -> u32 {
    Tile::all().map(|tile| tile.info().format_version).max().unwrap_or(FIRST_VERSION)
}

/// The pieces that `version` can hold, in the order of [`Tile`].
pub(super) fn pieces_in_version(version: u32) -> impl Iterator<Item = Tile> {
    Tile::pieces().filter(move |piece| piece.info().format_version <= version)
}
