//! Holds the game's one egui context.

use std::num::NonZero;

use bevy::prelude::*;
use bevy_egui::egui;

use super::bidi::ReorderText;

/// A press is still a click if it moves this many points. A finger never holds quite still.
const MAX_CLICK_DISTANCE: f32 = 10.0;

/// The egui context. It is a resource, so that screens can be drawn in an app without a window.
#[derive(Resource, Default)]
pub(crate) struct Egui(pub egui::Context);

/// Creates the context, and sets its options.
pub(super) fn plugin(app: &mut App) {
    let egui = Egui::default();
    egui.0.options_mut(|options| {
        // A second pass in a frame would do no harm, but no screen needs it. This saves the time.
        options.max_passes = NonZero::<usize>::MIN;
        // The zoom keys belong to the board's camera.
        options.zoom_with_keyboard = false;
        // A slow press is a click too.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = MAX_CLICK_DISTANCE;
    });
    egui.0.add_plugin(ReorderText);
    app.insert_resource(egui);
}
