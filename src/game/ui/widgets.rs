//! The widgets that the screens are made of.

use std::{f32::consts::TAU, sync::Arc};

use bevy_egui::egui::{
    self, Align2, Color32, CursorIcon, FontId, Galley, Painter, Pos2, Rect, Response, RichText,
    ScrollArea, Sense, Shape, Stroke, StrokeKind, TextEdit, Ui, Vec2, pos2,
    text::{CCursorRange, LayoutJob},
    vec2,
};

use super::{Gui, Regions, bold, regular};
use crate::{
    LevelError,
    game::{
        input::{Action, Command},
        store::Medal,
    },
    level::text::printable,
    picture::Palette,
};

pub(crate) struct Button {
    label: String,
    key: String,
    action: Action,
    is_lit: bool,
}

impl Button {
    pub fn new(
        label: impl Into<String>,
        key: impl Into<String>,
        action: impl Into<Action>,
    ) -> Self {
        Self { label: label.into(), key: key.into(), action: action.into(), is_lit: false }
    }

    /// Lit buttons are the chosen one, or what is switched on.
    pub fn lit(self, is_lit: bool) -> Self {
        Self { is_lit, ..self }
    }
}

impl Gui<'_> {
    /// A button for `command`, which shows its key.
    pub fn button_for(&self, label: &str, command: Command) -> Button {
        Button::new(label, self.key(command), command)
    }

    /// Anyone's text in at most `rows` rows of `width`, ending in `…` if there is more.
    pub fn fit(
        &self,
        text: &str,
        font: FontId,
        colour: Color32,
        width: f32,
        rows: usize,
    ) -> Arc<Galley> {
        let mut job = LayoutJob::simple(printable(text, 2000), font, colour, width.max(1.0));
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        self.painter().layout_job(job)
    }

    /// Takes the next place in `ui` as something to click. Only text fields ever take the focus.
    pub fn clickable(&self, ui: &mut Ui, size: Vec2) -> Response {
        ui.allocate_response(size, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand)
    }

    /// The buttons in rows of `columns`.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        columns: usize,
        height: f32,
        buttons: impl IntoIterator<Item = Button>,
    ) {
        let gaps = ui.spacing().item_spacing.x * (columns - 1) as f32;
        let size = vec2(((ui.available_width() - gaps) / columns as f32).max(1.0), height);
        let buttons: Vec<Button> = buttons.into_iter().collect();
        for row in buttons.chunks(columns) {
            // The keys give way to the words, all of a row together.
            let width = |button: &Button| {
                self.fit(&button.label, regular(14.0), Color32::WHITE, 999.0, 1).size().x
                    + self.key_cap_size(&button.key).x
            };
            let with_keys = row.iter().all(|button| width(button) + 18.0 <= size.x);
            ui.horizontal(|ui| {
                row.iter().for_each(|button| self.button(ui, size, button, with_keys))
            });
        }
    }

    fn button(&mut self, ui: &mut Ui, size: Vec2, button: &Button, with_key: bool) {
        let response = self.clickable(ui, size);
        let ink = self.plate(ui, &response, button.is_lit);
        let rect = response.rect;
        let label = self.fit(&button.label, regular(14.0), ink, size.x - 4.0, 1);
        let x = if with_key && !button.key.is_empty() {
            self.key_cap(
                ui.painter(),
                rect.right_center() - vec2(5.0, 0.0),
                Align2::RIGHT_CENTER,
                &button.key,
                false,
            );
            rect.left() + 9.0
        } else {
            rect.center().x - label.size().x / 2.0
        };
        ui.painter().galley(pos2(x, rect.center().y - label.size().y / 2.0), label, ink);
        if response.clicked() {
            self.inputs.push(button.action.clone());
        }
    }

    /// Paints the ground of something to click, and returns the colour for what stands on it.
    pub fn plate(&self, ui: &Ui, response: &Response, is_lit: bool) -> Color32 {
        let colours = self.colours();
        let fill = if response.hovered() { colours.hovered } else { colours.raised };
        ui.painter().rect_filled(response.rect, 9, if is_lit { colours.accent } else { fill });
        if is_lit {
            ui.painter().rect_stroke(
                response.rect,
                9,
                Stroke::new(2.0, colours.text),
                StrokeKind::Inside,
            );
        }
        if is_lit { colours.on_accent } else { colours.text }
    }

    pub fn key_cap_size(&self, key: &str) -> Vec2 {
        vec2((self.fit(key, bold(11.5), Color32::WHITE, 999.0, 1).size().x + 10.0).max(22.0), 22.0)
    }

    pub fn key_cap(&self, painter: &Painter, at: Pos2, align: Align2, key: &str, is_lit: bool) {
        let colours = self.colours();
        let rect = align.anchor_size(at, self.key_cap_size(key));
        let (fill, ink) = if is_lit {
            (colours.accent, colours.on_accent)
        } else {
            (colours.background, colours.text)
        };
        painter.rect_filled(rect, 5, fill);
        painter.text(rect.center(), Align2::CENTER_CENTER, key, bold(11.5), ink);
    }

    pub fn heading(&self, ui: &mut Ui, text: &str, colour: Color32) {
        ui.label(RichText::new(text).font(bold(17.0)).color(colour));
    }

    pub fn remark(&self, ui: &mut Ui, text: &str) {
        ui.label(
            RichText::new(printable(text, 2000)).font(regular(14.0)).color(self.colours().muted),
        );
    }

    /// A line of text to edit, after its name.
    pub fn text_field(&self, ui: &mut Ui, name: &str, text: &mut String) -> Response {
        let field = ui.horizontal(|ui| {
            let (_, rect) = ui.allocate_space(vec2(52.0, 26.0));
            ui.painter().text(
                rect.left_center(),
                Align2::LEFT_CENTER,
                name,
                regular(13.0),
                self.colours().muted,
            );
            TextEdit::singleline(text)
                .id(egui::Id::new(name))
                .font(regular(14.0))
                .margin(vec2(7.0, 5.0))
                .desired_width(f32::INFINITY)
                .show(ui)
        });
        let mut field = field.inner;
        // Tabbing in selects it all, as in any form, and brings it into view.
        if field.response.gained_focus() && !field.response.hovered() {
            field.state.cursor.set_char_range(Some(CCursorRange::select_all(&field.galley)));
            field.state.store(ui.ctx(), field.response.id);
            field.response.scroll_to_me(None);
        }
        field.response.response
    }

    /// Large figures side by side, each over its name.
    pub fn figures(&self, ui: &mut Ui, figures: &[(String, &str, Color32)]) {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 56.0));
        let width = rect.width() / 3.0;
        for ((figure, name, colour), index) in figures.iter().zip(0_u8..) {
            let corner = rect.min + vec2(f32::from(index) * width, 0.0);
            let size = (1.25 * width / figure.chars().count() as f32).clamp(6.0, 34.0).floor();
            ui.painter().text(
                corner + vec2(0.0, 40.0),
                Align2::LEFT_BOTTOM,
                figure,
                bold(size),
                *colour,
            );
            ui.painter().text(
                corner + vec2(1.0, 39.0),
                Align2::LEFT_TOP,
                name,
                regular(13.0),
                self.colours().muted,
            );
        }
    }

    /// Paints the panel, and returns the place inside it.
    pub fn panel(&self, regions: Regions) -> Rect {
        self.painter().rect_filled(regions.panel, 0, self.colours().panel);
        regions.panel.shrink(regions.margin().max(10.0))
    }

    /// A title with a remark at its right and a note under it. Returns the rest of `space`.
    pub fn header(&self, space: Rect, title: &str, aside: &str, note: Option<&str>) -> Rect {
        let (colours, painter) = (self.colours(), self.painter());
        let is_low = space.height() < 440.0;
        let title =
            self.fit(title, bold(if is_low { 19.0 } else { 25.0 }), colours.text, space.width(), 1);
        let room = space.width() - title.size().x - 16.0;
        if room > 60.0 {
            let aside = self.fit(aside, regular(14.0), colours.muted, room, 1);
            painter.galley(
                space.right_top() + vec2(-aside.size().x, (title.size().y - aside.size().y) * 0.7),
                aside,
                colours.muted,
            );
        }
        let mut top = space.top() + title.size().y + 3.0;
        painter.galley(space.min, title, colours.text);
        if let Some(note) = note {
            let note = self.fit(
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
    pub fn veil(&self) -> Rect {
        let window = self.whole_window();
        self.painter().rect_filled(window, 0, self.colours().veil);
        self.area("veil", window).allocate_rect(window, Sense::CLICK | Sense::DRAG);
        window.shrink(10.0)
    }
}

/// Each medal has a shape of its own: a tick, a hollow star, a full star.
pub(crate) fn medal(painter: &Painter, colours: &Palette, centre: Pos2, radius: f32, medal: Medal) {
    let colour = [colours.good, colours.accent_text, colours.gold][medal as usize];
    let (fill, ink) =
        if medal == Medal::Unaided { (colour, colours.panel) } else { (colours.panel, colour) };
    painter.circle(centre, radius, fill, Stroke::new(radius / 8.0, colour));
    let point = |index: u8| {
        let reach = if index.is_multiple_of(2) { 0.7 } else { 0.32 };
        centre + reach * radius * Vec2::angled(TAU * (f32::from(index) / 10.0 - 0.25))
    };
    if medal == Medal::Solved {
        let tick = [(-0.42, 0.02), (-0.12, 0.32), (0.42, -0.28)]
            .map(|(x, y)| centre + radius * vec2(x, y));
        painter.line(tick.into(), Stroke::new(radius / 5.0, ink));
        return;
    }
    if medal == Medal::Unaided {
        let mut star = egui::Mesh::default();
        [centre]
            .into_iter()
            .chain((0..10).map(point))
            .for_each(|corner| star.colored_vertex(corner, ink));
        (0..10).for_each(|index| star.add_triangle(0, index + 1, (index + 1) % 10 + 1));
        painter.add(star);
    }
    painter.add(Shape::closed_line((0..10).map(point).collect(), Stroke::new(radius / 10.0, ink)));
}
