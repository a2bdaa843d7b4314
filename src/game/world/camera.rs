//! Decides which part of a board is in view, and lets the player zoom and pan.
//! A board is shown whole unless its cells would be tiny. A scale is in points per cell.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource};
use bevy_egui::egui::{PointerButton, Pos2, Rect, Response, Ui, Vec2};

use super::viewport::BoardViewport;
use crate::{
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on},
        schedule::{Screen, Turn, TurnStep},
    },
    picture::board::{FRAME_WIDTH, bounds},
    puzzle::Board,
};

const MAX_SCALE: f32 = 120.0;
/// If a board fits only at a smaller scale than this, the camera shows a part of it.
const MIN_PLAYABLE_SCALE: f32 = 18.0;
/// The scale at which that part is shown.
const FOLLOWING_SCALE: f32 = 36.0;
/// A board with up to this many cells a side is shown whole in a window of any size.
const MAX_SIDE_ALWAYS_WHOLE: i32 = 24;
/// The fraction of the view's width and height in which the subject moves without moving the view.
const DEAD_ZONE: f32 = 0.35;

/// The factors by which one key press zooms.
const ZOOM_IN_FACTOR: f32 = 1.25;
const ZOOM_OUT_FACTOR: f32 = 0.8;
/// How far one key press pans.
const PAN_POINTS: f32 = 90.0;
/// Scrolling by this many points zooms by a factor of e.
const SCROLL_POINTS_PER_ZOOM: f32 = 200.0;

/// The player's view of a board. It is not a Bevy camera: it yields a [`BoardViewport`], and the
/// level is moved to match.
#[derive(Resource)]
pub(crate) struct BoardCamera {
    /// The scale that the player has zoomed to, if any.
    chosen_scale: Option<f32>,
    /// The scale that was last used.
    scale: f32,
    /// The point of the board in the middle of the view. It is `None` until the first frame.
    centre: Option<Pos2>,
    /// Whether the view follows its subject, such as the robot. Panning switches this off.
    pub is_following: bool,
    /// Whether the whole board is shown, however small its cells get.
    pub is_overview: bool,
}

impl Default for BoardCamera {
    fn default() -> Self {
        Self {
            chosen_scale: None,
            scale: FOLLOWING_SCALE,
            centre: None,
            is_following: true,
            is_overview: false,
        }
    }
}

impl BoardCamera {
    /// Multiplies the scale by `factor`, and leaves the overview.
    pub fn zoom(&mut self, factor: f32) {
        self.scale = (self.scale * factor).min(MAX_SCALE);
        self.chosen_scale = Some(self.scale);
        self.is_overview = false;
    }

    /// Drags the board by `points`, and stops following the subject.
    pub fn pan(&mut self, points: Vec2) {
        if let Some(centre) = &mut self.centre {
            *centre -= points / self.scale;
        }
        self.is_following = false;
    }

    /// Zooms for the wheel or a pinch, and pans for two fingers or a drag with a pan button.
    pub(super) fn handle_pointer(
        &mut self,
        response: &Response,
        viewport: BoardViewport,
        pan_buttons: &[PointerButton],
    ) {
        if pan_buttons.iter().any(|&button| response.dragged_by(button)) {
            self.pan(response.drag_delta());
        }
        let Some(pointer) = response.hover_pos() else { return };
        let zoom_factor = response.ctx.input(|input| {
            let wheel_factor = (input.smooth_scroll_delta.y / SCROLL_POINTS_PER_ZOOM).exp();
            input.zoom_delta() * wheel_factor
        });
        if zoom_factor != 1.0 {
            self.zoom_about(pointer, zoom_factor, viewport);
        }
        if let Some(touch) = response.ctx.multi_touch() {
            self.pan(touch.translation_delta);
        }
    }

    /// Zooms so that the point of the board under `pointer` stays there.
    fn zoom_about(&mut self, pointer: Pos2, factor: f32, viewport: BoardViewport) {
        self.zoom(factor);
        let offset = pointer - viewport.area.center();
        self.centre = Some(viewport.to_board(pointer) - offset / self.scale);
        self.is_following = false;
    }

    /// Moves the camera to keep `subject` in view, and returns the viewport for `board` in `ui`.
    pub fn update_viewport(&mut self, ui: &Ui, board: &Board, subject: Pos2) -> BoardViewport {
        let area = ui.max_rect();
        self.scale = self.choose_scale(area, board);
        let view_size = area.size() / self.scale;

        let mut centre = self.centre.unwrap_or(subject);
        if self.is_following || self.is_overview {
            centre = Rect::from_center_size(subject, DEAD_ZONE * view_size).clamp(centre);
        }
        // The view stops at the edges of the board. A board that fits is centred.
        let framed_board = bounds(board).expand(FRAME_WIDTH);
        let room_to_pan = (framed_board.size() - view_size).max(Vec2::ZERO);
        centre = Rect::from_center_size(framed_board.center(), room_to_pan).clamp(centre);

        self.centre = Some(centre);
        let viewport = BoardViewport::new(area, centre, self.scale, ui.pixels_per_point());
        // A board that does not fit has to be cut off, or it would lie under the text round it.
        if viewport.shows_all_of(board) {
            viewport.in_sea(ui.ctx().content_rect())
        } else {
            viewport
        }
    }

    /// The scale for `board` in `area`. It is never less than the scale at which the board fits.
    fn choose_scale(&self, area: Rect, board: &Board) -> f32 {
        let fitting_scale = BoardViewport::island_scale(area, board).min(MAX_SCALE);
        if self.is_overview {
            return fitting_scale;
        }
        let is_too_large = board.width().max(board.height()) > MAX_SIDE_ALWAYS_WHOLE
            && fitting_scale < MIN_PLAYABLE_SCALE;
        let default_scale = if is_too_large { FOLLOWING_SCALE } else { fitting_scale };
        self.chosen_scale.unwrap_or(default_scale).max(fitting_scale)
    }
}

/// Adds the one camera that all screens share.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BoardCamera>();
}

/// Lets the player zoom and pan with keys on `screen`.
pub(crate) fn add_camera_keys(app: &mut App, screen: Screen) {
    app.add_systems(
        Turn,
        handle_camera_command.run_if(any_command_on(screen)).in_set(TurnStep::Command),
    );
}

fn handle_camera_command(current: Res<CurrentRequest>, mut camera: ResMut<BoardCamera>) {
    match current.command {
        Some(Command::ZoomIn) => camera.zoom(ZOOM_IN_FACTOR),
        Some(Command::ZoomOut) => camera.zoom(ZOOM_OUT_FACTOR),
        Some(Command::Overview) => camera.is_overview = !camera.is_overview,
        Some(Command::Pan(step)) => {
            let (rows, columns) = step.direction();
            // To look to the right, drag the board to the left.
            camera.pan(-PAN_POINTS * Vec2::new(columns as f32, rows as f32));
        }
        _ => {}
    }
}
