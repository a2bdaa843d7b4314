//! Things to click, and the key caps on them.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::{Gui, bold, is_clicked, regular};
use crate::game::{controls::Command, input::Request};

pub(crate) struct Button {
    label: String,
    key: String,
    request: Request,
    is_lit: bool,
}

impl Button {
    pub fn new(
        label: impl Into<String>,
        key: impl Into<String>,
        request: impl Into<Request>,
    ) -> Self {
        Self { label: label.into(), key: key.into(), request: request.into(), is_lit: false }
    }

    /// Lit buttons are the chosen one, or what is switched on.
    pub fn selected(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }
}

impl Gui<'_> {
    /// A button for `command`, which shows its key.
    pub fn button_for(&self, label: &str, command: Command) -> Button {
        Button::new(label, self.key(command), command)
    }

    /// Takes the next place in `ui` as something to click. Only text fields ever take the focus.
    pub fn clickable(&self, ui: &mut Ui, size: Vec2) -> Response {
        ui.allocate_response(size, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand)
    }

    /// The height of so many rows of buttons that ask for `height`.
    pub fn rows_height(&self, rows: usize, height: f32) -> f32 {
        rows as f32 * (self.touch_height(height) + 6.0) - 6.0
    }

    /// The buttons in rows of `columns`.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        columns: usize,
        height: f32,
        buttons: impl IntoIterator<Item = Button>,
    ) {
        let gaps = ui.spacing().item_spacing.x * (columns - 1) as f32;
        let size = vec2(
            ((ui.available_width() - gaps) / columns as f32).max(1.0),
            self.touch_height(height),
        );
        let buttons: Vec<Button> = buttons.into_iter().collect();
        for row in buttons.chunks(columns) {
            // The keys give way to the words, all of a row together.
            let width = |button: &Button| {
                self.truncated_text(&button.label, regular(14.0), Color32::WHITE, 999.0, 1).size().x
                    + self.key_cap_size(&button.key).x
            };
            let with_keys =
                !self.uses_touch() && row.iter().all(|button| width(button) + 18.0 <= size.x);
            ui.horizontal(|ui| {
                row.iter().for_each(|button| self.button(ui, size, button, with_keys))
            });
        }
    }

    fn button(&mut self, ui: &mut Ui, size: Vec2, button: &Button, with_key: bool) {
        let response = self.clickable(ui, size);
        let ink = self.button_background(ui, &response, button.is_lit);
        let rect = response.rect;
        let label = self.truncated_text(&button.label, regular(14.0), ink, size.x - 4.0, 1);
        let x = if with_key && !button.key.is_empty() {
            self.key_cap(
                ui.painter(),
                rect.right_center() - vec2(5.0, 0.0),
                Align2::RIGHT_CENTER,
                &button.key,
                false,
            );
            rect.left() + 9.0
        } else {
            rect.center().x - label.size().x / 2.0
        };
        ui.painter().galley(pos2(x, rect.center().y - label.size().y / 2.0), label, ink);
        if is_clicked(&response) {
            self.inputs.push(button.request.clone());
        }
    }

    /// Paints the ground of something to click, and returns the colour for what stands on it.
    pub fn button_background(&self, ui: &Ui, response: &Response, is_lit: bool) -> Color32 {
        let colours = self.colours();
        let fill = if response.hovered() { colours.hovered } else { colours.raised };
        ui.painter().rect_filled(response.rect, 9, if is_lit { colours.accent } else { fill });
        if is_lit {
            ui.painter().rect_stroke(
                response.rect,
                9,
                Stroke::new(2.0, colours.text),
                StrokeKind::Inside,
            );
        }
        if is_lit { colours.on_accent } else { colours.text }
    }

    pub fn key_cap_size(&self, key: &str) -> Vec2 {
        vec2(
            (self.truncated_text(key, bold(11.5), Color32::WHITE, 999.0, 1).size().x + 10.0)
                .max(22.0),
            22.0,
        )
    }

    pub fn key_cap(&self, painter: &Painter, at: Pos2, align: Align2, key: &str, is_lit: bool) {
        let colours = self.colours();
        let rect = align.anchor_size(at, self.key_cap_size(key));
        let (fill, ink) = if is_lit {
            (colours.accent, colours.on_accent)
        } else {
            (colours.background, colours.text)
        };
        painter.rect_filled(rect, 5, fill);
        painter.text(rect.center(), Align2::CENTER_CENTER, key, bold(11.5), ink);
    }
}
