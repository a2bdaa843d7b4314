//! What all screens share: the egui context, its look, and the widgets. They know no feature.

mod buttons;
mod confirm;
mod field;
mod fonts;
mod gesture;
mod medal;
mod menu;
mod notices;
mod prompt;
mod regions;
mod surfaces;
mod text;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, LayerId, Rect, Stroke, Ui, UiBuilder, vec2},
};

pub(super) use self::{
    buttons::Button,
    confirm::AskToConfirm,
    fonts::{bold, regular},
    gesture::{is_clicked, is_pinch, is_press_for},
    medal::medal,
    menu::{Menu, MenuItem, add_menu, add_page_menu, follow_focus},
    prompt::{AskForText, PROMPT},
    regions::Regions,
    surfaces::Header,
    text::figure,
};
use super::{
    clock::Clock,
    controls::{Command, KeyboardLayout},
    input::{InputQueue, TextInput},
    platform,
    schedule::{Phase, Screens},
    settings::{Settings, ThemeChoice},
};
use crate::{Move, picture::Palette};

/// The least side, in points, of anything that a finger is to hit.
const FINGER: f32 = 44.0;

/// The one egui context. Holding it here lets every screen be drawn in an app without a window.
#[derive(Resource, Default)]
pub(super) struct Egui(pub egui::Context);

/// What is drawn over what.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum UiLayer {
    /// A screen's header, and the places of its levels.
    Board,
    /// The levels, which Bevy draws under all that egui does.
    World,
    Panels,
    Menus,
    Notices,
}

#[derive(SystemParam)]
pub(super) struct KeyLabels<'w>(Res<'w, Settings>, Res<'w, KeyboardLayout>);

impl KeyLabels<'_> {
    /// The label of the command's main key.
    pub fn of(&self, command: Command) -> String {
        self.0.keys.label(command, &self.1)
    }
}

/// All that drawing a screen needs. Widgets change nothing themselves: they queue requests.
#[derive(SystemParam)]
pub(super) struct Gui<'w> {
    egui: Res<'w, Egui>,
    keys: KeyLabels<'w>,
    typing: ResMut<'w, TextInput>,
    pub settings: Res<'w, Settings>,
    pub screens: Res<'w, Screens>,
    pub inputs: ResMut<'w, InputQueue>,
    pub clock: ResMut<'w, Clock>,
}

impl Gui<'_> {
    pub fn colours(&self) -> &'static Palette {
        self.settings.palette()
    }

    /// The label of the command's main key.
    pub fn key(&self, command: Command) -> String {
        self.keys.of(command)
    }

    /// What stands for a move on the board and in the hint: its key, or its arrow where the
    /// player has no keys or the key's name is too long.
    pub fn move_label(&self, step: Move) -> String {
        let key = self.key(Command::Move(step));
        if self.uses_touch() || key.chars().count() > 1 { step.arrow().into() } else { key }
    }

    /// Whether the player works the game with fingers.
    pub fn uses_touch(&self) -> bool {
        platform::is_touch_first() || self.egui.0.input(egui::InputState::has_touch_screen)
    }

    /// `height`, or more if a finger has to hit it.
    pub fn touch_height(&self, height: f32) -> f32 {
        if self.uses_touch() {
            height.max(FINGER / self.egui.0.zoom_factor().min(1.0))
        } else {
            height
        }
    }

    pub fn whole_window(&self) -> Rect {
        self.egui.0.content_rect()
    }

    /// A place to draw in. However small the window, it has some size.
    pub fn area(&self, name: &str, rect: Rect) -> Ui {
        let rect = Rect::from_min_size(rect.min, rect.size().max(vec2(24.0, 24.0)));
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        let mut ui = Ui::new(
            self.egui.0.clone(),
            egui::Id::new(name),
            builder.layout(egui::Layout::top_down(Align::Min)),
        );
        ui.set_clip_rect(rect.expand(4.0));
        ui
    }

    pub fn painter(&self) -> egui::Painter {
        self.egui.0.layer_painter(LayerId::background())
    }
}

pub(super) fn plugin(app: &mut App) {
    let egui = Egui::default();
    egui.0.options_mut(|options| {
        // A second pass would run every drawing system twice.
        options.max_passes = std::num::NonZero::<usize>::MIN;
        options.zoom_with_keyboard = false;
        // A slow press is a press too, and a finger never holds quite still.
        options.input_options.max_click_duration = f64::INFINITY;
        options.input_options.max_click_dist = 10.0;
    });
    app.insert_resource(egui).add_plugins((
        fonts::plugin,
        notices::plugin,
        confirm::plugin,
        prompt::plugin,
    ));
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiLayer::Board, UiLayer::World, UiLayer::Panels, UiLayer::Menus, UiLayer::Notices).chain(),
    );
    let follow_gesture = |egui: Res<Egui>| {
        gesture::follow(&egui.0);
        platform::withdraw_fields();
    };
    app.add_systems(
        EguiPrimaryContextPass,
        (follow_gesture.before(UiLayer::Board), note_typing.after(UiLayer::Notices)),
    );
    app.add_systems(
        Update,
        apply_settings.run_if(resource_changed::<Settings>).in_set(Phase::Follow),
    );
}

fn note_typing(egui: Res<Egui>, mut typing: ResMut<TextInput>) {
    typing.has_focus = egui.0.text_edit_focused();
}

fn apply_settings(egui: Res<Egui>, settings: Res<Settings>) {
    let colours = settings.palette();
    egui.0.set_zoom_factor(settings.text_size.clamp(50, 200) as f32 / 100.0);
    egui.0.set_theme(if settings.theme == ThemeChoice::Dark {
        egui::Theme::Dark
    } else {
        egui::Theme::Light
    });
    egui.0.global_style_mut(|style| {
        style.override_font_id = Some(regular(15.0));
        style.interaction.selectable_labels = false;
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        let visuals = &mut style.visuals;
        visuals.override_text_color = Some(colours.text);
        visuals.weak_text_color = Some(colours.muted);
        visuals.extreme_bg_color = colours.background;
        visuals.selection.bg_fill = colours.accent.gamma_multiply(0.5);
        visuals.selection.stroke = Stroke::new(2.0, colours.accent_text);
        // A blinking cursor would keep the game awake.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0, colours.text);
        let widgets = &mut visuals.widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            widget.corner_radius = 7.into();
            widget.bg_fill = colours.hovered;
            widget.bg_stroke = Stroke::new(1.0, colours.raised);
        }
    });
}
