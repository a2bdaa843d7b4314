//! Writes and reads the bytes inside a share code.
//!
//! - A number is LEB128: seven bits a byte, low bits first.
//! - A text is its length and its UTF-8.
//! - A bit set has one bit for each cell in reading order, low bit first.
//! - A puzzle is its width, its height, the pose index of the start, the number of goals, each
//!   goal's cell index, a bit set of the walls, and a bit set for each piece that its version has.
//!   In version 2 these are pits, crates, plates and doors. Version 3 adds crates on plates, and
//!   the left, right, top and bottom halves of planks.
//! - In a level of version 3, the version of its board comes before the puzzle. So a large maze can
//!   have a clue.
//! - Metadata is three texts: name, author and note. Version 3 adds two texts, the clue and the
//!   solution, and a number that is 1 for a challenge and otherwise 0.

use std::iter;

use crate::{
    level::{
        Level, Metadata,
        limits::MAX_BYTES,
        version::{VERSION_WITH_CLUE, pieces_in_version},
    },
    puzzle::{Board, Cell, MAX_SIDE, MAX_SIDE_WITH_PIECES, Pose, Puzzle, Tile, TileRole},
};

/// The bit that is set in every byte of a number but the last.
const CONTINUATION_BIT: u8 = 0x80;
const MAX_NUMBER_BYTES: usize = 4;

/// The tiles that have a bit set in `version`, in the order of the stream.
fn tiles_with_bit_sets(version: u32) -> impl Iterator<Item = Tile> {
    iter::once(Tile::Wall).chain(pieces_in_version(version))
}

fn is_plank_half(tile: Tile) -> bool {
    tile.info().role == TileRole::PlankHalf
}

/// Collects the bytes of a stream.
#[derive(Default)]
pub(in crate::level) struct StreamWriter {
    bytes: Vec<u8>,
}

impl StreamWriter {
    /// The stream so far.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Writes the puzzle of `level`. The version of the level itself is not written.
    pub fn write_puzzle(&mut self, level: &Level) {
        let puzzle = &level.puzzle;
        let board = &puzzle.board;
        if level.format_version() >= VERSION_WITH_CLUE {
            self.write_number(board.format_version() as usize);
        }
        self.write_number(board.width() as usize);
        self.write_number(board.height() as usize);
        self.write_number(board.pose_index(puzzle.start));
        self.write_number(board.goals().iter().count());
        for goal in board.goals().iter() {
            self.write_number(board.index(goal));
        }
        for tile in tiles_with_bit_sets(board.format_version()) {
            self.write_bit_set(board, tile);
        }
    }

    fn write_bit_set(&mut self, board: &Board, tile: Tile) {
        let mut bits = vec![0_u8; board.area().div_ceil(8)];
        for (index, cell) in board.cells().enumerate() {
            if board.tile(cell) == tile {
                bits[index / 8] |= 1 << (index % 8);
            }
        }
        self.bytes.extend(bits);
    }

    /// Writes the metadata of `level`, as far as its version has it.
    pub fn write_metadata(&mut self, level: &Level) {
        let metadata = &level.metadata;
        for field in metadata.fields() {
            self.write_text(field.value);
        }
        if level.format_version() >= VERSION_WITH_CLUE {
            self.write_text(&metadata.clue);
            self.write_text(&metadata.solution);
            self.write_number(metadata.is_challenge.into());
        }
    }

    /// Writes the length of `text`, and then its bytes.
    pub fn write_text(&mut self, text: &str) {
        self.write_number(text.len());
        self.bytes.extend(text.bytes());
    }

    /// Writes `number` as LEB128.
    pub fn write_number(&mut self, mut number: usize) {
        while number >= usize::from(CONTINUATION_BIT) {
            self.bytes.push(number as u8 | CONTINUATION_BIT);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }
}

/// Reads a stream from its start. Each `read_` method returns `None` if the stream is damaged.
pub(in crate::level) struct StreamReader<'a> {
    unread: &'a [u8],
}

impl<'a> StreamReader<'a> {
    /// Starts at the first byte of `stream`.
    pub fn new(stream: &'a [u8]) -> Self {
        Self { unread: stream }
    }

    /// Whether every byte has been read.
    pub fn is_at_end(&self) -> bool {
        self.unread.is_empty()
    }

    /// Reads the puzzle of a level that was written in `level_version`, and checks that it is valid.
    pub fn read_puzzle(&mut self, level_version: u32) -> Option<Puzzle> {
        let version = if level_version >= VERSION_WITH_CLUE {
            self.read_positive_number(level_version as usize)? as u32
        } else {
            level_version
        };
        let may_have_pieces = pieces_in_version(version).next().is_some();
        let max_side = if may_have_pieces { MAX_SIDE_WITH_PIECES } else { MAX_SIDE };
        let width = self.read_positive_number(max_side as usize)?;
        let height = self.read_positive_number(max_side as usize)?;
        let area = width * height;
        let cell_at = |index: usize| Cell::new((index / width) as i32, (index % width) as i32);

        let pose_index = self.read_number(2 * area - 1)?;
        let is_upright = pose_index % 2 == 1;
        let start = Pose::at(cell_at(pose_index / 2), is_upright);

        let goal_count = self.read_positive_number(area)?;
        let mut goals = Vec::new();
        for _ in 0..goal_count {
            goals.push(cell_at(self.read_number(area - 1)?));
        }
        let mut board = self.read_bit_sets(width, height, version)?;
        for goal in goals {
            if is_plank_half(board.tile(goal)) {
                return None;
            }
            board.set(goal, Tile::Goal);
        }

        let starts_on_floor = start.cells().into_iter().all(|cell| board.tile(cell) == Tile::Floor);
        let is_valid = starts_on_floor && board.format_version() == version;
        is_valid.then_some(Puzzle { board, start })
    }

    /// Reads the walls and the pieces. A cell that is in two sets gets the tile of the first.
    /// Half a plank counts as damage.
    fn read_bit_sets(&mut self, width: usize, height: usize, version: u32) -> Option<Board> {
        let mut bit_sets = Vec::new();
        for tile in tiles_with_bit_sets(version) {
            let bits = self.read_bytes((width * height).div_ceil(8))?;
            bit_sets.push((tile, bits));
        }
        let tile_at = |cell: Cell| {
            let index = cell.row as usize * width + cell.column as usize;
            for &(tile, bits) in &bit_sets {
                if bits[index / 8] & (1 << (index % 8)) != 0 {
                    return tile;
                }
            }
            Tile::Floor
        };
        let board = Board::from_fn(width as i32, height as i32, tile_at);

        // The board completes or drops half a plank, and then differs from the stream.
        let may_have_planks = pieces_in_version(version).any(is_plank_half);
        if may_have_planks && board.cells().any(|cell| board.tile(cell) != tile_at(cell)) {
            return None;
        }
        Some(board)
    }

    /// Reads the metadata for `puzzle`, and checks that the level needs the `version` that it was
    /// written in.
    pub fn read_rest_of_level(&mut self, puzzle: Puzzle, version: u32) -> Option<Level> {
        let name = self.read_text()?;
        let author = self.read_text()?;
        let note = self.read_text()?;
        let mut metadata = Metadata { name, author, note, ..Metadata::default() };
        if version >= VERSION_WITH_CLUE {
            metadata.clue = self.read_text()?;
            metadata.solution = self.read_text()?;
            metadata.is_challenge = self.read_number(1)? == 1;
        }
        let level = Level { puzzle, metadata };
        (level.format_version() == version).then_some(level)
    }

    /// Reads a length, and then that many bytes of UTF-8.
    pub fn read_text(&mut self) -> Option<String> {
        let length = self.read_number(MAX_BYTES)?;
        String::from_utf8(self.read_bytes(length)?.to_vec()).ok()
    }

    /// Reads a number that is at most `max`.
    pub fn read_number(&mut self, max: usize) -> Option<usize> {
        let mut first_bytes = self.unread.iter().take(MAX_NUMBER_BYTES);
        let last_index = first_bytes.position(|byte| byte & CONTINUATION_BIT == 0)?;
        let mut number = 0;
        for byte in self.read_bytes(last_index + 1)?.iter().rev() {
            number = (number << 7) | usize::from(byte & !CONTINUATION_BIT);
        }
        (number <= max).then_some(number)
    }

    fn read_positive_number(&mut self, max: usize) -> Option<usize> {
        self.read_number(max).filter(|&number| number > 0)
    }

    fn read_bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.unread.split_off(..count)
    }
}
