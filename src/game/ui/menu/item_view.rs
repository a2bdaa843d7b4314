//! Draws one item of a menu.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Atom, AtomExt, AtomLayout, Atoms, Direction, Galley, Rect, Response, Ui, Vec2,
    WidgetType, vec2,
};

use super::model::MenuItem;
use crate::game::{
    input::Request,
    ui::{
        control::Control,
        fonts::{bold, regular},
        gui::Gui,
        icon::Icon,
    },
};

const MAX_LABEL_ROWS: usize = 3;
const MAX_DETAIL_ROWS: usize = 2;

// These are in points.
const ITEM_PADDING: f32 = 11.0;
/// The space above and below the texts of an item, together.
const VERTICAL_PADDING: f32 = 8.0;
const NESTED_INDENT: f32 = 14.0;
const CHECK_BOX_SIDE: f32 = 19.0;
/// The width of a check box, with the gap after it.
const CHECK_BOX_ROOM: f32 = 25.0;
/// The minimum gap between an item's label and a detail beside it.
const DETAIL_GAP: f32 = 10.0;
/// A click this near to a setting's `‹` asks for the previous value.
const PREVIOUS_ARROW_REACH: f32 = 22.0;

/// An item that has been drawn.
pub(super) struct DrawnItem {
    pub response: Response,
    /// The x at which its detail starts.
    detail_left: f32,
}

/// The texts of an item, laid out.
struct ItemTexts {
    label: Arc<Galley>,
    detail: Detail,
}

/// Where the detail of an item goes.
enum Detail {
    Beside(Arc<Galley>),
    Below(Arc<Galley>),
    /// A key is not worth a row of its own.
    LeftOut,
}

impl MenuItem {
    /// The height that its texts need in a row of `width`.
    pub(super) fn needed_height(&self, gui: &Gui, width: f32) -> f32 {
        let ItemTexts { label, detail } = self.lay_out(gui, width, false);
        let detail_height = if let Detail::Below(detail) = detail { detail.size().y } else { 0.0 };
        label.size().y + detail_height + VERTICAL_PADDING
    }

    /// Draws the item in `row`.
    pub(super) fn draw(
        &self,
        gui: &Gui,
        ui: &mut Ui,
        row: Rect,
        index: usize,
        is_highlighted: bool,
    ) -> DrawnItem {
        let rect = row.with_min_x(row.left() + self.indent());
        let ItemTexts { label, detail } = self.lay_out(gui, row.width(), is_highlighted);
        let mut detail_left = rect.left() + ITEM_PADDING;
        let mut atoms = match detail {
            Detail::Beside(detail) => {
                detail_left = rect.right() - ITEM_PADDING - detail.size().x;
                Atoms::new((label, Atom::grow(), detail))
            }
            Detail::Below(detail) => {
                let rows = AtomLayout::new((
                    label.atom_align(Align2::LEFT_TOP),
                    detail.atom_align(Align2::LEFT_TOP),
                ))
                .direction(Direction::TopDown);
                Atoms::new((Atom::layout(rows.gap(0.0)), Atom::grow()))
            }
            Detail::LeftOut => Atoms::new((label, Atom::grow())),
        };
        if self.is_checked.is_some() {
            atoms.push_left(Atom::default().atom_size(vec2(CHECK_BOX_ROOM, 0.0)));
        }

        let mut control = Control::button(ui.id().with(index), rect, &self.label);
        control.is_highlighted = is_highlighted;
        control.padding = ITEM_PADDING;
        if self.is_setting() {
            control.info.typ = WidgetType::ComboBox;
        }
        if !self.detail.is_empty() {
            control.info.current_text_value = Some(self.detail.clone());
        }
        if self.is_checked.is_some() {
            control.info.typ = WidgetType::Checkbox;
            control.info.selected = self.is_checked;
        }
        let response = gui.control(ui, control, egui::Button::new(atoms));
        if let Some(is_checked) = self.is_checked {
            let icon = if is_checked { Icon::Checked } else { Icon::Unchecked };
            let anchor = rect.left_center() + vec2(ITEM_PADDING - 2.0, 0.0);
            let square = Align2::LEFT_CENTER.anchor_size(anchor, Vec2::splat(CHECK_BOX_SIDE));
            icon.paint(ui.painter(), square, gui.text_colour_on(is_highlighted));
        }
        DrawnItem { response, detail_left }
    }

    fn indent(&self) -> f32 {
        if self.is_nested { NESTED_INDENT } else { 0.0 }
    }

    /// Lays out its texts for a row of `row_width`. The detail goes beside the label if it fits there.
    fn lay_out(&self, gui: &Gui, row_width: f32, is_highlighted: bool) -> ItemTexts {
        let check_box_room = if self.is_checked.is_some() { CHECK_BOX_ROOM } else { 0.0 };
        let width = row_width - self.indent() - check_box_room - 2.0 * ITEM_PADDING;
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

        let detail = if label.size().x + DETAIL_GAP + detail.size().x <= width {
            Detail::Beside(detail)
        } else if self.detail.is_empty() {
            Detail::LeftOut
        } else {
            Detail::Below(detail)
        };
        ItemTexts { label, detail }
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
    pub(super) fn request_for_click(&self, drawn: &DrawnItem) -> &Request {
        if let Some(previous) = &self.previous
            && let Some(pointer) = drawn.response.interact_pointer_pos()
            && (pointer.x - drawn.detail_left).abs() < PREVIOUS_ARROW_REACH
        {
            return previous;
        }
        &self.request
    }
}
