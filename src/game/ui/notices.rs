//! Shows notices, and removes each after a few seconds. Each screen sets some room aside for them,
//! so that they never cover a control.

use std::sync::Arc;

use bevy::prelude::{App, IntoScheduleConfigs, PostUpdate, Res, ResMut};
use bevy_egui::{
    EguiPostUpdateSet,
    egui::{Align, Align2, Galley, Label, Rect, Stroke, StrokeKind, Vec2, vec2},
};

use super::{control::widget_ui, fonts::regular, gui::Gui, style::ITEM_SPACING};
use crate::{
    game::{
        clock::Clock, input::CurrentRequest, notices::Notices, schedule::Turn, settings::Settings,
    },
    picture::THEME,
};

/// Only this many notices are shown at once. The others wait for their turn.
const MAX_SHOWN: usize = 3;
/// Together they take at most this fraction of the window's height.
const MAX_HEIGHT_FRACTION: f32 = 0.4;
/// A lone notice that is no warning may take more. It can be a description of the whole board.
const MAX_INFO_FRACTION: f32 = 0.7;

/// The time at which a notice expires if it waits for the player.
const NEVER: f64 = f64::INFINITY;

// These multiply the theme's time for a notice.
const WARNING_TIME_FACTOR: f32 = 2.0;
const INFO_TIME_FACTOR: f32 = 0.6;

// These are in points.
const MAX_WIDTH: f32 = 620.0;
const PADDING: Vec2 = vec2(12.0, 7.0);

/// Keeps the notices' timers, outside egui's pass.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, remove_expired_notices.before(EguiPostUpdateSet::EndPass));
    app.add_systems(Turn, dismiss_waiting_notices);
    app.add_systems(PostUpdate, start_notice_timers.after(EguiPostUpdateSet::EndPass));
}

fn remove_expired_notices(mut notices: ResMut<Notices>, clock: Res<Clock>) {
    notices.0.retain(|notice| notice.expires_at.is_none_or(|until| clock.now < until));
}

/// A notice that waits for the player goes with their next command.
fn dismiss_waiting_notices(current: Res<CurrentRequest>, mut notices: ResMut<Notices>) {
    if current.command.is_some() {
        notices.0.retain(|notice| notice.expires_at != Some(NEVER));
    }
}

/// Starts the timer of each notice that has just been shown for the first time.
fn start_notice_timers(
    mut notices: ResMut<Notices>,
    mut clock: ResMut<Clock>,
    settings: Res<Settings>,
) {
    for notice in notices.0.iter_mut().take(MAX_SHOWN) {
        if settings.notices_wait {
            notice.expires_at = Some(NEVER);
            continue;
        }
        let factor = if notice.is_warning { WARNING_TIME_FACTOR } else { INFO_TIME_FACTOR };
        notice.expires_at.get_or_insert(clock.now + f64::from(factor * THEME.timing.notice));
        // The game has to wake up to remove the notice.
        clock.is_waiting = true;
    }
}

impl Gui<'_> {
    /// Shows the notices along the top or the bottom of `space`, and returns the rest of it.
    /// Every screen that is not a card calls this. A card over it shows them in its place.
    pub fn notices(&self, space: Rect, edge: Align) -> Rect {
        if self.is_under_card() { space } else { self.paint_notices(space, edge) }
    }

    /// The height that the notices need in a space of this width.
    pub fn notices_height(&self, width: f32) -> f32 {
        let texts = self.notice_texts(width);
        texts.iter().map(|text| text.size().y + 2.0 * PADDING.y + ITEM_SPACING).sum()
    }

    fn notice_texts(&self, width: f32) -> Vec<Arc<Galley>> {
        let font = regular(if self.is_window_small() { 13.0 } else { 15.0 });
        let text_width = width.min(MAX_WIDTH) - 2.0 * PADDING.x;
        let shown = &self.notices.0[..self.notices.0.len().min(MAX_SHOWN)];
        let fraction = match shown {
            [only] if !only.is_warning => MAX_INFO_FRACTION,
            _ => MAX_HEIGHT_FRACTION,
        };
        let max_height = fraction * self.whole_window().height() / shown.len() as f32;
        let max_rows = ((max_height - 2.0 * PADDING.y) / (1.25 * font.size)).max(1.0) as usize;
        let colour = self.colours().text;
        let lay_out = |text| self.truncated_text(text, font.clone(), colour, text_width, max_rows);
        shown.iter().map(|notice| lay_out(&notice.text)).collect()
    }

    pub(super) fn paint_notices(&self, mut space: Rect, edge: Align) -> Rect {
        let colours = self.colours();
        let texts = self.notice_texts(space.width());
        let mut ui = self.top_area("notices", space);
        for (index, (notice, text)) in self.notices.0.iter().zip(texts).enumerate() {
            let rect = Align2([Align::Center, edge])
                .align_size_within_rect(text.size() + 2.0 * PADDING, space);
            let border = if notice.is_warning { colours.bad } else { colours.good };
            ui.painter().rect(
                rect,
                10,
                colours.raised,
                Stroke::new(2.0, border),
                StrokeKind::Inside,
            );
            let id = ui.id().with(index);
            widget_ui(&mut ui, id, rect).add(Label::new(text));
            space = match edge {
                Align::TOP => space.with_min_y(rect.bottom() + ITEM_SPACING),
                _ => space.with_max_y(rect.top() - ITEM_SPACING),
            };
        }
        space
    }
}
