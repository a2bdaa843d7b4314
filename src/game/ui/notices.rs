//! Short messages that show for a while over any screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Stroke, StrokeKind, vec2},
};

use super::{Gui, Layer, regular};
use crate::{game::platform, picture::THEME};

const MOST: usize = 3;

struct Notice {
    text: String,
    is_warning: bool,
    /// Set when it is first drawn.
    until: Option<f64>,
}

#[derive(Resource, Default)]
pub(crate) struct Notices(Vec<Notice>);

impl Notices {
    /// News replaces earlier news.
    pub fn tell(&mut self, text: impl Into<String>) {
        self.0.retain(|notice| notice.is_warning);
        self.add(text.into(), false);
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.add(text.into(), true);
    }

    fn add(&mut self, text: String, is_warning: bool) {
        self.0.retain(|notice| notice.text != text);
        platform::announce(&text);
        self.0.push(Notice { text, is_warning, until: None });
    }

    #[cfg(test)]
    pub fn all_text(&self) -> String {
        self.0.iter().map(|notice| notice.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Notices));
}

fn draw(mut gui: Gui, mut notices: ResMut<Notices>) {
    let (colours, painter, now) = (gui.colours(), gui.painter(), gui.clock.now);
    notices.0.retain(|notice| notice.until.is_none_or(|until| now < until));
    let window = gui.whole_window();
    let mut anchor = window.center_top() + vec2(0.0, 12.0);
    for notice in notices.0.iter_mut().take(MOST) {
        let seconds = THEME.timing.notice * if notice.is_warning { 2.0 } else { 0.6 };
        notice.until.get_or_insert(now + f64::from(seconds));
        let text =
            gui.fit(&notice.text, regular(15.0), colours.text, window.width().min(620.0) - 52.0, 5);
        let rect = Align2::CENTER_TOP.anchor_size(anchor, text.size() + vec2(28.0, 18.0));
        let edge = if notice.is_warning { colours.bad } else { colours.good };
        painter.rect(rect, 10, colours.raised, Stroke::new(2.0, edge), StrokeKind::Inside);
        painter.galley(rect.min + vec2(14.0, 9.0), text, colours.text);
        anchor.y = rect.bottom() + 6.0;
        gui.clock.is_waiting = true;
    }
}
