//! Draws a table of the help: keys or gestures at the left, and what they mean at the right.

use bevy_egui::egui::{Align, Layout, RichText, Ui, vec2};

use crate::game::ui::{Gui, bold, regular};

// These are in points.
const CONTROL_COLUMN_WIDTH: f32 = 104.0;
/// A table that is narrower than this has each meaning under its control.
const MIN_WIDTH_FOR_COLUMNS: f32 = 260.0;
const FONT_SIZE: f32 = 13.5;

/// One row of a table.
pub(super) struct HelpRow {
    /// A key, a gesture or a sign.
    control: String,
    meaning: String,
}

/// Makes a row.
pub(super) fn row(control: impl Into<String>, meaning: String) -> HelpRow {
    HelpRow { control: control.into(), meaning }
}

/// Draws `rows` across the width of `ui`.
pub(super) fn draw_table(gui: &Gui, ui: &mut Ui, rows: &[HelpRow]) {
    let has_columns = ui.available_width() >= MIN_WIDTH_FOR_COLUMNS;
    for row in rows {
        let control =
            RichText::new(&row.control).font(bold(FONT_SIZE)).color(gui.colours().accent_text);
        let meaning = RichText::new(&row.meaning).font(regular(FONT_SIZE));
        if has_columns {
            ui.with_layout(Layout::left_to_right(Align::TOP), |ui| {
                let size = vec2(CONTROL_COLUMN_WIDTH, 0.0);
                ui.allocate_ui_with_layout(size, Layout::top_down(Align::LEFT), |ui| {
                    ui.set_width(CONTROL_COLUMN_WIDTH);
                    ui.label(control);
                });
                ui.vertical(|ui| ui.label(meaning));
            });
        } else {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(control);
                ui.label(meaning);
            });
        }
    }
}
