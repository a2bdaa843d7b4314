//! Divides the window among the parts of the editor.

use bevy_egui::egui::{Rect, vec2};

use crate::game::{analysis::compact_card_height, ui::Gui};

/// The palette has a button for each tool, for Fill and for Select. A tall window adds one for ideas.
const PALETTE_BUTTONS: usize = 11;
/// The fraction of a wide window that the card and the ideas would like.
const SIDE_FRACTION: f32 = 0.21;

// These are in points.
const MIN_WIDE_WINDOW: f32 = 480.0;
const MIN_SIDE_WIDTH: f32 = 150.0;
const MAX_SIDE_WIDTH: f32 = 270.0;
const MAX_PALETTE_BUTTON: f32 = 62.0;
/// The space between the palette's edge and its buttons.
pub(super) const PALETTE_PADDING: f32 = 3.0;
/// The height of the title where it has a row of its own. A notice of one line fits there.
const TITLE_HEIGHT: f32 = 32.0;
const SLIDER_HEIGHT: f32 = 42.0;

/// Where each part of the editor goes.
pub(super) struct EditorLayout {
    /// The gap between two parts.
    pub gap: f32,
    /// The row of round buttons. In a wide window, the title is in it too.
    pub top_bar: Rect,
    pub palette: Rect,
    pub palette_columns: usize,
    /// The board, with the slider or the selection's buttons at its bottom.
    pub main: Rect,
    pub shape: WindowShape,
}

/// The parts that differ between a wide window and a tall one.
pub(super) enum WindowShape {
    /// A column at the right holds Try, the card and the ideas.
    Wide { try_button: Rect, side: Rect },
    /// The card lies over the palette. The gallery of ideas replaces all that is under the board.
    Tall { title: Rect, slider: Rect, card: Rect },
}

impl EditorLayout {
    /// The layout for the window as it is now.
    pub fn new(gui: &Gui) -> Self {
        let space = gui.whole_window().shrink(gui.margin());
        let gap = 0.7 * gui.margin();
        if space.width() > space.height() && space.width() >= MIN_WIDE_WINDOW {
            Self::wide(gui, space, gap)
        } else {
            Self::tall(gui, space, gap)
        }
    }

    fn wide(gui: &Gui, space: Rect, gap: f32) -> Self {
        let (top_row, below) = space.split_top_bottom_at_y(space.top() + gui.icon_button_size().y);
        let below = below.with_min_y(below.top() + gap);
        let side_left =
            space.right() - (SIDE_FRACTION * space.width()).clamp(MIN_SIDE_WIDTH, MAX_SIDE_WIDTH);

        let room = below.height() - 2.0 * PALETTE_PADDING;
        let max_rows = (room / gui.finger_size()).max(1.0) as usize;
        let palette_columns = PALETTE_BUTTONS.div_ceil(max_rows);
        let rows = PALETTE_BUTTONS.div_ceil(palette_columns) as f32;
        let button_side = (room / rows).min(MAX_PALETTE_BUTTON);
        let size =
            vec2(palette_columns as f32, rows) * button_side + vec2(2.0, 2.0) * PALETTE_PADDING;
        let palette = Rect::from_min_size(below.min, size);

        Self {
            gap,
            top_bar: top_row.with_max_x(side_left - gap),
            palette,
            palette_columns,
            main: below.with_min_x(palette.right() + gap).with_max_x(side_left - gap),
            shape: WindowShape::Wide {
                try_button: top_row.with_min_x(side_left),
                side: below.with_min_x(side_left),
            },
        }
    }

    fn tall(gui: &Gui, space: Rect, gap: f32) -> Self {
        let top_bar = space.with_max_y(space.top() + gui.icon_button_size().y);
        let title = top_bar.translate(vec2(0.0, top_bar.height() + 2.0));
        let title = title.with_max_y(title.top() + TITLE_HEIGHT);

        let button_count = PALETTE_BUTTONS + 1;
        let fits_one_row =
            space.width() - 2.0 * PALETTE_PADDING >= button_count as f32 * gui.finger_size();
        let rows = if fits_one_row { 1 } else { 2 };
        let height = rows as f32 * gui.icon_button_size().y + 2.0 * PALETTE_PADDING;
        let palette = space.with_min_y(space.bottom() - height);
        let row_above = |rect: Rect, height: f32| {
            rect.with_min_y(rect.top() - gap - height).with_max_y(rect.top() - gap)
        };
        let card = row_above(palette, compact_card_height(gui));
        let slider = row_above(card, slider_height(gui));

        Self {
            gap,
            top_bar,
            palette,
            palette_columns: button_count / rows,
            main: space.with_min_y(title.bottom()).with_max_y(card.bottom()),
            shape: WindowShape::Tall { title, slider, card },
        }
    }
}

/// The height of the slider's row.
pub(super) fn slider_height(gui: &Gui) -> f32 {
    if gui.is_window_small() { gui.finger_size() } else { gui.touch_height(SLIDER_HEIGHT) }
}
