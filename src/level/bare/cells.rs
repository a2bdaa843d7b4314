//! Splits a row into its cells, whichever separator it uses, and tells rows from other text.

use crate::{
    level::{
        glyphs::{Glyph, piece_for},
        printable::is_invisible,
    },
    puzzle::MAX_SIDE,
};

/// What may stand between the cells of a row, strongest first. Failing these, white space does.
const SEPARATORS: [char; 4] = [';', '|', '\t', ','];
pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];
/// No more cells of a row are split off. These are enough to show that a numbered row is too long.
const MAX_CELLS: usize = MAX_SIDE as usize + 2;

/// Whether `character` may stand round a cell without meaning anything.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || SEPARATORS.contains(&character)
        || QUOTES.contains(&character)
        || !character.is_ascii() && is_invisible(character)
}

/// `text` without the padding at its ends.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

/// Whether `cell` is floor, a wall, a goal or the robot.
pub(super) fn is_tile(cell: &str) -> bool {
    Glyph::from_cell_text(cell).is_some()
}

/// Whether `cell` is a tile or a piece.
pub(super) fn is_tile_or_piece(cell: &str) -> bool {
    is_tile(cell) || cell.parse().ok().and_then(piece_for).is_some()
}

pub(super) fn has_robot(row: &str) -> bool {
    split(row).iter().any(|cell| cell.eq_ignore_ascii_case("r"))
}

/// Each character of `text`, as a slice of it.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// The parts of `row` that separators or spaces set apart. A gap between two separators is an empty
/// part, because leaving it out would shift the rest of the row.
pub(super) fn fields(row: &str) -> Vec<&str> {
    let row = trim(row);
    // A tab beside a comma only lines things up.
    let tabs_align = row.contains(",\t") || row.contains('\n');
    let is_used = |&separator: &char| row.contains(separator) && !(separator == '\t' && tabs_align);
    match SEPARATORS.into_iter().find(is_used) {
        Some(separator) => row.split(separator).take(MAX_CELLS).map(trim).collect(),
        None => row.split_whitespace().take(MAX_CELLS).map(trim).collect(),
    }
}

/// The cells of `row`: its fields or, if it is packed without gaps, its characters.
pub(super) fn split(row: &str) -> Vec<&str> {
    let row = trim(row);
    let fields = fields(row);
    // `.# .` is a packed row with a stray space, and the space is what to point at.
    let is_drawn_part = |field: &&str| {
        let is_several_cells = field.len() > 1 && *field != "..." && !is_tile(field);
        is_several_cells && field.contains(['.', '#']) && characters(field).all(is_tile_or_piece)
    };
    let has_stray_space = !row.contains(SEPARATORS) && fields.iter().any(is_drawn_part);
    if !row.contains(is_padding) || has_stray_space {
        return characters(row).take(MAX_CELLS).collect();
    }
    fields
}

/// Whether `text` is a row, if a damaged one: half of its cells are tiles, or three quarters
/// are tiles and pieces, or all are numbers.
pub(super) fn is_row(text: &str) -> bool {
    let mut cells = split(text);
    cells.retain(|cell| !cell.is_empty());
    let tiles = cells.iter().filter(|cell| is_tile(cell)).count();
    // `R` and `G` are letters of ordinary words too.
    let letters = cells.iter().filter(|cell| matches!(**cell, "R" | "r" | "G" | "g")).count();
    let is_half_tiles = 2 * tiles >= cells.len() && (tiles > letters || letters >= 3);
    // One tile beside one word is a title, such as `Level 1`.
    let is_word = |cell: &&str| cell.matches(char::is_alphabetic).count() >= 2;
    let is_title = tiles == 1 && cells.len() == 2 && cells.iter().any(is_word);
    // A line of one sign, such as `====`, is more often a rule than a row of pieces.
    let is_one_sign = tiles == 0 && cells.iter().all(|cell| *cell == cells[0]);
    let with_pieces = cells.iter().filter(|cell| is_tile_or_piece(cell)).count();
    let is_mostly_pieces = !is_one_sign && 4 * with_pieces >= 3 * cells.len();
    is_mostly_pieces || is_half_tiles && !is_title || is_numbers(text)
}

/// Whether every field is a number, as in a row of another game's board, or in a size.
fn is_numbers(row: &str) -> bool {
    let is_number = |field: &&str| {
        field.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit())
            && field.parse::<f64>().is_ok()
    };
    let fields = fields(row);
    !fields.is_empty() && fields.iter().all(is_number)
}
