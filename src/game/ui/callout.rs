//! Draws a callout: a small box with a message and a few buttons. It is as large as its contents.

use std::sync::Arc;

use bevy_egui::egui::{
    Align2, Color32, Galley, Label, ProgressBar, Rect, ScrollArea, Sense, TextFormat, Ui, Vec2,
    WidgetInfo, WidgetType, text::LayoutJob, vec2,
};

use super::{
    buttons::Button,
    control::widget_ui,
    flow::Flow,
    fonts::{bold, regular},
    gui::Gui,
    medal::paint_medal,
    text::MAX_CHARS,
};
use crate::{Move, game::controls::Command, level::text::printable, puzzle::Medal};

/// If fewer moves than this fit beside the text, they get a row of their own.
const MIN_MOVES_BESIDE_TEXT: usize = 3;

// These are in points.
const MAX_WIDTH: f32 = 760.0;
const PADDING: Vec2 = vec2(12.0, 7.0);
const GAP: Vec2 = vec2(8.0, 5.0);
/// The width that is kept free for a scroll bar, where one is needed.
const SCROLL_BAR_WIDTH: f32 = 12.0;
const PROGRESS_BAR_SIZE: Vec2 = vec2(110.0, 6.0);
/// The width of one key cap or one small medal, with the gap after it.
const ROW_ITEM_WIDTH: f32 = 23.0;

/// The contents of a callout. Each part may be empty.
#[derive(Default)]
pub(crate) struct Callout {
    /// A medal to show beside the text, which then has a large heading.
    pub medal: Option<Medal>,
    pub heading: String,
    /// The colour of the heading, if it is not that of other text.
    pub colour: Option<Color32>,
    pub text: String,
    /// A row of small medals.
    pub medals: Vec<Medal>,
    /// Moves to show as key caps. Only the first few are shown.
    pub moves: Vec<Move>,
    /// How far some work has come, from 0 to 1.
    pub progress: Option<f32>,
    pub buttons: Vec<Button>,
}

impl Callout {
    /// More moves than this would be too many to take in.
    pub const MAX_MOVES: usize = 8;
}

/// One box in the layout of a callout.
enum CalloutPart<'a> {
    Text(Option<Medal>, Arc<Galley>),
    Medals(&'a [Medal]),
    Moves(&'a [Move]),
    Progress(f32),
    Button(&'a Button),
}

impl Gui<'_> {
    /// Draws `callout` in the middle of the bottom of `space`. It scrolls if it is too tall.
    /// Returns its top.
    pub fn callout(&mut self, space: Rect, callout: &Callout) -> f32 {
        let room = vec2(space.width().min(MAX_WIDTH), space.height()) - 2.0 * PADDING;
        let (mut parts, mut flow) = self.lay_out_callout(callout, room.x);
        let mut size = flow.size;
        if size.y > room.y {
            (parts, flow) = self.lay_out_callout(callout, room.x - SCROLL_BAR_WIDTH);
            size = vec2(flow.size.x + SCROLL_BAR_WIDTH, room.y.max(0.0));
        }
        let rect = Align2::CENTER_BOTTOM.align_size_within_rect(size + 2.0 * PADDING, space);
        self.paint_card(rect);

        // The extra point keeps rounding from bringing up the scroll bar.
        let mut ui = self.area("callout", rect.shrink2(PADDING).expand2(vec2(0.0, 0.5)));
        let scroll_area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        scroll_area.show(&mut ui, |ui| {
            let (_, contents) = ui.allocate_space(flow.size);
            for (part, rect) in parts.into_iter().zip(flow.rects_at(contents.min)) {
                self.draw_callout_part(ui, part, rect);
            }
        });
        rect.top()
    }

    fn lay_out_callout<'a>(
        &self,
        callout: &'a Callout,
        width: f32,
    ) -> (Vec<CalloutPart<'a>>, Flow) {
        let text_width = width - callout.medal.map_or(0.0, |_| self.medal_width());
        let text = self.callout_text(callout, text_width);
        let room_beside_text = text_width - text.size().x - GAP.x;
        let mut parts = vec![CalloutPart::Text(callout.medal, text)];
        let fitting_count = |width: f32| (width / ROW_ITEM_WIDTH) as usize;
        if (1..=fitting_count(width)).contains(&callout.medals.len()) {
            parts.push(CalloutPart::Medals(&callout.medals));
        }
        if !callout.moves.is_empty() {
            // The moves share their row with a round button, and with the text if a few of them fit.
            let button_width = self.icon_button_size().x + GAP.x;
            let mut count = fitting_count(room_beside_text - button_width);
            if count < MIN_MOVES_BESIDE_TEXT {
                count = fitting_count(width - button_width);
            }
            let count = count.clamp(1, Callout::MAX_MOVES).min(callout.moves.len());
            parts.push(CalloutPart::Moves(&callout.moves[..count]));
        }
        parts.extend(callout.progress.map(CalloutPart::Progress));
        parts.extend(callout.buttons.iter().map(CalloutPart::Button));

        let flow = Flow::new(parts.iter().map(|part| self.size_of_part(part, width)), width, GAP);
        (parts, flow)
    }

    /// Lays out the heading and the text as one paragraph, or as two beside a medal.
    fn callout_text(&self, callout: &Callout, width: f32) -> Arc<Galley> {
        let colours = self.colours();
        let size = if self.is_window_small() { 13.0 } else { 15.5 };
        let has_medal = callout.medal.is_some();
        let heading_font = bold(if has_medal { 1.4 * size } else { size });
        let heading_format =
            TextFormat::simple(heading_font, callout.colour.unwrap_or(colours.text));
        let text_format = TextFormat::simple(regular(size), colours.text);

        let mut job = LayoutJob::default();
        job.wrap.max_width = width.max(1.0);
        job.append(&printable(&callout.heading, MAX_CHARS), 0.0, heading_format);
        if !callout.heading.is_empty() && !callout.text.is_empty() {
            job.append(if has_medal { "\n" } else { "  " }, 0.0, text_format.clone());
        }
        job.append(&printable(&callout.text, MAX_CHARS), 0.0, text_format);
        self.painter().layout_job(job)
    }

    /// The width of the large medal, with the gap after it.
    fn medal_width(&self) -> f32 {
        if self.is_window_small() { 38.0 } else { 54.0 }
    }

    fn size_of_part(&self, part: &CalloutPart, max_width: f32) -> Vec2 {
        let row_of = |count: usize| vec2(count as f32, 1.0) * ROW_ITEM_WIDTH;
        match part {
            CalloutPart::Text(None, text) => text.size(),
            CalloutPart::Text(Some(_), text) => text.size() + vec2(self.medal_width(), 0.0),
            CalloutPart::Medals(medals) => row_of(medals.len()),
            CalloutPart::Moves(moves) => row_of(moves.len()),
            CalloutPart::Progress(_) => PROGRESS_BAR_SIZE,
            CalloutPart::Button(button) if button.icon.is_some() => self.icon_button_size(),
            CalloutPart::Button(button) => self.text_button_size(button, max_width),
        }
    }

    fn draw_callout_part(&mut self, ui: &mut Ui, part: CalloutPart, rect: Rect) {
        let centre_in_row =
            |index: usize| rect.left_center() + vec2((index as f32 + 0.5) * ROW_ITEM_WIDTH, 0.0);
        match part {
            CalloutPart::Text(medal, text) => {
                if let Some(medal) = medal {
                    let radius = 0.37 * self.medal_width();
                    let centre = rect.left_center() + vec2(radius + 1.0, 0.0);
                    paint_medal(ui.painter(), self.colours(), centre, radius, medal);
                }
                let text_rect = rect.with_min_x(rect.right() - text.size().x);
                widget_ui(ui, ui.id().with("text"), text_rect).add(Label::new(text));
            }
            CalloutPart::Medals(medals) => {
                for (index, &medal) in medals.iter().enumerate() {
                    paint_medal(ui.painter(), self.colours(), centre_in_row(index), 9.5, medal);
                }
            }
            CalloutPart::Moves(moves) => {
                for (index, &step) in moves.iter().enumerate() {
                    let key = self.move_label(step);
                    self.key_cap(
                        ui.painter(),
                        centre_in_row(index),
                        Align2::CENTER_CENTER,
                        &key,
                        index == 0,
                    );
                }
                ui.interact(rect, ui.id().with("moves"), Sense::hover()).widget_info(|| {
                    let names: Vec<String> =
                        moves.iter().map(|&step| Command::Move(step).label()).collect();
                    WidgetInfo::labeled(WidgetType::Label, true, names.join(", "))
                });
            }
            CalloutPart::Progress(fraction) => {
                let bar = ProgressBar::new(fraction).fill(self.colours().accent_text);
                let bar = bar.desired_width(rect.width()).desired_height(rect.height());
                widget_ui(ui, ui.id().with("progress"), rect).add(bar);
            }
            CalloutPart::Button(button) if button.icon.is_some() => {
                self.icon_button(ui, rect, button)
            }
            CalloutPart::Button(button) => self.text_button(ui, rect, button),
        }
    }
}
