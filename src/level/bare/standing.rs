//! Whether a run of rows is a board, or only directions, coordinates or a bit of code or prose.

use std::ops::Range;

use super::{Frame, Run, cells};
use crate::level::glyphs::Glyph;

/// How a name that says so begins.
const BOARD_NAMES: [&str; 7] = ["board", "grid", "map", "maze", "level", "solution", "solve"];
/// The names of steps, of places, and of the lists that a search keeps them in.
const OTHER_NAMES: &str = "coord coords coordinates dc delta deltas deque dir direction directions dirs \
    dr dx dxy dy move moves offset offsets pos position positions q queue robot rot rotate rotation \
    rotations seen stack start step steps todo turn turns visit visited";
/// So many rows are looked at, and so many cells of each. No list of steps is longer.
const SAMPLE: (usize, usize) = (17, 64);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Confidence {
    Nothing,
    /// One row, or rows of two, with something to say that they are a board. It yields to a sure one.
    Slight,
    Sure,
}

/// What the first rows of a run are made of.
#[derive(Default)]
struct Census {
    rows: usize,
    widths: Vec<usize>,
    /// The rows of three or more cells that are all tiles, and are no ellipsis or version number.
    sound_rows: usize,
    cells: usize,
    tiles: usize,
    /// The cells that are `R`, and that are any tile but a digit.
    robots: usize,
    drawn: usize,
    negatives: usize,
    words: usize,
    /// The rows that are `...`, `####` or `1.0.1`.
    signs: usize,
}

impl Census {
    fn of(source: &str, run: &Run) -> Self {
        let mut census = Self::default();
        run.rows.iter().take(SAMPLE.0).for_each(|row| census.add(source, row, run.numbered));
        census
    }

    fn add(&mut self, source: &str, row: &Range<usize>, is_numbered: bool) {
        let cells = cells::split(source, row.clone()).skip(is_numbered.into()).take(SAMPLE.1);
        let cells: Vec<&str> = cells.map(|(cell, _)| cell).collect();
        let count = |is_so: fn(&str) -> bool| cells.iter().filter(|cell| is_so(cell)).count();
        let tiles = count(|cell| Glyph::of_word(cell).is_some());
        let text =
            &source[row.start..source.floor_char_boundary(row.end.min(row.start + SAMPLE.1))];
        let is_version =
            text.contains('.') && text.split('.').all(|part| part.parse::<u32>().is_ok());
        let is_sign =
            is_version || matches!(text, "..." | "…") || text.bytes().all(|it| it == b'#');
        self.rows += 1;
        self.widths.push(cells.len());
        self.sound_rows += usize::from(tiles >= 3 && tiles == cells.len() && !is_sign);
        self.cells += cells.len();
        self.tiles += tiles;
        self.robots += count(|cell| matches!(cell, "R" | "r"));
        self.drawn += count(|cell| matches!(cell, "." | "#" | "R" | "r" | "G" | "g"));
        self.negatives +=
            count(|cell| cell.strip_prefix('-').is_some_and(|rest| rest.parse::<u32>().is_ok()));
        let is_word = |word: &&str| {
            let mut strays =
                word.chars().filter(|&it| it.is_alphabetic() && Glyph::of(it).is_none());
            strays.next().is_some_and(|first| strays.filter(|&it| it != first).nth(1).is_some())
        };
        self.words += text.split(|it: char| !it.is_alphabetic()).filter(is_word).count();
        self.signs += usize::from(is_sign);
    }

    fn width(&self) -> usize {
        self.widths.iter().copied().max().unwrap_or(0)
    }

    fn has_tiles(&self, (some, of): (usize, usize)) -> bool {
        self.tiles > 0 && of * self.tiles >= some * self.cells
    }

    /// Whether it is rows of tiles, if damaged ones.
    fn is_board_like(&self) -> bool {
        let is_even = self.widths.iter().all(|&width| width == self.width());
        let is_open_floor = is_even
            && self.tiles == self.cells
            && self.drawn == self.cells
            && self.signs < self.rows;
        self.width() >= 3
            && (2 * self.sound_rows >= self.rows && self.words <= self.sound_rows
                || self.words == 0
                    && self.signs < self.rows
                    && (is_even && self.has_tiles((3, 5)) || self.has_tiles((9, 10)))
                || is_open_floor)
    }
}

impl Confidence {
    /// `content` is all of `source` but the white space at its ends.
    pub fn of(source: &str, run: &Run, content: &Range<usize>) -> Self {
        let (census, names) = (Census::of(source, run), names_before(source, run));
        let is_named =
            names.iter().any(|name| BOARD_NAMES.iter().any(|known| name.starts_with(known)));
        let is_named_otherwise =
            !is_named && names.iter().any(|name| OTHER_NAMES.split(' ').any(|it| it == name));
        let is_small =
            census.rows < SAMPLE.0 && census.width() <= 9 && census.rows.min(census.width()) < 5;
        if is_small && census.drawn == 0 && (is_named_otherwise || census.negatives >= 2) {
            return Self::Nothing;
        }
        // Calls or assignments one under the other are a board only if there are enough of them.
        let before = source[..run.rows[0].start].trim_end();
        let is_statement =
            before.ends_with('(') || before.trim_end_matches(['[', '{', ' ']).ends_with('=');
        let least_rows =
            if run.frame == Frame::Loose && !names.is_empty() && is_statement { 3 } else { 2 };
        if census.rows >= least_rows
            && census.is_board_like()
            && (census.negatives == 0 || !is_small)
        {
            return Self::Sure;
        }
        let is_tuple =
            before.strip_suffix('(').is_some_and(|it| !it.ends_with(char::is_alphanumeric));
        let is_pairs =
            census.width() == 2 && census.drawn == 0 && is_tuple && !names.is_empty() && !is_named;
        let is_drawn = census.robots == 2 && census.tiles > 2
            || census.rows > 1 && census.drawn == census.cells;
        let around = [
            content.start.min(run.span.start)..run.span.start,
            run.span.end..content.end.max(run.span.end),
        ];
        let around = around.map(|span| &source[span]);
        let is_sound = run.fault.is_none() && census.words == 0 && census.signs < census.rows;
        let is_vouched_for = match census.words {
            _ if is_pairs
                || least_rows == 3
                    && census.rows == 2
                    && !is_named
                    && census.drawn == 0
                    && before.ends_with('(') =>
            {
                false
            }
            0 if around == ["", ""] => census.tiles > 0,
            _ if is_sound
                && (is_drawn && census.width() > 1 || is_named)
                && census.has_tiles((5, 6)) =>
            {
                true
            }
            _ if census.signs == census.rows && run.frame == Frame::Lines && census.rows == 1 => {
                false
            }
            words => {
                (words == 0 || census.tiles >= 3 * words)
                    && census.has_tiles((1, 2))
                    && stands_alone(around)
            }
        };
        if is_vouched_for { Self::Slight } else { Self::Nothing }
    }
}

pub(super) fn is_ellipsis(source: &str, run: &Run) -> bool {
    run.frame == Frame::Lines
        && run.rows.iter().all(|row| matches!(&source[row.clone()], "..." | "…"))
}

/// The words before `run` on its line, or on the line above if that leads on to it, in lower case.
fn names_before(source: &str, run: &Run) -> Vec<String> {
    let before =
        &source[source.ceil_char_boundary(run.span.start.saturating_sub(120))..run.span.start];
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

/// Whether what stands before and after a run is no more than a title, a label or one statement's worth.
fn stands_alone([before, after]: [&str; 2]) -> bool {
    const MOST_BYTES: usize = 400;
    if before.len().max(after.len()) > MOST_BYTES {
        return false;
    }
    let others = [before.rsplit_once('\n').unzip().0, after.split_once('\n').unzip().1];
    let is_remark = |line: &str| {
        line.is_empty() || ["#", "//", "```", "~~~", "\"\"\""].iter().any(|it| line.starts_with(it))
    };
    let lines = others
        .into_iter()
        .flatten()
        .flat_map(str::lines)
        .map(str::trim)
        .filter(|line| !is_remark(line));
    let is_code = |line: &str| {
        line.ends_with(['{', ';']) || line.ends_with("):") || line.starts_with("import ")
    };
    lines.clone().count() <= 3 && !lines.clone().any(is_code)
}
