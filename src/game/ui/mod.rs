//! What all screens share: the egui context, its style, and the widgets. Nothing here knows about
//! any feature of the game. Most widgets are methods of [`Gui`].

mod bidi;
mod buttons;
mod callout;
mod confirm;
mod context;
mod control;
mod control_names;
mod field;
mod flow;
mod focus;
mod font_fallback;
mod fonts;
mod gesture;
mod gui;
mod icon;
mod icon_button;
mod key_cap;
mod layer;
mod medal;
mod menu;
mod notices;
mod prompt;
mod screen_reader;
mod slider;
mod style;
mod surfaces;
mod text;
mod tile_button;

use bevy::prelude::*;

pub(super) use self::{
    buttons::Button,
    callout::Callout,
    confirm::AskToConfirm,
    context::Egui,
    control::Control,
    focus::is_near_cursor,
    fonts::{bold, regular},
    gesture::{is_clicked, is_pinch, is_press_for},
    gui::{Gui, KeyLabels},
    icon::Icon,
    layer::UiLayer,
    medal::{medal_label, paint_medal},
    menu::{Menu, MenuItem, add_menu, add_menu_navigation},
    prompt::{AskForText, PROMPT},
    text::{list_tricks, stack_labels},
};

/// Sets up egui, and adds the dialogs that any feature may open.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((context::plugin, layer::plugin, style::plugin, font_fallback::plugin));
    app.add_plugins((gesture::plugin, focus::plugin, field::plugin));
    app.add_plugins((notices::plugin, confirm::plugin, prompt::plugin, screen_reader::plugin));
}
