//! Chooses menu entries and levels by name, with the keyboard.
//!
//! It moves the cursor as a player does, and reads from egui which entry has the focus. So a
//! test does not depend on the order of a menu.

use std::collections::HashSet;

use super::game::Game;
use crate::game::{packs::PACK, schedule::Screens};

impl Game {
    /// Presses Down until the menu's cursor is on `label`. Fails if there is no such entry.
    #[track_caller]
    pub fn focus_entry(&mut self, label: &str) -> &mut Self {
        // A pack's screen is a grid, in which only Right passes every entry.
        let key = if self.settle().screen() == PACK { "Right" } else { "Down" };
        self.focus_entry_with(label, |game| {
            game.send_keys(key);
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

    /// Asserts that the pause menu has a text that contains `part`, and goes back to the level.
    #[track_caller]
    pub fn assert_pause_menu_shows(&mut self, part: &str) {
        self.press("Escape").assert_shows(part);
        self.press("Escape");
    }

    /// Moves the cursor of the map to the level called `name`, and presses Enter.
    #[track_caller]
    pub fn choose_level(&mut self, name: &str) -> &mut Self {
        // In a wide window the route runs to the right, and the cursor stops at its ends.
        for key in ["Right", "Left"] {
            let press_key = |game: &mut Self| {
                game.send_keys(key);
            };
            if self.move_cursor_to(name, press_key).is_ok() {
                return self.press("Enter");
            }
        }
        panic!("the map has no level called {name:?}");
    }

    /// Returns the label of the control that has the focus, such as the entry under a menu's cursor.
    #[track_caller]
    pub fn focused_label(&self) -> String {
        match self.focused_control() {
            Some(control) => control.label,
            None => panic!("nothing has the focus on the screen {:?}", self.screen().name),
        }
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
