//! Divides the window between the map's route and its cards.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align, Align2, Rect, vec2},
};

use super::{
    MAP,
    cards::{draw_level_card, draw_pack_card, pack_card_height},
    list::LevelList,
    route::RouteView,
    stop_buttons::add_stop_buttons,
};
use crate::game::{
    controls::Command,
    schedule::showing,
    ui::{Button, Gui, Icon, UiLayer},
};

// These are in points.
const GAP: f32 = 5.0;
const MAX_PACK_CARD_WIDTH: f32 = 340.0;
const MAX_LEVEL_CARD_WIDTH: f32 = 520.0;
const LEVEL_CARD_HEIGHT: f32 = 112.0;
const SMALL_LEVEL_CARD_HEIGHT: f32 = 78.0;
/// In a low window the cards stand side by side, in a row of at least this height.
const MIN_CARD_ROW_HEIGHT: f32 = 42.0;

/// Where the parts of the screen are.
struct MapRegions {
    pack_card: Rect,
    back_button: Rect,
    level_card: Rect,
    /// The part of the route that the player can see and touch.
    route: Rect,
}

impl MapRegions {
    fn new(gui: &Gui) -> Self {
        let window = gui.whole_window();
        let space = window.shrink(gui.margin());
        let is_low = gui.is_window_small() && window.width() > window.height();
        let row_height = pack_card_height(gui).max(if is_low { MIN_CARD_ROW_HEIGHT } else { 0.0 });
        let top_row = space.with_max_y(space.top() + row_height);
        let back_button =
            Align2::RIGHT_CENTER.align_size_within_rect(gui.icon_button_size(), top_row);
        let cards_row = top_row.with_max_x(back_button.left() - GAP);
        let below_row = window.with_min_y(top_row.bottom() + GAP);

        if is_low {
            let split = cards_row.left() + (0.45 * cards_row.width()).min(MAX_PACK_CARD_WIDTH);
            let pack_card = cards_row.with_max_x(split);
            let level_card = cards_row.with_min_x(split + GAP);
            return Self { pack_card, back_button, level_card, route: below_row };
        }
        let pack_card =
            cards_row.with_max_x(cards_row.right().min(cards_row.left() + MAX_PACK_CARD_WIDTH));
        let height =
            if gui.is_window_small() { SMALL_LEVEL_CARD_HEIGHT } else { LEVEL_CARD_HEIGHT };
        let size = vec2(space.width().min(MAX_LEVEL_CARD_WIDTH), height);
        let level_card = Align2::CENTER_BOTTOM.align_size_within_rect(size, space);
        Self {
            pack_card,
            back_button,
            level_card,
            route: below_row.with_max_y(level_card.top() - GAP),
        }
    }
}

/// Draws the map while it is shown.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw_map.run_if(showing(MAP)).in_set(UiLayer::Board));
}

fn draw_map(mut gui: Gui, list: LevelList, mut route_view: RouteView) {
    let map = list.contents();
    let cursor = gui.screens.focus(MAP).min(map.levels.len() - 1);
    let regions = MapRegions::new(&gui);
    let mut route = route_view.draw(&mut gui, regions.route, &map, cursor);

    // Messages lie over the route, and the stops under them are no buttons.
    let mut free = gui.notices(route.area.shrink2(vec2(gui.margin(), 0.0)), Align::TOP);
    let level = &map.levels[cursor];
    if let Some(error) = level.error() {
        free = gui.error_strip(free, error, &level.name());
    }
    route.area = Rect::from_x_y_ranges(route.area.x_range(), free.y_range());

    draw_pack_card(&mut gui, regions.pack_card, &map, cursor);
    let back = Button::new(tr!("back"), "Esc", Command::Back).with_icon(Icon::Close);
    let mut ui = gui.area("back", regions.back_button);
    gui.icon_button(&mut ui, regions.back_button, &back);
    *route_view.hovered = add_stop_buttons(&mut gui, &route, &map, cursor);
    draw_level_card(&mut gui, regions.level_card, &map, cursor);
}
