//! Describes and paints one level of a pack: its thumbnail, its name, its figures and its warnings.

use bevy_egui::egui::{Align2, Painter, Rect, vec2};

use super::{contents::LevelSlot, grid::CAPTION_HEIGHT, warnings::LevelWarning};
use crate::{
    game::{
        catalog::{bite_label, par_label},
        ui::{Gui, bold, regular},
        world::paint_thumbnail,
    },
    picture::Scenery,
};

/// The space round the contents of a tile, in points.
const PADDING: f32 = 6.0;
const MAX_WARNING_ROWS: usize = 3;

/// The texts of a level's tile.
pub(super) struct TileTexts {
    pub name: String,
    figures: String,
    warnings: Vec<String>,
}

impl TileTexts {
    /// The texts for `slot`, which has `warnings`.
    pub fn new(gui: &Gui, slot: &LevelSlot, warnings: &[LevelWarning]) -> Self {
        let mut figures = Vec::new();
        if let Some(level) = slot.level.as_ref().filter(|level| level.par() != Ok(None)) {
            figures.push(par_label(level.par()));
            figures.extend(level.figures().and_then(|figures| figures.bite).map(bite_label));
        }
        Self {
            name: tr!("pack-numbered-level", number = slot.index.index + 1, name = &slot.title),
            figures: figures.join(" · "),
            warnings: warnings.iter().map(|warning| warning.text(gui.is_window_small())).collect(),
        }
    }

    /// All but the name, for a screen reader.
    pub fn description(&self) -> String {
        let texts = self.warnings.iter().chain([&self.figures]).filter(|text| !text.is_empty());
        texts.cloned().collect::<Vec<_>>().join(". ")
    }
}

/// Paints the tile of `slot` in `rect`.
pub(super) fn paint_tile(
    gui: &Gui,
    painter: &Painter,
    rect: Rect,
    slot: &LevelSlot,
    texts: &TileTexts,
) {
    let colours = gui.colours();
    let inside = rect.shrink(PADDING);
    let picture = inside.with_max_y(rect.bottom() - CAPTION_HEIGHT - 2.0);
    if let Some(level) = &slot.level {
        paint_thumbnail(painter, picture, &level.puzzle, Scenery::of_chapter(slot.index.chapter));
    }

    let size = (inside.width() / 9.5).clamp(9.0, 12.0).floor();
    let name = gui.truncated_text(&texts.name, bold(size + 2.0), colours.text, inside.width(), 1);
    let figures = gui.truncated_text(&texts.figures, regular(size), colours.muted, rect.width(), 1);
    let mut anchor = picture.center_bottom() + vec2(0.0, 2.0);
    for galley in [name, figures] {
        let place = Align2::CENTER_TOP.anchor_size(anchor, galley.size());
        painter.galley(place.min, galley, colours.text);
        anchor = place.center_bottom();
    }

    let mut anchor = picture.center_bottom();
    for warning in &texts.warnings {
        let galley = gui.truncated_text(
            warning,
            bold(size),
            colours.panel,
            inside.width() - PADDING,
            MAX_WARNING_ROWS,
        );
        let badge =
            Align2::CENTER_BOTTOM.anchor_size(anchor, galley.size() + vec2(1.5 * PADDING, 4.0));
        painter.rect_filled(badge, 6, colours.bad);
        painter.galley(badge.center() - galley.size() / 2.0, galley, colours.panel);
        anchor = badge.center_top() - vec2(0.0, 2.0);
    }
}
