//! Applies the player's theme and text size to egui's own widgets.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Color32, Stroke, Visuals,
    style::{ScrollAnimation, ScrollStyle},
    vec2,
};

use super::{context::Egui, fonts::regular};
use crate::{
    game::{
        schedule::Phase,
        settings::{Settings, ThemeChoice},
    },
    picture::Palette,
};

/// The gap between two widgets, in points.
pub(super) const ITEM_SPACING: f32 = 6.0;

/// The radius of the corners of a button, in points.
pub(super) const CORNER_RADIUS: u8 = 9;

/// The shadow under a card or a round button, and how many points it shows below that.
pub(super) const SHADOW: Color32 = Color32::from_black_alpha(56);
pub(super) const SHADOW_DROP: f32 = 2.5;

/// Restyles egui whenever the settings change.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, apply_style.run_if(resource_changed::<Settings>).in_set(Phase::React));
}

fn apply_style(egui: Res<Egui>, settings: Res<Settings>) {
    let context = &egui.0;
    // The settings file may have been edited by hand.
    let text_percent = settings.text_size.clamp(50, 200);
    context.set_zoom_factor(text_percent as f32 / 100.0);
    context.set_theme(match settings.theme {
        ThemeChoice::Dark | ThemeChoice::HighContrast => egui::Theme::Dark,
        ThemeChoice::Light => egui::Theme::Light,
    });
    context.global_style_mut(|style| {
        style.override_font_id = Some(regular(15.0));
        style.interaction.selectable_labels = false;
        style.spacing.item_spacing = vec2(ITEM_SPACING, ITEM_SPACING);
        style.spacing.scroll = ScrollStyle::solid();
        // Animations, and a blinking cursor above all, would keep the game awake.
        style.animation_time = 0.0;
        style.interaction.tooltip_delay = 0.0;
        style.interaction.show_tooltips_only_when_still = false;
        style.scroll_animation = ScrollAnimation::none();
        style.visuals.text_cursor.blink = false;
        apply_palette(&mut style.visuals, settings.palette());
        if settings.theme == ThemeChoice::HighContrast {
            let border = Stroke::new(1.0, settings.palette().muted);
            style.visuals.widgets.inactive.bg_stroke = border;
            style.visuals.widgets.hovered.bg_stroke = border;
        }
    });
}

fn apply_palette(visuals: &mut Visuals, colours: &Palette) {
    visuals.override_text_color = Some(colours.text);
    visuals.weak_text_color = Some(colours.muted);
    visuals.extreme_bg_color = colours.background;
    visuals.selection.bg_fill = colours.accent.gamma_multiply(0.5);
    visuals.selection.stroke = Stroke::new(2.0, colours.accent_text);
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.text);
    // These are for tooltips.
    visuals.window_fill = colours.panel;
    visuals.window_stroke = Stroke::new(1.0, colours.hovered);
    // What is disabled lies under a card's backdrop, which dims it already.
    visuals.disabled_alpha = 1.0;
    let widgets = &mut visuals.widgets;
    for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
        widget.corner_radius = CORNER_RADIUS.into();
        widget.bg_fill = colours.hovered;
        widget.weak_bg_fill = colours.hovered;
        widget.bg_stroke = Stroke::NONE;
        widget.fg_stroke = Stroke::new(2.0, colours.text);
        widget.expansion = 0.0;
    }
    widgets.inactive.weak_bg_fill = colours.raised;
}
