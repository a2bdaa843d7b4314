//! Draws the header of the editor, on the sea: a title, and a remark at the right.

use bevy_egui::egui::{Rect, vec2};

use super::{
    fonts::{bold, regular},
    gui::Gui,
};
use crate::picture::THEME;

// These are in points.
/// The minimum gap before the remark.
const REMARK_GAP: f32 = 16.0;
/// The remark is left out if it has no more room than this.
const MIN_REMARK_WIDTH: f32 = 60.0;
const GAP_BELOW: f32 = 13.0;

impl Gui<'_> {
    /// Draws the header along the top of `space`, and returns the rest of `space`.
    pub fn header(&self, space: Rect, title: &str, remark: &str) -> Rect {
        let colours = &THEME.on_sea;
        let font = bold(self.title_font_size());
        let title = self.truncated_text(title, font, colours.text, space.width(), 1);
        let title_size = title.size();

        let room = space.width() - title_size.x - REMARK_GAP;
        if room > MIN_REMARK_WIDTH {
            let remark = self.truncated_text(remark, regular(14.0), colours.muted, room, 1);
            // This puts it about on the title's baseline.
            let drop = 0.7 * (title_size.y - remark.size().y);
            let corner = space.right_top() + vec2(-remark.size().x, drop);
            self.painter().galley(corner, remark, colours.muted);
        }
        self.painter().galley(space.min, title, colours.text);
        space.with_min_y(space.top() + self.header_height())
    }

    /// The height of the header, with the gap below it.
    pub fn header_height(&self) -> f32 {
        (1.25 * self.title_font_size()).round() + GAP_BELOW
    }
}
