//! What all screens share: the egui context, its style, and the widgets. Nothing here knows about
//! any feature of the game. Most widgets are methods of [`Gui`].

mod buttons;
mod confirm;
mod context;
mod control_names;
mod field;
mod font_fallback;
mod fonts;
mod gesture;
mod gui;
mod header;
mod layer;
mod medal;
mod menu;
mod notices;
mod prompt;
mod regions;
mod style;
mod surfaces;
mod text;

use bevy::prelude::*;

pub(super) use self::{
    buttons::Button,
    confirm::AskToConfirm,
    context::Egui,
    fonts::{bold, regular},
    gesture::{is_clicked, is_pinch, is_press_for},
    gui::{Gui, KeyLabels},
    header::Header,
    layer::UiLayer,
    medal::{medal_label, paint_medal},
    menu::{Menu, MenuItem, add_menu, add_menu_navigation, follow_focus},
    prompt::{AskForText, PROMPT},
    regions::Regions,
    text::{LargeNumber, list_tricks, number_or_dash},
};

/// Sets up egui, and adds the dialogs that any feature may open.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((context::plugin, layer::plugin, style::plugin, font_fallback::plugin));
    app.add_plugins((gesture::plugin, field::plugin));
    app.add_plugins((notices::plugin, confirm::plugin, prompt::plugin));
}
