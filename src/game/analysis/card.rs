//! Draws the card that sums up the analysis. The whole card is a button that opens the details.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Color32, Galley, Pos2, Rect, Vec2, vec2};

use super::{
    details::DETAILS,
    findings::{Findings, Tone},
    state::Analysis,
};
use crate::game::{
    schedule::OpenScreen,
    ui::{Button, Gui, Icon, bold},
};

const MAX_LINE_ROWS: usize = 4;
/// The compact card takes at most this fraction of the window's height.
const MAX_COMPACT_FRACTION: f32 = 0.17;

// These are in points.
const COMPACT_HEIGHT: f32 = 88.0;
const ARROW_SIDE: f32 = 16.0;

/// The sizes of a card's texts and gaps, in points.
struct CardStyle {
    padding: Vec2,
    number_size: f32,
    text_size: f32,
    line_gap: f32,
}

const ROOMY: CardStyle =
    CardStyle { padding: vec2(16.0, 12.0), number_size: 32.0, text_size: 14.5, line_gap: 6.0 };
const TIGHT: CardStyle =
    CardStyle { padding: vec2(10.0, 5.0), number_size: 15.0, text_size: 11.5, line_gap: 0.0 };

/// A text that has been laid out.
struct PlacedText {
    corner: Pos2,
    galley: Arc<Galley>,
}

/// The height to give to [`draw_compact_card`].
pub(crate) fn compact_card_height(gui: &Gui) -> f32 {
    COMPACT_HEIGHT.min(MAX_COMPACT_FRACTION * gui.whole_window().height())
}

/// Draws the card at the top of `space`, as tall as its texts. Returns its bottom.
pub(crate) fn draw_card(gui: &mut Gui, space: Rect, analysis: &Analysis) -> f32 {
    let style = if gui.is_window_small() { &TIGHT } else { &ROOMY };
    let findings = Findings::new(analysis);
    let texts = lay_out(gui, space, &findings, style);
    let text_bottom = texts.iter().map(|text| text.corner.y + text.galley.size().y);
    let bottom = text_bottom.fold(space.top() + gui.finger_size(), f32::max) + style.padding.y;
    paint(gui, space.with_max_y(bottom), &findings, texts, style);
    bottom
}

/// Draws the card to fill `rect`. Its size is fixed, so that a board above it does not move.
pub(crate) fn draw_compact_card(gui: &mut Gui, rect: Rect, analysis: &Analysis) {
    let findings = Findings::new(analysis);
    let texts = lay_out(gui, rect, &findings, &TIGHT);
    paint(gui, rect, &findings, texts, &TIGHT);
}

/// Lays out the headline, and as many lines as fit in `space`. The details have them all.
fn lay_out(gui: &Gui, space: Rect, findings: &Findings, style: &CardStyle) -> Vec<PlacedText> {
    let inside = space.shrink2(style.padding);
    let mut texts = Vec::new();
    let mut headline_size = 0.62 * style.number_size + 4.0;
    let mut headline_colour = colour(gui, findings.headline.tone);
    let mut headline_room = inside.with_max_x(inside.right() - ARROW_SIDE);
    if let Some(moves) = findings.moves {
        let font = bold(style.number_size);
        let galley = gui.painter().layout_no_wrap(moves.to_string(), font, headline_colour);
        headline_size = style.text_size;
        headline_colour = gui.colours().muted;
        // This puts the words on the number's baseline.
        let drop = 0.95 * (style.number_size - style.text_size);
        headline_room.min += vec2(galley.size().x + 0.25 * style.number_size, drop);
        texts.push(PlacedText { corner: inside.min, galley });
    }
    let headline = &findings.headline.text;
    let galley = gui.truncated_text(
        headline,
        bold(headline_size),
        headline_colour,
        headline_room.width(),
        2,
    );
    let mut top = headline_room.top() + galley.size().y + 1.5 * style.line_gap + 1.0;
    texts.push(PlacedText { corner: headline_room.min, galley });

    for line in findings.all() {
        let font = bold(style.text_size);
        let galley = gui.truncated_text(
            &line.text,
            font,
            colour(gui, line.tone),
            inside.width(),
            MAX_LINE_ROWS,
        );
        let bottom = top + galley.size().y;
        if bottom <= inside.bottom() + 1.0 {
            texts.push(PlacedText { corner: Pos2::new(inside.left(), top), galley });
            top = bottom + style.line_gap;
        }
    }
    texts
}

fn paint(
    gui: &mut Gui,
    rect: Rect,
    findings: &Findings,
    texts: Vec<PlacedText>,
    style: &CardStyle,
) {
    gui.paint_card(rect);
    let mut ui = gui.area("analysis", rect);
    let mut sentences = vec![findings.title()];
    sentences.extend(findings.all().map(|line| line.text.clone()));
    let button = Button::new(tr!("analysis-details"), "F3", OpenScreen(DETAILS));
    gui.tile_button(&mut ui, rect, &button, &sentences.join("\n"));

    for PlacedText { corner, galley } in texts {
        ui.painter().galley(corner, galley, gui.colours().text);
    }
    let anchor =
        rect.right_top() + vec2(-0.6 * style.padding.x, style.padding.y + 0.6 * style.number_size);
    let arrow = Align2::RIGHT_CENTER.anchor_size(anchor, Vec2::splat(ARROW_SIDE));
    Icon::StepForward.paint(ui.painter(), arrow, gui.colours().muted);
}

fn colour(gui: &Gui, tone: Tone) -> Color32 {
    match tone {
        Tone::Plain => gui.colours().text,
        Tone::Good => gui.colours().good,
        Tone::Bad => gui.colours().bad,
    }
}
