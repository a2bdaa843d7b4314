//! Draws the top of the HUD: the level's name at the left, and a counter and a button at the right.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetInfo, WidgetType, vec2};

use crate::{
    game::ui::{Button, Gui, bold, medal_label, paint_medal, regular},
    picture::THEME,
    puzzle::Medal,
};

const MAX_NAME_ROWS: usize = 2;
const MAX_NOTE_ROWS: usize = 7;

// These are in points.
const MAX_NOTE_WIDTH: f32 = 820.0;
const COUNTER_PADDING: f32 = 8.0;
const COUNTER_GAP: f32 = 4.0;

/// The level's name, and what stands with it.
pub(crate) struct LevelHeading {
    pub name: String,
    /// The best medal that the player has on the level.
    pub medal: Option<Medal>,
    /// Single words about the level or the attempt, such as "Assisted".
    pub tags: Vec<String>,
    /// A short text under the name.
    pub note: Option<String>,
}

/// A number over a caption, such as the moves over par.
pub(crate) struct Counter {
    pub number: usize,
    pub caption: String,
    /// The whole of it in words, for a screen reader.
    pub description: String,
}

/// Draws `heading` at the top left of `space`, and returns its bottom.
pub(super) fn draw_heading(gui: &Gui, space: Rect, heading: &LevelHeading) -> f32 {
    let colours = &THEME.on_sea;
    let is_small = gui.is_window_small();
    let name_size = if is_small { 16.0 } else { 27.0 };
    let mut ui = gui.area("heading", space);
    ui.spacing_mut().item_spacing = vec2(0.4 * name_size, 1.0);
    ui.spacing_mut().interact_size.y = 0.0;

    ui.horizontal_wrapped(|ui| {
        ui.label(gui.truncated_text(
            &heading.name,
            bold(name_size),
            colours.text,
            space.width(),
            MAX_NAME_ROWS,
        ));
        if let Some(medal) = heading.medal {
            let radius = 0.42 * name_size;
            let response = ui.allocate_response(vec2(2.0 * radius, 2.0 * radius), Sense::hover());
            response
                .widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, medal_label(medal)));
            paint_medal(ui.painter(), gui.colours(), response.rect.center(), radius, medal);
        }
        for tag in &heading.tags {
            let font = bold(if is_small { 10.5 } else { 13.0 });
            ui.label(gui.truncated_text(tag, font, colours.gold, space.width(), 1));
        }
    });
    if let Some(note) = &heading.note {
        let width = space.width().min(MAX_NOTE_WIDTH);
        ui.label(gui.truncated_text(note, regular(16.0), colours.muted, width, MAX_NOTE_ROWS));
    }
    ui.min_rect().bottom()
}

/// Draws `button` at the top right of `space`, and `counter` beside it. Returns the area of both.
pub(super) fn draw_corner(
    gui: &mut Gui,
    space: Rect,
    counter: Option<&Counter>,
    button: &Button,
) -> Rect {
    let button_rect = Align2::RIGHT_TOP.align_size_within_rect(gui.icon_button_size(), space);
    let mut ui = gui.area("corner", button_rect);
    gui.icon_button(&mut ui, button_rect, button);
    match counter {
        Some(counter) => button_rect.union(draw_counter(gui, button_rect, counter)),
        None => button_rect,
    }
}

/// Draws `counter` to the left of `button_rect`, and returns its area.
fn draw_counter(gui: &Gui, button_rect: Rect, counter: &Counter) -> Rect {
    let colours = gui.colours();
    let height = button_rect.height();
    let painter = gui.painter();
    let number = painter.layout_no_wrap(
        counter.number.to_string(),
        bold((0.48 * height).round()),
        colours.text,
    );
    let caption_font = regular((0.27 * height).round().max(9.5));
    let caption = painter.layout_no_wrap(counter.caption.clone(), caption_font, colours.muted);

    let width = number.size().x.max(caption.size().x) + 2.0 * COUNTER_PADDING;
    let corner = button_rect.left_top() - vec2(COUNTER_GAP, 0.0);
    let rect = Align2::RIGHT_TOP.anchor_size(corner, vec2(width.max(height), height));
    gui.paint_card(rect);
    let number_corner = Align2::CENTER_TOP.align_size_within_rect(number.size(), rect).min;
    let caption_corner = Align2::CENTER_BOTTOM.align_size_within_rect(caption.size(), rect).min;
    painter.galley(number_corner + vec2(0.0, 0.03 * height), number, colours.text);
    painter.galley(caption_corner - vec2(0.0, 0.09 * height), caption, colours.muted);

    let response = gui.area("counter", rect).allocate_rect(rect, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, &counter.description));
    rect
}
