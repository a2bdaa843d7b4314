//! Paints the title of each chapter beside its island.

use bevy_egui::egui::{Align2, Color32, Painter, Vec2, emath::TSTransform, vec2};

use super::list::MapContents;
use crate::{
    game::ui::{Gui, bold},
    picture::{THEME, map::MapLayout},
};

const MAX_TITLE_ROWS: usize = 2;
/// It darkens the shallows, so that the text can be read on them.
const BACKGROUND: Color32 = Color32::from_black_alpha(110);
/// In points.
const PADDING: Vec2 = vec2(9.0, 3.0);

/// Paints the signs that are in the window. A pack's first chapter has the pack's title too.
pub(super) fn paint_signs(
    gui: &Gui,
    painter: &Painter,
    layout: &MapLayout,
    transform: TSTransform,
    map: &MapContents,
) {
    let view = transform.inverse() * gui.whole_window();
    let size = if gui.is_window_small() { 12.5 } else { 17.0 };
    for index in layout.islands_within(layout.range_in(view)) {
        let island = &layout.islands[index];
        let chapter = &map.chapters[index];
        let area = transform * island.label_area;
        let width = area.width() - 2.0 * PADDING.x;

        let mut lines = Vec::new();
        let pack_title = &map.packs[chapter.pack].title;
        if chapter.index == 0 && *pack_title != chapter.title {
            lines.push(gui.truncated_text(
                pack_title,
                bold(0.75 * size),
                THEME.on_sea.gold,
                width,
                1,
            ));
        }
        lines.push(gui.truncated_text(
            &chapter.title,
            bold(size),
            THEME.on_sea.text,
            width,
            MAX_TITLE_ROWS,
        ));

        let text_width = lines.iter().map(|line| line.size().x).fold(0.0, f32::max);
        let text_height: f32 = lines.iter().map(|line| line.size().y).sum();
        let sign_size = vec2(text_width, text_height) + 2.0 * PADDING;
        let sign = island.label_align.align_size_within_rect(sign_size, area);
        painter.rect_filled(sign, 9, BACKGROUND);
        let mut rest = sign.shrink2(PADDING);
        for line in lines {
            let rect = Align2::CENTER_TOP.align_size_within_rect(line.size(), rest);
            painter.galley(rect.min, line, THEME.on_sea.text);
            rest.min.y = rect.bottom();
        }
    }
}
