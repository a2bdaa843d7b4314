//! Draws the two cards over the map: one for the pack, and one for the level under the cursor.

use bevy_egui::egui::{Align2, Color32, FontId, Rect, Ui, Vec2, vec2};

use super::{list::MapContents, navigation::long_jump};
use crate::{
    game::{
        controls::Command,
        schedule::MoveCursor,
        ui::{Button, Gui, Icon, bold, medal_label, regular, stack_labels},
        world::paint_thumbnail,
    },
    picture::Scenery,
};

// These are in points.
const PACK_CARD_PADDING: f32 = 3.0;
const LEVEL_CARD_PADDING: f32 = 8.0;
const GAP: f32 = 8.0;
/// A pack's card that is narrower than this has no button for going back.
const MIN_WIDTH_FOR_PREVIOUS: f32 = 230.0;
/// A level's card that is narrower than this has a round button, and less text.
const ROOMY_CARD_WIDTH: f32 = 440.0;
/// A level's card that is lower than this has one row for each of its texts.
const LOW_CARD_HEIGHT: f32 = 70.0;
const PLAY_BUTTON_SIZE: Vec2 = vec2(112.0, 46.0);
/// The thumbnail takes at most this fraction of the card's width.
const MAX_THUMBNAIL_FRACTION: f32 = 0.27;

/// One label of a card.
struct CardLine {
    text: String,
    font: FontId,
    colour: Color32,
    max_rows: usize,
}

/// The height of the pack's card.
pub(super) fn pack_card_height(gui: &Gui) -> f32 {
    gui.icon_button_size().y + 2.0 * PACK_CARD_PADDING
}

/// Draws the title of the pack under the cursor and how much of it is solved, with buttons that
/// jump to other packs.
pub(super) fn draw_pack_card(gui: &mut Gui, rect: Rect, map: &MapContents, cursor: usize) {
    gui.paint_card(rect);
    let mut ui = gui.area("pack", rect);
    let mut rest = rect.shrink(PACK_CARD_PADDING);
    let size = gui.icon_button_size();
    let jump = |label: String, key: &str, forwards: bool| {
        Button::new(label, key, MoveCursor(long_jump(cursor, map, forwards)))
    };
    if rect.width() >= MIN_WIDTH_FOR_PREVIOUS {
        let place = Align2::LEFT_CENTER.align_size_within_rect(size, rest);
        let button = jump(tr!("map-jump-back"), "PgUp", false).with_icon(Icon::StepBack);
        gui.icon_button(&mut ui, place, &button);
        rest.min.x = place.right();
    }
    let place = Align2::RIGHT_CENTER.align_size_within_rect(size, rest);
    let button = jump(tr!("map-jump-ahead"), "PgDn", true).with_icon(Icon::StepForward);
    gui.icon_button(&mut ui, place, &button);
    rest.max.x = place.left();

    let pack = &map.packs[map.chapter_of(cursor).pack];
    let levels = &map.levels[pack.levels.clone()];
    let solved = levels.iter().filter(|level| level.medal.is_some()).count();
    let count = tr!("solved-of-total", solved = solved, total = levels.len());
    let colours = gui.colours();
    let title_size = (0.4 * size.y).round();
    let lines = [
        CardLine {
            text: pack.title.clone(),
            font: bold(title_size),
            colour: colours.text,
            max_rows: 1,
        },
        CardLine {
            text: count,
            font: regular((0.75 * title_size).round()),
            colour: colours.muted,
            max_rows: 1,
        },
    ];
    draw_lines(gui, &mut ui, rest.shrink2(vec2(GAP - PACK_CARD_PADDING, 0.0)), &lines);
}

/// Draws the level under the cursor: its board, its name and its par, and the button that opens it.
pub(super) fn draw_level_card(gui: &mut Gui, rect: Rect, map: &MapContents, cursor: usize) {
    let level = &map.levels[cursor];
    let chapter = map.chapter_of(cursor);
    let is_low = rect.height() < LOW_CARD_HEIGHT;
    let is_roomy = rect.width() >= ROOMY_CARD_WIDTH && !gui.is_window_small();
    let max_rows = if is_low { 1 } else { 2 };
    gui.paint_card(rect);
    let mut ui = gui.area("level", rect);
    let vertical_padding = if is_low { LEVEL_CARD_PADDING / 2.0 } else { LEVEL_CARD_PADDING };
    let mut rest = rect.shrink2(vec2(LEVEL_CARD_PADDING, vertical_padding));

    if let Some(puzzle) = level.puzzle() {
        let width = (MAX_THUMBNAIL_FRACTION * rect.width()).min(1.3 * rest.height());
        let place = rest.with_max_x(rest.left() + width);
        paint_thumbnail(ui.painter(), place, puzzle, Scenery::of_chapter(chapter.index));
        rest.min.x = place.right() + if is_roomy { GAP } else { GAP / 2.0 };
    }
    if level.error().is_none() {
        let button = Button::new(tr!("play"), gui.key(Command::Confirm), level.request()).primary();
        let size = if is_roomy { PLAY_BUTTON_SIZE } else { gui.icon_button_size() };
        let place = Align2::RIGHT_CENTER.align_size_within_rect(size, rest);
        if is_roomy {
            gui.text_button(&mut ui, place.translate(vec2(-GAP, 0.0)), &button);
        } else {
            gui.icon_button(&mut ui, place, &button.with_icon(Icon::Play));
        }
        rest.max.x = place.left() - if is_roomy { 2.0 * GAP } else { 0.0 };
    }

    let colours = gui.colours();
    let (name_size, caption_size) = if is_roomy { (21.0, 14.0) } else { (13.5, 11.5) };
    let small_line = |text: String, max_rows: usize| CardLine {
        text,
        font: regular(caption_size),
        colour: colours.muted,
        max_rows,
    };
    let name =
        CardLine { text: level.name(), font: bold(name_size), colour: colours.text, max_rows };
    let mut lines = vec![name, small_line(level.caption(), max_rows)];
    if is_roomy {
        lines.extend(level.medal.map(|medal| small_line(medal_label(medal), 1)));
    }
    draw_lines(gui, &mut ui, rest, &lines);
}

/// Draws `lines` one below the other, in the middle of the left side of `space`.
fn draw_lines(gui: &Gui, ui: &mut Ui, space: Rect, lines: &[CardLine]) {
    let lay_out = |line: &CardLine| {
        gui.truncated_text(&line.text, line.font.clone(), line.colour, space.width(), line.max_rows)
    };
    stack_labels(ui, space, lines.iter().map(lay_out).collect());
}
