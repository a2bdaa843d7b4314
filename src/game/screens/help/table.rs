//! Draws a table of the help: key caps at the left, and what they mean at the right.

use bevy_egui::egui::{Align2, Ui, vec2};

use crate::game::ui::{Gui, regular};

// These are in points.
const KEY_COLUMN_WIDTH: f32 = 92.0;
const MEANING_LEFT: f32 = 102.0;
const MIN_ROW_HEIGHT: f32 = 19.0;
const PADDING: f32 = 2.0;

const MAX_LINES_PER_ROW: usize = 8;

/// One row of a table.
pub(super) struct HelpRow {
    /// The text on the key cap: a key, a gesture or a sign.
    key: String,
    meaning: &'static str,
}

/// Makes a row.
pub(super) fn row(key: impl Into<String>, meaning: &'static str) -> HelpRow {
    HelpRow { key: key.into(), meaning }
}

/// Draws `rows` across the width of `ui`.
pub(super) fn draw_table(gui: &Gui, ui: &mut Ui, rows: &[HelpRow]) {
    let colour = gui.colours().text;
    for HelpRow { key, meaning } in rows {
        let width = ui.available_width() - MEANING_LEFT - PADDING;
        let meaning = gui.truncated_text(meaning, regular(14.0), colour, width, MAX_LINES_PER_ROW);
        let height = meaning.size().y.max(MIN_ROW_HEIGHT) + PADDING;
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));

        let key_anchor = rect.min + vec2(KEY_COLUMN_WIDTH, 0.0);
        gui.key_cap(ui.painter(), key_anchor, Align2::RIGHT_TOP, key, false);
        ui.painter().galley(rect.min + vec2(MEANING_LEFT, PADDING), meaning, colour);
    }
}
