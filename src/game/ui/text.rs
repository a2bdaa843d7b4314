//! Words and figures.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, FontId, Galley, ProgressBar, RichText, Ui, text::LayoutJob, vec2,
};

use super::{Gui, bold, regular};
use crate::level::text::printable;

impl Gui<'_> {
    /// Anyone's text in at most `rows` rows of `width`, ending in `…` if there is more.
    pub fn truncated_text(
        &self,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
        rows: usize,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(printable(text, 2000), font, colour, width.max(1.0));
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        self.painter().layout_job(job)
    }

    pub fn heading(&self, ui: &mut Ui, text: &str, colour: Color32) {
        ui.label(RichText::new(text).font(bold(17.0)).color(colour));
    }

    pub fn secondary_text(&self, ui: &mut Ui, text: &str) {
        ui.label(
            RichText::new(printable(text, 2000)).font(regular(14.0)).color(self.colours().muted),
        );
    }

    /// A thin bar that is filled to `share`, from 0 to 1.
    pub fn progress_bar(&self, ui: &mut Ui, share: f32) {
        ui.add(ProgressBar::new(share).desired_height(6.0).fill(self.colours().accent_text));
        ui.add_space(4.0);
    }

    /// Large figures side by side, each over its name.
    pub fn figures(&self, ui: &mut Ui, figures: &[(String, &str, Color32)]) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 56.0));
        let width = rect.width() / 3.0;
        for ((figure, name, colour), index) in figures.iter().zip(0_u8..) {
            let corner = rect.min + vec2(f32::from(index) * width, 0.0);
            let size = (1.25 * width / figure.chars().count() as f32).clamp(6.0, 34.0).floor();
            ui.painter().text(
                corner + vec2(0.0, 40.0),
                Align2::LEFT_BOTTOM,
                figure,
                bold(size),
                *colour,
            );
            ui.painter().text(
                corner + vec2(1.0, 39.0),
                Align2::LEFT_TOP,
                name,
                regular(13.0),
                self.colours().muted,
            );
        }
    }
}

/// A number, or a dash where there is none.
pub(crate) fn figure(value: Option<u32>) -> String {
    value.map_or("–".into(), |value| value.to_string())
}
