//! Reads one cell of a written board, and explains a cell that cannot be read.

use std::ops::Range;

use strum::VariantArray;

use super::{
    error::SpanError, phrases::join_list, printable::printable, text::not_utf8,
    version::BARE_BOARD_VERSION,
};
use crate::puzzle::{Tile, TileRole};

/// The tile for each ASCII character. It answers as `Tile::from_glyph` does, but without a search:
/// finding a bare board looks up every character of a text several times.
static TILE_BY_GLYPH: [Option<Tile>; 128] = {
    let mut table = [None; 128];
    // A constant cannot use `for`.
    let mut tiles = Tile::VARIANTS;
    while let [tile, later_tiles @ ..] = tiles {
        table[tile.info().glyph as usize] = Some(*tile);
        let mut glyphs = tile.info().other_glyphs;
        while let [glyph, later_glyphs @ ..] = glyphs {
            table[*glyph as usize] = Some(*tile);
            glyphs = later_glyphs;
        }
        tiles = later_tiles;
    }
    table
};

fn tile_for(character: char) -> Option<Tile> {
    *TILE_BY_GLYPH.get(character as usize)?
}

/// What one written cell stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Tile(Tile),
    /// Floor with one half of the robot on it.
    Robot,
}

impl Glyph {
    /// Reads floor, a wall, a goal or the robot. For a piece, use [`piece_for`].
    pub fn from_char(character: char) -> Option<Self> {
        if matches!(character, 'R' | 'r') {
            return Some(Self::Robot);
        }
        tile_for(character).filter(|tile| !tile.is_piece()).map(Self::Tile)
    }

    /// Reads the whole text of a cell: one character as in [`from_char`](Self::from_char), or 0 or 1
    /// written as a decimal such as `1.0`.
    pub fn from_cell_text(text: &str) -> Option<Self> {
        let mut characters = text.chars();
        let first = characters.next()?;
        let Some(second) = characters.next() else {
            return Self::from_char(first);
        };
        if !matches!(first, '0' | '1') || !matches!(second, '.' | ',' | 'e' | 'E') {
            return None;
        }
        match text.replace(',', ".").parse::<f64>().ok()? {
            0.0 => Self::from_char('0'),
            1.0 => Self::from_char('1'),
            _ => None,
        }
    }
}

/// The piece that `character` stands for. Pieces are read apart from other glyphs, because not
/// every board may have them.
pub(super) fn piece_for(character: char) -> Option<Tile> {
    tile_for(character).filter(|tile| tile.is_piece())
}

/// Whether a bare board may have `tile`.
pub(super) fn is_allowed_in_bare_board(tile: Tile) -> bool {
    tile.info().format_version <= BARE_BOARD_VERSION
}

/// One cell as it is written.
pub(super) struct WrittenCell<'a> {
    pub text: &'a str,
    /// The bytes of the source that an error about this cell points at.
    pub span: Range<usize>,
}

/// Makes a cell of each character of `text`, which begins at byte `start` of the source.
pub(super) fn cell_per_char(text: &str, start: usize) -> impl Iterator<Item = WrittenCell<'_>> {
    text.char_indices().map(move |(offset, character)| {
        let end = offset + character.len_utf8();
        WrittenCell { text: &text[offset..end], span: start + offset..start + end }
    })
}

/// The error for a cell whose `text` is not a tile.
pub(super) fn not_a_tile(text: &str, span: Range<usize>) -> SpanError {
    let shown = printable(text, 20);
    let is_number = text.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit());
    if text.is_empty() {
        SpanError::at(span, "this cell is empty").help("floor is written `0` or `.`")
    } else if text.trim().is_empty() {
        SpanError::at(span, "a space is not a tile").help("floor is written `.`")
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        not_utf8(span.start)
    } else if is_number {
        SpanError::at(span, format!("a cell is 0 or 1, this one is {shown}"))
    } else if text == "..." || text == "…" {
        cut_short(span)
    } else {
        SpanError::at(span, format!("`{shown}` is not a tile")).help(glyph_help())
    }
}

/// The error for a board of which a part is missing.
pub(super) fn cut_short(span: Range<usize>) -> SpanError {
    SpanError::at(span, "the board is cut short here").help("copy all of it")
}

/// A sentence that lists every glyph with its meaning.
fn glyph_help() -> String {
    let mut entries = Vec::new();
    let mut only_in_files = Vec::new();
    for tile in Tile::all().filter(|tile| tile.info().role != TileRole::PlankHalf) {
        // The robot is not a tile. It is listed beside its goal.
        if tile == Tile::Goal {
            entries.push("`R` robot".to_owned());
        }
        let mut glyphs = format!("`{}`", tile.glyph());
        for other in tile.info().other_glyphs {
            if !other.eq_ignore_ascii_case(&tile.glyph()) {
                glyphs += &format!(" or `{other}`");
            }
        }
        let list = if is_allowed_in_bare_board(tile) { &mut entries } else { &mut only_in_files };
        list.push(format!("{glyphs} {}", tile.name()));
    }
    only_in_files.push("`<>` or `^` above `v` plank".to_owned());
    format!(
        "the tiles are {}; a `Level(…)` may also have {}",
        join_list(&entries, "and"),
        join_list(&only_in_files, "and")
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lookup_table_agrees_with_the_table_of_tiles() {
        for character in '\0'..='ÿ' {
            assert_eq!(tile_for(character), Tile::from_glyph(character));
        }
    }

    #[test]
    fn the_help_lists_each_glyph_with_its_meaning() {
        let start =
            "the tiles are `.` or `0` floor, `#` or `1` wall, `R` robot, `G` goal, `~` water";
        assert!(glyph_help().starts_with(start), "{}", glyph_help());
        let end = "may also have `%` crate on a plate and `<>` or `^` above `v` plank";
        assert!(glyph_help().ends_with(end), "{}", glyph_help());
    }
}
