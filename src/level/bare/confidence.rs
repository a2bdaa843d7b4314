//! Judges how likely a candidate is to be a board, and not a list of directions or coordinates, a
//! piece of code, or prose.

use std::ops::Range;

use super::{BoardCandidate, Enclosure, cells};
use crate::level::glyphs::Glyph;

/// A variable whose name begins with one of these is likely to hold a board.
const BOARD_NAMES: [&str; 7] = ["board", "grid", "map", "maze", "level", "solution", "solve"];
/// The names of steps, of places, and of the lists that a search keeps them in.
const OTHER_NAMES: &str = "coord coords coordinates dc delta deltas deque dir direction directions dirs \
    dr dx dxy dy move moves offset offsets pos position positions q queue robot rot rotate rotation \
    rotations seen stack start step steps todo turn turns visit visited";
/// How many rows are looked at. No list of steps is this long.
const SAMPLE_ROWS: usize = 17;
/// How many cells of each row are looked at.
const SAMPLE_CELLS: usize = 64;

/// How sure it is that a candidate is a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    Nothing,
    /// One row, or rows of two, with something to say that they are a board. It yields to a sure one.
    Slight,
    Sure,
}

/// What the first rows of a candidate are made of.
#[derive(Default)]
struct RowStatistics {
    /// The number of cells in each row.
    widths: Vec<usize>,
    /// The rows of three or more cells that are all tiles, and are no ellipsis or version number.
    valid_rows: usize,
    cells: usize,
    tiles: usize,
    /// The cells that are `R`, and that are any tile but a digit.
    robots: usize,
    drawn: usize,
    negatives: usize,
    words: usize,
    /// The rows that are `...`, `####` or `1.0.1`.
    non_rows: usize,
}

impl RowStatistics {
    fn count(source: &str, candidate: &BoardCandidate) -> Self {
        let mut stats = Self::default();
        candidate
            .rows
            .iter()
            .take(SAMPLE_ROWS)
            .for_each(|row| stats.add(source, row, candidate.is_numbered));
        stats
    }

    fn add(&mut self, source: &str, row: &Range<usize>, is_numbered: bool) {
        let cells = cells::split(source, row.clone()).skip(is_numbered.into()).take(SAMPLE_CELLS);
        let cells: Vec<&str> = cells.map(|cell| cell.text).collect();
        let count = |is_so: fn(&str) -> bool| cells.iter().filter(|cell| is_so(cell)).count();
        let tiles = count(|cell| Glyph::from_cell_text(cell).is_some());
        let text =
            &source[row.start..source.floor_char_boundary(row.end.min(row.start + SAMPLE_CELLS))];
        let is_version =
            text.contains('.') && text.split('.').all(|part| part.parse::<u32>().is_ok());
        let is_non_row =
            is_version || matches!(text, "..." | "…") || text.bytes().all(|it| it == b'#');
        self.widths.push(cells.len());
        self.valid_rows += usize::from(tiles >= 3 && tiles == cells.len() && !is_non_row);
        self.cells += cells.len();
        self.tiles += tiles;
        self.robots += count(|cell| matches!(cell, "R" | "r"));
        self.drawn += count(|cell| matches!(cell, "." | "#" | "R" | "r" | "G" | "g"));
        self.negatives +=
            count(|cell| cell.strip_prefix('-').is_some_and(|rest| rest.parse::<u32>().is_ok()));
        let is_word = |word: &&str| {
            let mut strays =
                word.chars().filter(|&it| it.is_alphabetic() && Glyph::from_char(it).is_none());
            strays.next().is_some_and(|first| strays.filter(|&it| it != first).nth(1).is_some())
        };
        self.words += text.split(|it: char| !it.is_alphabetic()).filter(is_word).count();
        self.non_rows += usize::from(is_non_row);
    }

    fn rows(&self) -> usize {
        self.widths.len()
    }

    fn width(&self) -> usize {
        self.widths.iter().copied().max().unwrap_or(0)
    }

    /// Whether at least this fraction of the cells are tiles.
    fn has_tile_fraction(&self, (numerator, denominator): (usize, usize)) -> bool {
        self.tiles > 0 && denominator * self.tiles >= numerator * self.cells
    }

    /// Whether it is rows of tiles, if damaged ones.
    fn is_board_like(&self) -> bool {
        let is_even = self.widths.iter().all(|&width| width == self.width());
        self.width() >= 3
            && (2 * self.valid_rows >= self.rows() && self.words <= self.valid_rows
                || self.words == 0
                    && self.non_rows < self.rows()
                    && (is_even && self.has_tile_fraction((3, 5))
                        || self.has_tile_fraction((9, 10))))
    }
}

impl Confidence {
    /// `content` is all of `source` but the white space at its ends.
    pub fn judge(source: &str, candidate: &BoardCandidate, content: &Range<usize>) -> Self {
        let (stats, names) =
            (RowStatistics::count(source, candidate), names_before(source, candidate));
        let is_named =
            names.iter().any(|name| BOARD_NAMES.iter().any(|known| name.starts_with(known)));
        let is_named_otherwise =
            !is_named && names.iter().any(|name| OTHER_NAMES.split(' ').any(|it| it == name));
        let is_small =
            stats.rows() < SAMPLE_ROWS && stats.width() <= 9 && stats.rows().min(stats.width()) < 5;
        if is_small && stats.drawn == 0 && (is_named_otherwise || stats.negatives >= 2) {
            return Self::Nothing;
        }
        // Calls or assignments one under the other are a board only if there are enough of them.
        let before = source[..candidate.rows[0].start].trim_end();
        let is_statement =
            before.ends_with('(') || before.trim_end_matches(['[', '{', ' ']).ends_with('=');
        let min_rows =
            if candidate.enclosure == Enclosure::RowBrackets && !names.is_empty() && is_statement {
                3
            } else {
                2
            };
        if stats.rows() >= min_rows && stats.is_board_like() && (stats.negatives == 0 || !is_small)
        {
            return Self::Sure;
        }
        let is_tuple =
            before.strip_suffix('(').is_some_and(|it| !it.ends_with(char::is_alphanumeric));
        let is_pairs =
            stats.width() == 2 && stats.drawn == 0 && is_tuple && !names.is_empty() && !is_named;
        let is_drawn =
            stats.robots == 2 && stats.tiles > 2 || stats.rows() > 1 && stats.drawn == stats.cells;
        let around = [
            content.start.min(candidate.span.start)..candidate.span.start,
            candidate.span.end..content.end.max(candidate.span.end),
        ];
        let around = around.map(|span| &source[span]);
        let is_valid =
            candidate.error.is_none() && stats.words == 0 && stats.non_rows < stats.rows();
        let is_vouched_for = match stats.words {
            _ if is_pairs
                || min_rows == 3
                    && stats.rows() == 2
                    && !is_named
                    && stats.drawn == 0
                    && before.ends_with('(') =>
            {
                false
            }
            0 if around == ["", ""] => stats.tiles > 0,
            _ if is_valid
                && (is_drawn && stats.width() > 1 || is_named)
                && stats.has_tile_fraction((5, 6)) =>
            {
                true
            }
            _ if stats.non_rows == stats.rows()
                && candidate.enclosure == Enclosure::Lines
                && stats.rows() == 1 =>
            {
                false
            }
            words => {
                (words == 0 || stats.tiles >= 3 * words)
                    && stats.has_tile_fraction((1, 2))
                    && stands_alone(around)
            }
        };
        if is_vouched_for { Self::Slight } else { Self::Nothing }
    }
}

pub(super) fn is_ellipsis(source: &str, candidate: &BoardCandidate) -> bool {
    candidate.enclosure == Enclosure::Lines
        && candidate.rows.iter().all(|row| matches!(&source[row.clone()], "..." | "…"))
}

/// The words before `candidate` in lower case: on its line, or on the line above if that leads to it.
fn names_before(source: &str, candidate: &BoardCandidate) -> Vec<String> {
    let before = &source
        [source.ceil_char_boundary(candidate.span.start.saturating_sub(120))..candidate.span.start];
    let before =
        Some(before.trim_end()).filter(|it| it.ends_with(['=', '(', ':'])).unwrap_or(before);
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in before.rsplit(['\n', ';']).next().unwrap_or_default().chars() {
        spaced.extend((letter.is_uppercase() && last.is_lowercase()).then_some(' '));
        spaced.push(if letter.is_alphabetic() { letter.to_ascii_lowercase() } else { ' ' });
        last = letter;
    }
    spaced.split_whitespace().map(String::from).collect()
}

/// Whether the text round a candidate is no more than a title, a label or one statement.
fn stands_alone([before, after]: [&str; 2]) -> bool {
    const MAX_BYTES: usize = 400;
    if before.len().max(after.len()) > MAX_BYTES {
        return false;
    }
    let others = [before.rsplit_once('\n').unzip().0, after.split_once('\n').unzip().1];
    let is_comment = |line: &str| {
        line.is_empty() || ["#", "//", "```", "~~~", "\"\"\""].iter().any(|it| line.starts_with(it))
    };
    let lines = others
        .into_iter()
        .flatten()
        .flat_map(str::lines)
        .map(str::trim)
        .filter(|line| !is_comment(line));
    let is_code = |line: &str| {
        line.ends_with(['{', ';']) || line.ends_with("):") || line.starts_with("import ")
    };
    lines.clone().count() <= 3 && !lines.clone().any(is_code)
}
