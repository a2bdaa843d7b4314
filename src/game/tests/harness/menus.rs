//! Chooses menu entries and levels by name, with the keyboard.
//!
//! It moves the cursor as a player does, and reads from the screen which entry is highlighted. So a
//! test does not depend on the order of a menu.

use std::collections::HashSet;

use bevy_egui::egui::{Color32, Shape, StrokeKind, epaint::ClippedShape};

use super::{fake_window::FakeWindow, game::Game};
use crate::game::schedule::Screens;

/// The width of the outline that the game draws inside a highlighted button.
const HIGHLIGHT_WIDTH: f32 = 2.0;
/// An entry scrolls into view within this many frames.
const MAX_FRAMES_TO_SCROLL: usize = 50;

impl Game {
    /// Presses Down until the menu's cursor is on `label`. Fails if there is no such entry.
    #[track_caller]
    pub fn focus_entry(&mut self, label: &str) -> &mut Self {
        self.focus_entry_with(label, |game| {
            game.send_keys("Down");
        })
    }

    /// Moves the menu's cursor to `label`, and presses Enter.
    #[track_caller]
    pub fn choose_entry(&mut self, label: &str) -> &mut Self {
        self.focus_entry(label).press("Enter")
    }

    /// Chooses each of `labels` in turn, to go through several menus.
    #[track_caller]
    pub fn choose_entries(&mut self, labels: &[&str]) -> &mut Self {
        for label in labels {
            self.choose_entry(label);
        }
        self
    }

    /// Moves the cursor of the level list to the level called `name`, and presses Enter.
    #[track_caller]
    pub fn choose_level(&mut self, name: &str) -> &mut Self {
        // Down would skip all but one level of each row, and Right stops at the end of the list.
        for key in ["Right", "Left"] {
            let press_key = |game: &mut Self| {
                game.send_keys(key);
            };
            if self.move_cursor_to(name, press_key).is_ok() {
                return self.press("Enter");
            }
        }
        panic!("the list has no level called {name:?}");
    }

    /// Returns the label of the menu entry, or the name of the level, that the cursor is on. Runs
    /// frames until it has scrolled into view.
    #[track_caller]
    pub fn focused_label(&mut self) -> String {
        for _ in 0..MAX_FRAMES_TO_SCROLL {
            if let Some(label) = highlighted_label(self.resource()) {
                return label;
            }
            self.run_frames(1);
        }
        panic!("no entry is highlighted on the screen {:?}", self.screen().name);
    }

    /// Calls `step` until the menu's cursor is on `label`. Fails if there is no such entry.
    #[track_caller]
    pub(super) fn focus_entry_with(&mut self, label: &str, step: impl Fn(&mut Self)) -> &mut Self {
        if let Err(labels) = self.move_cursor_to(label, step) {
            panic!("the menu {:?} has no entry {label:?}, only {labels:?}", self.screen().name);
        }
        self
    }

    /// Calls `step` until the cursor is on `label`. If the cursor comes to an entry for the second
    /// time, gives up and returns the labels that it passed.
    #[track_caller]
    fn move_cursor_to(&mut self, label: &str, step: impl Fn(&mut Self)) -> Result<(), Vec<String>> {
        self.settle();
        let mut visited = HashSet::new();
        let mut labels = Vec::new();
        while visited.insert(self.cursor_index()) {
            let focused = self.focused_label();
            if focused == label {
                return Ok(());
            }
            labels.push(focused);
            step(self);
        }
        Err(labels)
    }

    fn cursor_index(&self) -> usize {
        self.resource::<Screens>().focus(self.screen())
    }
}

/// Returns the label of the highlighted button of the top screen, if that button was drawn.
fn highlighted_label(window: &FakeWindow) -> Option<String> {
    // A menu begins by dimming the whole window. A highlight under that belongs to another screen.
    let is_backdrop = |clipped: &ClippedShape| matches!(&clipped.shape, Shape::Rect(shape) if shape.rect.contains_rect(window.rect()));
    let backdrop = window.shapes.iter().rposition(is_backdrop).unwrap_or(0);
    let shapes = &window.shapes[backdrop..];

    let highlight = &shapes[shapes.iter().rposition(is_highlight)?];
    let button = highlight.shape.visual_bounding_rect();

    // A button draws its label after its other text.
    for clipped in shapes.iter().rev() {
        if let Shape::Text(text) = &clipped.shape
            && clipped.clip_rect == highlight.clip_rect
            && button.contains(text.pos)
        {
            return Some(text.galley.text().to_owned());
        }
    }
    None
}

fn is_highlight(clipped: &ClippedShape) -> bool {
    let Shape::Rect(shape) = &clipped.shape else { return false };
    shape.fill == Color32::TRANSPARENT
        && shape.stroke.width == HIGHLIGHT_WIDTH
        && shape.stroke_kind == StrokeKind::Inside
}
