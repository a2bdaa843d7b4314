//! Draws a text field of one line. On a phone the text is typed into a field of the web page, which
//! brings up the on-screen keyboard, and is copied from there.

use bevy::prelude::{App, IntoScheduleConfigs};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{
        Align2, Event, Id, Memory, Rect, Response, TextBuffer, TextEdit, Ui,
        text::{CCursor, CCursorRange},
        vec2,
    },
};

use super::{fonts::regular, gui::Gui, layer::UiLayer};
use crate::game::platform;

// These are in points.
const FIELD_HEIGHT: f32 = 26.0;
const NAME_WIDTH: f32 = 56.0;
const FONT_SIZE: f32 = 14.0;
const LINE_HEIGHT: f32 = 16.0;

/// What has happened to a text field in this frame.
#[derive(Default)]
pub(crate) struct TextFieldResponse {
    /// Its new text, if the player has changed it.
    pub new_text: Option<String>,
    /// Whether the player is still typing in it.
    pub is_editing: bool,
    /// Whether it has just got the keyboard focus.
    pub has_gained_focus: bool,
}

/// Makes the web page forget the fields of the last pass.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, platform::withdraw_fields.before(UiLayer::Board));
}

impl Gui<'_> {
    /// Gives the focus to the field called `name` if nothing has it, unless the player uses touch.
    pub fn focus_field(&self, name: &str) {
        if !self.uses_touch() && self.context().memory(Memory::focused).is_none() {
            self.context().memory_mut(|memory| memory.request_focus(field_id(name)));
        }
    }

    /// Draws `name`, and beside it a field for up to `max_chars` characters.
    /// A longer `text` is shown but cannot be edited, so that none of it is lost.
    pub fn text_field(
        &mut self,
        ui: &mut Ui,
        name: &str,
        text: &str,
        max_chars: usize,
    ) -> TextFieldResponse {
        // The text may be huge, so counting stops just past the limit.
        let length = text.chars().take(max_chars + 1).count();
        let is_too_long = length > max_chars;
        let muted = self.colours().muted;
        let height = self.touch_height(FIELD_HEIGHT);

        let row = ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(vec2(NAME_WIDTH, height));
            ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name, regular(13.0), muted);
            if is_too_long {
                let width = ui.available_width();
                ui.label(self.truncated_text(text, regular(FONT_SIZE), muted, width, 1));
                TextFieldResponse::default()
            } else {
                self.editable_text(ui, name, text, max_chars, height)
            }
        });

        if is_too_long {
            let note = tr!("field-too-long", count = max_chars);
            self.secondary_text(ui, &note);
        } else if length == max_chars {
            self.secondary_text(ui, &tr!("field-full", count = max_chars));
        }
        row.inner
    }

    /// Draws the field, and returns what was typed on the keyboard or on the page.
    fn editable_text(
        &mut self,
        ui: &mut Ui,
        name: &str,
        text: &str,
        max_chars: usize,
        height: f32,
    ) -> TextFieldResponse {
        let id = field_id(name);
        if ui.memory(|memory| memory.has_focus(id)) {
            truncate_pastes(ui, max_chars);
        }
        let mut edited = text.to_owned();
        let response = show_text_edit(ui, id, &mut edited, max_chars, height);
        ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
        offer_to_page(ui, response.rect, name, text, max_chars);

        if let Some(on_screen) = &mut self.text_input.on_screen
            && on_screen.name == name
        {
            response.surrender_focus();
            let new_text =
                on_screen.new_text.take().map(|text| text.chars().take(max_chars).collect());
            return TextFieldResponse { new_text, is_editing: true, has_gained_focus: false };
        }
        TextFieldResponse {
            new_text: response.changed().then_some(edited),
            is_editing: ui.memory(|memory| memory.has_focus(id)),
            has_gained_focus: response.gained_focus(),
        }
    }
}

fn field_id(name: &str) -> Id {
    Id::new("field").with(name)
}

/// Shortens pasted text before egui sees it. egui would copy all of it several times first.
fn truncate_pastes(ui: &Ui, max_chars: usize) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Paste(pasted) = event {
                *pasted = pasted.chars().take(max_chars).collect();
            }
        }
    });
}

/// Shows egui's own widget for `text`.
fn show_text_edit(
    ui: &mut Ui,
    id: Id,
    text: &mut String,
    max_chars: usize,
    height: f32,
) -> Response {
    // A line break has no glyph of its own to show in a single line.
    let mut show_line_breaks = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
        let shown = text.as_str().replace('\n', "¶");
        ui.painter().layout_no_wrap(shown, regular(FONT_SIZE), ui.visuals().text_color())
    };
    keep_cursor_in_text(ui, id, text);
    let mut output = TextEdit::singleline(text)
        .layouter(&mut show_line_breaks)
        .id(id)
        .char_limit(max_chars)
        .font(regular(FONT_SIZE))
        .margin(vec2(7.0, (height - LINE_HEIGHT) / 2.0))
        .desired_width(f32::INFINITY)
        .show(ui);
    let response = output.response.response;

    // As in any form, entering a field by key selects its text and scrolls to it.
    let is_entered_by_key = response.gained_focus() && !response.hovered();
    if is_entered_by_key {
        output.state.cursor.set_char_range(Some(CCursorRange::select_all(&output.galley)));
        output.state.store(ui.ctx(), id);
        response.scroll_to_me(None);
    }
    response
}

/// egui makes more glyphs than characters for Hebrew and Arabic, and lets the cursor go to the last
/// glyph. Backspace would delete nothing there.
fn keep_cursor_in_text(ui: &Ui, id: Id, text: &str) {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), id) else { return };
    let Some(mut range) = state.cursor.char_range() else { return };
    let end = CCursor::new(text.chars().count());
    for cursor in [&mut range.primary, &mut range.secondary] {
        if cursor.index > end.index {
            *cursor = end;
        }
    }
    state.cursor.set_char_range(Some(range));
    state.store(ui.ctx(), id);
}

/// Tells the web page where the field is, so that a tap there can open the page's own field.
fn offer_to_page(ui: &Ui, rect: Rect, name: &str, text: &str, max_chars: usize) {
    let on_page = rect.intersect(ui.clip_rect()) * ui.ctx().zoom_factor();
    if ui.is_enabled() && on_page.is_positive() {
        let edges = [on_page.left(), on_page.top(), on_page.right(), on_page.bottom()];
        platform::offer_field(name, text, max_chars, &edges);
    }
}
