//! Notices, shown for a while over any screen.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Stroke, StrokeKind, vec2},
};

use super::{Gui, UiLayer, regular};
use crate::{game::notices::Notices, picture::THEME};

const MOST: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(UiLayer::Notices));
}

fn draw(mut gui: Gui, mut notices: ResMut<Notices>) {
    let (colours, painter, now) = (gui.colours(), gui.painter(), gui.clock.now);
    notices.0.retain(|notice| notice.until.is_none_or(|until| now < until));
    let window = gui.whole_window();
    let mut anchor = window.center_top() + vec2(0.0, 12.0);
    for notice in notices.0.iter_mut().take(MOST) {
        let seconds = THEME.timing.notice * if notice.is_warning { 2.0 } else { 0.6 };
        notice.until.get_or_insert(now + f64::from(seconds));
        let text = gui.truncated_text(
            &notice.text,
            regular(15.0),
            colours.text,
            window.width().min(620.0) - 52.0,
            5,
        );
        let rect = Align2::CENTER_TOP.anchor_size(anchor, text.size() + vec2(28.0, 18.0));
        let edge = if notice.is_warning { colours.bad } else { colours.good };
        painter.rect(rect, 10, colours.raised, Stroke::new(2.0, edge), StrokeKind::Inside);
        painter.galley(rect.min + vec2(14.0, 9.0), text, colours.text);
        anchor.y = rect.bottom() + 6.0;
        gui.clock.is_waiting = true;
    }
}
