//! Holds short messages for the player. Any layer may add one, and the interface draws them.

use bevy::prelude::*;

use super::platform;

/// One message for the player.
pub(super) struct Notice {
    pub text: String,
    pub is_warning: bool,
    /// When it disappears, in seconds since the start. It is set when the notice is first drawn.
    pub expires_at: Option<f64>,
}

/// The messages on the screen, oldest first.
#[derive(Resource, Default)]
pub(super) struct Notices(pub Vec<Notice>);

impl Notices {
    /// Shows a message. It replaces all earlier messages that are not warnings.
    pub fn info(&mut self, text: impl ToString) {
        self.0.retain(|notice| notice.is_warning);
        self.add(Notice { text: text.to_string(), is_warning: false, expires_at: None });
    }

    /// Shows a warning, beside the earlier messages.
    pub fn warn(&mut self, text: impl ToString) {
        self.add(Notice { text: text.to_string(), is_warning: true, expires_at: None });
    }

    /// Adds `notice` in place of any with the same text, and sends it to screen readers.
    fn add(&mut self, notice: Notice) {
        self.0.retain(|other| other.text != notice.text);
        platform::announce(&notice.text);
        self.0.push(notice);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}
