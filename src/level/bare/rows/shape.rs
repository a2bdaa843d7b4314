//! Tells whether a line beside a row has that row's shape. Such a line is a row too, whatever its
//! letters, because skipping it would give a smaller board.
//!
//! The **model** is the row to compare with. A **stray** is a character in place of a tile.

use crate::level::{bare::cells, source::static_regex};

/// Whether `line` is `model` with other characters in place of its cells, and is no heading.
pub(super) fn has_shape_of(line: &str, model: &str) -> bool {
    // Autocorrect makes one character of three dots or of two hyphens.
    let expanded = line.replace('…', "...").replace(['—', '–'], "--");
    let cells = lay_over(&expanded, model).or_else(|| lay_over(line, model));
    cells.is_some_and(|cells| !is_heading(&cells, cells::fields(model).len() == 1))
}

/// The characters of `line` that lie on the cells of `model`, if it has the same separators.
fn lay_over(line: &str, model: &str) -> Option<String> {
    let mut characters = line.chars();
    let mut on_cells = String::new();
    for expected in model.trim_end_matches(cells::is_padding).chars() {
        let character = characters.next()?;
        if !cells::is_padding(expected) {
            on_cells.push(character);
        } else if character != expected {
            return None;
        }
    }
    cells::trim(characters.as_str()).is_empty().then_some(on_cells)
}

/// Whether `line`, which has not quite the shape of `model`, still looks like such a row.
pub(super) fn resembles(line: &str, model: &str) -> bool {
    let width = cells::split(model).len();
    let cells = cells::split(line);
    let has_tile = cells.iter().any(|cell| matches!(*cell, "." | "#" | "0" | "1"));
    // A label before a row, as in `board: 0 0 0`.
    let mut runs = line.split(|sign| !"01.#RrGg~$*=".contains(sign) && !cells::is_padding(sign));
    let is_row = |run: &str| {
        run.contains(['0', '1', '.', '#']) && run.replace(cells::is_padding, "").len() >= width
    };
    let holds_row = width >= 3 && runs.any(is_row);
    // One wrong key, pressed once too often or once too seldom.
    let strays: Vec<&&str> = cells.iter().filter(|cell| !cells::is_tile(cell)).collect();
    let is_one_key = strays.iter().all(|stray| stray.chars().count() == 1 && *stray == strays[0]);
    let is_off_by_one = cells.len() >= 3 && cells.len().abs_diff(width) == 1;
    let pieces = strays.iter().filter(|stray| cells::is_tile_or_piece(stray)).count();
    let is_pieces = pieces > 0 && strays.len() == pieces + 1 && strays.len() < cells.len();
    has_tile && cells.len() == width || holds_row || is_one_key && is_off_by_one || is_pieces
}

/// Whether `line` is a row like `model` with one wrong character, whatever that did to its separators.
pub(super) fn has_one_typo(line: &str, model: &str) -> bool {
    let length = line.chars().filter(|&character| !cells::is_padding(character)).count();
    let tiles = cells::characters(line).filter(|cell| cells::is_tile_or_piece(cell)).count();
    let has_similar_length = tiles.abs_diff(cells::split(model).len()) <= 1;
    length <= tiles + 1 && tiles >= 2 && has_similar_length && !is_rule(line)
}

/// Whether `text` is the letters at the head of a table's columns or, over packed rows, spells a title.
fn is_heading(text: &str, is_packed: bool) -> bool {
    if text.len() > 1 && "abcdefghijklmnopqrstuvwxyz".contains(&text.to_lowercase()) {
        return true;
    }
    let mut letters: Vec<char> = text.chars().filter(|sign| sign.is_alphabetic()).collect();
    let is_mostly_letters =
        2 * letters.len() >= text.chars().count() && !text.contains(['.', '#', '0']);
    letters.sort_unstable();
    letters.dedup();
    // People put these letters for tiles, and they spell nothing.
    let has_other_letter = letters.iter().any(|letter| !"XxOolIiRrGg".contains(*letter));
    let has_vowel = letters.iter().any(|letter| "aeiouAEIOU".contains(*letter));
    let is_latin_word = has_other_letter && letters.len() >= if has_vowel { 3 } else { 5 };
    let is_other_word = letters.len() >= 2 && !letters.iter().any(char::is_ascii);
    let has_mixed_case = static_regex!("[a-z][A-Z]").is_match(text);
    is_packed && is_mostly_letters && !has_mixed_case && (is_latin_word || is_other_word)
}

/// Whether `line` is a horizontal rule, such as `----` or the line under the head of a table.
pub(super) fn is_rule(line: &str) -> bool {
    line.contains(['-', '='])
        && line.chars().all(|sign| cells::is_padding(sign) || "-=+:".contains(sign))
}
