//! Which presses of the mouse or a finger are meant for the widget that they land on.

use bevy_egui::egui::{Context, Id, Pos2, Response};

/// The clicks of a double click are at most this many seconds and points apart.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_REACH: f32 = 16.0;

#[derive(Clone, Copy)]
struct Click {
    widget: Id,
    at: Pos2,
    time: f64,
    pass: u64,
}

#[derive(Clone, Copy, Default)]
struct Gesture {
    last_click: Option<Click>,
    /// If the latest press is the second of a double click, what the first one was on.
    first_was_on: Option<Id>,
    /// Whether a second finger has come down since that press.
    is_pinch: bool,
}

fn gesture(context: &Context) -> Gesture {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Keeps up with the pointer. Call it before anything is drawn.
pub(super) fn follow(context: &Context) {
    let (mut gesture, pass) = (gesture(context), context.cumulative_pass_nr());
    let clicked = context.interaction_snapshot(|widgets| widgets.clicked);
    context.input(|input| {
        let (time, at) = (input.time, input.pointer.interact_pos().unwrap_or_default());
        if input.pointer.any_pressed() {
            // The frame that opens a level may be slow, and hold up a click that came in time.
            let is_soon =
                |click: &Click| time - click.time < DOUBLE_CLICK_SECONDS || pass <= click.pass + 2;
            let first = gesture
                .last_click
                .filter(|click| is_soon(click) && click.at.distance(at) < DOUBLE_CLICK_REACH);
            gesture =
                Gesture { first_was_on: first.map(|click| click.widget), ..Gesture::default() };
        }
        gesture.is_pinch |= input.multi_touch().is_some();
        if let Some(widget) = clicked {
            gesture.last_click = Some(Click { widget, at, time, pass });
        }
    });
    context.data_mut(|data| data.insert_temp(Id::NULL, gesture));
}

/// Whether the latest press has become a pinch.
pub(crate) fn is_pinch(context: &Context) -> bool {
    gesture(context).is_pinch
}

/// Whether the latest press is for the widget of `response`: it is no pinch, nor the second half of
/// a double click on something that has since made way.
pub(crate) fn is_press_for(response: &Response) -> bool {
    let gesture = gesture(&response.ctx);
    !gesture.is_pinch && gesture.first_was_on.is_none_or(|first| first == response.id)
}

/// Whether the player has clicked the widget of `response`, and meant to.
pub(crate) fn is_clicked(response: &Response) -> bool {
    response.clicked() && is_press_for(response)
}
