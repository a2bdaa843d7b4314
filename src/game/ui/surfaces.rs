//! Draws the containers that hold other widgets: panels, cards, scrolling areas and the error strip.

use bevy_egui::egui::{
    Align2, FontId, Id, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::{gui::Gui, regions::Regions};
use crate::LevelError;

// These are in points.
const MIN_PANEL_PADDING: f32 = 10.0;
const ERROR_PADDING: Vec2 = vec2(10.0, 8.0);
const CARD_PADDING: f32 = 18.0;
/// The minimum gap between a card and the edge of the window.
const CARD_MARGIN: f32 = 10.0;
/// Moving a card by this puts it outside any window.
const OFF_SCREEN: Vec2 = vec2(0.0, 1e4);

impl Gui<'_> {
    /// Paints the panel's background, and returns the space for its contents.
    pub fn panel(&self, regions: Regions) -> Rect {
        self.painter().rect_filled(regions.panel, 0, self.colours().panel);
        regions.panel.shrink(regions.margin().max(MIN_PANEL_PADDING))
    }

    /// Shows the error in a file along the bottom of `space`, in at most half of it.
    /// Returns the rest of `space`.
    pub fn error_strip(&self, space: Rect, error: &LevelError, file_name: &str) -> Rect {
        let colours = self.colours();
        let painter = self.painter();
        let width = (space.width() - 2.0 * ERROR_PADDING.x).max(1.0);
        let font = FontId::monospace(12.5);
        let text = painter.layout(error.report(file_name), font, colours.text, width);

        let top = space.bottom() - text.size().y - 2.0 * ERROR_PADDING.y;
        let (rest, strip) = space.split_top_bottom_at_y(top.max(space.center().y));
        painter.rect(strip, 9, colours.panel, Stroke::new(2.0, colours.bad), StrokeKind::Inside);
        let clipped = painter.with_clip_rect(strip.shrink(4.0));
        clipped.galley(strip.min + ERROR_PADDING, text, colours.text);
        rest.with_max_y(rest.bottom() - 8.0)
    }

    /// Draws `content` in `rect`, with a scroll bar if it is too tall. Returns the content's height.
    pub fn scrolled(
        &mut self,
        name: &str,
        rect: Rect,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) -> f32 {
        let mut ui = self.area(name, rect);
        let scroll_area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        let output = scroll_area.show(&mut ui, |ui| content(self, ui));
        output.content_size.y
    }

    /// Draws a card within `space`. It is as tall as its content, which scrolls if it does not fit.
    pub fn card(
        &mut self,
        name: &str,
        space: Rect,
        align: Align2,
        width: f32,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) {
        // The content's height is known only after it is drawn, so the card uses the last frame's.
        let height_id = Id::new(name).with("height");
        let last_height: Option<f32> = self.context().data(|data| data.get_temp(height_id));
        let height = last_height.unwrap_or(space.height()) + 2.0 * CARD_PADDING + 1.0;
        let mut rect = align.align_size_within_rect(vec2(width, height).min(space.size()), space);
        if last_height.is_none() {
            // In its first frame, the card is only measured.
            rect = rect.translate(OFF_SCREEN);
        }

        // Clicks on the card must not reach what is under it.
        let shield_id = height_id.with("shield");
        self.area("card", rect).interact(rect, shield_id, Sense::CLICK | Sense::DRAG);
        let border = Stroke::new(1.5, self.colours().hovered);
        self.painter().rect(rect, 16, self.colours().panel, border, StrokeKind::Inside);

        let new_height = self.scrolled(name, rect.shrink(CARD_PADDING), content);
        if last_height.is_none_or(|last_height| (last_height - new_height).abs() > 0.5) {
            self.context().data_mut(|data| data.insert_temp(height_id, new_height));
            self.clock.keep_awake();
        }
    }

    /// Dims everything that has been drawn so far, and blocks clicks on it.
    /// Returns the space for a card.
    pub fn modal_backdrop(&self) -> Rect {
        let window = self.whole_window();
        self.painter().rect_filled(window, 0, self.colours().veil);
        self.area("backdrop", window).allocate_rect(window, Sense::CLICK | Sense::DRAG);
        window.shrink(CARD_MARGIN)
    }
}
