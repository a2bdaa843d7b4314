//! Step 3: keeps the candidates that are boards, valid or damaged. The others are lists of
//! directions or coordinates, code, or prose.

use super::{Candidate, Grouping, cells};
use crate::level::source::{Source, static_regex};

/// How many rows are sampled. No list of steps is this long.
const SAMPLE_ROWS: usize = 17;
/// How far before a candidate its name is looked for.
const MAX_NAME_BYTES: usize = 120;
/// A candidate does not stand alone if more text than this comes before it or after it.
const MAX_LABEL_BYTES: usize = 400;

/// How sure it is that a candidate is a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Confidence {
    None,
    /// One row, or rows of two, with something to say that they are a board.
    Slight,
    Sure,
}

/// The surest boards among `candidates`, with the rows that may have been torn off them.
pub(super) fn keep_boards<'a>(
    source: Source,
    candidates: Vec<Candidate<'a>>,
) -> Vec<Candidate<'a>> {
    let mut judged: Vec<(Confidence, Candidate)> =
        candidates.into_iter().map(|candidate| (judge(source, &candidate), candidate)).collect();
    // Any calls in a program look like rows in brackets, so those are the last resort.
    let is_last_resort = |candidate: &Candidate| candidate.grouping == Grouping::RowBrackets;
    if judged.iter().any(|(judged, found)| *judged == Confidence::Sure && !is_last_resort(found)) {
        judged.retain(|(_, candidate)| !is_last_resort(candidate));
    }
    let surest = judged.iter().rev().max_by_key(|(confidence, _)| *confidence);
    let Some((best @ (Confidence::Slight | Confidence::Sure), board)) = surest else {
        return Vec::new();
    };

    let (best, grouping) = (*best, board.grouping);
    let width = cells::split(board.rows[board.rows.len() / 2]).len();
    let may_be_torn_off = |other: &Candidate| {
        let is_alike = other.grouping == grouping && cells::split(other.rows[0]).len() == width;
        is_alike && grouping != Grouping::OuterBrackets && other.text != "..."
    };
    judged.retain(|(confidence, candidate)| *confidence == best || may_be_torn_off(candidate));
    judged.into_iter().map(|(_, candidate)| candidate).collect()
}

fn judge(source: Source, candidate: &Candidate) -> Confidence {
    let sample = Sample::of(candidate);
    let name = Name::before(source, candidate);
    let is_short =
        sample.rows < SAMPLE_ROWS && sample.width <= 9 && sample.rows.min(sample.width) < 5;
    if is_short && sample.drawn == 0 && (name == Name::OfSteps || sample.negatives >= 2) {
        return Confidence::None;
    }
    // Two calls or assignments, one under the other, are too few to be sure of.
    let is_two_statements =
        candidate.grouping == Grouping::RowBrackets && name != Name::None && sample.rows == 2;
    let may_be_steps = is_short && sample.negatives > 0;
    if sample.is_board() && !is_two_statements && !may_be_steps {
        return Confidence::Sure;
    }

    let is_drawn =
        sample.robots == 2 && sample.tiles > 2 || sample.rows > 1 && sample.drawn == sample.cells;
    let is_valid = candidate.error.is_none() && sample.is_tiles_for(5, 6) && sample.is_plain();
    if is_valid && (is_drawn && sample.width > 1 || name == Name::OfBoard) {
        return Confidence::Slight;
    }
    let is_two_calls = is_two_statements && candidate.text.starts_with('(');
    let is_mostly_tiles = sample.is_tiles_for(1, 2) && sample.tiles >= 3 * sample.words;
    let is_whole_text =
        candidate.text.trim() == source.0.trim() && sample.tiles > 0 && sample.words == 0;
    let may_stand_alone =
        is_mostly_tiles && !is_two_calls && (sample.rows, sample.non_rows) != (1, 1);
    if is_whole_text || may_stand_alone && stands_alone(source, candidate) {
        return Confidence::Slight;
    }
    Confidence::None
}

/// Counts of what the first rows of a candidate are made of.
#[derive(Default)]
struct Sample {
    rows: usize,
    /// The rows of three or more cells that are all tiles.
    valid_rows: usize,
    /// The rows that are an ellipsis, a banner or a version: `...`, `####` or `1.0.1`.
    non_rows: usize,
    /// The number of cells in the longest row.
    width: usize,
    cells: usize,
    tiles: usize,
    /// The tiles that are not digits.
    drawn: usize,
    robots: usize,
    negatives: usize,
    words: usize,
}

impl Sample {
    fn of(candidate: &Candidate) -> Self {
        // Pieces need the robot, so that `=` and `*` in source code never make a board.
        let is_tile = if candidate.has_robot() { cells::is_tile_or_piece } else { cells::is_tile };
        let mut sample = Self::default();
        for row in candidate.rows.iter().take(SAMPLE_ROWS).map(|row| cells::trim(row)) {
            let is_non_row = static_regex!(r"^(\.\.\.|…|#*|[0-9]+(\.[0-9]+)+)$").is_match(row);
            let cells = cells::split(row).into_iter().skip(candidate.is_numbered.into());
            let (tiles, strays): (Vec<&str>, Vec<&str>) = cells.partition(|cell| is_tile(cell));
            let length = tiles.len() + strays.len();
            sample.rows += 1;
            sample.valid_rows += usize::from(length >= 3 && strays.is_empty() && !is_non_row);
            sample.non_rows += usize::from(is_non_row);
            sample.width = sample.width.max(length);
            sample.cells += length;
            sample.tiles += tiles.len();
            sample.drawn += tiles.iter().filter(|tile| !tile.starts_with(['0', '1'])).count();
            sample.robots += tiles.iter().filter(|tile| tile.eq_ignore_ascii_case("r")).count();
            sample.negatives +=
                strays.iter().filter(|cell| cell.parse().is_ok_and(i32::is_negative)).count();
            sample.words +=
                row.split(|sign: char| !sign.is_alphabetic()).filter(|run| is_word(run)).count();
        }
        sample
    }

    /// Whether at least `count` in every `total` cells are tiles.
    fn is_tiles_for(&self, count: usize, total: usize) -> bool {
        self.tiles > 0 && total * self.tiles >= count * self.cells
    }

    /// Whether it has no words, and has a row that may be one.
    fn is_plain(&self) -> bool {
        self.words == 0 && self.non_rows < self.rows
    }

    /// Whether it is two or more rows of three or more tiles, if damaged ones.
    fn is_board(&self) -> bool {
        let is_half_valid = 2 * self.valid_rows >= self.rows && self.words <= self.valid_rows;
        let is_rectangle = self.cells == self.rows * self.width;
        let has_enough_tiles = self.is_tiles_for(9, 10) || is_rectangle && self.is_tiles_for(3, 5);
        self.rows >= 2 && self.width >= 3 && (is_half_valid || self.is_plain() && has_enough_tiles)
    }
}

/// Whether `letters` spell something, and are not only tiles and one wrong letter, such as `XXGX`.
fn is_word(letters: &str) -> bool {
    let mut strays = cells::characters(letters).filter(|letter| !cells::is_tile(letter));
    strays.next().is_some_and(|first| strays.filter(|other| *other != first).nth(1).is_some())
}

/// What the words before a candidate call it.
#[derive(PartialEq)]
enum Name {
    None,
    OfBoard,
    /// Steps, places, or a list that a search keeps them in.
    OfSteps,
    Other,
}

impl Name {
    /// Looks on the candidate's line, or on the line above if that leads to it.
    fn before(source: Source, candidate: &Candidate) -> Self {
        let mut before = source.before(candidate.text);
        before = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_NAME_BYTES))..];
        if before.trim_end().ends_with(['=', '(', ':']) {
            before = before.trim_end();
        }
        let statement = before.rsplit(['\n', ';']).next().unwrap_or_default();
        // This splits `myBoard` and `my_board` into their words.
        let words = static_regex!("[A-Z]*[a-z]+|[A-Z]+").find_iter(statement);
        let words: Vec<String> = words.map(|word| word.as_str().to_lowercase()).collect();
        let board = static_regex!("^(board|grid|map|maze|level|solution|solve)");
        let steps = static_regex!(
            "(?x)^(coord | coordinate | d[crxy] | dxy | delta | deque | dir | direction | move | offset
            | pos | position | q | queue | robot | rot | rotate | rotation | seen | stack | start | step
            | todo | turn | visit | visited)s?$"
        );
        if words.iter().any(|word| board.is_match(word)) {
            Self::OfBoard
        } else if words.iter().any(|word| steps.is_match(word)) {
            Self::OfSteps
        } else if statement.contains(char::is_alphabetic) {
            Self::Other
        } else {
            Self::None
        }
    }
}

/// Whether the text round `candidate` is no more than a title, a label or one statement.
fn stands_alone(source: Source, candidate: &Candidate) -> bool {
    let before = source.before(candidate.text).trim_start();
    let after = source.after(candidate.text).trim_end();
    if before.len().max(after.len()) > MAX_LABEL_BYTES {
        return false;
    }
    let mut lines: Vec<&str> = before.rsplit('\n').skip(1).chain(after.lines().skip(1)).collect();
    lines.retain(|line| !static_regex!(r#"^\s*($|#|//|```|~~~|""")"#).is_match(line));
    let code = static_regex!(r"^\s*import |([{;]|\):)\s*$");
    lines.len() <= 3 && !lines.iter().any(|line| code.is_match(line))
}
