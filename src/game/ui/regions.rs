//! Divides the window between the editor's board and its panel.

use bevy_egui::egui::Rect;

/// The panel never takes more than this fraction of the window.
const MAX_PANEL_FRACTION: f32 = 0.45;
/// The fraction of the window's width that a panel at the side would like.
const SIDE_PANEL_FRACTION: f32 = 0.3;

// These are in points.
const MIN_SIDE_PANEL_WIDTH: f32 = 220.0;
const MAX_SIDE_PANEL_WIDTH: f32 = 310.0;
const MAX_BOTTOM_PANEL_HEIGHT: f32 = 300.0;

/// The two parts of the window.
#[derive(Clone, Copy)]
pub(crate) struct Regions {
    /// The part for the header and the board.
    pub main: Rect,
    pub panel: Rect,
    /// Whether the panel is under the board, as on a phone, and not beside it.
    pub is_stacked: bool,
}

impl Regions {
    /// Divides `window`. The panel goes at the bottom of a tall window, and at the right otherwise.
    pub fn for_window(window: Rect) -> Self {
        let is_stacked = window.width() < window.height();
        let (main, panel) = if is_stacked {
            let height = (MAX_PANEL_FRACTION * window.height()).min(MAX_BOTTOM_PANEL_HEIGHT);
            window.split_top_bottom_at_y(window.bottom() - height)
        } else {
            let width = (SIDE_PANEL_FRACTION * window.width())
                .clamp(MIN_SIDE_PANEL_WIDTH, MAX_SIDE_PANEL_WIDTH)
                .min(MAX_PANEL_FRACTION * window.width());
            window.split_left_right_at_x(window.right() - width)
        };
        Self { main, panel, is_stacked }
    }
}
