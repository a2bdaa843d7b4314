//! Arranges boxes in centred rows, as words are in a paragraph.
//!
//! egui's own wrapping knows its size only after it has drawn. The board needs that size first.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2};

/// The places of some boxes.
pub(super) struct Flow {
    /// The size of the rectangle round them all.
    pub size: Vec2,
    /// Each box, measured from the middle of that rectangle's top.
    rects: Vec<Rect>,
}

impl Flow {
    /// Arranges boxes of `sizes` in rows of at most `max_width`, with `gap` between them.
    pub fn new(sizes: impl IntoIterator<Item = Vec2>, max_width: f32, gap: Vec2) -> Self {
        let mut flow = Self { size: Vec2::ZERO, rects: Vec::new() };
        let mut row: Vec<Vec2> = Vec::new();
        for size in sizes {
            if !row.is_empty() && row_width(&row, gap) + gap.x + size.x > max_width {
                flow.add_row(&row, gap);
                row.clear();
            }
            row.push(size);
        }
        flow.add_row(&row, gap);
        flow
    }

    /// The boxes in their order, when the top left of them all is at `corner`.
    pub fn rects_at(&self, corner: Pos2) -> impl Iterator<Item = Rect> + '_ {
        let offset = corner.to_vec2() + Vec2::new(self.size.x / 2.0, 0.0);
        self.rects.iter().map(move |rect| rect.translate(offset))
    }

    fn add_row(&mut self, row: &[Vec2], gap: Vec2) {
        let top = if self.rects.is_empty() { 0.0 } else { self.size.y + gap.y };
        let width = row_width(row, gap);
        let height = row.iter().map(|size| size.y).fold(0.0, f32::max);
        let mut left = -width / 2.0;
        for &size in row {
            self.rects.push(Rect::from_min_size(pos2(left, top + (height - size.y) / 2.0), size));
            left += size.x + gap.x;
        }
        self.size = Vec2::new(self.size.x.max(width), top + height);
    }
}

fn row_width(row: &[Vec2], gap: Vec2) -> f32 {
    let gaps = row.len().saturating_sub(1) as f32 * gap.x;
    row.iter().map(|size| size.x).sum::<f32>() + gaps
}
