//! Draws a menu, and lets the pointer work it.

use bevy::prelude::DetectChanges;
use bevy_egui::egui::{Align2, Response, RichText, Ui, Vec2, pos2, vec2};

use super::model::{Menu, MenuItem};
use crate::{
    game::{
        input::Request,
        schedule::{MoveCursor, Screen},
        ui::{
            fonts::{bold, regular},
            gesture::is_clicked,
            gui::Gui,
        },
    },
    level::text::printable,
};

const MAX_TITLE_CHARS: usize = 80;
/// A menu with more items than this is made compact in a low window.
const MAX_ROOMY_ITEMS: usize = 7;

// These are in points.
const LOW_WINDOW_HEIGHT: f32 = 700.0;
const ITEM_HEIGHT: f32 = 40.0;
const COMPACT_ITEM_HEIGHT: f32 = 34.0;
const ITEM_PADDING: f32 = 14.0;
const NESTED_INDENT: f32 = 18.0;
/// The minimum gap between an item's label and its detail.
const DETAIL_GAP: f32 = 12.0;
/// A detail that has no more room than this is left out.
const MIN_DETAIL_WIDTH: f32 = 20.0;
/// A click this near to a setting's `‹` asks for the previous value.
const PREVIOUS_ARROW_REACH: f32 = 28.0;

impl Menu {
    /// Draws the menu as a card over everything else. `above_items` may add widgets to the card.
    pub fn draw_card(&self, gui: &mut Gui, above_items: impl FnOnce(&mut Gui, &mut Ui)) {
        let screen = gui.screens.top();
        let space = gui.modal_backdrop();
        gui.card(screen.name, space, Align2::CENTER_CENTER, self.width, |gui, ui| {
            ui.label(RichText::new(printable(&self.title, MAX_TITLE_CHARS)).font(bold(24.0)));
            for paragraph in &self.paragraphs {
                gui.secondary_text(ui, paragraph);
            }
            ui.add_space(4.0);
            above_items(gui, ui);
            self.draw_items(gui, ui, screen);
        });
    }

    /// Draws only the items, with the focus that `screen` has.
    pub fn draw_items(&self, gui: &mut Gui, ui: &mut Ui, screen: Screen) {
        let focus = gui.screens.focus(screen).min(self.items.len() - 1);
        let is_compact =
            self.items.len() > MAX_ROOMY_ITEMS && gui.whole_window().height() < LOW_WINDOW_HEIGHT;
        let height = gui.touch_height(if is_compact { COMPACT_ITEM_HEIGHT } else { ITEM_HEIGHT });

        for (index, item) in self.items.iter().enumerate() {
            let response = gui.clickable(ui, vec2(ui.available_width(), height));
            let mut detail_left = 0.0;
            if ui.is_rect_visible(response.rect) {
                detail_left = item.paint(gui, ui, &response, index == focus);
            }
            if gui.screens.top() == screen {
                follow_focus(gui, &response, index, focus);
            }
            if is_clicked(&response) {
                gui.inputs.push(MoveCursor(index));
                gui.inputs.push(item.request_for_click(&response, detail_left).clone());
            }
        }
    }
}

impl MenuItem {
    /// Paints the item, and returns the x at which its detail starts.
    fn paint(&self, gui: &Gui, ui: &Ui, response: &Response, has_focus: bool) -> f32 {
        let mut rect = response.rect;
        if self.is_nested {
            rect.min.x += NESTED_INDENT;
        }
        let colour = gui.button_background(ui, &response.clone().with_new_rect(rect), has_focus);
        let inner = rect.shrink2(vec2(ITEM_PADDING, 0.0));
        let font = if self.is_nested { regular(15.5) } else { bold(15.5) };
        let label = gui.truncated_text(&self.label, font, colour, inner.width(), 1);

        let detail_colour = if has_focus {
            colour
        } else if self.is_warning {
            gui.colours().bad
        } else {
            gui.colours().muted
        };
        let room = inner.width() - label.size().x - DETAIL_GAP;
        let detail =
            gui.truncated_text(&self.shown_detail(gui), regular(14.0), detail_colour, room, 1);
        let detail_left = inner.right() - detail.size().x;
        if room > MIN_DETAIL_WIDTH {
            let corner = pos2(detail_left, inner.center().y - detail.size().y / 2.0);
            ui.painter().galley(corner, detail, colour);
        }

        let corner = pos2(inner.left(), inner.center().y - label.size().y / 2.0);
        ui.painter().galley(corner, label, colour);
        detail_left
    }

    /// The text at its right: a setting's value between arrows, its key, or its detail.
    fn shown_detail(&self, gui: &Gui) -> String {
        if self.is_setting() {
            format!("‹   {}   ›", self.detail)
        } else if let Some(key) = &self.key
            && !gui.uses_touch()
        {
            key.clone()
        } else {
            self.detail.clone()
        }
    }

    /// The request for a click. A setting has its `‹` at `detail_left`.
    fn request_for_click(&self, response: &Response, detail_left: f32) -> &Request {
        if let Some(previous) = &self.previous
            && let Some(pointer) = response.interact_pointer_pos()
            && (pointer.x - detail_left).abs() < PREVIOUS_ARROW_REACH
        {
            return previous;
        }
        &self.request
    }
}

/// Keeps the focus and the view together, for item number `index` of a list.
/// It scrolls to the item when keys bring the focus to it, and focuses it when the mouse comes to it.
pub(crate) fn follow_focus(gui: &mut Gui, response: &Response, index: usize, focus: usize) {
    if index == focus {
        if gui.screens.is_changed() && !response.hovered() {
            response.scroll_to_me(None);
        }
        return;
    }
    // A mouse that lies still must not take the focus from the keys, and a drag only scrolls.
    let is_mouse_moving = response
        .ctx
        .input(|input| input.pointer.delta() != Vec2::ZERO && !input.pointer.any_down());
    if response.hovered() && is_mouse_moving {
        gui.inputs.push(MoveCursor(index));
    }
}
