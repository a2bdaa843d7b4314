//! Describes a button, and draws buttons that show their label as text.

use bevy_egui::egui::{self, AsId, Atom, Id, Rect, Response, Ui, Vec2, vec2};

use super::{control::Control, fonts::regular, gesture::is_clicked, gui::Gui, icon::Icon};
use crate::game::{controls::Command, input::Request, schedule::MoveCursor};

// These are in points.
const LABEL_FONT_SIZE: f32 = 14.0;
const KEY_FONT_SIZE: f32 = 12.0;
const PADDING: f32 = 10.0;
/// The padding in a grid whose columns leave no room for keys.
const TIGHT_PADDING: f32 = 2.0;
/// The minimum gap between a label and its key.
const KEY_GAP: f32 = 8.0;
const HEIGHT: f32 = 34.0;
const MAX_LABEL_ROWS: usize = 3;

/// Describes a button.
pub(crate) struct Button {
    /// It tells the button from the others in the same `Ui`.
    id: Id,
    pub(super) label: String,
    /// The label of its key. It is empty if the button has no key.
    pub(super) key: String,
    /// The picture that stands for it, where there is one.
    pub(super) icon: Option<Icon>,
    /// What a click queues.
    request: Request,
    /// Whether it is switched on. `None` if it is not a switch.
    is_on: Option<bool>,
    is_primary: bool,
    /// Its place in a list that has a cursor, if it is in one.
    list_place: Option<ListPlace>,
}

#[derive(Clone, Copy)]
struct ListPlace {
    index: usize,
    cursor: usize,
}

impl Button {
    /// A button that queues `request`. `key` is only shown: it binds nothing.
    pub fn new(
        label: impl Into<String>,
        key: impl Into<String>,
        request: impl Into<Request>,
    ) -> Self {
        let label = label.into();
        Self {
            id: Id::new(&label),
            label,
            key: key.into(),
            icon: None,
            request: request.into(),
            is_on: None,
            is_primary: false,
            list_place: None,
        }
    }

    /// Gives it an id of its own. A button whose label changes needs one, to keep the focus.
    pub fn with_id(self, name: impl AsId) -> Self {
        Self { id: Id::new(name), ..self }
    }

    /// The label of its key.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Gives it a picture.
    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Makes it a switch, which is highlighted while it is on.
    pub fn switch(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    /// Highlights it as the main choice.
    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }

    /// Makes it item number `index` of the screen's list, whose cursor is on `cursor`.
    pub fn in_list(self, index: usize, cursor: usize) -> Self {
        Self { list_place: Some(ListPlace { index, cursor }), ..self }
    }

    /// Describes it as a control of `ui` that fills `rect`.
    pub(super) fn to_control(&self, ui: &Ui, rect: Rect) -> Control {
        let mut control = Control::button(ui.id().with(self.id), rect, &self.label);
        control.info.selected = self.is_on;
        control.is_highlighted = self.is_primary || self.is_on == Some(true);
        control
    }
}

impl Gui<'_> {
    /// A button for `command`, which shows its key.
    pub fn button_for(&self, label: impl Into<String>, command: Command) -> Button {
        Button::new(label, self.key(command), command)
    }

    /// The round button that leaves a screen.
    pub fn back_button(&self) -> Button {
        self.button_for(tr!("back"), Command::Back).with_icon(Icon::StepBack)
    }

    /// Draws `buttons` in a grid that has `columns` columns and fills the width of `ui`.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        columns: usize,
        height: f32,
        buttons: impl IntoIterator<Item = Button>,
    ) {
        let gap = ui.spacing().item_spacing.x;
        let width = ((ui.available_width() + gap) / columns as f32 - gap).max(1.0);
        let size = vec2(width, self.touch_height(height));
        let buttons: Vec<Button> = buttons.into_iter().collect();
        for row in buttons.chunks(columns) {
            // If one button has no room for its key, the whole row goes without keys.
            let shows_keys = row.iter().all(|button| self.width_with_key(button) <= width);
            let padding = if shows_keys { PADDING } else { TIGHT_PADDING };
            let (_, line) = ui.allocate_space(vec2(ui.available_width(), size.y));
            for (column, button) in row.iter().enumerate() {
                let corner = line.min + vec2(column as f32 * (width + gap), 0.0);
                let control = button.to_control(ui, Rect::from_min_size(corner, size));
                self.draw_text_button(ui, button, Control { padding, ..control }, shows_keys);
            }
        }
    }

    /// The size that `button` needs for its whole label. A label that is too wide takes more rows.
    pub fn text_button_size(&self, button: &Button, max_width: f32) -> Vec2 {
        let width = self.width_with_key(button).min(max_width);
        let label = self.truncated_text(
            &button.label,
            regular(LABEL_FONT_SIZE),
            self.colours().text,
            width - 2.0 * PADDING,
            MAX_LABEL_ROWS,
        );
        vec2(width, self.touch_height(HEIGHT).max(label.size().y + PADDING))
    }

    /// Draws `button` in `rect`, with its key if there is room for that.
    pub fn text_button(&mut self, ui: &mut Ui, rect: Rect, button: &Button) {
        let shows_key = self.width_with_key(button) <= rect.width() + 0.5;
        let control = Control { padding: PADDING, ..button.to_control(ui, rect) };
        self.draw_text_button(ui, button, control, shows_key);
    }

    /// Queues the request of `button` if the player has pressed it.
    pub(super) fn queue_if_clicked(&mut self, button: &Button, response: &Response) {
        if let Some(ListPlace { index, cursor }) = button.list_place {
            self.link_to_cursor(response, index, cursor);
        }
        if is_clicked(response) {
            if let Some(place) = button.list_place {
                self.inputs.push(MoveCursor(place.index));
            }
            self.inputs.push(button.request.clone());
        }
    }

    fn width_with_key(&self, button: &Button) -> f32 {
        let mut width = self.text_width(&button.label, regular(LABEL_FONT_SIZE)) + 2.0 * PADDING;
        if self.shows_keys() && !button.key.is_empty() {
            width += KEY_GAP + self.text_width(&button.key, regular(KEY_FONT_SIZE));
        }
        width.ceil() + 1.0
    }

    fn draw_text_button(
        &mut self,
        ui: &mut Ui,
        button: &Button,
        control: Control,
        has_room_for_key: bool,
    ) {
        let colour = self.text_colour_on(control.is_highlighted);
        let room = control.rect.size() - vec2(2.0 * control.padding, 0.0);
        let rows = (room.y / (1.25 * LABEL_FONT_SIZE)).max(1.0) as usize;
        let label =
            self.truncated_text(&button.label, regular(LABEL_FONT_SIZE), colour, room.x, rows);

        let content = if has_room_for_key && self.shows_keys() && !button.key.is_empty() {
            let key_colour = if control.is_highlighted { colour } else { self.colours().muted };
            let key =
                self.truncated_text(&button.key, regular(KEY_FONT_SIZE), key_colour, room.x, 1);
            egui::Button::new((label, Atom::grow(), key))
        } else {
            egui::Button::new(label)
        };
        let response = self.control(ui, control, content);
        self.queue_if_clicked(button, &response);
    }
}
