//! The system parameter with which a screen gives its levels a place in the window.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{PointerButton, Pos2, Rect, Response, Sense, WidgetInfo, WidgetType};

use super::{
    animation::LevelAnimation, camera::BoardCamera, grid::Grid, placement::Placement,
    viewport::BoardViewport,
};
use crate::{game::ui::Gui, picture::robot, puzzle::Board};

/// Places levels for one frame. Use it in `UiLayer::Board`.
#[derive(SystemParam)]
pub(crate) struct BoardPlacer<'w, 's> {
    levels: Query<'w, 's, (&'static mut Placement, &'static Grid, &'static LevelAnimation)>,
    camera: ResMut<'w, BoardCamera>,
}

/// The part of the window that a board has been given.
pub(crate) struct BoardArea {
    /// Converts between cells and points in the window.
    pub viewport: BoardViewport,
    /// What the pointer does in the area.
    pub response: Response,
}

impl BoardPlacer<'_, '_> {
    /// Shows `level` in the viewport that `make_viewport` returns. That function is given the
    /// player's camera, the board and the centre of the robot.
    pub fn place(
        &mut self,
        level: Entity,
        make_viewport: impl FnOnce(&mut BoardCamera, &Board, Pos2) -> BoardViewport,
    ) -> Result<BoardViewport> {
        let (mut placement, grid, animation) = self.levels.get_mut(level)?;
        let robot_centre = robot::middle(animation.frame().ends());
        let viewport = make_viewport(&mut self.camera, &grid.board, robot_centre);
        placement.viewport = Some(viewport);
        Ok(viewport)
    }

    /// Shows `level` in `area` through the player's camera, which follows `subject` or else the
    /// robot. A drag with one of `pan_buttons` pans.
    pub fn place_with_camera(
        &mut self,
        gui: &Gui,
        level: Entity,
        area: Rect,
        subject: Option<Pos2>,
        pan_buttons: &[PointerButton],
    ) -> Result<BoardArea> {
        let mut ui = gui.area("board", area);
        let response = ui.allocate_rect(ui.max_rect(), Sense::CLICK | Sense::DRAG);
        // It takes no focus, because the keys for the board always reach it.
        response
            .widget_info(|| WidgetInfo::labeled(WidgetType::Image, ui.is_enabled(), tr!("board")));
        let viewport = self.place(level, |camera, board, robot_centre| {
            camera.update_viewport(&ui, board, subject.unwrap_or(robot_centre))
        })?;
        self.camera.handle_pointer(&response, viewport, pan_buttons);
        Ok(BoardArea { viewport, response })
    }
}
