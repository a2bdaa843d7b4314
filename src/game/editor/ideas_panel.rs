//! Draws the gallery of ideas: its two buttons, and a thumbnail with figures for each idea.

use bevy_egui::egui::{Align2, Rect, Ui, pos2, vec2};

use super::{
    Editor,
    actions::{EditorAction, Mode},
    ideas::{IdeaStatus, Ideas, ToggleIdeas},
};
use crate::{
    game::{
        catalog::bite_label,
        ui::{Button, Gui, Icon, bold, regular},
        world::{mark_on_thumbnail, paint_thumbnail},
    },
    generator::Variation,
    picture::Scenery,
};

/// The thumbnail takes this fraction of a tile's width.
const THUMBNAIL_FRACTION: f32 = 0.52;

// These are in points.
const PADDING: f32 = 6.0;
const MIN_TILE_WIDTH: f32 = 135.0;
const TILE_HEIGHT: f32 = 104.0;
const SMALL_TILE_HEIGHT: f32 = 66.0;
const BUTTON_HEIGHT: f32 = 38.0;

/// The button that opens and closes the gallery.
pub(super) fn ideas_button(ideas: &Ideas) -> Button {
    let label = if ideas.status().is_some() { tr!("ideas-hide") } else { tr!("ideas-find") };
    Button::new(label, "G", ToggleIdeas).with_id("ideas")
}

/// Draws the gallery in `space`. While it is closed, it is only as tall as its buttons.
pub(super) fn draw_ideas(gui: &mut Gui, space: Rect, editor: &Editor, ideas: &Ideas) {
    let button_height = gui.touch_height(BUTTON_HEIGHT);
    let header = space.with_max_y(space.top() + button_height + 2.0 * PADDING);
    gui.paint_card(if ideas.status().is_some() { space.union(header) } else { header });

    let buttons = header.shrink(PADDING);
    let (left, right) = buttons.split_left_right_at_x(buttons.right() - button_height);
    let mut ui = gui.area("ideas-header", buttons);
    gui.text_button(&mut ui, left.with_max_x(left.right() - PADDING), &ideas_button(ideas));
    let lock = Button::new(tr!("ideas-lock"), "K", EditorAction::ToggleMode(Mode::Lock));
    let lock = lock.with_icon(Icon::Lock).switch(editor.mode == Mode::Lock);
    let response = gui.tile_button(&mut ui, right, &lock, "");
    gui.show_label_on_hover(response, &lock);

    let Some(status) = ideas.status() else { return };
    let mut ui = gui.area("ideas", space.shrink(PADDING).with_min_y(header.bottom()));
    gui.scrolled(&mut ui, |gui, ui| {
        draw_tiles(gui, ui, ideas.found());
        let remark = match (status, ideas.found().is_empty()) {
            (IdeaStatus::Searching, _) => tr!("ideas-searching"),
            (IdeaStatus::TooBig, _) => tr!("ideas-too-big"),
            (IdeaStatus::Unsolvable, true) => tr!("ideas-open-a-way"),
            (IdeaStatus::Finished, true) => tr!("ideas-none"),
            (_, false) => tr!("ideas-explanation"),
        };
        gui.secondary_text(ui, &remark);
    });
}

fn draw_tiles(gui: &mut Gui, ui: &mut Ui, ideas: &[Variation]) {
    let columns = (ui.available_width() / MIN_TILE_WIDTH).max(1.0) as usize;
    let height = if gui.is_window_small() { SMALL_TILE_HEIGHT } else { TILE_HEIGHT };
    let size = vec2(ui.available_width() / columns as f32, height);
    for row in ideas.chunks(columns) {
        let (_, line) = ui.allocate_space(vec2(ui.available_width(), height));
        for (column, idea) in row.iter().enumerate() {
            let corner = line.min + vec2(column as f32 * size.x, 0.0);
            draw_tile(gui, ui, Rect::from_min_size(corner, size), idea);
        }
    }
}

fn draw_tile(gui: &mut Gui, ui: &mut Ui, rect: Rect, idea: &Variation) {
    let mut lines = vec![tr!("par-known", par = idea.hardness.par)];
    lines.extend(idea.hardness.bite.map(bite_label));
    lines.push(tr!("ideas-changes", count = idea.changed_cells.len()));

    // The id follows the board, so that a click is lost if another idea slips under the pointer.
    let take = EditorAction::ReplacePuzzle(idea.puzzle.clone());
    let button = Button::new(tr!("ideas-take"), "", take).with_id(&idea.puzzle);
    gui.tile_button(ui, rect, &button, &lines.join(", "));
    if !ui.is_rect_visible(rect) {
        return;
    }

    let inside = rect.shrink(4.0);
    let (picture, words) = inside.split_left_right_at_fraction(THUMBNAIL_FRACTION);
    paint_thumbnail(ui.painter(), picture, &idea.puzzle, Scenery::plain());
    mark_on_thumbnail(ui.painter(), picture, &idea.puzzle.board, &idea.changed_cells);
    let size = (words.width() / 6.6).clamp(9.0, 13.5).floor();
    let line_height = 1.4 * size;
    let mut anchor = pos2(
        words.left() + 0.5 * size,
        words.center().y - line_height * (lines.len() - 1) as f32 / 2.0,
    );
    for (index, line) in lines.iter().enumerate() {
        let (font, colour) = match index {
            0 => (bold(size + 2.0), gui.colours().text),
            _ => (regular(size), gui.colours().muted),
        };
        ui.painter().text(anchor, Align2::LEFT_CENTER, line, font, colour);
        anchor.y += line_height;
    }
}
