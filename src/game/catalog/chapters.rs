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

/// One chapter of the catalog.
#[derive(Clone, Copy)]
pub(crate) struct CatalogChapter<'a> {
    /// The number of chapters before it in its collection.
    pub index: usize,
    /// Its levels. There is at least one.
    pub entries: &'a [CatalogEntry],
}

impl Catalog {
    /// Returns every chapter, in order.
    pub fn chapters(&self) -> impl Iterator<Item = CatalogChapter<'_>> {
        self.chapter_spans.iter().map(|span| self.chapter_at(span))
    }

    /// Returns the chapter that holds `source`.
    pub fn chapter_of(&self, source: &Source) -> Option<CatalogChapter<'_>> {
        let index = *self.indices.get(source)?;
        Some(self.chapter_at(self.span_around(index)))
    }

    /// Returns whether two levels of one collection are in different chapters.
    pub fn is_in_other_chapter(&self, one: &Source, other: &Source) -> bool {
        let chapter_index = |source| self.chapter_of(source).map(|chapter| chapter.index);
        chapter_index(one) != chapter_index(other)
    }

    /// Describes where a level is in its chapter, such as "Room to turn · 3 of 6". Challenges are
    /// not counted, and get no number.
    pub fn position_label(&self, source: &Source) -> Option<String> {
        let index = *self.indices.get(source)?;
        let entry = &self.entries[index];
        let chapter = self.span_around(index).entries.clone();
        let label = if chapter.len() > 1 && !entry.is_challenge() {
            let number = self.count_required(chapter.start..index) + 1;
            tr!(
                "place-in-chapter",
                chapter = entry.shown_chapter(),
                number = number,
                total = self.count_required(chapter)
            )
        } else if chapter.len() > 1 || entry.collection.is_pack() {
            entry.shown_chapter()
        } else {
            entry.file_name.clone()
        };
        Some(label)
    }

    /// Counts the entries in `range` that are not challenges.
    fn count_required(&self, range: Range<usize>) -> usize {
        self.entries[range].iter().filter(|entry| !entry.is_challenge()).count()
    }

    /// Finds the chapter of the entry at `index`, by binary search.
    fn span_around(&self, index: usize) -> &ChapterSpan {
        let chapters_before = self.chapter_spans.partition_point(|span| span.entries.end <= index);
        &self.chapter_spans[chapters_before]
    }

    fn chapter_at(&self, span: &ChapterSpan) -> CatalogChapter<'_> {
        CatalogChapter {
            index: span.index_in_collection,
            entries: &self.entries[span.entries.clone()],
        }
    }
}
