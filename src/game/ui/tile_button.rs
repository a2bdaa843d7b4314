//! Draws a button that is a blank tile, on which the caller paints a picture.

use bevy_egui::egui::{self, Rect, Response, Stroke, StrokeKind, Ui};

use super::{buttons::Button, gui::Gui, style::CORNER_RADIUS};

/// The side of an icon, as a fraction of the tile's.
const ICON_SIZE: f32 = 0.52;

impl Gui<'_> {
    /// Adds `button` as a tile of a card, with its icon if it has one. `description` tells a screen
    /// reader what the caller paints on it.
    pub fn tile_button(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        button: &Button,
        description: &str,
    ) -> Response {
        let mut control = button.to_control(ui, rect);
        // The accent colour would drown the picture, so the tile only gets a tint and a border.
        let is_highlighted = control.is_highlighted;
        control.is_highlighted = false;
        if !description.is_empty() {
            control.info.current_text_value = Some(description.into());
        }
        let response = self.control(ui, control, egui::Button::new(()).frame(false));

        let colours = self.colours();
        let face = rect.shrink(1.0);
        if is_highlighted {
            let border = Stroke::new(2.5, colours.accent_text);
            let tint = colours.accent.gamma_multiply(0.2);
            ui.painter().rect(face, CORNER_RADIUS, tint, border, StrokeKind::Inside);
        } else if response.hovered() {
            ui.painter().rect_filled(face, CORNER_RADIUS, colours.text.gamma_multiply(0.07));
        }
        if let Some(icon) = button.icon {
            let side = ICON_SIZE * rect.size().min_elem();
            let square = Rect::from_center_size(rect.center(), egui::Vec2::splat(side));
            icon.paint(ui.painter(), square, colours.text);
        }
        self.queue_if_clicked(button, &response);
        response
    }
}
