//! A line of text to edit, with a real keyboard or one on the screen.

use bevy_egui::egui::{Align2, Event, Id, TextBuffer, TextEdit, Ui, text::CCursorRange, vec2};

use super::{Gui, regular};
use crate::game::platform;

/// What has become of a text field in this frame.
#[derive(Default)]
pub(crate) struct TextFieldResponse {
    /// Its text, if that has changed.
    pub written: Option<String>,
    /// Whether the player is still in it.
    pub is_open: bool,
}

impl Gui<'_> {
    /// Gives the keys to the field called `name`, unless they are on the screen.
    pub fn focus_field(&self, name: &str) {
        let id = Id::new(name);
        if !self.uses_touch() && self.egui.0.memory(|memory| !memory.has_focus(id)) {
            self.egui.0.memory_mut(|memory| memory.request_focus(id));
        }
    }

    /// A field for at most `most` letters, after its name. A longer text is shown and left whole.
    pub fn text_field(
        &mut self,
        ui: &mut Ui,
        name: &str,
        text: &str,
        most: usize,
    ) -> TextFieldResponse {
        let (letters, muted) = (text.chars().take(most + 1).count(), self.colours().muted);
        let height = self.touch_height(26.0);
        let field = ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(vec2(52.0, height));
            ui.painter().text(rect.left_center(), Align2::LEFT_CENTER, name, regular(13.0), muted);
            if letters > most {
                ui.label(self.truncated_text(text, regular(14.0), muted, ui.available_width(), 1));
                return TextFieldResponse::default();
            }
            self.edit(ui, name, text, most, height)
        });
        if letters > most {
            self.secondary_text(
                ui,
                &format!("Over {most} letters: it is kept whole, and edited in the file."),
            );
        } else if letters == most {
            self.secondary_text(ui, &format!("That is the limit of {most} letters."));
        }
        field.inner
    }

    fn edit(
        &mut self,
        ui: &mut Ui,
        name: &str,
        text: &str,
        most: usize,
        height: f32,
    ) -> TextFieldResponse {
        let (id, mut written) = (Id::new(name), text.to_owned());
        if ui.memory(|memory| memory.has_focus(id)) {
            // egui would copy all of a paste several times before it cut it.
            ui.input_mut(|input| {
                for event in &mut input.events {
                    if let Event::Paste(pasted) = event {
                        *pasted = pasted.chars().take(most).collect();
                    }
                }
            });
        }
        // A line break has no glyph of its own to show on one line.
        let mut show_line_breaks = |ui: &Ui, text: &dyn TextBuffer, _width: f32| {
            let shown = text.as_str().replace('\n', "¶");
            ui.painter().layout_no_wrap(shown, regular(14.0), ui.visuals().text_color())
        };
        let mut field = TextEdit::singleline(&mut written)
            .layouter(&mut show_line_breaks)
            .id(id)
            .char_limit(most)
            .font(regular(14.0))
            .margin(vec2(7.0, (height - 16.0) / 2.0))
            .desired_width(f32::INFINITY)
            .show(ui);
        let response = field.response.response;
        // Coming in by key selects it all, as in any form, and brings it into view.
        if response.gained_focus() && !response.hovered() {
            field.state.cursor.set_char_range(Some(CCursorRange::select_all(&field.galley)));
            field.state.store(ui.ctx(), id);
            response.scroll_to_me(None);
        }
        let place = response.rect.intersect(ui.clip_rect()) * ui.ctx().zoom_factor();
        if ui.is_enabled() && place.is_positive() {
            platform::offer_field(
                name,
                text,
                most,
                &[place.min.x, place.min.y, place.max.x, place.max.y],
            );
        }
        match &mut self.typing.on_screen {
            Some((open, news)) if open == name => {
                response.surrender_focus();
                TextFieldResponse {
                    written: news.take().map(|text| text.chars().take(most).collect()),
                    is_open: true,
                }
            }
            _ => TextFieldResponse {
                written: response.changed().then_some(written),
                is_open: ui.memory(|memory| memory.has_focus(id)),
            },
        }
    }
}
