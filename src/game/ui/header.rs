//! Draws the header at the top of a screen: a title, with a few smaller texts round it.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Pos2, Rect, Stroke, StrokeKind, pos2, vec2};

use super::{
    fonts::{bold, regular},
    gui::Gui,
    text::UNLIMITED_WIDTH,
};

const MAX_NOTE_ROWS: usize = 3;

// These are in points.
/// A space that is lower than this gets smaller fonts.
const MIN_ROOMY_HEIGHT: f32 = 440.0;
/// The gap between the title and the tag.
const TAG_GAP: f32 = 10.0;
/// How much wider the tag's outline is than its text.
const TAG_PADDING: f32 = 18.0;
/// The minimum gap before the text at the right.
const ASIDE_GAP: f32 = 16.0;
/// That text is left out if it has no more room than this.
const MIN_ASIDE_WIDTH: f32 = 60.0;

/// The texts of a header.
#[derive(Default)]
pub(crate) struct Header<'a> {
    pub title: &'a str,
    /// A word in a rounded outline beside the title, such as "Assisted".
    pub tag: Option<&'a str>,
    /// A text at the right edge, which is shown if there is room.
    pub aside: &'a str,
    /// A paragraph under the title.
    pub note: Option<&'a str>,
}

impl Gui<'_> {
    /// Draws `header` along the top of `space`, and returns the rest of `space`.
    pub fn header(&self, space: Rect, header: Header) -> Rect {
        let colours = self.colours();
        let is_compact = space.height() < MIN_ROOMY_HEIGHT;
        let mut bottom = space.top() + self.title_line(space, &header, is_compact) + 3.0;
        if let Some(note) = header.note {
            let font = regular(if is_compact { 13.0 } else { 16.0 });
            let note = self.truncated_text(note, font, colours.muted, space.width(), MAX_NOTE_ROWS);
            let corner = pos2(space.left(), bottom);
            bottom += note.size().y;
            self.painter().galley(corner, note, colours.muted);
        }
        space.with_min_y(bottom + 10.0)
    }

    /// Draws the title, the tag and the text at the right. Returns the height of the line.
    fn title_line(&self, space: Rect, header: &Header, is_compact: bool) -> f32 {
        let colours = self.colours();
        let tag = header
            .tag
            .map(|tag| self.truncated_text(tag, bold(12.0), colours.gold, UNLIMITED_WIDTH, 1));
        let tag_width = tag.as_ref().map_or(0.0, |tag| tag.size().x + TAG_GAP + TAG_PADDING);
        let font = bold(if is_compact { 19.0 } else { 25.0 });
        let title =
            self.truncated_text(header.title, font, colours.text, space.width() - tag_width, 1);
        let title_size = title.size();

        if let Some(tag) = tag {
            self.paint_tag(tag, space.min + vec2(title_size.x + TAG_GAP, title_size.y / 2.0 + 1.0));
        }
        let room = space.width() - title_size.x - tag_width - ASIDE_GAP;
        if room > MIN_ASIDE_WIDTH {
            let aside = self.truncated_text(header.aside, regular(14.0), colours.muted, room, 1);
            // This puts it about on the title's baseline.
            let drop = 0.7 * (title_size.y - aside.size().y);
            let corner = space.right_top() + vec2(-aside.size().x, drop);
            self.painter().galley(corner, aside, colours.muted);
        }
        self.painter().galley(space.min, title, colours.text);
        title_size.y
    }

    fn paint_tag(&self, text: Arc<Galley>, left_centre: Pos2) {
        let gold = self.colours().gold;
        let size = vec2(text.size().x + TAG_PADDING, 20.0);
        let rect = Align2::LEFT_CENTER.anchor_size(left_centre, size);
        self.painter().rect_stroke(rect, 10, Stroke::new(1.5, gold), StrokeKind::Inside);
        self.painter().galley(rect.center() - text.size() / 2.0, text, gold);
    }
}
