//! Splits one row of a bare board into its cells, whichever separator it uses.

use std::ops::Range;

use crate::{
    level::{
        glyphs::{Glyph, WrittenCell, cell_per_char},
        printable::is_invisible,
    },
    puzzle::MAX_SIDE,
};

/// What may stand between the cells of a row, strongest first. Failing these, white space does.
const SEPARATORS: [char; 4] = [';', '|', '\t', ','];
pub(super) const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// Whether `character` may stand round a cell without meaning anything.
pub(super) fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || SEPARATORS.contains(&character)
        || QUOTES.contains(&character)
        || !character.is_ascii() && is_invisible(character)
}

/// `span` without the padding at its ends.
pub(super) fn trim(source: &str, span: Range<usize>) -> Range<usize> {
    let text = source[span.clone()].trim_start_matches(is_padding);
    let start = span.end - text.len();
    start..start + text.trim_end_matches(is_padding).len()
}

/// The parts of the row at `span` that separators or spaces set apart. A gap between two
/// separators is an empty part, since leaving it out would shift the rest of the row.
pub(super) fn fields(source: &str, span: Range<usize>) -> impl Iterator<Item = WrittenCell<'_>> {
    let span = trim(source, span);
    let text = &source[span.clone()];
    // A tab beside a comma only lines things up.
    let tabs_align = text.contains(",\t") || text.contains('\n');
    let separator =
        SEPARATORS.into_iter().find(|&it| text.contains(it) && !(it == '\t' && tabs_align));
    let parts = text.split(move |character: char| {
        separator.map_or(character.is_whitespace(), |it| it == character)
    });
    parts.filter(move |part| separator.is_some() || !part.is_empty()).map(move |part| {
        let start = part.as_ptr().addr() - source.as_ptr().addr();
        let place = trim(source, start..start + part.len());
        WrittenCell { text: &source[place.clone()], span: place }
    })
}

/// The cells of the row at `span`: its fields or, if it is written without gaps, its characters.
pub(super) fn split(
    source: &str,
    span: Range<usize>,
) -> Box<dyn Iterator<Item = WrittenCell<'_>> + '_> {
    let span = trim(source, span);
    let text = &source[span.clone()];
    let is_chunk = |field: &str| {
        field != "..."
            && Glyph::from_cell_text(field).is_none()
            && field.chars().all(|it| Glyph::from_char(it).is_some())
    };
    // Chunks such as `.# .` are a packed row with a stray space, and the space is what to point at.
    let is_packed = !text.contains(is_padding)
        || !text.contains(SEPARATORS)
            && text
                .split_whitespace()
                .take(MAX_SIDE as usize)
                .any(|it| is_chunk(it) && it.contains(['.', '#']));
    if is_packed {
        Box::new(cell_per_char(text, span.start))
    } else {
        Box::new(fields(source, span))
    }
}

/// How many cells the row has, or a number past the limit.
pub(super) fn count(source: &str, span: Range<usize>) -> usize {
    split(source, span).take(MAX_SIDE as usize + 2).count()
}

/// Whether at least half of the row's first cells are tiles, so that it is a row, if a damaged one.
pub(super) fn is_row_like(source: &str, span: Range<usize>) -> bool {
    let span = trim(source, span);
    // The start of a row tells enough, and the rest may be megabytes.
    let sample = span.start..source.floor_char_boundary(span.end.min(span.start + 400));
    let (mut all, mut tiles, mut marks) = (0, 0, 0);
    for cell in split(source, sample).map(|cell| cell.text).filter(|text| !text.is_empty()) {
        all += 1;
        match Glyph::from_cell_text(cell) {
            // `R` and `G` are characters of ordinary words too.
            Some(_) if cell.starts_with(char::is_alphabetic) => marks += 1,
            Some(_) => tiles += 1,
            None => {}
        }
    }
    all > 0 && (tiles + marks == all || (tiles > 0 || marks >= 3) && 2 * (tiles + marks) >= all)
}

/// Whether every field is a number, as in a row of another game's board, or in a size.
pub(super) fn is_numeric(source: &str, span: Range<usize>) -> bool {
    let mut fields = fields(source, span).take(MAX_SIDE as usize).peekable();
    fields.peek().is_some()
        && fields.all(|WrittenCell { text: field, .. }| {
            field.trim_start_matches('-').starts_with(|it: char| it.is_ascii_digit())
                && field.parse::<f64>().is_ok()
        })
}
