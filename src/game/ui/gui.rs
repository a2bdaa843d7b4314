//! The system parameter that every screen draws with. The other files of `ui` add its widgets.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{
    self, Align, InputState, LayerId, Layout, Painter, Rect, Ui, UiBuilder, vec2,
};

use super::context::Egui;
use crate::{
    Move,
    game::{
        clock::Clock,
        controls::{Command, KeyboardLayout},
        input::{InputDevice, InputQueue, TextInput},
        platform,
        schedule::Screens,
        settings::Settings,
    },
    picture::Palette,
};

// These are in points.
/// The minimum height of anything that a finger has to hit.
const MIN_TOUCH_HEIGHT: f32 = 44.0;
/// The minimum width and height of an area, however small the window is.
const MIN_AREA_SIDE: f32 = 24.0;
/// How far outlines may reach outside an area.
const AREA_CLIP_MARGIN: f32 = 4.0;

/// Looks up the keys of commands, as they are printed on the player's keyboard.
#[derive(SystemParam)]
pub(crate) struct KeyLabels<'w> {
    settings: Res<'w, Settings>,
    layout: Res<'w, KeyboardLayout>,
}

impl KeyLabels<'_> {
    /// The label of the command's main key.
    pub fn label(&self, command: Command) -> String {
        self.settings.keys.label(command, &self.layout)
    }
}

/// Everything that is needed to draw a screen.
/// A widget changes nothing itself: when it is clicked, it adds a request to `inputs`.
#[derive(SystemParam)]
pub(crate) struct Gui<'w> {
    egui: Res<'w, Egui>,
    key_labels: KeyLabels<'w>,
    device: Res<'w, InputDevice>,
    pub(super) text_input: ResMut<'w, TextInput>,
    pub settings: Res<'w, Settings>,
    pub screens: Res<'w, Screens>,
    pub inputs: ResMut<'w, InputQueue>,
    pub clock: ResMut<'w, Clock>,
}

impl Gui<'_> {
    /// The egui context.
    pub(super) fn context(&self) -> &egui::Context {
        &self.egui.0
    }

    /// The colours of the player's theme.
    pub fn colours(&self) -> &'static Palette {
        self.settings.palette()
    }

    /// The label of the command's main key.
    pub fn key(&self, command: Command) -> String {
        self.key_labels.label(command)
    }

    /// The label of a move on the board and in the hint. It is the move's key, or its arrow if the
    /// player is not using a keyboard or the key's name is longer than one character.
    pub fn move_label(&self, step: Move) -> String {
        let key = self.key(Command::Move(step));
        let shows_key = self.device() == InputDevice::Keyboard && key.chars().count() <= 1;
        if shows_key { key } else { step.arrow().into() }
    }

    /// The device that the latest press came from.
    pub(super) fn device(&self) -> InputDevice {
        *self.device
    }

    /// Whether the player has a touch screen, and so needs large targets, even after a key press.
    pub fn uses_touch(&self) -> bool {
        platform::is_touch_first() || self.context().input(InputState::has_touch_screen)
    }

    /// Returns `height`, or more if a finger has to hit the widget.
    pub fn touch_height(&self, height: f32) -> f32 {
        if !self.uses_touch() {
            return height;
        }
        // A small text size must not shrink the target.
        let zoom_factor = self.context().zoom_factor().min(1.0);
        height.max(MIN_TOUCH_HEIGHT / zoom_factor)
    }

    /// The rectangle of the window's contents.
    pub fn whole_window(&self) -> Rect {
        self.context().content_rect()
    }

    /// A `Ui` that lays widgets out in `rect`, from the top down. `name` makes its id.
    pub fn area(&self, name: &str, rect: Rect) -> Ui {
        let size = rect.size().max(vec2(MIN_AREA_SIDE, MIN_AREA_SIDE));
        let rect = Rect::from_min_size(rect.min, size);
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min));
        let mut ui = Ui::new(self.context().clone(), egui::Id::new(name), builder);
        ui.set_clip_rect(rect.expand(AREA_CLIP_MARGIN));
        ui
    }

    /// A painter for the whole window. Everything is painted on one egui layer, in system order.
    pub fn painter(&self) -> Painter {
        self.context().layer_painter(LayerId::background())
    }
}
