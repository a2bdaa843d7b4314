//! Draws the palette: a picture of each tile, and the buttons for Fill and Select.

use bevy_egui::egui::{Align2, Painter, Rect, emath::TSTransform, vec2};

use super::{
    Editor,
    actions::{EditorAction, Mode},
    layout::{EditorLayout, PALETTE_PADDING},
};
use crate::{
    game::{
        ui::{Button, Gui, Icon},
        world::paint_shapes,
    },
    picture::draw_swatch,
    puzzle::editing::Tool,
};

/// A picture takes this fraction of its button.
const SWATCH_FRACTION: f32 = 0.7;

/// Draws the palette. `extra` is one more button for its end.
pub(super) fn draw_palette(
    gui: &mut Gui,
    layout: &EditorLayout,
    editor: &Editor,
    extra: Option<Button>,
) {
    let mut buttons: Vec<(Button, Option<Tool>)> = Vec::new();
    for (tool, key) in Tool::all().zip(1_u8..) {
        let is_in_use = tool == editor.tool && editor.mode != Mode::Lock;
        let label = tr!("editor-tool", tool = tool.name());
        let button = Button::new(label, key.to_string(), EditorAction::SelectTool(tool));
        buttons.push((button.switch(is_in_use), Some(tool)));
    }
    for (label, key, mode, icon) in [
        (tr!("editor-fill-area"), "F", Mode::Fill, Icon::Fill),
        (tr!("editor-select"), "V", Mode::Select, Icon::Select),
    ] {
        let button = Button::new(label, key, EditorAction::ToggleMode(mode));
        buttons.push((button.with_icon(icon).switch(editor.mode == mode), None));
    }
    buttons.extend(extra.map(|button| (button, None)));

    gui.paint_card(layout.palette);
    let inside = layout.palette.shrink(PALETTE_PADDING);
    let mut ui = gui.area("palette", inside);
    let columns = layout.palette_columns;
    let size = inside.size() / vec2(columns as f32, buttons.len().div_ceil(columns) as f32);
    for (index, (button, tool)) in buttons.iter().enumerate() {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        let rect = Rect::from_min_size(inside.min + place * size, size);
        let response = gui.tile_button(&mut ui, rect, button, "");
        gui.show_label_on_hover(response, button);
        if let Some(tool) = tool {
            paint_swatch(ui.painter(), rect, *tool);
        }
        if gui.shows_keys() && !gui.is_window_small() {
            let corner = rect.right_bottom() + vec2(PALETTE_PADDING + 3.0, 0.0);
            gui.key_cap(&gui.painter(), corner, Align2::RIGHT_BOTTOM, button.key(), false);
        }
    }
}

fn paint_swatch(painter: &Painter, rect: Rect, tool: Tool) {
    let side = SWATCH_FRACTION * rect.size().min_elem().max(1.0);
    let mut shapes = Vec::new();
    let shown = draw_swatch(tool, side, &mut shapes);
    let scale = side / shown.width();
    let transform = TSTransform::new(rect.center() - shown.center() * scale, scale);
    paint_shapes(painter, transform, &shapes);
}
