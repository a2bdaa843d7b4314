//! Draws the level list: collection headers, chapter rows, and the cards of the expanded chapter.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Align2, Color32, Rect, Stroke, StrokeKind, Ui, pos2, vec2},
};

use super::{
    CardsPerRow, LEVELS,
    list::{ChapterSection, LevelCard, LevelList},
};
use crate::{
    game::{
        controls::Command,
        schedule::{MoveCursor, showing},
        ui::{
            Button, Control, Gui, UiLayer, bold, is_clicked, is_near_cursor, medal_label,
            paint_medal, regular,
        },
        world::paint_thumbnail,
    },
    picture::{Scenery, THEME},
};

// These are in points.
const MIN_CARD_WIDTH: f32 = 84.0;
/// A card that is narrower than this has two lines for its name.
const WIDE_CARD_WIDTH: f32 = 136.0;
/// The width of one level's mark in a chapter's row.
const MARK_WIDTH: f32 = 18.0;

/// Draws the list while it is shown.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_list.run_if(showing(LEVELS)).in_set(UiLayer::Board),
    );
}

fn draw_list(mut gui: Gui, list: LevelList, mut columns: ResMut<CardsPerRow>) {
    let (window, cards) = (gui.whole_window(), list.cards());
    let space = window.shrink(gui.margin());
    let space =
        Rect::from_center_size(space.center(), space.size().min(vec2(940.0, f32::INFINITY)));
    let focus = gui.screens.focus(LEVELS).min(cards.len() - 1);

    let back = Align2::RIGHT_TOP.align_size_within_rect(vec2(104.0, gui.touch_height(32.0)), space);
    let mut ui = gui.area("back", back);
    gui.buttons(&mut ui, 1, 32.0, [Button::new(tr!("back"), "Esc", Command::Back)]);
    let medal = cards[focus].medal.map(medal_label).unwrap_or_default();

    let top = gui.header(space.with_max_x(back.left() - 12.0), &tr!("levels"), &medal).top();
    let mut space = gui.notices(space.with_min_y(top.max(back.bottom() + 6.0)), Align::BOTTOM);
    if let Some(Err(error)) = cards[focus].puzzle {
        space = gui.error_strip(space, error, &cards[focus].name);
    }
    let mut area = gui.area("levels", space);
    gui.scrolled(&mut area, |gui, ui| {
        let count = ((ui.available_width() + 6.0) / (MIN_CARD_WIDTH + 6.0)) as usize;
        columns.0 = [6, 3, 2].into_iter().find(|&choice| choice <= count).unwrap_or(1);
        // Whether an earlier chapter of this collection has an unsolved level. Only the first
        // unsolved level is marked as the next to play.
        let mut has_passed_next = false;
        let chapters = list.chapters();
        for (at, chapter) in chapters.iter().enumerate() {
            if let Some(collection_title) = &chapter.collection_title {
                ui.add_space(if chapter.cards.start > 0 { 10.0 } else { 0.0 });
                let count = 1 + chapters[at + 1..]
                    .iter()
                    .take_while(|later| later.collection_title.is_none())
                    .count();
                draw_collection_header(
                    gui,
                    ui,
                    collection_title,
                    &chapters[at..at + count],
                    &cards,
                );
                has_passed_next = false;
            }
            let (top, chapter_cards) = (ui.cursor().top(), &cards[chapter.cards.clone()]);
            let unsolved = chapter_cards.iter().position(LevelCard::is_still_required);
            let next = unsolved.filter(|_| !std::mem::replace(&mut has_passed_next, true));
            let is_expanded = chapter.cards.contains(&focus);
            if draw_chapter_row(gui, ui, chapter, chapter_cards, next) && !is_expanded {
                gui.inputs.push(MoveCursor(chapter.cards.start + unsolved.unwrap_or(0)));
            }
            if is_expanded {
                draw_chapter_cards(gui, ui, chapter, chapter_cards, columns.0, top);
            }
        }
    });
}

/// Draws a collection's title and its progress bar. The bar has a segment for each chapter, which
/// is gold as far as that chapter is solved.
fn draw_collection_header(
    gui: &Gui,
    ui: &mut Ui,
    title: &str,
    chapters: &[ChapterSection],
    cards: &[LevelCard],
) {
    const MIN_SEGMENT_WIDTH: f32 = 8.0;
    let (width, colours) = (ui.available_width(), gui.colours());
    ui.label(gui.truncated_text(title, bold(14.0), colours.muted, width, 1));
    let step = (width + 3.0) / chapters.len() as f32;
    if chapters.len() < 2 || step < MIN_SEGMENT_WIDTH {
        return;
    }
    let (_, bar) = ui.allocate_space(vec2(width, 10.0));
    for (index, chapter) in chapters.iter().enumerate() {
        let segment =
            Rect::from_min_size(bar.min + vec2(index as f32 * step, 0.0), vec2(step - 3.0, 10.0));
        let solved =
            cards[chapter.cards.clone()].iter().filter(|card| card.medal.is_some()).count();
        let is_expanded = chapter.cards.contains(&gui.screens.focus(LEVELS));
        let outline = Stroke::new(f32::from(is_expanded) * 1.5, colours.text);
        ui.painter().rect(
            segment,
            3,
            Scenery::of_chapter(index).board.wall,
            outline,
            StrokeKind::Outside,
        );
        if solved > 0 {
            let solved_fraction = solved as f32 / chapter.cards.len() as f32;
            ui.painter().rect_filled(
                segment.split_left_right_at_fraction(solved_fraction).0,
                3,
                THEME.dark.gold,
            );
        }
    }
}

/// Draws a chapter's number, its title, and a mark for each level. `next` is the index of the level
/// to play next, if this chapter has it. Returns whether the row was clicked.
fn draw_chapter_row(
    gui: &Gui,
    ui: &mut Ui,
    chapter: &ChapterSection,
    cards: &[LevelCard],
    next: Option<usize>,
) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), gui.touch_height(32.0)));
    let colours = gui.colours();
    let id = ui.id().with(("chapter", chapter.cards.start));
    let control = Control::button(id, rect, &chapter.title);
    let response = gui.control(ui, control, egui::Button::new(()));
    if !ui.is_rect_visible(rect) {
        return is_clicked(&response);
    }
    let painter = ui.painter();
    let solved = cards.iter().filter(|card| card.medal.is_some()).count();
    let is_finished = solved > 0 && !cards.iter().any(LevelCard::is_still_required);
    let (disc, outline) = (
        rect.left_center() + vec2(19.0, 0.0),
        if is_finished { colours.gold } else { colours.hovered },
    );
    painter.circle(
        disc,
        12.5,
        Scenery::of_chapter(chapter.index).board.wall,
        Stroke::new(2.0, outline),
    );
    painter.text(disc, Align2::CENTER_CENTER, chapter.index + 1, bold(13.0), THEME.board.eye);

    let mut marks_width = MARK_WIDTH * cards.len() as f32;
    if marks_width <= 0.45 * rect.width() {
        for (index, card) in cards.iter().enumerate() {
            let centre = rect.right_center()
                + vec2(MARK_WIDTH * (index as f32 + 0.5) - marks_width - 6.0, 0.0);
            let (radius, fill, outline) = match card.medal {
                Some(earned) => {
                    paint_medal(painter, colours, centre, 7.5, earned);
                    continue;
                }
                None if matches!(card.puzzle, Some(Err(_))) => (4.0, colours.bad, Stroke::NONE),
                None if next == Some(index) => {
                    (6.5, colours.accent, Stroke::new(2.0, colours.text))
                }
                None if card.is_challenge => {
                    (4.0, Color32::TRANSPARENT, Stroke::new(1.5, colours.gold))
                }
                None => (3.0, colours.muted, Stroke::NONE),
            };
            painter.circle(centre, radius, fill, outline);
        }
    } else {
        let (at, count) = (
            rect.right_center() - vec2(10.0, 0.0),
            tr!("levels-solved-in-chapter", solved = solved, total = cards.len()),
        );
        marks_width =
            painter.text(at, Align2::RIGHT_CENTER, count, regular(14.0), colours.muted).width()
                + 4.0;
    }
    let title = gui.truncated_text(
        &chapter.title,
        bold(15.0),
        colours.text,
        rect.width() - marks_width - 48.0,
        1,
    );
    painter.galley(rect.left_center() + vec2(39.0, -title.size().y / 2.0), title, colours.text);
    is_clicked(&response)
}

/// Draws the cards of the expanded chapter. `top` is the top of the chapter's row, which scrolls
/// into view together with the first row of cards.
fn draw_chapter_cards(
    gui: &mut Gui,
    ui: &mut Ui,
    chapter: &ChapterSection,
    cards: &[LevelCard],
    columns: usize,
    mut top: f32,
) {
    let focus = gui.screens.focus(LEVELS);
    let width = ((ui.available_width() + 6.0) / columns as f32 - 6.0).max(1.0);
    let name_rows: u8 = if width < WIDE_CARD_WIDTH { 2 } else { 1 };
    let size = vec2(width, (0.8 * width).min(112.0) + 22.0 + 15.0 * f32::from(name_rows));
    for (row, first) in cards.chunks(columns).zip(chapter.cards.clone().step_by(columns)) {
        ui.horizontal(|ui| {
            for (card, index) in row.iter().zip(first..) {
                let (_, rect) = ui.allocate_space(size);
                let is_visible = ui.is_rect_visible(rect);
                if !is_visible && !is_near_cursor(index, focus) {
                    continue;
                }
                let mut control = Control::button(ui.id().with(index), rect, &card.name);
                control.is_highlighted = index == focus;
                control.info.current_text_value = Some(card.caption.clone());
                let response = gui.control(ui, control, egui::Button::new(()));
                if is_visible {
                    let text_colour = gui.text_colour_on(index == focus);
                    let scenery = Scenery::of_chapter(chapter.index);
                    draw_card(
                        gui,
                        ui,
                        response.rect.shrink(7.0),
                        card,
                        text_colour,
                        scenery,
                        name_rows,
                    );
                }
                if is_clicked(&response) {
                    gui.inputs.push(MoveCursor(index));
                    gui.inputs.push(card.request.clone());
                }
                let with_title = response.rect.with_min_y(top);
                gui.link_to_cursor(&response.with_new_rect(with_title), index, focus);
            }
        });
        top = ui.cursor().top();
    }
}

/// Draws a level's thumbnail or error, its name, its caption and its medal.
fn draw_card(
    gui: &Gui,
    ui: &Ui,
    rect: Rect,
    card: &LevelCard,
    text_colour: Color32,
    scenery: &Scenery,
    name_rows: u8,
) {
    let (picture, text_area) =
        rect.split_top_bottom_at_y(rect.bottom() - 20.0 - 15.0 * f32::from(name_rows));
    let painter = ui.painter();
    match card.puzzle {
        None => _ = painter.rect_filled(picture, 6, gui.colours().background),
        Some(Ok(puzzle)) => paint_thumbnail(painter, picture, puzzle, scenery),
        Some(Err(error)) => {
            painter.rect_filled(picture, 6, gui.colours().background);
            let (width, rows) =
                (picture.width() - 12.0, ((picture.height() - 8.0) / 15.0).max(1.0));
            let text = gui.truncated_text(
                &error.to_string(),
                regular(12.0),
                gui.colours().bad,
                width,
                rows as usize,
            );
            painter.galley(picture.min + vec2(6.0, 4.0), text, text_colour);
        }
    }
    let size = if name_rows > 1 { 12.0 } else { 13.0 };
    let name = gui.truncated_text(
        &card.name,
        bold(size),
        text_colour,
        text_area.width(),
        name_rows.into(),
    );
    let caption = gui.truncated_text(
        &card.caption,
        regular(12.0),
        text_colour.gamma_multiply(0.85),
        text_area.width(),
        1,
    );
    painter.galley(text_area.min + vec2(0.0, 5.0 + name.size().y), caption, text_colour);
    painter.galley(text_area.min + vec2(0.0, 4.0), name, text_colour);
    if let Some(earned) = card.medal {
        paint_medal(
            painter,
            gui.colours(),
            pos2(picture.right() - 8.0, picture.top() + 8.0),
            12.0,
            earned,
        );
    }
}
