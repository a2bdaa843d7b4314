//! Lays out and draws text.

use std::sync::Arc;

use bevy_egui::egui::{Color32, FontId, Galley, Label, Rect, RichText, Ui, text::LayoutJob, vec2};

use super::{
    fonts::{bold, regular},
    gui::Gui,
};
use crate::{level::text::printable, picture::THEME, puzzle::Tricks};

/// A text from a file may have any length. Only this many of its characters are laid out.
pub(super) const MAX_CHARS: usize = 2000;
/// A width, in points, that no short label reaches.
pub(super) const UNLIMITED_WIDTH: f32 = 999.0;

impl Gui<'_> {
    /// Lays `text` out in at most `max_rows` rows of `width`, and ends it in `…` if there is more.
    /// The text may come from any file: what cannot be printed is replaced.
    pub fn truncated_text(
        &self,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
        max_rows: usize,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(printable(text, MAX_CHARS), font, colour, width.max(1.0));
        job.wrap.max_rows = max_rows;
        job.wrap.break_anywhere = max_rows == 1;
        self.painter().layout_job(job)
    }

    /// The width of a short `text` on one line.
    pub(super) fn text_width(&self, text: &str, font: FontId) -> f32 {
        self.truncated_text(text, font, Color32::WHITE, UNLIMITED_WIDTH, 1).size().x
    }

    /// The size of the title of a screen or a card.
    pub fn title_font_size(&self) -> f32 {
        if self.is_window_small() { 18.0 } else { 24.0 }
    }

    /// Draws `title` over `remark`, in the middle of the left side of `rect`.
    pub fn title_on_sea(&self, rect: Rect, title: &str, remark: &str) {
        let colours = &THEME.on_sea;
        let title_size = (0.48 * rect.height()).round();
        let title = self.truncated_text(title, bold(title_size), colours.text, rect.width(), 1);
        let remark_font = regular((0.6 * title_size).round().max(10.0));
        let remark = self.truncated_text(remark, remark_font, colours.muted, rect.width(), 1);

        stack_labels(&mut self.area("title", rect), rect, vec![title, remark]);
    }

    /// Draws a paragraph in a muted colour.
    pub fn secondary_text(&self, ui: &mut Ui, text: &str) {
        let text = RichText::new(printable(text, MAX_CHARS));
        let size = if self.is_window_small() { 13.0 } else { 14.0 };
        ui.label(text.font(regular(size)).color(self.colours().muted));
    }
}

/// Adds `galleys` as labels one below the other, in the middle of the left side of `space`.
pub(crate) fn stack_labels(ui: &mut Ui, space: Rect, galleys: Vec<Arc<Galley>>) {
    let height: f32 = galleys.iter().map(|galley| galley.size().y).sum();
    let mut corner = space.left_center() - vec2(0.0, height / 2.0);
    for galley in galleys {
        let rect = Rect::from_min_size(corner, galley.size());
        ui.place(rect, Label::new(galley));
        corner = rect.left_bottom();
    }
}

/// The names of `tricks`, with commas between them.
pub(crate) fn list_tricks(tricks: Tricks) -> String {
    let names: Vec<String> =
        tricks.iter().map(|trick| tr!("trick-name", trick = trick.name())).collect();
    names.join(", ")
}
