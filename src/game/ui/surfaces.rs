//! What other things stand on: panels, headers, cards.

use bevy_egui::egui::{
    self, Align2, FontId, Rect, ScrollArea, Sense, Stroke, StrokeKind, Ui, pos2, vec2,
};

use super::{Gui, Regions, bold, regular};
use crate::LevelError;

#[derive(Default)]
pub(crate) struct Header<'a> {
    pub title: &'a str,
    /// A word in a pill beside the title.
    pub tag: Option<&'a str>,
    /// At the right, if there is room.
    pub aside: &'a str,
    pub note: Option<&'a str>,
}

impl Gui<'_> {
    /// Paints the panel, and returns the place inside it.
    pub fn panel(&self, regions: Regions) -> Rect {
        self.painter().rect_filled(regions.panel, 0, self.colours().panel);
        regions.panel.shrink(regions.margin().max(10.0))
    }

    /// Draws `header` along the top of `space`, and returns the rest of it.
    pub fn header(&self, space: Rect, Header { title, tag, aside, note }: Header) -> Rect {
        let (colours, painter) = (self.colours(), self.painter());
        let is_low = space.height() < 440.0;
        let tag = tag.map(|tag| self.truncated_text(tag, bold(12.0), colours.gold, 999.0, 1));
        let tag_width = tag.as_ref().map_or(0.0, |tag| tag.size().x + 28.0);
        let title = self.truncated_text(
            title,
            bold(if is_low { 19.0 } else { 25.0 }),
            colours.text,
            space.width() - tag_width,
            1,
        );
        if let Some(tag) = tag {
            let at = space.min + vec2(title.size().x + 10.0, title.size().y / 2.0 + 1.0);
            let pill = Align2::LEFT_CENTER.anchor_size(at, vec2(tag.size().x + 18.0, 20.0));
            painter.rect_stroke(pill, 10, Stroke::new(1.5, colours.gold), StrokeKind::Inside);
            painter.galley(pill.center() - tag.size() / 2.0, tag, colours.gold);
        }
        let room = space.width() - title.size().x - tag_width - 16.0;
        if room > 60.0 {
            let aside = self.truncated_text(aside, regular(14.0), colours.muted, room, 1);
            painter.galley(
                space.right_top() + vec2(-aside.size().x, (title.size().y - aside.size().y) * 0.7),
                aside,
                colours.muted,
            );
        }
        let mut top = space.top() + title.size().y + 3.0;
        painter.galley(space.min, title, colours.text);
        if let Some(note) = note {
            let note = self.truncated_text(
                note,
                regular(if is_low { 13.0 } else { 16.0 }),
                colours.muted,
                space.width(),
                3,
            );
            let height = note.size().y;
            painter.galley(pos2(space.left(), top), note, colours.muted);
            top += height;
        }
        space.with_min_y(top + 10.0)
    }

    /// What is wrong with a file, along the bottom of `space`. Returns the rest of it.
    pub fn error_strip(&self, space: Rect, error: &LevelError, file: &str) -> Rect {
        let (colours, painter) = (self.colours(), self.painter());
        let text = painter.layout(
            error.report(file),
            FontId::monospace(12.5),
            colours.text,
            (space.width() - 20.0).max(1.0),
        );
        let (rest, strip) = space
            .split_top_bottom_at_y((space.bottom() - text.size().y - 16.0).max(space.center().y));
        painter.rect(strip, 9, colours.panel, Stroke::new(2.0, colours.bad), StrokeKind::Inside);
        painter.with_clip_rect(strip.shrink(4.0)).galley(
            strip.min + vec2(10.0, 8.0),
            text,
            colours.text,
        );
        rest.with_max_y(rest.bottom() - 8.0)
    }

    /// Draws `content` in `rect`, with a scroll bar if it is too long.
    pub fn scrolled(
        &mut self,
        name: &str,
        rect: Rect,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) -> f32 {
        let scroll = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scroll.show(&mut self.area(name, rect), |ui| content(self, ui)).content_size.y
    }

    /// A card over `space` that is as tall as its content, which scrolls if it has to.
    pub fn card(
        &mut self,
        name: &str,
        space: Rect,
        align: Align2,
        width: f32,
        content: impl FnOnce(&mut Self, &mut Ui),
    ) {
        const PADDING: f32 = 18.0;
        let (id, context) = (egui::Id::new(name).with("height"), self.egui.0.clone());
        // The height is last frame's. On the first, the card is laid out unseen to learn it.
        let known: Option<f32> = context.data(|data| data.get_temp(id));
        let size =
            vec2(width, known.unwrap_or(space.height()) + 2.0 * PADDING + 1.0).min(space.size());
        let rect = align
            .align_size_within_rect(size, space)
            .translate(vec2(0.0, if known.is_some() { 0.0 } else { 1e4 }));
        self.area("card", rect).interact(rect, id.with("shield"), Sense::CLICK | Sense::DRAG);
        self.painter().rect(
            rect,
            16,
            self.colours().panel,
            Stroke::new(1.5, self.colours().hovered),
            StrokeKind::Inside,
        );
        let height = self.scrolled(name, rect.shrink(PADDING), content);
        if known.is_none_or(|known| (known - height).abs() > 0.5) {
            context.data_mut(|data| data.insert_temp(id, height));
            self.clock.keep_awake();
        }
    }

    /// Dims all that was drawn so far, and takes its clicks. Returns the space for a card.
    pub fn modal_backdrop(&self) -> Rect {
        let window = self.whole_window();
        self.painter().rect_filled(window, 0, self.colours().veil);
        self.area("veil", window).allocate_rect(window, Sense::CLICK | Sense::DRAG);
        window.shrink(10.0)
    }
}
