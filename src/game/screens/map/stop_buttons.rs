//! Makes each stop of the map a button.

use bevy_egui::egui::{self, Id, Rect, Response, Sense, Ui, Vec2};

use super::{
    list::{MapContents, MapLevel},
    route::PlacedRoute,
};
use crate::{
    game::{
        input::InputDevice,
        schedule::MoveCursor,
        ui::{Control, Gui, is_clicked, medal_label},
    },
    picture::map::STOP_SIDE,
};

/// Adds a button for each stop in view, and for the one under the cursor. Returns the index of the
/// level that the mouse is over.
pub(super) fn add_stop_buttons(
    gui: &mut Gui,
    route: &PlacedRoute,
    map: &MapContents,
    cursor: usize,
) -> Option<usize> {
    let PlacedRoute { layout, transform, area } = route;
    let mut ui = gui.area("stops", *area);
    ui.set_clip_rect(*area);
    let view = transform.inverse() * *area;
    let in_view = layout.stops_within(layout.range_in(view).expand(STOP_SIDE / 2.0));
    let cursor_out_of_view = (!in_view.contains(&cursor)).then_some(cursor);
    let is_touch = gui.device() == InputDevice::Touch;

    let mut hovered = None;
    for index in in_view.chain(cursor_out_of_view) {
        let square = Rect::from_center_size(layout.stops[index].centre, Vec2::splat(STOP_SIDE));
        let level = &map.levels[index];
        let response = add_button(gui, &mut ui, *transform * square, level, index, index == cursor);
        if response.hovered() && !is_touch {
            hovered = Some(index);
        }
        if is_clicked(&response) {
            gui.inputs.push(MoveCursor(index));
            // A finger cannot hover, so its first tap only shows which level this is.
            if index == cursor || !is_touch {
                gui.inputs.push(level.request());
            }
        }
        gui.link_to_cursor(&response, index, cursor);
    }
    hovered
}

fn add_button(
    gui: &Gui,
    ui: &mut Ui,
    rect: Rect,
    level: &MapLevel,
    index: usize,
    is_selected: bool,
) -> Response {
    let mut details = vec![level.caption()];
    details.extend(level.medal.map(medal_label));
    let mut control = Control::button(Id::new("stop").with(index), rect, &level.name());
    control.info.current_text_value = Some(details.join(", "));
    control.has_focus_ring = false;
    // Tab reaches only the stop under the cursor, so that it does not have to pass thousands.
    let sense = if is_selected { Sense::CLICK | Sense::FOCUSABLE } else { Sense::CLICK };
    gui.control(ui, control, egui::Button::new(()).frame(false).sense(sense))
}
