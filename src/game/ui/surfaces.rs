//! Draws the containers that hold other widgets: cards, scrolling areas and the error strip.

use bevy_egui::egui::{
    Align, FontId, Pos2, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, UiBuilder, Vec2,
    scroll_area::ScrollBarVisibility, vec2,
};

use super::{
    gui::Gui,
    style::{SHADOW, SHADOW_DROP},
};
use crate::LevelError;

// These are in points.
const ERROR_PADDING: Vec2 = vec2(10.0, 8.0);
const CARD_PADDING: f32 = 18.0;
const SMALL_CARD_PADDING: f32 = 9.0;
/// Moving a card by this puts it outside any window.
const OFF_SCREEN: Vec2 = vec2(0.0, 1e4);

impl Gui<'_> {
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

    /// Draws `content` in what is left of `ui`, with a scroll bar if it is too tall.
    pub fn scrolled(&mut self, ui: &mut Ui, content: impl FnOnce(&mut Self, &mut Ui)) {
        scroll_area().show(ui, |ui| content(self, ui));
    }

    /// Draws a card within `space`, as near to `target` as that allows. It is as tall as its
    /// content, which scrolls if it does not fit. Returns where it is.
    pub fn card(
        &mut self,
        space: &mut Ui,
        width: f32,
        target: Pos2,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) -> Rect {
        // The content's height is known only after it is drawn, so the card uses the last frame's.
        let height_id = space.id().with("height");
        let last_height: Option<f32> = space.data(|data| data.get_temp(height_id));
        let height = last_height.unwrap_or(f32::INFINITY) + 2.0 * self.card_padding() + 1.0;
        let rect = self.place_card(space, vec2(width, height), target);
        // In its first frame, the card is only measured.
        let shift = if last_height.is_some() { Vec2::ZERO } else { OFF_SCREEN };

        let mut ui = self.fixed_card(space, rect.translate(shift));
        // A scroll bar narrows the content, which may then get taller. If a card that has room to
        // grow could show one, it would grow and shrink for ever.
        let can_grow = rect.height() >= height - 0.5;
        let bar = if can_grow {
            ScrollBarVisibility::AlwaysHidden
        } else {
            ScrollBarVisibility::VisibleWhenNeeded
        };
        let output = scroll_area().scroll_bar_visibility(bar).show(&mut ui, |ui| content(self, ui));
        let new_height = output.content_size.y;
        if last_height.is_none_or(|last_height| (last_height - new_height).abs() > 0.5) {
            space.data_mut(|data| data.insert_temp(height_id, new_height));
            self.clock.keep_awake();
        }
        rect
    }

    /// The rectangle for a card of at most `size`, as near to `target` as `space` allows.
    ///
    /// Notices take room from the bottom of `space`. The card gets shorter for them but does not
    /// move, so that no item slips from under a finger when one comes or goes.
    pub fn place_card(&self, space: &Ui, size: Vec2, target: Pos2) -> Rect {
        let window = self.whole_window();
        let bottom = space.max_rect().bottom();
        let bounds = space.max_rect().with_max_y(bottom.max(window.bottom() - self.margin()));
        let size = size.min(bounds.size());
        let room_to_move = Rect::from_center_size(bounds.center(), bounds.size() - size);
        let rect = Rect::from_center_size(room_to_move.clamp(target), size);
        rect.with_max_y(rect.bottom().min(bottom))
    }

    /// Paints a card that fills `rect`, and returns the `Ui` for its contents.
    pub fn fixed_card(&self, space: &mut Ui, rect: Rect) -> Ui {
        self.paint_card(rect);
        let contents = rect.shrink(self.card_padding());
        let contents = Rect::from_min_size(contents.min, contents.size().max(Vec2::ZERO));
        let mut ui = space.new_child(UiBuilder::new().max_rect(contents));
        ui.set_clip_rect(rect);
        ui
    }

    /// Paints the background of a card.
    pub fn paint_card(&self, rect: Rect) {
        self.painter().rect_filled(rect.translate(vec2(0.0, SHADOW_DROP)), 14, SHADOW);
        let border = Stroke::new(1.5, self.colours().hovered);
        self.painter().rect(rect, 14, self.colours().panel, border, StrokeKind::Inside);
    }

    /// Dims everything that has been drawn so far, blocks clicks on it, and shows the notices.
    /// Returns the space for the card that is the top screen.
    pub fn modal_backdrop(&self) -> Ui {
        let window = self.whole_window();
        self.painter().rect_filled(window, 0, self.colours().veil);
        self.top_area("backdrop", window).allocate_rect(window, Sense::CLICK | Sense::DRAG);
        let space = self.paint_notices(window.shrink(self.margin()), Align::BOTTOM);
        self.top_area(self.screens.top().name, space)
    }

    fn card_padding(&self) -> f32 {
        if self.is_window_small() { SMALL_CARD_PADDING } else { CARD_PADDING }
    }
}

fn scroll_area() -> ScrollArea {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0)
}
