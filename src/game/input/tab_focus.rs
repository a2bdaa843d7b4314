//! Decides which keys are for the control that Tab has brought the focus to.
//!
//! egui moves the focus and presses the control. The game only has to know when Enter is for egui.

use bevy::prelude::*;

use crate::game::{
    controls::KeyPress,
    schedule::{Screen, ScreenKind},
};

/// Tracks the focus of a button or a slider. A text field, and the item under a menu's cursor, do
/// not count.
#[derive(Resource, Default)]
pub(crate) struct TabFocus {
    /// The screen on which a control had the focus when the interface was last drawn.
    pub screen: Option<Screen>,
    /// Whether the interface has yet to take the focus from that control.
    pub must_release: bool,
    /// Whether a key may have changed the screen or its cursor since the interface was last drawn.
    pub is_stale: bool,
}

impl TabFocus {
    /// Returns whether `press` must wait for a later frame, in which egui knows where the focus is.
    pub(super) fn must_wait(&self, press: &KeyPress) -> bool {
        self.is_stale && press.code == KeyCode::Tab
    }

    /// Returns whether `press` presses the control that has the focus.
    pub(super) fn is_pressed_by(&self, press: &KeyPress, screen: Screen) -> bool {
        let is_enter_or_space =
            matches!(press.code, KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space);
        is_enter_or_space && self.screen == Some(screen)
    }

    /// Gives Enter back to the screen, because the player has pressed one of the screen's own keys.
    /// A playback keeps the focus, since its arrow keys work its slider.
    pub(super) fn release(&mut self) {
        self.is_stale = true;
        if self.screen.is_some_and(|screen| screen.kind != ScreenKind::View) {
            self.screen = None;
            self.must_release = true;
        }
    }
}
