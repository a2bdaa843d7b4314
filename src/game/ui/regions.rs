//! How the window is shared between a board and its panel.

use bevy_egui::egui::Rect;

#[derive(Clone, Copy)]
pub(crate) struct Regions {
    pub main: Rect,
    pub panel: Rect,
    /// Whether the panel is under the board, as on a phone, and not beside it.
    pub is_stacked: bool,
}

impl Regions {
    pub fn of(window: Rect) -> Self {
        let is_stacked = window.width() < window.height();
        let (main, panel) = if is_stacked {
            window.split_top_bottom_at_y(window.bottom() - (0.45 * window.height()).min(300.0))
        } else {
            let width = (0.3 * window.width()).clamp(220.0, 310.0).min(0.45 * window.width());
            window.split_left_right_at_x(window.right() - width)
        };
        Self { main, panel, is_stacked }
    }

    /// The space to leave at edges: less where there is little.
    pub fn margin(&self) -> f32 {
        (0.035 * self.main.size().min_elem()).clamp(6.0, 20.0).round()
    }
}
