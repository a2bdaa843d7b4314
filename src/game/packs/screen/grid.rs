//! Places the headings and the thumbnails of a pack in rows. Its origin is the top left of the list.

use std::ops::Range;

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::contents::PackContents;
use crate::level::pack::PackIndex;

// These are in points.
/// The room for a level's name and figures, under its thumbnail.
pub(super) const CAPTION_HEIGHT: f32 = 34.0;
const EMPTY_CHAPTER_HEIGHT: f32 = 44.0;

/// How many thumbnails stood side by side when the screen was last drawn.
#[derive(Resource)]
pub(super) struct GridColumns(pub usize);

/// Where everything in the list is.
pub(super) struct PackGrid {
    pub columns: usize,
    pub height: f32,
    tile_size: Vec2,
    /// The rectangle of each slot but those of the toolbar.
    pub rects: Vec<Rect>,
    /// For each chapter, the rectangle that its levels fill.
    pub chapter_areas: Vec<Rect>,
}

/// A gap in the list, into which a level can be dropped.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    /// The index of the level that is after it.
    pub before: PackIndex,
    /// Its two ends.
    pub line: [Pos2; 2],
}

impl PackGrid {
    /// Lays out `contents` in `width`, with tiles that are at least `min_tile_width` wide.
    pub fn new(
        contents: &PackContents,
        width: f32,
        min_tile_width: f32,
        heading_height: f32,
    ) -> Self {
        let columns = (width / min_tile_width).max(1.0) as usize;
        let tile_width = (width / columns as f32).max(1.0);
        let tile_size = vec2(tile_width, (0.72 * tile_width).round() + CAPTION_HEIGHT);
        let mut grid =
            Self { columns, height: 0.0, tile_size, rects: Vec::new(), chapter_areas: Vec::new() };
        for chapter in &contents.chapters {
            if chapter.heading.is_some() {
                let heading = grid.add_band(width, heading_height);
                grid.rects.push(heading);
            }
            let rows = chapter.levels.len().div_ceil(columns);
            let area = grid.add_band(width, (rows as f32 * tile_size.y).max(EMPTY_CHAPTER_HEIGHT));
            for index in 0..chapter.levels.len() {
                let place = vec2((index % columns) as f32, (index / columns) as f32);
                grid.rects.push(Rect::from_min_size(area.min + place * tile_size, tile_size));
            }
            grid.chapter_areas.push(area);
        }
        grid
    }

    fn add_band(&mut self, width: f32, height: f32) -> Rect {
        let band = Rect::from_min_size(pos2(0.0, self.height), vec2(width, height));
        self.height = band.bottom();
        band
    }

    /// The slot at `point`.
    pub fn slot_at(&self, point: Pos2) -> Option<usize> {
        self.rects.iter().position(|rect| rect.contains(point))
    }

    /// The gap that is nearest to `point`. On a heading, that is the start of its chapter.
    pub fn gap_at(&self, point: Pos2, contents: &PackContents) -> Option<Gap> {
        let last_chapter = self.chapter_areas.len().checked_sub(1)?;
        let chapter =
            self.chapter_areas.partition_point(|area| area.bottom() < point.y).min(last_chapter);
        let area = self.chapter_areas[chapter];
        let count = contents.chapters[chapter].levels.len();

        let place = (point - area.min) / self.tile_size;
        let last_row = count.saturating_sub(1) / self.columns;
        let row = (place.y as usize).min(last_row);
        let levels_in_row = (count - row * self.columns).min(self.columns);
        let column = if place.y < 0.0 { 0 } else { (place.x.round() as usize).min(levels_in_row) };

        let top = area.min + vec2(column as f32, row as f32) * self.tile_size;
        let line = [top, top + vec2(0.0, self.tile_size.y.min(area.height()))];
        Some(Gap { before: PackIndex { chapter, index: row * self.columns + column }, line })
    }
}

/// The slots of each row, from the top down. The toolbar is the last row.
pub(super) fn rows(contents: &PackContents, columns: usize) -> Vec<Range<usize>> {
    let mut rows = Vec::new();
    for chapter in &contents.chapters {
        rows.extend(chapter.heading.map(|slot| slot..slot + 1));
        let starts = chapter.levels.clone().step_by(columns);
        rows.extend(starts.map(|start| start..(start + columns).min(chapter.levels.end)));
    }
    rows.push(contents.buttons());
    rows
}
