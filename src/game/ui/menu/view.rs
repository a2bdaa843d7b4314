//! Lays out a menu, and lets the pointer work it.

use bevy_egui::egui::{Rect, RichText, Ui, vec2};

use super::model::Menu;
use crate::{
    game::{
        schedule::{MoveCursor, Screen},
        ui::{focus::is_near_cursor, fonts::bold, gesture::is_clicked, gui::Gui},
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
const SMALL_ITEM_HEIGHT: f32 = 29.0;
const SMALL_ITEM_SPACING: f32 = 4.0;

impl Menu {
    /// Draws the menu as a card over everything else. `above_items` may add widgets to the card.
    pub fn draw_card(&self, gui: &mut Gui, above_items: impl FnOnce(&mut Gui, &mut Ui)) {
        let screen = gui.screens.top();
        let mut space = gui.modal_backdrop();
        let middle = gui.whole_window().center();
        gui.card(&mut space, self.width, middle, |gui, ui| {
            self.draw_text(gui, ui, gui.title_font_size());
            above_items(gui, ui);
            self.draw_items(gui, ui, screen);
        });
    }

    /// Draws the title and the paragraphs.
    pub fn draw_text(&self, gui: &Gui, ui: &mut Ui, title_size: f32) {
        ui.label(RichText::new(printable(&self.title, MAX_TITLE_CHARS)).font(bold(title_size)));
        for paragraph in &self.paragraphs {
            gui.secondary_text(ui, paragraph);
        }
        if !gui.is_window_small() {
            ui.add_space(4.0);
        }
    }

    /// Draws the items, with the cursor that `screen` has.
    pub fn draw_items(&self, gui: &mut Gui, ui: &mut Ui, screen: Screen) {
        let cursor = gui.screens.focus(screen).min(self.items.len() - 1);
        if gui.is_window_small() {
            ui.spacing_mut().item_spacing = vec2(SMALL_ITEM_SPACING, SMALL_ITEM_SPACING);
        }
        let rects = self.allocate_items(gui, ui, cursor);
        for (index, (item, rect)) in self.items.iter().zip(rects).enumerate() {
            if !is_needed(ui, rect, index, cursor) {
                continue;
            }
            let drawn = item.draw(gui, ui, rect, index, index == cursor);
            // The first item brings the title into view with it.
            let top = if index == 0 { ui.min_rect().top() } else { rect.top() };
            let with_title = drawn.response.rect.with_min_y(top);
            gui.link_to_cursor(&drawn.response.clone().with_new_rect(with_title), index, cursor);
            if is_clicked(&drawn.response) {
                gui.inputs.push(MoveCursor(index));
                gui.inputs.push(item.request_for_click(&drawn).clone());
            }
        }
    }

    /// Takes room in `ui` for the items, row by row, and returns the rectangle of each.
    fn allocate_items(&self, gui: &Gui, ui: &mut Ui, cursor: usize) -> Vec<Rect> {
        let usual_size = vec2(ui.available_width(), gui.touch_height(self.item_height(gui)));
        let column_width = (usual_size.x - ui.spacing().item_spacing.x) / 2.0;
        let mut rects = vec![Rect::NOTHING; self.items.len()];
        for (index, item) in self.items.iter().enumerate() {
            let mut row = Rect::from_min_size(ui.next_widget_position(), usual_size);
            match self.item_beside(index) {
                Some(left) if left < index => continue,
                Some(right) => {
                    let [left_height, right_height] =
                        [item, &self.items[right]].map(|it| it.needed_height(gui, column_width));
                    row.set_height(row.height().max(left_height).max(right_height));
                    rects[index] = row.with_max_x(row.left() + column_width);
                    rects[right] = row.with_min_x(row.right() - column_width);
                }
                None => {
                    if is_needed(ui, row, index, cursor) {
                        row.set_height(row.height().max(item.needed_height(gui, row.width())));
                    }
                    rects[index] = row;
                }
            }
            ui.advance_cursor_after_rect(row);
        }
        rects
    }

    fn item_height(&self, gui: &Gui) -> f32 {
        let is_long = self.items.len() > MAX_ROOMY_ITEMS && !self.has_two_columns;
        if gui.is_window_small() {
            SMALL_ITEM_HEIGHT
        } else if is_long && gui.whole_window().height() < LOW_WINDOW_HEIGHT {
            COMPACT_ITEM_HEIGHT
        } else {
            ITEM_HEIGHT
        }
    }
}

/// Whether the item at `index` needs a widget. Leaving out the others keeps a long menu quick.
fn is_needed(ui: &Ui, rect: Rect, index: usize, cursor: usize) -> bool {
    ui.is_rect_visible(rect) || is_near_cursor(index, cursor)
}
