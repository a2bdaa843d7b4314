//! Shows notices at the top of any screen, and removes each after a few seconds.

use bevy::prelude::*;
use bevy_egui::{
    EguiPostUpdateSet, EguiPrimaryContextPass,
    egui::{self, Align2, Stroke, StrokeKind, vec2},
};

use super::{fonts::regular, gui::Gui, layer::UiLayer, style::ITEM_SPACING};
use crate::{
    game::{clock::Clock, notices::Notices},
    picture::THEME,
};

/// Only this many notices are shown at once. The others wait for their turn.
const MAX_SHOWN: usize = 3;
const MAX_ROWS: usize = 5;

// These multiply the theme's time for a notice.
const WARNING_TIME_FACTOR: f32 = 2.0;
const INFO_TIME_FACTOR: f32 = 0.6;

// These are in points.
const MAX_WIDTH: f32 = 620.0;
const MARGIN: f32 = 12.0;
const PADDING: egui::Vec2 = vec2(14.0, 9.0);

/// Draws the notices, and keeps their timers outside egui's pass.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, remove_expired_notices.before(EguiPostUpdateSet::EndPass));
    app.add_systems(EguiPrimaryContextPass, draw_notices.in_set(UiLayer::Notices));
    app.add_systems(PostUpdate, start_notice_timers.after(EguiPostUpdateSet::EndPass));
}

fn remove_expired_notices(mut notices: ResMut<Notices>, clock: Res<Clock>) {
    notices.0.retain(|notice| notice.expires_at.is_none_or(|until| clock.now < until));
}

fn draw_notices(gui: Gui, notices: Res<Notices>) {
    let colours = gui.colours();
    let painter = gui.painter();
    let window = gui.whole_window();
    let text_width = window.width().min(MAX_WIDTH) - 2.0 * (MARGIN + PADDING.x);
    let mut top_centre = window.center_top() + vec2(0.0, MARGIN);
    for notice in notices.0.iter().take(MAX_SHOWN) {
        let text =
            gui.truncated_text(&notice.text, regular(15.0), colours.text, text_width, MAX_ROWS);
        let rect = Align2::CENTER_TOP.anchor_size(top_centre, text.size() + 2.0 * PADDING);
        let border = if notice.is_warning { colours.bad } else { colours.good };
        painter.rect(rect, 10, colours.raised, Stroke::new(2.0, border), StrokeKind::Inside);
        painter.galley(rect.min + PADDING, text, colours.text);
        top_centre.y = rect.bottom() + ITEM_SPACING;
    }
}

/// Starts the timer of each notice that has just been shown for the first time.
fn start_notice_timers(mut notices: ResMut<Notices>, mut clock: ResMut<Clock>) {
    for notice in notices.0.iter_mut().take(MAX_SHOWN) {
        let factor = if notice.is_warning { WARNING_TIME_FACTOR } else { INFO_TIME_FACTOR };
        notice.expires_at.get_or_insert(clock.now + f64::from(factor * THEME.timing.notice));
        // The game has to wake up to remove the notice.
        clock.is_waiting = true;
    }
}
