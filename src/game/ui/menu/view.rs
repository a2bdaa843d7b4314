//! Draws a menu, and lets the pointer work it.

use bevy_egui::egui::{
    self, Align2, Atom, AtomExt, AtomLayout, Direction, Rect, Response, RichText, Ui, WidgetType,
    vec2,
};

use super::model::{Menu, MenuItem};
use crate::{
    game::{
        input::Request,
        schedule::{MoveCursor, Screen},
        ui::{
            control::Control,
            focus::is_near_cursor,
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
const MAX_LABEL_ROWS: usize = 3;
const MAX_DETAIL_ROWS: usize = 2;

// These are in points.
const LOW_WINDOW_HEIGHT: f32 = 700.0;
const ITEM_HEIGHT: f32 = 40.0;
const COMPACT_ITEM_HEIGHT: f32 = 34.0;
const SMALL_ITEM_HEIGHT: f32 = 29.0;
const SMALL_ITEM_SPACING: f32 = 4.0;
const ITEM_PADDING: f32 = 11.0;
const NESTED_INDENT: f32 = 14.0;
/// The minimum gap between an item's label and a detail beside it.
const DETAIL_GAP: f32 = 10.0;
/// A click this near to a setting's `‹` asks for the previous value.
const PREVIOUS_ARROW_REACH: f32 = 22.0;

impl Menu {
    /// Draws the menu as a card over everything else. `above_items` may add widgets to the card.
    pub fn draw_card(&self, gui: &mut Gui, above_items: impl FnOnce(&mut Gui, &mut Ui)) {
        let screen = gui.screens.top();
        let mut space = gui.modal_backdrop();
        gui.card(&mut space, self.width, |gui, ui| {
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
        let size = vec2(ui.available_width(), gui.touch_height(self.item_height(gui)));
        if gui.is_window_small() {
            ui.spacing_mut().item_spacing.y = SMALL_ITEM_SPACING;
        }
        for (index, item) in self.items.iter().enumerate() {
            let rect = Rect::from_min_size(ui.next_widget_position(), size);
            if !ui.is_rect_visible(rect) && !is_near_cursor(index, cursor) {
                ui.allocate_space(size);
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

    fn item_height(&self, gui: &Gui) -> f32 {
        let is_long = self.items.len() > MAX_ROOMY_ITEMS;
        if gui.is_window_small() {
            SMALL_ITEM_HEIGHT
        } else if is_long && gui.whole_window().height() < LOW_WINDOW_HEIGHT {
            COMPACT_ITEM_HEIGHT
        } else {
            ITEM_HEIGHT
        }
    }
}

/// An item that has been drawn.
struct DrawnItem {
    response: Response,
    /// The x at which its detail starts.
    detail_left: f32,
}

impl MenuItem {
    /// Draws the item in `rect`, or in a taller rectangle if its texts need that. The detail goes
    /// beside the label if there is room, and otherwise under it.
    fn draw(
        &self,
        gui: &Gui,
        ui: &mut Ui,
        mut rect: Rect,
        index: usize,
        is_highlighted: bool,
    ) -> DrawnItem {
        if self.is_nested {
            rect.min.x += NESTED_INDENT;
        }
        let width = rect.width() - 2.0 * ITEM_PADDING;
        let size = if gui.is_window_small() { 14.0 } else { 15.5 };
        let font = if self.is_nested { regular(size) } else { bold(size) };
        let colour = gui.text_colour_on(is_highlighted);
        let label = gui.truncated_text(&self.label, font, colour, width, MAX_LABEL_ROWS);

        let detail_colour = if is_highlighted {
            colour
        } else if self.is_warning {
            gui.colours().bad
        } else {
            gui.colours().muted
        };
        let detail = self.shown_detail(gui);
        let detail =
            gui.truncated_text(&detail, regular(size - 1.5), detail_colour, width, MAX_DETAIL_ROWS);

        let mut text_height = label.size().y;
        let mut detail_left = rect.left() + ITEM_PADDING;
        let button = if label.size().x + DETAIL_GAP + detail.size().x <= width {
            detail_left += width - detail.size().x;
            egui::Button::new((label, Atom::grow(), detail))
        } else if self.detail.is_empty() {
            // A key is not worth a row of its own.
            egui::Button::new((label, Atom::grow()))
        } else {
            text_height += detail.size().y;
            let rows = AtomLayout::new((
                label.atom_align(Align2::LEFT_TOP),
                detail.atom_align(Align2::LEFT_TOP),
            ))
            .direction(Direction::TopDown);
            egui::Button::new((Atom::layout(rows.gap(0.0)), Atom::grow()))
        };
        rect.set_height(rect.height().max(text_height + 8.0));
        ui.advance_cursor_after_rect(rect);

        let mut control = Control::button(ui.id().with(index), rect, &self.label);
        control.is_highlighted = is_highlighted;
        control.padding = ITEM_PADDING;
        if self.is_setting() {
            control.info.typ = WidgetType::ComboBox;
        }
        if !self.detail.is_empty() {
            control.info.current_text_value = Some(self.detail.clone());
        }
        DrawnItem { response: gui.control(ui, control, button), detail_left }
    }

    /// The text after its label: a setting's value between arrows, its key, or its detail.
    fn shown_detail(&self, gui: &Gui) -> String {
        if self.is_setting() {
            format!("‹  {}  ›", self.detail)
        } else if let Some(key) = &self.key
            && gui.shows_keys()
        {
            key.clone()
        } else {
            self.detail.clone()
        }
    }

    /// The request for a click. A setting has its `‹` at the start of its detail.
    fn request_for_click(&self, drawn: &DrawnItem) -> &Request {
        if let Some(previous) = &self.previous
            && let Some(pointer) = drawn.response.interact_pointer_pos()
            && (pointer.x - drawn.detail_left).abs() < PREVIOUS_ARROW_REACH
        {
            return previous;
        }
        &self.request
    }
}
