//! Writes and reads the share code of a pack: the whole pack in one URL-safe word.
//!
//! A code is `pbp1-` or `pbp2-`, and then a stream that is encoded as a [level's](share_code) is.
//! Similar data stands together in the stream, so that it compresses better:
//!
//! 1. The title, the author and the number of chapters.
//! 2. For each chapter, its title and its number of levels.
//! 3. For each level, its version minus 1, and its puzzle.
//! 4. For each level, its metadata.
//! 5. In version 2 only, the id and the revision, each as a text.
//! 6. In version 2 only, the note and the ending, unless both are empty.

use super::{Chapter, Pack, PackLevel, VERSION_WITH_ID, size::PackSize};
use crate::{
    level::{
        Level, LevelError,
        error::SpanError,
        limits::check_size,
        printable::printable,
        share_code::{self, CodeKind, StreamReader, StreamWriter},
        version::{FIRST_VERSION, VERSION_WITH_CLUE, latest_version},
    },
    puzzle::Puzzle,
};

/// Writes the share code of `pack`. It fails if a level is broken, or if the stream is too large.
pub(super) fn write(pack: &Pack) -> Result<String, LevelError> {
    let levels = valid_levels(pack)?;
    let mut writer = StreamWriter::default();
    writer.write_text(&pack.title);
    writer.write_text(&pack.author);
    writer.write_number(pack.chapters.len());
    for chapter in &pack.chapters {
        writer.write_text(&chapter.title);
        writer.write_number(chapter.levels.len());
    }
    for level in &levels {
        writer.write_number((level.format_version() - FIRST_VERSION) as usize);
        writer.write_puzzle(level);
    }
    for level in &levels {
        writer.write_metadata(level);
    }
    // A program that reads only `pbp1-` would call a newer level damage, and not ask for an update.
    let has_newer_level = levels.iter().any(|level| level.format_version() >= VERSION_WITH_CLUE);
    let version = if has_newer_level { VERSION_WITH_ID } else { pack.format_version() };
    if version >= VERSION_WITH_ID {
        writer.write_text(&pack.id);
        writer.write_text(&pack.revision.to_string());
    }
    if pack.has_note_or_ending() {
        writer.write_text(&pack.note);
        writer.write_text(&pack.ending);
    }
    check_size(writer.bytes().len())?;
    Ok(share_code::encode(CodeKind::Pack, version, writer.bytes()))
}

/// All levels of `pack`, or an error that names the first broken one.
fn valid_levels(pack: &Pack) -> Result<Vec<&Level>, LevelError> {
    let mut levels = Vec::new();
    for pack_level in pack.levels() {
        let Some(level) = pack_level.level() else {
            let name = printable(&pack_level.name, 60);
            let message = format!("the level \"{name}\" is broken, and a code cannot hold it");
            return Err(LevelError::new(message));
        };
        levels.push(level);
    }
    Ok(levels)
}

/// Reads the share code of a pack in `source`.
pub(super) fn read(source: &str) -> Result<Pack, SpanError> {
    let code = share_code::decode(source, CodeKind::Pack, VERSION_WITH_ID)?;
    let mut reader =
        PackCodeReader { stream: StreamReader::new(&code.stream), size: PackSize::default() };
    if let Some(pack) = reader.read_pack(code.version) {
        return Ok(pack);
    }
    match reader.size.check() {
        Err(too_large) => Err(too_large.with_span(code.span)),
        Ok(()) => Err(share_code::damaged_code(code.span)),
    }
}

/// Reads the stream of a pack's code. Each method returns `None` if the stream is damaged, or as soon
/// as `size` is past a limit.
struct PackCodeReader<'a> {
    stream: StreamReader<'a>,
    /// The size of the pack, as far as it has been read.
    size: PackSize,
}

/// What the stream says about a chapter before its levels come.
struct ChapterHeading {
    title: String,
    level_count: usize,
}

/// What the stream says about a level before its metadata comes.
struct VersionedPuzzle {
    /// The version of the level.
    version: u32,
    puzzle: Puzzle,
}

impl PackCodeReader<'_> {
    fn read_pack(&mut self, version: u32) -> Option<Pack> {
        let title = self.stream.read_text()?;
        let author = self.stream.read_text()?;
        let headings = self.read_chapter_headings()?;
        let mut puzzles = self.read_puzzles()?.into_iter();

        let mut pack = Pack { title, author, ..Pack::default() };
        for heading in headings {
            let mut chapter = Chapter::titled(heading.title);
            for started in puzzles.by_ref().take(heading.level_count) {
                let level = self.stream.read_rest_of_level(started.puzzle, started.version)?;
                chapter.levels.push(PackLevel::new(level));
            }
            pack.chapters.push(chapter);
        }
        if version >= VERSION_WITH_ID {
            pack.id = self.stream.read_text()?;
            pack.revision = self.stream.read_text()?.parse().ok()?;
            if !self.stream.is_at_end() {
                pack.note = self.stream.read_text()?;
                pack.ending = self.stream.read_text()?;
            }
        }
        self.stream.is_at_end().then_some(pack)
    }

    fn read_chapter_headings(&mut self) -> Option<Vec<ChapterHeading>> {
        self.size.chapters = self.stream.read_number(usize::MAX)?;
        self.size.check().ok()?;
        let mut headings = Vec::new();
        for _ in 0..self.size.chapters {
            let title = self.stream.read_text()?;
            let level_count = self.stream.read_number(usize::MAX)?;
            self.size.levels += level_count;
            self.size.check().ok()?;
            headings.push(ChapterHeading { title, level_count });
        }
        Some(headings)
    }

    /// Reads as many puzzles as the chapter headings have announced.
    fn read_puzzles(&mut self) -> Option<Vec<VersionedPuzzle>> {
        let max_version_number = (latest_version() - FIRST_VERSION) as usize;
        let mut puzzles = Vec::new();
        for _ in 0..self.size.levels {
            let version = FIRST_VERSION + self.stream.read_number(max_version_number)? as u32;
            let puzzle = self.stream.read_puzzle(version)?;
            self.size.cells += puzzle.board.area();
            self.size.check().ok()?;
            puzzles.push(VersionedPuzzle { version, puzzle });
        }
        Some(puzzles)
    }
}
