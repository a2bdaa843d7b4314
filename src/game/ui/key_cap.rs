//! Paints key caps: small pictures of keys.

use bevy_egui::egui::{Align2, Painter, Pos2, Vec2, vec2};

use super::{fonts::bold, gui::Gui};
use crate::picture::THEME;

// These are in points.
const FONT_SIZE: f32 = 11.5;
/// The height of a key cap, and its minimum width.
const SIDE: f32 = 20.0;
const PADDING: f32 = 9.0;

impl Gui<'_> {
    /// The size of the key cap for the label `key`.
    pub fn key_cap_size(&self, key: &str) -> Vec2 {
        let width = self.text_width(key, bold(FONT_SIZE)) + PADDING;
        vec2(width.max(SIDE), SIDE)
    }

    /// Paints a key cap with the label `key`. `align` says which of its points is at `anchor`.
    pub fn key_cap(
        &self,
        painter: &Painter,
        anchor: Pos2,
        align: Align2,
        key: &str,
        is_highlighted: bool,
    ) {
        let (fill, colour) = if is_highlighted {
            (self.colours().accent, self.colours().on_accent)
        } else {
            (THEME.dark.hovered, THEME.dark.text)
        };
        let rect = align.anchor_size(anchor, self.key_cap_size(key));
        painter.rect_filled(rect, 5, fill);
        painter.text(rect.center(), Align2::CENTER_CENTER, key, bold(FONT_SIZE), colour);
    }
}
