//! A whole pack in one URL-safe word.
//!
//! Version 1 is `pbp1-` and then a stream that is packed as a [level's](share_code) is. It holds title,
//! author and the number of chapters; each chapter's title and number of levels; each level's board, after
//! 1 if it has pieces and else 0; and each level's words. Like stands with like, to compress better.
//!
//! Version 2 is `pbp2-`, and is written only for packs with an id or a revision. It ends with those two,
//! each as a text.

use super::{Chapter, Pack, PackLevel};
use crate::level::{
    Level, LevelError,
    error::SpanError,
    share_code::{self, Reader, Writer},
    text::{self, printable},
};

const VERSION_1: &str = "pbp1-";
const VERSION_2: &str = "pbp2-";

pub(super) fn find(source: &str) -> Option<usize> {
    share_code::find_stem(source, "pbp")
}

pub(super) fn write(pack: &Pack) -> Result<String, LevelError> {
    let broken = |member: &PackLevel| {
        LevelError::new(format!(
            "the level \"{}\" is broken, and a code cannot hold it",
            printable(&member.name, 60)
        ))
    };
    let levels = pack.levels().map(|member| member.level().ok_or_else(|| broken(member)));
    let levels: Vec<&Level> = levels.collect::<Result<_, _>>()?;
    let mut writer = Writer::default();
    writer.text(&pack.title);
    writer.text(&pack.author);
    writer.number(pack.chapters.len());
    for chapter in &pack.chapters {
        writer.text(&chapter.title);
        writer.number(chapter.levels.len());
    }
    for level in &levels {
        writer.number(level.puzzle.board.has_pieces().into());
        writer.puzzle(&level.puzzle);
    }
    levels.iter().for_each(|level| writer.words(&level.metadata));
    if pack.needs_version_2() {
        writer.text(&pack.id);
        writer.text(&pack.revision.to_string());
    }
    text::check_size(writer.len())?;
    Ok(writer.finish(if pack.needs_version_2() { VERSION_2 } else { VERSION_1 }))
}

pub(super) fn read(source: &str, at: usize) -> Result<Pack, SpanError> {
    let prefix = if source[at..].starts_with(VERSION_2) { VERSION_2 } else { VERSION_1 };
    let (bytes, span) = share_code::open(source, at, prefix)?;
    let mut size = Ok(());
    let pack = unpack(&mut Reader(&bytes), prefix, &mut size);
    size.map_err(|fault| fault.placed(span.clone()))?;
    pack.ok_or_else(|| share_code::damaged(span))
}

/// `None` if it is damaged, or if it is too large, which `size` then tells.
fn unpack(reader: &mut Reader, prefix: &str, size: &mut Result<(), SpanError>) -> Option<Pack> {
    let mut fits = |levels: usize, chapters: usize, cells: usize| {
        *size = Pack::check_size(levels, chapters, cells);
        size.is_ok().then_some(())
    };
    let mut pack = Pack { title: reader.text()?, author: reader.text()?, ..Pack::default() };
    let (chapters, mut counts) = (reader.number(usize::MAX)?, Vec::new());
    fits(0, chapters, 0)?;
    let mut levels = 0;
    for _ in 0..chapters {
        pack.chapters.push(Chapter { title: reader.text()?, ..Chapter::default() });
        counts.push(reader.number(usize::MAX)?);
        levels += counts.last()?;
        fits(levels, chapters, 0)?;
    }
    let (mut puzzles, mut cells) = (Vec::new(), 0);
    for _ in 0..levels {
        let has_pieces = reader.number(1)? == 1;
        puzzles.push(reader.puzzle(has_pieces)?);
        cells += puzzles.last()?.board.area();
        fits(levels, chapters, cells)?;
    }
    let mut puzzles = puzzles.into_iter();
    for (chapter, count) in pack.chapters.iter_mut().zip(counts) {
        for puzzle in puzzles.by_ref().take(count) {
            chapter.levels.push(PackLevel::new(Level { puzzle, metadata: reader.words()? }));
        }
    }
    if prefix == VERSION_2 {
        pack.id = reader.text()?;
        pack.revision = reader.text()?.parse().ok()?;
    }
    reader.0.is_empty().then_some(pack)
}
