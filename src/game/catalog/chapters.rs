//! Groups the catalog's entries into chapters. A chapter is a run of entries that have the same
//! collection and the same chapter title.

use std::ops::Range;

use super::{Catalog, CatalogEntry, Source};

/// The place of one chapter among the catalog's entries.
pub(super) struct ChapterSpan {
    /// The number of chapters before it in its collection.
    index_in_collection: usize,
    entries: Range<usize>,
}

impl ChapterSpan {
    /// Finds the chapters of `entries`, in order.
    pub fn all(entries: &[CatalogEntry]) -> Vec<Self> {
        let mut spans = Vec::new();
        let mut start = 0;
        for collection in entries.chunk_by(|one, next| one.collection == next.collection) {
            let chapters = collection.chunk_by(|one, next| one.chapter == next.chapter);
            for (index_in_collection, chapter) in chapters.enumerate() {
                let end = start + chapter.len();
                spans.push(Self { index_in_collection, entries: start..end });
                start = end;
            }
        }
        spans
    }
}

impl Catalog {
    /// Returns every chapter: its index in its collection, and its entries.
    pub fn chapters(&self) -> impl Iterator<Item = (usize, &[CatalogEntry])> {
        self.chapter_spans.iter().map(|span| (span.index_in_collection, self.entries_in(span)))
    }

    /// Returns the chapter that holds `source`: its index in its collection, and its entries.
    pub fn chapter_of(&self, source: &Source) -> Option<(usize, &[CatalogEntry])> {
        let span = self.span_around(*self.indices.get(source)?);
        Some((span.index_in_collection, self.entries_in(span)))
    }

    /// Describes where a level is in its chapter, such as "Room to turn · 3 of 6".
    pub fn position_label(&self, source: &Source) -> Option<String> {
        let index = *self.indices.get(source)?;
        let entry = &self.entries[index];
        let chapter = &self.span_around(index).entries;
        let label = if chapter.len() > 1 {
            let number = index - chapter.start + 1;
            format!("{} · {number} of {}", entry.chapter, chapter.len())
        } else if entry.collection.is_pack() {
            entry.chapter.clone()
        } else {
            entry.file_name.clone()
        };
        Some(label)
    }

    /// Finds the chapter of the entry at `index`, by binary search.
    fn span_around(&self, index: usize) -> &ChapterSpan {
        let chapters_before = self.chapter_spans.partition_point(|span| span.entries.end <= index);
        &self.chapter_spans[chapters_before]
    }

    fn entries_in(&self, span: &ChapterSpan) -> &[CatalogEntry] {
        &self.entries[span.entries.clone()]
    }
}
