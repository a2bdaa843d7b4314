//! Short messages for the player, which any floor may leave.

use bevy::prelude::*;

use super::platform;

pub(super) struct Notice {
    pub text: String,
    pub is_warning: bool,
    /// Set when it is first drawn.
    pub until: Option<f64>,
}

#[derive(Resource, Default)]
pub(super) struct Notices(pub Vec<Notice>);

impl Notices {
    /// News replaces earlier news.
    pub fn info(&mut self, text: impl ToString) {
        self.0.retain(|notice| notice.is_warning);
        self.add(text.to_string(), false);
    }

    pub fn warn(&mut self, text: impl ToString) {
        self.add(text.to_string(), true);
    }

    fn add(&mut self, text: String, is_warning: bool) {
        self.0.retain(|notice| notice.text != text);
        platform::announce(&text);
        self.0.push(Notice { text, is_warning, until: None });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
}
