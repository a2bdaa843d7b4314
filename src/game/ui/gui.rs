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
        notices::Notices,
        platform,
        schedule::{ScreenKind, Screens},
        settings::Settings,
    },
    picture::Palette,
};

/// The minimum width and height of anything that a finger has to hit, at a text size of 100%.
const FINGER_SIZE: f32 = 44.0;

// These are in points.
/// A window that is narrower or lower than this is small, as on a phone.
const SMALL_WINDOW_SIDE: f32 = 440.0;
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
    pub(super) notices: Res<'w, Notices>,
    pub settings: Res<'w, Settings>,
    pub screens: Res<'w, Screens>,
    pub inputs: ResMut<'w, InputQueue>,
    pub clock: ResMut<'w, Clock>,
}

impl Gui<'_> {
    /// The egui context.
    pub fn context(&self) -> &egui::Context {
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
        let shows_key = self.shows_keys() && key.chars().count() <= 1;
        if shows_key { key } else { step.arrow().into() }
    }

    /// The device that the latest press came from.
    pub fn device(&self) -> InputDevice {
        *self.device
    }

    /// Whether controls show their keys, as they do while the player uses a keyboard.
    pub fn shows_keys(&self) -> bool {
        self.device() == InputDevice::Keyboard
    }

    /// Whether the player has a touch screen, and so needs large targets, even after a key press.
    pub fn uses_touch(&self) -> bool {
        platform::is_touch_first() || self.context().input(InputState::has_touch_screen)
    }

    /// The size of a finger, in points. A point grows with the text size, and a finger does not.
    pub fn finger_size(&self) -> f32 {
        FINGER_SIZE / self.context().zoom_factor()
    }

    /// Returns `height`, or more if a finger has to hit the widget.
    pub fn touch_height(&self, height: f32) -> f32 {
        if self.uses_touch() { height.max(self.finger_size()) } else { height }
    }

    /// The rectangle of the window's contents.
    pub fn whole_window(&self) -> Rect {
        self.context().content_rect()
    }

    /// Whether the window has little room, as on a phone or with large text.
    pub fn is_window_small(&self) -> bool {
        self.whole_window().size().min_elem() < SMALL_WINDOW_SIDE
    }

    /// The space to leave at the window's edges, in points. It is smaller in a small window.
    pub fn margin(&self) -> f32 {
        (0.028 * self.whole_window().size().min_elem()).clamp(6.0, 20.0).round()
    }

    /// Whether a card lies over the visible screen.
    pub fn is_under_card(&self) -> bool {
        self.screens.top().kind == ScreenKind::Card
    }

    /// A `Ui` that lays out widgets of the visible screen in `rect`, from the top down. `name` makes
    /// its id. It is disabled under a card, so that Tab stays within the card.
    pub fn area(&self, name: &str, rect: Rect) -> Ui {
        let mut ui = self.top_area(name, rect);
        if self.is_under_card() {
            ui.disable();
        }
        ui
    }

    /// Like [`Self::area`], for widgets that lie over everything else.
    pub(super) fn top_area(&self, name: &str, rect: Rect) -> Ui {
        let size = rect.size().max(vec2(MIN_AREA_SIDE, MIN_AREA_SIDE));
        let rect = Rect::from_min_size(rect.min, size);
        let builder = UiBuilder::new()
            .layer_id(LayerId::background())
            .max_rect(rect)
            .layout(Layout::top_down(Align::Min));
        let mut ui = Ui::new(self.context().clone(), egui::Id::new("area").with(name), builder);
        ui.set_clip_rect(rect.expand(AREA_CLIP_MARGIN));
        ui
    }

    /// A painter for the whole window. Everything is painted on one egui layer, in system order.
    pub fn painter(&self) -> Painter {
        self.context().layer_painter(LayerId::background())
    }
}
