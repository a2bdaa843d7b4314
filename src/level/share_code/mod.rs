//! Writes and reads the share code of a level: the whole level in one URL-safe word.
//!
//! A code is `pb`, its version and `-`, and then a compressed stream (see [`envelope`]). The stream
//! holds the puzzle and then the metadata (see [`stream`]). The version is the oldest that can hold
//! the level: `pb1-` for walls alone, `pb2-` for a board with pieces, and `pb3-` for planks, a crate on
//! a plate, a clue, a solution or a challenge.

mod envelope;
mod found_code;
mod stream;

pub(crate) use self::envelope::MAX_MESSAGE_CHARS;
pub(super) use self::{
    envelope::{damaged_code, decode, encode},
    found_code::{CodeKind, find_codes},
    stream::{StreamReader, StreamWriter},
};
use super::{Level, error::SpanError, version::latest_version};

/// Writes the share code of `level`.
pub(super) fn write(level: &Level) -> String {
    let mut writer = StreamWriter::default();
    writer.write_puzzle(level);
    writer.write_metadata(level);
    encode(CodeKind::Level, level.format_version(), writer.bytes())
}

/// Reads the share code of a level in `source`.
pub(super) fn read(source: &str) -> Result<Level, SpanError> {
    let code = decode(source, CodeKind::Level, latest_version())?;
    read_level(&code.stream, code.version).ok_or_else(|| damaged_code(code.span))
}

/// Returns `None` if the stream is damaged.
fn read_level(stream: &[u8], version: u32) -> Option<Level> {
    let mut reader = StreamReader::new(stream);
    let puzzle = reader.read_puzzle(version)?;
    let level = reader.read_rest_of_level(puzzle, version)?;
    reader.is_at_end().then_some(level)
}
