//! Draws text and large numbers.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, FontId, Galley, RichText, Ui, text::LayoutJob, vec2};

use super::{
    fonts::{bold, regular},
    gui::Gui,
};
use crate::{level::text::printable, puzzle::Tricks};

/// A text from a file may have any length. Only this many of its characters are laid out.
pub(super) const MAX_CHARS: usize = 2000;
/// A width, in points, that no short label reaches.
pub(super) const UNLIMITED_WIDTH: f32 = 999.0;
/// [`Gui::figures`] divides its row into this many columns.
const FIGURE_COLUMNS: f32 = 3.0;

/// A number for [`Gui::large_numbers`] to draw.
pub(crate) struct LargeNumber {
    number: String,
    /// The word under it.
    caption: String,
    colour: Color32,
}

impl LargeNumber {
    /// `number` in `colour`, over `caption`.
    pub fn new(number: impl ToString, caption: impl Into<String>, colour: Color32) -> Self {
        Self { number: number.to_string(), caption: caption.into(), colour }
    }
}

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

    /// Draws a paragraph in a muted colour.
    pub fn secondary_text(&self, ui: &mut Ui, text: &str) {
        let text = RichText::new(printable(text, MAX_CHARS));
        let size = if self.is_window_small() { 13.0 } else { 14.0 };
        ui.label(text.font(regular(size)).color(self.colours().muted));
    }

    /// Draws up to three large numbers side by side.
    pub fn large_numbers(&self, ui: &mut Ui, figures: &[LargeNumber]) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 56.0));
        let column_width = row.width() / FIGURE_COLUMNS;
        let painter = ui.painter();
        let muted = self.colours().muted;
        for (column, LargeNumber { number, caption, colour }) in figures.iter().enumerate() {
            let anchor = row.min + vec2(column as f32 * column_width, 40.0);
            // A long number gets a smaller font, to fit its column.
            let fitting_size = 1.25 * column_width / number.chars().count() as f32;
            let font = bold(fitting_size.clamp(6.0, 34.0).floor());
            painter.text(anchor, Align2::LEFT_BOTTOM, number, font, *colour);
            painter.text(anchor + vec2(1.0, -1.0), Align2::LEFT_TOP, caption, regular(13.0), muted);
        }
    }
}

/// The names of `tricks`, with commas between them.
pub(crate) fn list_tricks(tricks: Tricks) -> String {
    let names: Vec<String> =
        tricks.iter().map(|trick| tr!("trick-name", trick = trick.name())).collect();
    names.join(", ")
}

/// Formats a number, or a dash if there is none.
pub(crate) fn number_or_dash(value: Option<u32>) -> String {
    match value {
        Some(value) => value.to_string(),
        None => "–".into(),
    }
}
