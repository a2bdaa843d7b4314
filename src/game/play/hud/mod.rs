//! What lies round the board: the level's name, the move count, a few buttons and one callout.
//! The play screen and the playbacks each describe theirs as a [`Hud`].

mod header;

use bevy_egui::egui::{Align, Id, Rect, vec2};

pub(super) use self::header::{Counter, LevelHeading};
use self::header::{draw_corner, draw_heading};
use crate::game::{
    input::Request,
    ui::{Button, Callout, Gui},
};

/// The board takes this many seconds to make room for a callout, at normal speed.
const RESIZE_SECONDS: f32 = 0.15;
/// A low window that is wider than this many times its height has the HUD at the board's sides.
const MIN_ASPECT_FOR_SIDES: f32 = 1.3;
/// A callout takes at most this fraction of the height between the heading and the buttons.
const MAX_CALLOUT_FRACTION: f32 = 0.72;
/// A level's note gets less, because it stays there while the player plays.
const MAX_NOTE_FRACTION: f32 = 0.4;
/// Notices that take more than this fraction of their room leave too little for a note.
const CROWDED_FRACTION: f32 = 0.3;

// These are in points.
const LOW_WINDOW_HEIGHT: f32 = 480.0;
const GAP: f32 = 6.0;
/// The sides get more than this only if a square board has no use for it.
const ROOMY_SIDE_WIDTH: f32 = 200.0;
const MAX_SIDE_WIDTH: f32 = 260.0;
const MAX_SLIDER_WIDTH: f32 = 520.0;
const SLIDER_HEIGHT: f32 = 26.0;
/// The room that the board always leaves for a callout, so that a short one does not move it.
const CALLOUT_ROOM: f32 = 66.0;
/// That room in a tall window, as a fraction of its height. A narrow callout needs more rows.
const TALL_CALLOUT_ROOM_FRACTION: f32 = 0.14;

/// The contents of the HUD.
pub(super) struct Hud {
    pub heading: LevelHeading,
    pub counter: Option<Counter>,
    /// The button in the top right corner.
    pub corner_button: Button,
    pub callout: Option<Callout>,
    /// Whether the board leaves room for a callout even while there is none.
    pub expects_callouts: bool,
    pub slider: Option<StepSlider>,
    pub toolbar: Vec<Button>,
}

/// A slider over the steps of a playback.
pub(super) struct StepSlider {
    pub step: usize,
    pub step_count: usize,
    /// Makes the request that goes to a step.
    pub seek: fn(usize) -> Request,
}

impl Hud {
    /// Draws the HUD, and returns the space for the board, which is centred in the window.
    pub fn draw(&self, gui: &mut Gui) -> Rect {
        let space = gui.whole_window().shrink(gui.margin());
        if space.height() < LOW_WINDOW_HEIGHT && space.aspect_ratio() > MIN_ASPECT_FOR_SIDES {
            self.draw_at_sides(gui, space)
        } else {
            self.draw_above_and_below(gui, space)
        }
    }

    fn draw_above_and_below(&self, gui: &mut Gui, space: Rect) -> Rect {
        let above_controls = self.draw_controls(gui, space);
        let corner = draw_corner(gui, space, self.counter.as_ref(), &self.corner_button);
        let heading_bottom =
            draw_heading(gui, space.with_max_x(corner.left() - GAP), &self.heading);
        let middle = above_controls.with_min_y(heading_bottom.max(corner.bottom()) + GAP);

        let fraction = if self.has_note() { MAX_NOTE_FRACTION } else { MAX_CALLOUT_FRACTION };
        let messages_top = self.draw_messages(gui, middle, fraction);
        let is_tall = space.height() > space.width();
        let room = match (self.expects_callouts, is_tall) {
            (false, _) => 0.0,
            (true, true) => TALL_CALLOUT_ROOM_FRACTION * space.height(),
            (true, false) => CALLOUT_ROOM,
        };
        let messages_height = (middle.bottom() - messages_top).max(room) + GAP;

        let top_inset = glide(gui, "top", middle.top() - space.top());
        let bottom_inset = glide(gui, "bottom", space.bottom() - middle.bottom() + messages_height);
        space.with_min_y(space.top() + top_inset).with_max_y(space.bottom() - bottom_inset)
    }

    fn draw_at_sides(&self, gui: &mut Gui, space: Rect) -> Rect {
        let beside_square_board = (space.width() - space.height()) / 2.0;
        let least_width = (0.3 * space.width()).min(ROOMY_SIDE_WIDTH);
        let side_width = beside_square_board.clamp(least_width, MAX_SIDE_WIDTH);
        let left = space.with_max_x(space.left() + side_width);
        let right = space.with_min_x(space.right() - side_width);

        self.draw_controls(gui, right);
        draw_corner(gui, right, self.counter.as_ref(), &self.corner_button);
        let heading_bottom = draw_heading(gui, left, &self.heading);
        self.draw_messages(gui, left.with_min_y(heading_bottom + GAP), 1.0);
        space.shrink2(vec2(side_width + GAP, 0.0))
    }

    /// Draws the toolbar and the slider at the bottom of `space`, and returns the rest of it.
    fn draw_controls(&self, gui: &mut Gui, space: Rect) -> Rect {
        let mut rest = gui.toolbar(space, &self.toolbar);
        if let Some(slider) = &self.slider {
            let size = vec2(rest.width().min(MAX_SLIDER_WIDTH), gui.touch_height(SLIDER_HEIGHT));
            let centre = rest.center_bottom() - vec2(0.0, size.y / 2.0 + GAP);
            let rect = Rect::from_center_size(centre, size);
            if let Some(step) =
                gui.slider(rect, &tr!("playback-slider"), slider.step, slider.step_count)
            {
                gui.inputs.push((slider.seek)(step));
            }
            rest = rest.with_max_y(rect.top());
        }
        rest.with_max_y(rest.bottom() - gui.margin().min(2.0 * GAP))
    }

    fn has_note(&self) -> bool {
        self.callout.as_ref().is_some_and(|callout| callout.heading.is_empty())
    }

    /// Draws the callout in the bottom `fraction` of `space`, and the notices above it. Returns their top.
    fn draw_messages(&self, gui: &mut Gui, mut space: Rect, fraction: f32) -> f32 {
        // In a small window, a note waits until a long notice has gone.
        let note_waits = self.has_note()
            && gui.notices_height(space.width()) > CROWDED_FRACTION * space.height();
        if let Some(callout) = &self.callout
            && !note_waits
        {
            let room = space.with_min_y(space.bottom() - fraction * space.height());
            let callout_top = gui.callout(room, callout);
            space = space.with_max_y(callout_top - GAP);
        }
        gui.notices(space, Align::BOTTOM).bottom()
    }
}

/// Returns a length that follows `target` smoothly, so that the board does not jump.
fn glide(gui: &mut Gui, name: &str, target: f32) -> f32 {
    let speed = gui.clock.speed;
    let seconds = if speed > 0.0 { RESIZE_SECONDS / speed } else { 0.0 };
    let length =
        gui.context().animate_value_with_time(Id::new("inset").with(name), target, seconds);
    if length != target {
        gui.clock.keep_awake();
    }
    length
}
