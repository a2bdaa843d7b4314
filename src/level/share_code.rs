//! A whole level in one URL-safe word.
//!
//! Version 1 is `pb1-` and then, in URL-safe Base64, a DEFLATE stream and the little-endian CRC-32
//! of that stream. The stream holds, with numbers as LEB128: width, height, the start's pose index,
//! the number of goals and each one's cell index, a bit for each cell (1 for a wall, low bit
//! first), and name, author and note, each as its length and its UTF-8.
//!
//! Version 2 is `pb2-`, and is written only for levels with pieces. After the walls it has four more
//! such sets of bits: pits, crates, plates and doors.

use std::ops::Range;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::{Level, Metadata, error::SpanError, text::MAX_BYTES};
use crate::puzzle::{Board, Cell, MAX_SIDE, MAX_SIDE_WITH_PIECES, Pose, Puzzle, Tile};

/// Each version's prefix, and the tiles that have a set of bits in it.
const VERSIONS: [(&str, &[Tile]); 2] = [
    ("pb1-", &[Tile::Wall]),
    ("pb2-", &[Tile::Wall, Tile::Pit, Tile::Crate, Tile::Plate, Tile::Door]),
];

pub(super) fn write(level: &Level) -> String {
    let mut writer = Writer::default();
    writer.puzzle(&level.puzzle);
    writer.words(&level.metadata);
    writer.finish(VERSIONS[usize::from(level.puzzle.board.has_pieces())].0)
}

#[derive(Default)]
pub(super) struct Writer(Vec<u8>);

impl Writer {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn puzzle(&mut self, Puzzle { board, start }: &Puzzle) {
        let goals: Vec<usize> = board.goals().iter().map(|goal| board.index(goal)).collect();
        let head = [
            board.width() as usize,
            board.height() as usize,
            board.pose_index(*start),
            goals.len(),
        ];
        head.into_iter().chain(goals).for_each(|number| self.number(number));
        for &tile in VERSIONS[board.format_version() as usize - 1].1 {
            let mut set = vec![0_u8; board.area().div_ceil(8)];
            for (index, cell) in board.cells().enumerate() {
                set[index / 8] |= u8::from(board.tile(cell) == tile) << (index % 8);
            }
            self.0.extend(set);
        }
    }

    pub fn words(&mut self, words: &Metadata) {
        words.fields().into_iter().for_each(|(_, text)| self.text(text));
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len());
        self.0.extend(text.bytes());
    }

    pub fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    pub fn finish(self, prefix: &str) -> String {
        let mut packed = compress_to_vec(&self.0, 6);
        packed.extend(crc32fast::hash(&packed).to_le_bytes());
        format!("{prefix}{}", URL_SAFE_NO_PAD.encode(packed))
    }
}

fn is_code_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_')
}

pub(super) fn find(source: &str) -> Option<usize> {
    find_stem(source, "pb")
}

/// Where a code that is `stem` and any version starts: alone, in a link, or among other words.
pub(super) fn find_stem(source: &str, stem: &str) -> Option<usize> {
    source.match_indices(stem).map(|(at, _)| at).find(|&at| {
        let (before, rest) = (&source[..at], &source[at + stem.len()..]);
        let digits = rest.bytes().take(4).take_while(u8::is_ascii_digit).count();
        let body = rest[digits..].strip_prefix('-').filter(|_| digits > 0);
        let is_long =
            |body: &str| body.chars().take(16).filter(|&it| is_code_letter(it)).count() == 16;
        !before.ends_with(is_code_letter)
            && body.is_some_and(|body| {
                is_long(body) || before.ends_with('#') || before.trim_end().is_empty()
            })
    })
}

pub(super) fn read(source: &str, at: usize) -> Result<Level, SpanError> {
    let has_pieces = source[at..].starts_with(VERSIONS[1].0);
    let (bytes, span) = open(source, at, VERSIONS[usize::from(has_pieces)].0)?;
    let mut reader = Reader(&bytes);
    let level = reader
        .puzzle(has_pieces)
        .and_then(|puzzle| Some(Level { puzzle, metadata: reader.words()? }));
    level.filter(|_| reader.0.is_empty()).ok_or_else(|| damaged(span))
}

/// The stream of the code at `at`, which should begin with `prefix`, and where that code stands.
pub(super) fn open(
    source: &str,
    at: usize,
    prefix: &str,
) -> Result<(Vec<u8>, Range<usize>), SpanError> {
    let rest = &source[at..];
    let end = rest.find(|letter| !is_code_letter(letter)).unwrap_or(rest.len());
    let span = at..at + end;
    if !rest.starts_with(prefix) {
        return Err(SpanError::at(span, "this share code needs a newer Pivotbot"));
    }
    if let Some(second) = find_stem(&rest[end..], &prefix[..prefix.len() - 2]) {
        let second = span.end + second;
        return Err(SpanError::at(second..source.len(), "there are two share codes here"));
    }
    // Mail programs wrap long words.
    let unwrapped = || {
        let letters = rest[prefix.len()..].chars().filter(|letter| !letter.is_whitespace());
        letters.take_while(|&letter| is_code_letter(letter)).collect::<String>()
    };
    let packed = checked(&rest[prefix.len()..end]).or_else(|| checked(&unwrapped()));
    match packed.map(|packed| decompress_to_vec_with_limit(&packed, MAX_BYTES)) {
        Some(Ok(bytes)) => Ok((bytes, span)),
        Some(Err(error)) if error.status == TINFLStatus::HasMoreOutput => {
            Err(SpanError::at(span, "this share code unpacks to more than the limit of 16 MiB"))
        }
        _ => Err(damaged(span)),
    }
}

pub(super) fn damaged(span: Range<usize>) -> SpanError {
    SpanError::at(span, "this share code is cut short or damaged").help("copy all of it again")
}

/// The compressed stream, if its checksum is right.
fn checked(word: &str) -> Option<Vec<u8>> {
    let bytes = URL_SAFE_NO_PAD.decode(word).ok()?;
    let (packed, checksum) = bytes.split_last_chunk::<4>()?;
    (crc32fast::hash(packed).to_le_bytes() == *checksum).then(|| packed.into())
}

/// Each of its methods gives `None` for a damaged stream.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub fn puzzle(&mut self, has_pieces: bool) -> Option<Puzzle> {
        let tiles = VERSIONS[usize::from(has_pieces)].1;
        let mut side = || {
            self.number(if has_pieces { MAX_SIDE_WITH_PIECES } else { MAX_SIDE } as usize)
                .filter(|&side| side > 0)
        };
        let (width, height) = (side()?, side()?);
        let area = width * height;
        let cell = |index: usize| Cell::new((index / width) as i32, (index % width) as i32);
        let start = self.number(2 * area - 1)?;
        let start = Pose::at(cell(start / 2), start % 2 == 1);
        let goal_count = self.number(area).filter(|&count| count > 0)?;
        let goals: Vec<usize> =
            (0..goal_count).map(|_| self.number(area - 1)).collect::<Option<_>>()?;
        let sets: Vec<&[u8]> =
            tiles.iter().map(|_| self.bytes(area.div_ceil(8))).collect::<Option<_>>()?;
        let mut board = Board::from_fn(width as i32, height as i32, |cell| {
            let index = cell.row as usize * width + cell.column as usize;
            sets.iter()
                .position(|set| set[index / 8] >> (index % 8) & 1 == 1)
                .map_or(Tile::Floor, |at| tiles[at])
        });
        goals.into_iter().for_each(|goal| board.set(cell(goal), Tile::Goal));

        let is_valid = start.cells().into_iter().all(|cell| board.tile(cell) == Tile::Floor)
            && board.has_pieces() == has_pieces;
        is_valid.then_some(Puzzle { board, start })
    }

    pub fn words(&mut self) -> Option<Metadata> {
        Some(Metadata { name: self.text()?, author: self.text()?, note: self.text()? })
    }

    pub fn number(&mut self, most: usize) -> Option<usize> {
        let length = self.0.iter().take(4).position(|byte| byte & 0x80 == 0)? + 1;
        let digits = self.bytes(length)?.iter().rev();
        Some(digits.fold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
            .filter(|&it| it <= most)
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub fn text(&mut self) -> Option<String> {
        let length = self.number(MAX_BYTES)?;
        String::from_utf8(self.bytes(length)?.into()).ok()
    }
}
