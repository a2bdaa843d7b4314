//! From rows of glyphs to a valid puzzle. Every spelling of a board ends here.

use std::ops::Range;

use super::{
    Level, Metadata, ParsedLevel,
    error::SpanError,
    text::{counted, printable},
};
use crate::puzzle::{Board, Cell, MAX_SIDE, MAX_SIDE_WITH_PIECES, Pose, Puzzle, Tile};

/// One cell as it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Tile(Tile),
    Robot,
}

impl Glyph {
    pub fn of(letter: char) -> Option<Self> {
        match letter {
            '.' | '0' => Some(Self::Tile(Tile::Floor)),
            '#' | '1' => Some(Self::Tile(Tile::Wall)),
            'G' | 'g' => Some(Self::Tile(Tile::Goal)),
            'R' | 'r' => Some(Self::Robot),
            _ => None,
        }
    }

    /// One of the pieces, which not every spelling of a board may have.
    pub fn piece(letter: char) -> Option<Tile> {
        Tile::from_glyph(letter).filter(|tile| tile.is_piece())
    }

    /// A cell that stands alone: a glyph, or 0 or 1 written as a decimal.
    pub fn of_word(word: &str) -> Option<Self> {
        let mut letters = word.chars();
        if let (Some(letter), None) = (letters.next(), letters.next()) {
            return Self::of(letter);
        }
        if !matches!(word.as_bytes(), [b'0' | b'1', b'.' | b',' | b'e' | b'E', ..]) {
            return None;
        }
        match word.replace(',', ".").parse::<f64>().ok()? {
            0.0 => Self::of('0'),
            1.0 => Self::of('1'),
            _ => None,
        }
    }
}

/// A cell's text, and its place in the source.
pub(super) type Written<'a> = (&'a str, Range<usize>);

/// Each character of `text` as a cell, where `text` begins at byte `start` of the source.
pub(super) fn letters(text: &str, start: usize) -> impl Iterator<Item = Written<'_>> {
    text.char_indices().map(move |(at, letter)| {
        let end = at + letter.len_utf8();
        (&text[at..end], start + at..start + end)
    })
}

/// A board that is being read row by row.
#[derive(Default)]
pub(super) struct Rows {
    /// Where pieces are not taken, what would make them so.
    pub piece_help: Option<&'static str>,
    first_piece: Option<Range<usize>>,
    glyphs: Vec<Glyph>,
    width: usize,
    height: usize,
    /// The first three robot cells: enough to tell what is wrong with them.
    robot: Vec<(Cell, Range<usize>)>,
    /// Where the cells of the classic start and the classic goal stand.
    first_two: Vec<Range<usize>>,
    last: Range<usize>,
}

impl Rows {
    /// Adds the row that stands at `span`.
    pub fn push<'a>(
        &mut self,
        span: Range<usize>,
        cells: impl Iterator<Item = Written<'a>>,
    ) -> Result<(), SpanError> {
        if self.height == MAX_SIDE as usize {
            return Err(too_large(span));
        }
        let mut count = 0;
        for (word, place) in cells {
            if count == MAX_SIDE as usize {
                return Err(too_large(place));
            }
            let glyph = match Glyph::of_word(word) {
                Some(glyph) => glyph,
                None => self.take_piece(word, place.clone())?,
            };
            if glyph == Glyph::Robot && self.robot.len() < 3 {
                self.robot.push((Cell::new(self.height as i32, count as i32), place.clone()));
            }
            if self.glyphs.len() < 2 {
                self.first_two.push(place.clone());
            }
            self.glyphs.push(glyph);
            self.last = place;
            count += 1;
        }
        self.height += 1;
        if self.height == 1 {
            self.width = count;
        }
        if count != self.width {
            let (row, cells) = (self.height, counted(count, "cell"));
            let cause = format!("row {row} has {cells}, the first has {}", self.width);
            return Err(SpanError::at(span, cause).help("every row needs the same number of cells"));
        }
        Ok(())
    }

    fn take_piece(&mut self, word: &str, place: Range<usize>) -> Result<Glyph, SpanError> {
        let piece =
            word.parse().ok().and_then(Glyph::piece).ok_or_else(|| no_tile(word, place.clone()))?;
        if let Some(help) = self.piece_help {
            return Err(SpanError::at(place, format!("`{word}` is no tile here"))
                .help(format!("for a {}, {help}", piece.name())));
        }
        self.first_piece.get_or_insert(place);
        Ok(Glyph::Tile(piece))
    }

    /// Columns and rows so far.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }

    /// Validates the board, which stands at `span`.
    pub fn finish(self, span: Range<usize>, words: Metadata) -> Result<ParsedLevel, SpanError> {
        if self.glyphs.is_empty() {
            return Err(SpanError::at(span, "the board has no cells"));
        }
        if let Some(place) = self
            .first_piece
            .clone()
            .filter(|_| self.width.max(self.height) > MAX_SIDE_WITH_PIECES as usize)
        {
            let cause = format!(
                "a board with pits, crates, plates or doors has at most {MAX_SIDE_WITH_PIECES} cells a side, and this one is {}×{}",
                self.width, self.height
            );
            return Err(SpanError::at(place, cause));
        }
        let mut board = Board::from_fn(self.width as i32, self.height as i32, |cell| {
            match self.glyphs[cell.row as usize * self.width + cell.column as usize] {
                Glyph::Tile(tile) => tile,
                Glyph::Robot => Tile::Floor,
            }
        });
        let start = self.start(&board)?;
        let goal_marked = self.glyphs.contains(&Glyph::Tile(Tile::Goal));
        if !goal_marked {
            let corner = board.tile(board.bottom_right());
            if corner != Tile::Floor {
                let cause =
                    format!("the goal is the bottom-right cell, and it is a {}", corner.name());
                return Err(
                    SpanError::at(self.last, cause).help("clear it, or mark a goal with `G`")
                );
            }
            board.set(board.bottom_right(), Tile::Goal);
        }
        if board.is_won(start) {
            let (place, help) = if goal_marked {
                (&self.first_two[0], "without `RR` it starts on the two top-left cells")
            } else {
                (&self.last, "without `G` the goal is the bottom-right cell")
            };
            return Err(SpanError::at(place.clone(), "the robot starts on a goal").help(help));
        }
        let warning = match (!self.robot.is_empty(), goal_marked) {
            (true, false) => Some("`R` is marked but no `G`, so the goal is the bottom-right cell"),
            (false, true) => Some("`G` is marked but no `R`, so the robot starts at the top left"),
            _ => None,
        };
        Ok(ParsedLevel {
            warning,
            ..ParsedLevel::new(Level { puzzle: Puzzle { board, start }, metadata: words })
        })
    }

    fn start(&self, board: &Board) -> Result<Pose, SpanError> {
        let refuse = |place: &Range<usize>, cause: &str| SpanError::at(place.clone(), cause);
        match &self.robot[..] {
            [] => match Pose::CLASSIC
                .cells()
                .into_iter()
                .find(|&cell| !matches!(board.tile(cell), Tile::Floor | Tile::Goal))
            {
                None => Ok(Pose::CLASSIC),
                Some(_) if self.width < 2 => Err(refuse(
                    &self.first_two[0],
                    "the robot starts on the two top-left cells, and the board is one cell wide",
                )),
                Some(wall) => Err(refuse(
                    &self.first_two[wall.column as usize],
                    &format!(
                        "the robot starts on the two top-left cells, and one is a {}",
                        board.tile(wall).name()
                    ),
                )
                .help("clear it, or mark another start with `RR`")),
            },
            [(_, place)] => Err(refuse(place, "the robot is two `R` side by side, here is one")
                .help("put a second `R` beside, above or below it")),
            [(one, _), (other, place)] => Pose::new(*one, *other).ok_or_else(|| {
                refuse(place, "the two `R` do not touch")
                    .help("put them side by side, or one above the other")
            }),
            [.., (_, place)] => Err(refuse(place, "the robot is two `R`, and this is a third")),
        }
    }
}

pub(super) fn too_large(span: Range<usize>) -> SpanError {
    SpanError::at(span, format!("the board is larger than the limit of {MAX_SIDE} cells a side"))
}

pub(super) fn no_tile(word: &str, span: Range<usize>) -> SpanError {
    let shown = printable(word, 20);
    if word.is_empty() {
        SpanError::at(span, "this cell is empty").help("floor is written `0` or `.`")
    } else if word.trim().is_empty() {
        SpanError::at(span, "a space is no tile").help("floor is written `.`")
    } else if word.trim_start_matches('-').starts_with(|first: char| first.is_ascii_digit()) {
        SpanError::at(span, format!("a cell is 0 or 1, this one is {shown}"))
    } else if word == "..." || word == "…" {
        cut_short(span)
    } else {
        SpanError::at(span, format!("`{shown}` is no tile"))
            .help("the tiles are `.` or `0` floor, `#` or `1` wall, `R` robot, `G` goal, `~` pit, `$` crate, `*` plate and `=` door")
    }
}

pub(super) fn cut_short(span: Range<usize>) -> SpanError {
    SpanError::at(span, "the board is cut short here").help("copy all of it")
}
