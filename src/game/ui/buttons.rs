//! Draws buttons, and the key caps that show their keys.

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Response, Sense, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::{
    fonts::{bold, regular},
    gesture::is_clicked,
    gui::Gui,
    style::ITEM_SPACING,
};
use crate::game::{controls::Command, input::Request};

// These are in points.
const LABEL_FONT_SIZE: f32 = 14.0;
const CORNER_RADIUS: u8 = 9;
/// The room that a button needs beside its label and its key cap.
const PADDING_WITH_KEY: f32 = 18.0;
const KEY_CAP_FONT_SIZE: f32 = 11.5;
/// The height of a key cap, and its minimum width.
const KEY_CAP_SIDE: f32 = 22.0;
const KEY_CAP_PADDING: f32 = 10.0;

/// Describes a button. [`Gui::buttons`] draws it.
pub(crate) struct Button {
    label: String,
    /// The label of its key cap. It is empty if the button has no key.
    key: String,
    /// What a click queues.
    request: Request,
    is_selected: bool,
}

impl Button {
    /// A button that queues `request`. `key` is only shown: it binds nothing.
    pub fn new(
        label: impl Into<String>,
        key: impl Into<String>,
        request: impl Into<Request>,
    ) -> Self {
        Self { label: label.into(), key: key.into(), request: request.into(), is_selected: false }
    }

    /// Highlights the button, as the one that is chosen or as something that is switched on.
    pub fn selected(self, is_selected: bool) -> Self {
        Self { is_selected, ..self }
    }
}

impl Gui<'_> {
    /// A button for `command`, which shows its key.
    pub fn button_for(&self, label: impl Into<String>, command: Command) -> Button {
        Button::new(label, self.key(command), command)
    }

    /// Allocates `size` in `ui` for something to click.
    /// It never takes the keyboard focus, which only text fields do.
    pub fn clickable(&self, ui: &mut Ui, size: Vec2) -> Response {
        ui.allocate_response(size, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand)
    }

    /// The height that [`Gui::buttons`] needs for `rows` rows, if it is given `height`.
    pub fn rows_height(&self, rows: usize, height: f32) -> f32 {
        rows as f32 * (self.touch_height(height) + ITEM_SPACING) - ITEM_SPACING
    }

    /// Draws `buttons` in a grid that has `columns` columns and fills the width of `ui`.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        columns: usize,
        height: f32,
        buttons: impl IntoIterator<Item = Button>,
    ) {
        let gaps = ui.spacing().item_spacing.x * (columns - 1) as f32;
        let width = ((ui.available_width() - gaps) / columns as f32).max(1.0);
        let size = vec2(width, self.touch_height(height));
        let buttons: Vec<Button> = buttons.into_iter().collect();
        for row in buttons.chunks(columns) {
            // If one button has no room for its key, the whole row goes without keys.
            let shows_keys =
                !self.uses_touch() && row.iter().all(|button| self.width_with_key(button) <= width);
            ui.horizontal(|ui| {
                for button in row {
                    self.button(ui, size, button, shows_keys);
                }
            });
        }
    }

    fn width_with_key(&self, button: &Button) -> f32 {
        let label_width = self.text_width(&button.label, regular(LABEL_FONT_SIZE));
        label_width + self.key_cap_size(&button.key).x + PADDING_WITH_KEY
    }

    fn button(&mut self, ui: &mut Ui, size: Vec2, button: &Button, shows_key: bool) {
        let response = self.clickable(ui, size);
        let rect = response.rect;
        let text_colour = self.button_background(ui, &response, button.is_selected);
        let font = regular(LABEL_FONT_SIZE);
        let label = self.truncated_text(&button.label, font, text_colour, size.x - 4.0, 1);

        let mut label_corner = rect.center() - label.size() / 2.0;
        if shows_key && !button.key.is_empty() {
            label_corner = pos2(rect.left() + PADDING_WITH_KEY / 2.0, label_corner.y);
            let key_anchor = rect.right_center() - vec2(5.0, 0.0);
            self.key_cap(ui.painter(), key_anchor, Align2::RIGHT_CENTER, &button.key, false);
        }
        ui.painter().galley(label_corner, label, text_colour);

        if is_clicked(&response) {
            self.inputs.push(button.request.clone());
        }
    }

    /// Paints the background of something to click, and returns the colour for text on it.
    pub fn button_background(&self, ui: &Ui, response: &Response, is_selected: bool) -> Color32 {
        let colours = self.colours();
        let painter = ui.painter();
        if is_selected {
            let outline = Stroke::new(2.0, colours.text);
            painter.rect_filled(response.rect, CORNER_RADIUS, colours.accent);
            painter.rect_stroke(response.rect, CORNER_RADIUS, outline, StrokeKind::Inside);
            colours.on_accent
        } else {
            let fill = if response.hovered() { colours.hovered } else { colours.raised };
            painter.rect_filled(response.rect, CORNER_RADIUS, fill);
            colours.text
        }
    }

    /// The size of the key cap for the label `key`.
    pub fn key_cap_size(&self, key: &str) -> Vec2 {
        let width = self.text_width(key, bold(KEY_CAP_FONT_SIZE)) + KEY_CAP_PADDING;
        vec2(width.max(KEY_CAP_SIDE), KEY_CAP_SIDE)
    }

    /// Paints a key cap with the label `key`. `align` says which of its points is at `anchor`.
    pub fn key_cap(
        &self,
        painter: &Painter,
        anchor: Pos2,
        align: Align2,
        key: &str,
        is_highlighted: bool,
    ) {
        let colours = self.colours();
        let fill = if is_highlighted { colours.accent } else { colours.background };
        let text_colour = if is_highlighted { colours.on_accent } else { colours.text };
        let rect = align.anchor_size(anchor, self.key_cap_size(key));
        painter.rect_filled(rect, 5, fill);
        let font = bold(KEY_CAP_FONT_SIZE);
        painter.text(rect.center(), Align2::CENTER_CENTER, key, font, text_colour);
    }
}
