//! Pieces in a bare board. `=` and `*` are everywhere in code and Markdown, so the board is looked
//! for in a copy of the text that has floor in place of those that stand in something like a row.

use std::ops::Range;

use super::cells;
use crate::level::glyphs::Glyph;

/// A row with pieces has at most 32 cells. Longer ones are looked at so that they can be told so.
const LONGEST_ROW: usize = 8 * 1024;

/// The copy, of the same length. `None` if there is no robot, or no such piece.
pub(super) fn as_floor(source: &str) -> Option<String> {
    let is_piece = |letter: char| Glyph::piece(letter).is_some();
    if !source.contains(is_piece) || !source.contains(['R', 'r']) {
        return None;
    }
    let stretches: Vec<Range<usize>> = stretches(source).take(1 << 16).collect();
    let text = |index: usize| {
        stretches.get(index).map_or("", |span| source[span.clone()].trim_matches(cells::is_padding))
    };
    let has_fence = (0..stretches.len()).filter(|&index| text(index) == "~~~").count() == 2;
    let mut copy: Option<Vec<u8>> = None;
    for (index, span) in stretches.iter().enumerate() {
        let (row, around) = (text(index), [text(index.wrapping_sub(1)), text(index + 1)]);
        let is_one_sign = row.chars().all(|letter| row.starts_with(letter));
        let fits = around.map(|other| other.len() == row.len() && is_like_row(other));
        let counts = match row {
            _ if !row.contains(is_piece) || !is_like_row(row) => false,
            // `g = [` gives the rows a name.
            _ if row.ends_with('=')
                && source[span.end..].starts_with(['[', '(', '{', '"', '\''])
                && !source[..span.start].ends_with(cells::QUOTES) =>
            {
                false
            }
            _ if !is_one_sign || fits == [true; 2] => true,
            // A line of one sign at the edge may be a fence, or the rule under a heading.
            "~~~" if has_fence => false,
            _ => {
                fits[0]
                    || fits[1] && !(row.starts_with('=') && around[0].contains(char::is_alphabetic))
            }
        };
        if counts {
            let bytes = &mut copy.get_or_insert_with(|| source.into())[span.clone()];
            bytes
                .iter_mut()
                .filter(|byte| is_piece(char::from(**byte)))
                .for_each(|byte| *byte = b'.');
        }
    }
    String::from_utf8(copy?).ok()
}

/// What stands between line breaks, brackets and quotes, up to any remark; but for bare separators.
fn stretches(source: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let is_break = |letter: char| "\n[](){}".contains(letter) || cells::QUOTES.contains(&letter);
    let parts = source
        .split(is_break)
        .flat_map(|part| part.split("\\n"))
        .map(|part| part.split("//").next().unwrap_or(part));
    parts.filter(|part| !part.trim_matches(cells::is_padding).is_empty()).map(|part| {
        let start = part.as_ptr().addr() - source.as_ptr().addr();
        start..start + part.len()
    })
}

/// Whether two thirds of it are glyphs, so that it is a row, if a damaged one.
fn is_like_row(text: &str) -> bool {
    let letters = || text.chars().take(LONGEST_ROW).filter(|&letter| !cells::is_padding(letter));
    let glyphs =
        letters().filter(|&letter| Glyph::of(letter).is_some() || Glyph::piece(letter).is_some());
    !text.is_empty() && 3 * glyphs.count() >= 2 * letters().count()
}
