//! Reads the text that the last frame drew.

use bevy_egui::egui::{Pos2, Rect, Shape};

use super::{fake_window::FakeWindow, game::Game, widgets::Widget};

/// One piece of text on the screen, such as a label or a paragraph.
struct VisibleText<'a> {
    text: &'a str,
    rect: Rect,
    /// Whether its end is replaced by `…`.
    is_cut_short: bool,
}

impl Game {
    /// Returns whether any text on the screen contains `part`.
    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    /// Counts the texts on the screen that are exactly `label`.
    pub fn count_labels(&self, label: &str) -> usize {
        self.texts().into_iter().filter(|&text| text == label).count()
    }

    /// Asserts that some text on the screen contains `part`.
    #[track_caller]
    pub fn assert_shows(&self, part: &str) {
        assert!(self.shows(part), "{part:?} is not among {:?}", self.texts());
    }

    /// Asserts that some text on the screen is exactly `label`. Use it for a short text or a
    /// number, which could be a part of something else.
    #[track_caller]
    pub fn assert_shows_exactly(&self, label: &str) {
        assert!(self.count_labels(label) > 0, "{label:?} is not one of {:?}", self.texts());
    }

    /// Asserts that some text on the screen contains `part`, and is not cut short.
    #[track_caller]
    pub fn assert_shows_in_full(&self, part: &str) {
        let texts = self.visible_texts();
        let is_whole = texts.iter().any(|text| text.text.contains(part) && !text.is_cut_short);
        assert!(is_whole, "{part:?} is missing or cut short: {:?}", self.texts());
    }

    /// Asserts that no text on the screen contains `part`.
    #[track_caller]
    pub fn assert_does_not_show(&self, part: &str) {
        assert!(!self.shows(part), "{part:?} is among {:?}", self.texts());
    }

    /// Returns the large figure above `label`, such as the 7 above "layer".
    #[track_caller]
    pub fn figure(&self, label: &str) -> String {
        // Each figure is drawn just before its label.
        let texts = self.texts();
        let Some(index) = texts.iter().rposition(|&text| text == label) else {
            panic!("{label:?} is not one of {texts:?}");
        };
        texts[index - 1].to_owned()
    }

    /// Returns the centre of the frontmost text that is exactly `label`, or else of the button that
    /// shows only a picture and has that label.
    #[track_caller]
    pub fn position_of(&self, label: &str) -> Pos2 {
        if let Some(found) = self.visible_texts().iter().rfind(|visible| visible.text == label) {
            return found.rect.center();
        }
        let is_in_view = |control: &&Widget| control.visible_rect.contains(control.rect.center());
        match self.controls().iter().filter(is_in_view).find(|control| control.label == label) {
            Some(control) => control.rect.center(),
            None => panic!("{label:?} is not one of {:?}", self.texts()),
        }
    }

    fn texts(&self) -> Vec<&str> {
        self.visible_texts().iter().map(|visible| visible.text).collect()
    }

    /// Returns the texts from back to front, without those that are scrolled out of view.
    fn visible_texts(&self) -> Vec<VisibleText<'_>> {
        let mut texts = Vec::new();
        for clipped in &self.resource::<FakeWindow>().shapes {
            let Shape::Text(shape) = &clipped.shape else { continue };
            let rect = shape.visual_bounding_rect();
            if clipped.clip_rect.intersects(rect) {
                texts.push(VisibleText {
                    text: shape.galley.text(),
                    rect,
                    is_cut_short: shape.galley.elided,
                });
            }
        }
        texts
    }
}
