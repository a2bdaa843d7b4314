//! Draws a slider that chooses one of a number of steps.

use bevy_egui::egui::{Rect, Slider, WidgetInfo, style::HandleShape};

use super::{control::widget_ui, gui::Gui};
use crate::picture::THEME;

impl Gui<'_> {
    /// Draws a slider from 0 to `max` that fills `rect`. Returns the step that the player has
    /// dragged it to. The arrow keys do not reach egui, so the screen has to handle those.
    pub fn slider(&self, rect: Rect, label: &str, step: usize, max: usize) -> Option<usize> {
        let mut area = self.area("slider", rect);
        let id = area.id().with(label);
        let mut ui = widget_ui(&mut area, id, rect);
        ui.spacing_mut().slider_width = rect.width();
        ui.spacing_mut().interact_size.y = rect.height();
        let visuals = ui.visuals_mut();
        // The accent colour would not show on the sea.
        visuals.selection.bg_fill = THEME.board.swoosh;
        visuals.handle_shape = HandleShape::Rect { aspect_ratio: 0.55 };

        let mut chosen = step;
        let slider = Slider::new(&mut chosen, 0..=max).show_value(false).smart_aim(false);
        let response = ui.add(slider.trailing_fill(true));
        response.widget_info(|| WidgetInfo::slider(ui.is_enabled(), chosen as f64, label));
        self.show_focus(&ui, &response);
        (response.is_pointer_button_down_on() || response.changed()).then_some(chosen)
    }
}
