//! Decides whether a press of the mouse or a finger is meant for the widget that it lands on.
//! A pinch is not. Nor is the second half of a double click, if the first half changed the screen.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Context, Event, Id, InputState, PointerButton, Pos2, Response, TouchPhase},
};

use super::{context::Egui, layer::UiLayer};
use crate::game::input::InputDevice;

/// The two clicks of a double click are less than this many seconds apart.
pub(super) const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// Or they are at most this many frames apart: a slow frame may hold up a click that came in time.
const DOUBLE_CLICK_FRAMES: u64 = 2;
/// They are less than this many points apart.
const DOUBLE_CLICK_DISTANCE: f32 = 16.0;

/// Where and when the pointer did something.
#[derive(Clone, Copy)]
struct PointerSample {
    position: Pos2,
    seconds: f64,
    frame: u64,
}

impl PointerSample {
    /// Whether this is soon enough after `first`, and near enough, to make a double click.
    fn doubles(self, first: Self) -> bool {
        let is_soon = self.seconds - first.seconds < DOUBLE_CLICK_SECONDS
            || self.frame <= first.frame + DOUBLE_CLICK_FRAMES;
        is_soon && self.position.distance(first.position) < DOUBLE_CLICK_DISTANCE
    }
}

/// A finished click on a widget.
#[derive(Clone, Copy)]
struct WidgetClick {
    widget: Id,
    sample: PointerSample,
}

/// What is known about the latest press. It is stored in egui's context, which every response has.
#[derive(Clone, Copy, Default)]
struct Gesture {
    /// The click that the press has ended in, if any.
    click: Option<WidgetClick>,
    /// If the press is the second half of a double click, the widget that the first half was on.
    first_widget: Option<Id>,
    /// Whether a second finger has come down since the press.
    is_pinch: bool,
}

impl Gesture {
    fn load(context: &Context) -> Self {
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    fn store(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }

    /// The gesture that starts with `press`, after this one.
    fn next(self, press: PointerSample) -> Self {
        let first_click = self.click.filter(|click| press.doubles(click.sample));
        Self { click: None, first_widget: first_click.map(|click| click.widget), is_pinch: false }
    }
}

/// Tracks the pointer before any widget is drawn.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (track_gesture, track_pointer_device).before(UiLayer::Board),
    );
}

/// Notes whether a press comes from a finger or from the mouse.
fn track_pointer_device(egui: Res<Egui>, mut device: ResMut<InputDevice>) {
    egui.0.input(|input| {
        if input.pointer.any_pressed() {
            *device = if input.any_touches() { InputDevice::Touch } else { InputDevice::Keyboard };
        }
    });
}

fn track_gesture(egui: Res<Egui>) {
    let context = &egui.0;
    let sample = PointerSample {
        position: context.input(|input| input.pointer.interact_pos()).unwrap_or_default(),
        seconds: context.input(|input| input.time),
        frame: context.cumulative_frame_nr(),
    };
    let mut gesture = Gesture::load(context);
    if context.input(|input| input.pointer.any_pressed()) {
        gesture = gesture.next(sample);
    }
    if context.multi_touch().is_some() || context.input(has_extra_finger_landed) {
        gesture.is_pinch = true;
    }
    if let Some(widget) = context.interaction_snapshot(|widgets| widgets.clicked) {
        gesture.click = Some(WidgetClick { widget, sample });
    }
    gesture.store(context);
}

/// Whether a finger that is not the pointer has come down in this frame. egui's `multi_touch` misses
/// one that is lifted again before the frame ends.
fn has_extra_finger_landed(input: &InputState) -> bool {
    let is_landing =
        |event: &&Event| matches!(event, Event::Touch { phase: TouchPhase::Start, .. });
    let landed = input.events.iter().filter(is_landing).count();
    landed > usize::from(input.pointer.any_pressed())
}

/// Whether the latest press has become a pinch.
pub(crate) fn is_pinch(context: &Context) -> bool {
    Gesture::load(context).is_pinch
}

/// Whether the latest press is meant for the widget of `response`. It is not if it is a pinch, or
/// the second half of a double click that began on another widget.
pub(crate) fn is_press_for(response: &Response) -> bool {
    let gesture = Gesture::load(&response.ctx);
    !gesture.is_pinch && gesture.first_widget.is_none_or(|widget| widget == response.id)
}

/// Whether the player has pressed the widget of `response`: with a key, or with a click that was
/// meant for it.
pub(crate) fn is_clicked(response: &Response) -> bool {
    let is_by_pointer = response.clicked_by(PointerButton::Primary);
    response.clicked() && (!is_by_pointer || is_press_for(response))
}
