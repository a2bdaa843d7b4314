//! Lets a bare board have pieces. Their glyphs, such as `=` and `*`, are common in code and Markdown.
//! So the board is looked for in a copy of the text, where those in row-like lines are floor.

use std::ops::Range;

use super::cells;
use crate::level::glyphs::{Glyph, is_allowed_in_bare_board, piece_for};

/// A row with pieces has at most 32 cells. Longer ones are looked at so that they can be told so.
const MAX_ROW_CHARS: usize = 8 * 1024;

/// The copy, of the same length. `None` if there is no robot, or no such piece.
pub(super) fn replace_with_floor(source: &str) -> Option<String> {
    if !source.contains(is_piece) || !source.contains(['R', 'r']) {
        return None;
    }
    let segments: Vec<Range<usize>> = segments(source).take(1 << 16).collect();
    let text = |index: usize| {
        segments.get(index).map_or("", |span| source[span.clone()].trim_matches(cells::is_padding))
    };
    let has_fence = (0..segments.len()).filter(|&index| text(index) == "~~~").count() == 2;
    let mut copy: Option<Vec<u8>> = None;
    for (index, span) in segments.iter().enumerate() {
        let (row, around) = (text(index), [text(index.wrapping_sub(1)), text(index + 1)]);
        let is_one_sign = row.chars().all(|character| row.starts_with(character));
        let fits = around.map(|other| other.len() == row.len() && is_mostly_glyphs(other));
        let counts = match row {
            _ if !row.contains(is_piece) || !is_mostly_glyphs(row) => false,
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

/// Whether `character` is a piece that a bare board may have.
fn is_piece(character: char) -> bool {
    piece_for(character).is_some_and(is_allowed_in_bare_board)
}

/// What stands between line breaks, brackets and quotes, up to any comment; but for bare separators.
fn segments(source: &str) -> impl Iterator<Item = Range<usize>> + '_ {
    let is_break =
        |character: char| "\n[](){}".contains(character) || cells::QUOTES.contains(&character);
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
fn is_mostly_glyphs(text: &str) -> bool {
    let characters =
        || text.chars().take(MAX_ROW_CHARS).filter(|&character| !cells::is_padding(character));
    let glyphs = characters()
        .filter(|&character| Glyph::from_char(character).is_some() || is_piece(character));
    !text.is_empty() && 3 * glyphs.count() >= 2 * characters().count()
}
