//! Holds short messages for the player. Any layer may add one, and the interface draws them.

use bevy::prelude::*;

/// One message for the player.
pub(super) struct Notice {
    pub text: String,
    pub is_warning: bool,
    /// When it disappears, in seconds since the start. It is set when the notice is first drawn.
    pub expires_at: Option<f64>,
    is_announced: bool,
}

/// The messages on the screen, oldest first.
#[derive(Resource, Default)]
pub(super) struct Notices(pub Vec<Notice>);

impl Notices {
    /// Shows a message. It replaces all earlier messages that are not warnings.
    pub fn info(&mut self, text: impl ToString) {
        self.0.retain(|notice| notice.is_warning);
        self.add(text.to_string(), false);
    }

    /// Shows a warning, beside the earlier messages.
    pub fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), true);
    }

    /// Adds a notice in place of any with the same text.
    fn add(&mut self, text: String, is_warning: bool) {
        self.0.retain(|other| other.text != text);
        self.0.push(Notice { text, is_warning, expires_at: None, is_announced: false });
    }

    /// Returns the texts that screen readers have not been given yet.
    pub fn take_unannounced(&mut self) -> Vec<String> {
        let mut texts = Vec::new();
        for notice in self.0.iter_mut().filter(|notice| !notice.is_announced) {
            notice.is_announced = true;
            texts.push(notice.text.clone());
        }
        texts
    }
}

/// Sentences for screen readers, about what other players see on the board.
#[derive(Resource, Default)]
pub(super) struct Announcements(Vec<String>);

impl Announcements {
    /// Has `text` spoken at the end of this frame.
    pub fn say(&mut self, text: String) {
        self.0.push(text);
    }

    /// Returns what has been said since the last call.
    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.0)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().init_resource::<Announcements>();
}
