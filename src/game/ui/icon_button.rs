//! Draws round buttons that show a picture, alone or as a toolbar with captions.

use bevy_egui::egui::{self, Align2, Rect, Stroke, Ui, Vec2, vec2};

use super::{
    buttons::Button,
    flow::Flow,
    fonts::bold,
    gui::Gui,
    style::{SHADOW, SHADOW_DROP},
};
use crate::picture::THEME;

// These are in points.
const DIAMETER: f32 = 46.0;
const CAPTION_HEIGHT: f32 = 17.0;
const CAPTION_FONT_SIZE: f32 = 12.0;
const SMALL_CAPTION_FONT_SIZE: f32 = 10.5;
/// The width of a button in a toolbar that has room to spare.
const MAX_TOOLBAR_BUTTON_WIDTH: f32 = 72.0;
/// The side of the picture, as a fraction of the diameter.
const ICON_SIZE: f32 = 0.52;
/// The gap between the buttons of a toolbar that has several rows, as a fraction of the diameter.
const WRAPPED_GAP: f32 = 0.22;
/// A key with a longer label than this would hide the picture.
const MAX_BADGE_CHARS: usize = 2;

impl Gui<'_> {
    /// The size of a round button. In a small window it is as small as a finger allows.
    pub fn icon_button_size(&self) -> Vec2 {
        let diameter = if self.is_window_small() { 0.0 } else { DIAMETER };
        Vec2::splat(diameter.max(self.finger_size()))
    }

    /// Draws `button` as its picture alone. A mouse that rests on it shows its label.
    pub fn icon_button(&mut self, ui: &mut Ui, rect: Rect, button: &Button) {
        let response = self.round_button(ui, rect, button);
        self.show_label_on_hover(response, button);
    }

    /// Shows the label and the key of `button` while a mouse rests on it.
    pub fn show_label_on_hover(&self, response: egui::Response, button: &Button) {
        if self.uses_touch() {
            return;
        }
        if button.key.is_empty() {
            response.on_hover_text(&button.label);
        } else {
            response.on_hover_text(tr!(
                "button-with-key",
                label = &button.label,
                key = &button.key
            ));
        }
    }

    /// The height of a toolbar that has one row.
    pub fn toolbar_height(&self) -> f32 {
        self.icon_button_size().y + CAPTION_HEIGHT
    }

    /// Draws `buttons` with their captions on the sea, in the middle of the bottom of `space`.
    /// Returns the rest of `space`.
    pub fn toolbar(&mut self, space: Rect, buttons: &[Button]) -> Rect {
        let font =
            bold(if self.is_window_small() { SMALL_CAPTION_FONT_SIZE } else { CAPTION_FONT_SIZE });
        let disc = self.icon_button_size();
        let even_width =
            (space.width() / buttons.len() as f32).floor().min(MAX_TOOLBAR_BUTTON_WIDTH);
        let sizes = buttons.iter().map(|button| {
            let caption_width = self.text_width(&button.label, font.clone()) + 2.0;
            vec2(even_width.max(caption_width).max(disc.x), self.toolbar_height())
        });
        let sizes: Vec<Vec2> = sizes.collect();
        let fits_one_row = sizes.iter().map(|size| size.x).sum::<f32>() <= space.width();
        let gap = if fits_one_row { 0.0 } else { WRAPPED_GAP * disc.x };
        let flow = Flow::new(sizes, space.width(), vec2(gap, 0.0));
        let bar = Align2::CENTER_BOTTOM.align_size_within_rect(flow.size, space);

        let mut ui = self.area("toolbar", bar.expand(CAPTION_HEIGHT));
        for (button, rect) in buttons.iter().zip(flow.rects_at(bar.min)) {
            self.round_button(&mut ui, rect, button);
            let colour = THEME.on_sea.text;
            let anchor = rect.center_bottom() - vec2(0.0, 1.0);
            ui.painter().text(anchor, Align2::CENTER_BOTTOM, &button.label, font.clone(), colour);
            let has_short_key = (1..=MAX_BADGE_CHARS).contains(&button.key.chars().count());
            if has_short_key && self.shows_keys() && !self.is_window_small() {
                let corner = rect.center_top() + vec2(0.3 * disc.x, -3.0);
                self.key_cap(ui.painter(), corner, Align2::LEFT_TOP, &button.key, false);
            }
        }
        space.with_max_y(bar.top())
    }

    /// Adds a button that fills `rect`, and paints its disc and its picture at the top of that.
    fn round_button(&mut self, ui: &mut Ui, rect: Rect, button: &Button) -> egui::Response {
        let control = button.to_control(ui, rect);
        let is_highlighted = control.is_highlighted;
        let response = self.control(ui, control, egui::Button::new(()).frame(false));

        let disc = Align2::CENTER_TOP.align_size_within_rect(self.icon_button_size(), rect);
        let fill = if is_highlighted {
            self.colours().accent
        } else if response.hovered() {
            self.colours().raised
        } else {
            self.colours().panel
        };
        // The disc leaves room for the focus ring.
        let radius = disc.width() / 2.0 - 2.0;
        ui.painter().circle_filled(disc.center() + vec2(0.0, SHADOW_DROP), radius, SHADOW);
        let rim = if is_highlighted { self.colours().panel } else { self.colours().hovered };
        ui.painter().circle(disc.center(), radius - 1.0, fill, Stroke::new(1.5, rim));
        if let Some(icon) = button.icon {
            let square = disc.scale_from_center(ICON_SIZE);
            icon.paint(ui.painter(), square, self.text_colour_on(is_highlighted));
        }
        self.queue_if_clicked(button, &response);
        response
    }
}
