//! Checks whether a line next to a bare board is a damaged row of it. Such a line must cause an
//! error, because skipping it would give a smaller board.
//!
//! A "stray" is a character that stands in place of a tile. A "model" is a row to compare with.

use std::ops::Range;

use super::{
    BoardCandidate, Enclosure, cells,
    lines::{is_rule, line_spans},
};
use crate::level::{
    error::SpanError,
    glyphs::{Glyph, not_a_tile},
};

/// No row of the widest board is longer, however it is written.
const MAX_LINE_BYTES: usize = 64 << 10;

fn is_plain_tile(cell: &str) -> bool {
    matches!(cell, "." | "#" | "0" | "1")
}

/// Whether `line` is words in an older encoding, such as CP949. They have no ASCII, so no tiles.
fn is_garbled_title(line: &str) -> bool {
    line.contains(char::REPLACEMENT_CHARACTER) && !line.contains(|it: char| it.is_ascii_graphic())
}

/// Whether `line`, which is not made of tiles, may still be a row like `model`, or hold one.
pub(super) fn could_be_row(source: &str, line: Range<usize>, model: Range<usize>) -> bool {
    if is_garbled_title(&source[line.clone()]) {
        return false;
    }
    let (text, width) = (&source[line.clone()], cells::count(source, model.clone()));
    let is_tile = |it: char| Glyph::from_char(it).is_some();
    let mut stretches = text.split(|it| !is_tile(it) && !cells::is_padding(it));
    let holds_one =
        width >= 3 && stretches.any(|it| it.chars().filter(|&it| is_tile(it)).count() >= width);
    let has_tile =
        cells::split(source, line.clone()).take(1 << 11).any(|cell| is_plain_tile(cell.text));
    let count = cells::count(source, line.clone());
    // A key too many or too few, among strays that are all the same.
    let mut strays = cells::split(source, line.clone())
        .map(|cell| cell.text)
        .filter(|it| Glyph::from_cell_text(it).is_none());
    let is_one_off = count >= 3
        && count.abs_diff(width) == 1
        && strays
            .next()
            .is_some_and(|first| first.chars().count() == 1 && strays.all(|it| it == first));
    let is_shaped_so = is_one_off && !is_rule(text) && !is_fence(source, line.clone())
        || first_stray(source, line.clone(), model.clone(), model.clone()).is_some();
    holds_one
        || has_tile && count == width
        || is_shaped_so && !(line.end < model.start && opens_string(source, &line))
}

/// Whether `line` is the code before a string, such as `rows = `.
fn opens_string(source: &str, line: &Range<usize>) -> bool {
    let rest = &source[line.end..];
    let is_code = source[line.clone()].trim_end().ends_with(['=', '(', ':'])
        && source[line.clone()].contains(char::is_alphabetic);
    rest.starts_with("= ") || is_code && rest.starts_with(['"', '\'', '`'])
}

/// A fence has another at the board's other end.
fn is_fence(source: &str, line: Range<usize>) -> bool {
    let reach = 2 << 20;
    let before = &source[source.ceil_char_boundary(line.start.saturating_sub(reach))..line.start];
    let after = &source[line.end..source.floor_char_boundary(line.end + reach)];
    let text = &source[line.clone()];
    // What ends a string in JavaScript is one backtick.
    text.trim().trim_end_matches([';', ')', ',']) == "`" && before.contains('`')
        || ['`', '~', '"', '\''].into_iter().any(|sign| {
            let fence =
                text.split(|it| it != sign).max_by_key(|signs| signs.len()).unwrap_or_default();
            fence.len() >= 3 && (before.contains(fence) || after.contains(fence))
        })
}

/// Whether these cells spell a title, or are the letters at the head of a table's columns.
fn is_words(cells: &[char], is_packed: bool) -> bool {
    let mut letters: Vec<char> = cells.iter().copied().filter(|it| it.is_alphabetic()).collect();
    let is_alphabet = cells.len() > 1
        && letters.len() == cells.len()
        && letters.windows(2).all(|pair| u32::from(pair[0]) + 1 == u32::from(pair[1]));
    let is_cased = letters.iter().all(|it| !it.is_lowercase())
        || cells.windows(2).all(|pair| !pair[0].is_alphabetic() || !pair[1].is_uppercase());
    let is_most = 2 * letters.len() >= cells.len();
    letters.sort_unstable();
    letters.dedup();
    // These are what people put for tiles, and spell nothing.
    let says_more = letters.iter().any(|it| !"XxOolIiRrGg".contains(*it));
    let is_word = match letters.iter().any(char::is_ascii) {
        true => {
            letters.len() >= 3
                && says_more
                && (letters.len() >= 5 || letters.iter().any(|it| "aeiouAEIOU".contains(*it)))
        }
        false => letters.len() >= 2,
    };
    is_alphabet
        || is_packed
            && is_word
            && is_cased
            && is_most
            && !cells.iter().any(|it| ".#0".contains(*it))
}

/// If `line` is `model` with other letters in place of the cells of its `row`: the first that is not a tile.
fn first_stray(
    source: &str,
    line: Range<usize>,
    model: Range<usize>,
    row: Range<usize>,
) -> Option<Range<usize>> {
    (line.len().max(model.len()) <= MAX_LINE_BYTES).then_some(())?;
    // Autocorrect makes one letter of three dots or of two hyphens.
    let copies = |letter: char| match letter {
        '…' => 3,
        '—' | '–' | '‥' => 2,
        _ => 1,
    };
    let laid_over = |copies: &dyn Fn(char) -> usize| {
        let letters = source[line.clone()].char_indices();
        let mut letters =
            letters.flat_map(|(at, it)| std::iter::repeat_n((line.start + at, it), copies(it)));
        let (mut places, mut found) =
            (cells::split(source, row.clone()).map(|cell| cell.span).peekable(), Vec::new());
        let end = cells::trim(source, row.clone()).end;
        for (at, expected) in
            source.get(model.start..end)?.char_indices().map(|(at, it)| (model.start + at, it))
        {
            let (place, letter) = letters.next()?;
            while places.next_if(|cell| cell.end <= at).is_some() {}
            match places.peek().is_some_and(|cell| cell.start <= at) {
                true => found.push((place, letter)),
                false => (letter == expected).then_some(())?,
            }
        }
        let rest = letters.next().map_or("", |(at, _)| &source[at..line.end]);
        let closed = rest.trim_start_matches(|it| cells::is_padding(it) || "])}".contains(it));
        (closed.is_empty() || closed.len() < rest.len() && closed.starts_with(['#', '/']))
            .then_some(found)
    };
    let found = laid_over(&copies).or_else(|| laid_over(&|_| 1))?;
    let letters: Vec<char> = found.iter().map(|&(_, letter)| letter).collect();
    let (at, stray) = found.into_iter().find(|&(_, letter)| Glyph::from_char(letter).is_none())?;
    let is_packed = cells::fields(source, row).nth(1).is_none();
    (!is_words(&letters, is_packed) && !is_fence(source, line)).then(|| at..at + stray.len_utf8())
}

/// The error for a line beside `candidate` that is shaped like its rows. The line was not taken for a
/// row because its strays made it look like a comment, a rule, a gap or code.
pub(super) fn find_damaged_neighbour(
    source: &str,
    candidate: &BoardCandidate,
) -> Option<SpanError> {
    let (first, last) = (candidate.rows.first()?, candidate.rows.last()?);
    let window = {
        let above = source[..first.start].rmatch_indices('\n').nth(2).map_or(0, |(at, _)| at + 1);
        above
            ..source[last.end..]
                .match_indices('\n')
                .nth(2)
                .map_or(source.len(), |(at, _)| last.end + at)
    };
    let lines = line_spans(&source[window.clone()], false)
        .map(|it| window.start + it.start..window.start + it.end);
    let lines: Vec<Range<usize>> = lines.take(1 << 16).collect();
    let line_of = |at: usize| lines.partition_point(|line| line.start <= at).saturating_sub(1);
    let places: Vec<[usize; 2]> =
        candidate.rows.iter().map(|row| [line_of(row.start), line_of(row.end)]).collect();
    let (top, bottom) = (places[0][0], places[places.len() - 1][1]);
    // All on one line, it has no lines for neighbours.
    if places.len() > 1 && top == bottom || lines[bottom].end < last.end {
        return None;
    }
    let is_spaced = places.windows(2).all(|pair| pair[1][0] > pair[0][1] + 1);
    // In a double-spaced board the next row would come after an empty line.
    let beyond = |from: usize, step: isize| {
        let next = from.checked_add_signed(step).filter(|&it| it < lines.len())?;
        match lines[next].is_empty() {
            true if is_spaced => next.checked_add_signed(step).filter(|&it| it < lines.len()),
            _ => Some(next).filter(|_| !is_spaced || places.len() == 1),
        }
    };
    // Each line with the row to hold it against.
    let mut suspects: Vec<(usize, usize)> =
        beyond(top, -1).map(|line| (line, 0)).into_iter().collect();
    for (row, pair) in places.windows(2).enumerate() {
        suspects.extend((pair[0][1] + 1..pair[1][0]).take(4).map(|line| (line, row)));
    }
    let is_quote = |text: &str| text.starts_with(cells::QUOTES);
    let ends_a_string =
        is_quote(&source[last.end..]) && !is_quote(source[lines[bottom].clone()].trim_start());
    suspects.extend(
        beyond(bottom, 1)
            .filter(|_| !ends_a_string || candidate.enclosure != Enclosure::Lines)
            .map(|line| (line, places.len() - 1)),
    );
    let is_within = |line: usize| {
        lines[line].start < candidate.span.end && candidate.span.start < lines[line].end
    };
    suspects.retain(|&(line, _)| match candidate.enclosure {
        Enclosure::OuterBrackets => is_within(line),
        // Within its span, and above or below its rows, are its labels and its answer.
        _ => !is_within(line) || (top..bottom).contains(&line),
    });

    let rules = suspects.iter().filter(|&&(line, _)| is_rule(&source[lines[line].clone()])).count();
    suspects.into_iter().find_map(|(at, row)| {
        let (mut line, mut model, row) =
            (lines[at].clone(), lines[places[row][0]].clone(), candidate.rows[row].clone());
        // The first row stands after the board's own bracket, where the others are indented.
        for span in [&mut line, &mut model]
            .into_iter()
            .filter(|_| candidate.enclosure == Enclosure::OuterBrackets)
        {
            let start = span.start.max(candidate.span.start + 1).min(span.end);
            span.start = span.end - source[start..span.end].trim_start().len();
        }
        let text = &source[line.clone()];
        let is_under_title =
            at < top && at > 0 && source[lines[at - 1].clone()].contains(char::is_alphabetic);
        let is_explained = match source[model.clone()].contains('|') {
            _ if text.trim_matches([' ', '\t']).is_empty()
                || is_garbled_title(text)
                || at < top && opens_string(source, &line) =>
            {
                true
            }
            true => is_rule(text) && (text.contains("--") || !text.contains(' ')),
            false => is_rule(text) && (rules > 1 || is_under_title),
        };
        let stray = first_stray(source, line, model, row).filter(|_| !is_explained)?;
        Some(not_a_tile(&source[stray.clone()], stray))
    })
}
