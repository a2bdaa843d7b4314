//! The base of every button. It adds egui's own button with an id, a role and a label, so that Tab
//! and screen readers reach it.

use bevy_egui::egui::{
    self, Color32, CursorIcon, Direction, Id, Layout, Rect, Response, Stroke, StrokeKind,
    TextWrapMode, Ui, UiBuilder, WidgetInfo, WidgetType, vec2,
};

use super::{gui::Gui, style::CORNER_RADIUS};

/// The width of the ring round the control that has the keyboard focus, in points.
const FOCUS_RING_WIDTH: f32 = 2.0;

/// Says where a control is, and what it is to someone who cannot see it.
pub(crate) struct Control {
    /// It must stay the same from frame to frame, or the control loses the focus.
    pub id: Id,
    pub rect: Rect,
    /// Its role, its label and its value.
    pub info: WidgetInfo,
    /// Whether it has the accent colour: it is under a menu's cursor, is switched on, or is the
    /// main choice.
    pub is_highlighted: bool,
    /// Whether it gets a ring while it has the focus. One that shows this in its own way does not.
    pub has_focus_ring: bool,
    /// The space at the left and the right of its content, in points.
    pub padding: f32,
}

impl Control {
    /// A plain button called `label`.
    pub fn button(id: Id, rect: Rect, label: &str) -> Self {
        let info = WidgetInfo::labeled(WidgetType::Button, true, label);
        Self { id, rect, info, is_highlighted: false, has_focus_ring: true, padding: 0.0 }
    }
}

impl Gui<'_> {
    /// Adds `button` as `control` describes it. It takes no space in the layout of `ui`.
    pub fn control(&self, ui: &mut Ui, control: Control, button: egui::Button) -> Response {
        let mut ui = widget_ui(ui, control.id, control.rect);
        ui.spacing_mut().button_padding = vec2(control.padding, 0.0);
        let mut button = button.wrap_mode(TextWrapMode::Extend).gap(0.0);
        if control.is_highlighted {
            button = button.fill(self.colours().accent);
        }

        let response = ui.add(button).on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo { enabled: ui.is_enabled(), ..control.info.clone() });
        if control.has_focus_ring {
            self.show_focus(&ui, &response);
        }
        response
    }

    /// The colour of the text on a control.
    pub fn text_colour_on(&self, is_highlighted: bool) -> Color32 {
        if is_highlighted { self.colours().on_accent } else { self.colours().text }
    }

    /// Draws a ring round a widget that has the focus, and scrolls to it when it gets the focus.
    pub(super) fn show_focus(&self, ui: &Ui, response: &Response) {
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.has_focus() {
            // One of the two lines shows on a panel, and the other on the sea.
            let colours = self.colours();
            for (colour, side) in
                [(colours.text, StrokeKind::Inside), (colours.panel, StrokeKind::Outside)]
            {
                let ring = Stroke::new(FOCUS_RING_WIDTH, colour);
                ui.painter().rect_stroke(response.rect, CORNER_RADIUS, ring, side);
            }
        }
    }
}

/// A `Ui` for one widget that fills `rect`. egui derives the widget's id from `id`.
pub(super) fn widget_ui(parent: &mut Ui, id: Id, rect: Rect) -> Ui {
    let layout = Layout::centered_and_justified(Direction::LeftToRight);
    parent.new_child(UiBuilder::new().id(id).max_rect(rect).layout(layout))
}
