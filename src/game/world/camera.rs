//! Which part of a board is in view. A board is shown whole unless its cells would be tiny.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource};
use bevy_egui::egui::{PointerButton, Pos2, Rect, Response, Ui, Vec2};

use super::BoardViewport;
use crate::{
    game::{
        controls::Command,
        input::{CurrentRequest, any_command_on},
        schedule::{Screen, Turn, TurnStep},
    },
    picture::board::{FRAME_WIDTH, bounds},
    puzzle::Board,
};

// In points a cell.
const LARGEST: f32 = 120.0;
const SMALLEST_TO_PLAY: f32 = 18.0;
const FOLLOWING: f32 = 36.0;
/// Boards up to this many cells a side are shown whole in a window of any size.
const ALWAYS_WHOLE: i32 = 24;

#[derive(Resource)]
pub(crate) struct BoardCamera {
    /// The player's own zoom, in points a cell.
    chosen_scale: Option<f32>,
    /// The scale at the last drawing.
    scale: f32,
    centre: Option<Pos2>,
    pub is_following: bool,
    pub is_overview: bool,
}

impl Default for BoardCamera {
    fn default() -> Self {
        Self {
            chosen_scale: None,
            scale: FOLLOWING,
            centre: None,
            is_following: true,
            is_overview: false,
        }
    }
}

impl BoardCamera {
    pub fn zoom(&mut self, factor: f32) {
        self.scale = (self.scale * factor).min(LARGEST);
        (self.chosen_scale, self.is_overview) = (Some(self.scale), false);
    }

    /// Drags the board by so many points.
    pub fn pan(&mut self, by: Vec2) {
        self.centre = self.centre.map(|centre| centre - by / self.scale);
        self.is_following = false;
    }

    /// The wheel or a pinch zooms about the pointer; one of `buttons` or two fingers drag.
    pub(super) fn obey_pointer(
        &mut self,
        response: &Response,
        canvas: BoardViewport,
        buttons: &[PointerButton],
    ) {
        if buttons.iter().any(|&button| response.dragged_by(button)) {
            self.pan(response.drag_delta());
        }
        let Some(pointer) = response.hover_pos() else { return };
        let (factor, fingers) = response.ctx.input(|input| {
            (
                input.zoom_delta() * (input.smooth_scroll_delta.y / 200.0).exp(),
                input.multi_touch().map(|touch| touch.translation_delta),
            )
        });
        if factor != 1.0 {
            let (held, offset) = (canvas.to_board(pointer), pointer - canvas.area.center());
            self.zoom(factor);
            (self.centre, self.is_following) = (Some(held - offset / self.scale), false);
        }
        fingers.into_iter().for_each(|by| self.pan(by));
    }

    /// The canvas for `board` in `ui`, with `subject` kept in view.
    pub fn frame(&mut self, ui: &Ui, board: &Board, subject: Pos2) -> BoardViewport {
        let (area, whole) = (ui.max_rect(), bounds(board).expand(FRAME_WIDTH));
        let fitting = BoardViewport::fitting_scale(area, board).min(LARGEST);
        let is_large =
            board.width().max(board.height()) > ALWAYS_WHOLE && fitting < SMALLEST_TO_PLAY;
        let wanted = self.chosen_scale.unwrap_or(if is_large { FOLLOWING } else { fitting });
        self.scale = if self.is_overview { fitting } else { wanted.max(fitting) };

        let half_view = area.size() / self.scale / 2.0;
        let mut centre = self.centre.unwrap_or(subject);
        if self.is_following || self.is_overview {
            // The subject roams the middle freely, and pushes the view only at the edge of that.
            centre = Rect::from_center_size(subject, 0.7 * half_view).clamp(centre);
        }
        let slack = (whole.size() / 2.0 - half_view).max(Vec2::ZERO);
        centre = Rect::from_center_size(whole.center(), 2.0 * slack).clamp(centre);
        self.centre = Some(centre);
        BoardViewport::new(area, centre, self.scale, ui.pixels_per_point())
    }
}

/// Lets the player zoom and pan by keys on `screen`.
pub(crate) fn add_camera_keys(app: &mut App, screen: Screen) {
    app.add_systems(Turn, steer.run_if(any_command_on(screen)).in_set(TurnStep::Command));
}

fn steer(current: Res<CurrentRequest>, mut camera: ResMut<BoardCamera>) {
    match current.command {
        Some(Command::ZoomIn) => camera.zoom(1.25),
        Some(Command::ZoomOut) => camera.zoom(0.8),
        Some(Command::Overview) => camera.is_overview ^= true,
        Some(Command::Pan(step)) => {
            let (rows, columns) = step.direction();
            camera.pan(-90.0 * Vec2::new(columns as f32, rows as f32));
        }
        _ => {}
    }
}
