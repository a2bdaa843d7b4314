//! The panel beside "Watch the search": the current layer's figures, and what the search is doing.

use bevy_egui::egui::{Align2, Pos2, Rect, Ui, vec2};

use super::{
    animation::{LayerSource, SearchAnimation, SearchFrame},
    poses::pose_colour,
};
use crate::game::ui::{Gui, LargeNumber, regular};
use crate::solver::LayerFigures;

// The sizes in the legend, in points.
const LEGEND_HEIGHT: f32 = 28.0;
const SWATCH_LENGTH: f32 = 24.0;
const SWATCH_THICKNESS: f32 = 11.0;
/// The distance from the centre of a swatch to its text.
const SWATCH_TEXT_OFFSET: f32 = 18.0;

/// Draws the figures, the legend and the explanation for `frame`.
pub(super) fn draw_search_panel(
    gui: &Gui,
    ui: &mut Ui,
    search: &SearchAnimation,
    frame: &SearchFrame,
) {
    let colours = gui.colours();
    let current = search.layers().get(frame.layer).copied().unwrap_or_default();
    let layers_so_far = search.layers().iter().take(frame.layer + 1);
    let positions_seen: usize = layers_so_far.map(|layer| layer.positions()).sum();

    let mut figures = vec![LargeNumber::new(frame.layer, "layer", colours.accent_text)];
    match search.source() {
        LayerSource::Maze(_) => {
            figures.push(LargeNumber::new(current.positions(), "new", colours.text));
            figures.push(LargeNumber::new(positions_seen, "seen", colours.text));
        }
        LayerSource::Pieces => {
            figures.push(LargeNumber::new(positions_seen, "positions", colours.text));
            figures.push(LargeNumber::new(current.layouts, "layouts", colours.text));
        }
    }
    gui.large_numbers(ui, &figures);
    draw_legend(gui, ui, current);
    draw_explanation(gui, ui, search, frame);
}

/// Draws the colours of flat and upright poses, each with its count in the current layer.
fn draw_legend(gui: &Gui, ui: &mut Ui, current: LayerFigures) {
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), LEGEND_HEIGHT));
    let draw_entry = |centre: Pos2, size, colour, text: String| {
        ui.painter().rect_filled(Rect::from_center_size(centre, size), 6, colour);
        let text_start = centre + vec2(SWATCH_TEXT_OFFSET, 0.0);
        ui.painter().text(text_start, Align2::LEFT_CENTER, text, regular(14.0), gui.colours().text);
    };

    let flat_centre = row.left_center() + vec2(SWATCH_LENGTH / 2.0, 0.0);
    let flat_size = vec2(SWATCH_LENGTH, SWATCH_THICKNESS);
    draw_entry(flat_centre, flat_size, pose_colour(false), format!("{} flat", current.flat));

    let upright_centre = flat_centre + vec2(0.45 * row.width(), 0.0);
    let upright_size = vec2(SWATCH_THICKNESS, SWATCH_LENGTH);
    let upright_text = format!("{} upright", current.upright);
    draw_entry(upright_centre, upright_size, pose_colour(true), upright_text);
}

/// Says whether the search is spreading, is tracing the solution back, or has found none.
fn draw_explanation(gui: &Gui, ui: &mut Ui, search: &SearchAnimation, frame: &SearchFrame) {
    let colour = gui.colours().text;
    if let Some(goal_layer) = search.goal_layer()
        && frame.step >= goal_layer
    {
        let text = format!(
            "A pose touches a goal in layer {goal_layer}, so no shorter way exists. Stepping to a \
             neighbour one layer lower, again and again, gives the path."
        );
        gui.heading(ui, "Tracing back", colour);
        gui.secondary_text(ui, &text);
    } else if search.goal_layer().is_none() && frame.step > frame.layer {
        gui.heading(ui, "No way through", colour);
        gui.secondary_text(ui, "Nothing new is left, and nothing has touched a goal.");
    } else {
        gui.heading(ui, "Breadth first", colour);
        gui.secondary_text(ui, breadth_first_explanation(search.source()));
    }
}

fn breadth_first_explanation(source: &LayerSource) -> &'static str {
    match source {
        LayerSource::Maze(_) => {
            "Each layer holds the poses that are one slide or turn from the layer before, and not \
             seen yet. Flat and upright on the same cell are different poses."
        }
        LayerSource::Pieces => {
            "Each layout of the pieces has poses of its own, and all are searched at once. The \
             figures count them all. The board shows one layout at a time: those on the way that \
             wins, if any does."
        }
    }
}
