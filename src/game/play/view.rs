//! Lays out a HUD and a board for the active level. The play screen and the playbacks share this.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{PointerButton, Pos2, Rect};

use super::{
    active_level::ActiveLevel,
    hud::{Hud, LevelHeading},
};
use crate::game::{
    catalog::{Catalog, Progress},
    ui::Gui,
    world::{BoardArea, BoardPlacer},
};

/// The mouse buttons that drag the camera. The primary button moves the robot.
const PAN_BUTTONS: [PointerButton; 2] = [PointerButton::Secondary, PointerButton::Middle];

/// A system parameter that lays out a HUD and a board.
#[derive(SystemParam)]
pub(super) struct PlayView<'w, 's> {
    active: ActiveLevel<'w, 's>,
    catalog: Res<'w, Catalog>,
    progress: Res<'w, Progress>,
    pub placer: BoardPlacer<'w, 's>,
}

impl PlayView<'_, '_> {
    /// The active level's heading, without its note.
    pub fn heading(&self) -> LevelHeading {
        let level = &self.active.info().level;
        let mut tags = Vec::new();
        if level.is_challenge() {
            tags.push(tr!("tag-challenge"));
        }
        if self.active.is_assisted() {
            tags.push(tr!("tag-assisted"));
        }
        LevelHeading {
            name: self.active.info().texts().title(),
            medal: self.progress.medal(level),
            tags,
            note: None,
        }
    }

    /// Draws `hud` and the error in the active level's file, and places `level` in the space that is
    /// left. The camera follows `camera_target`, or the robot if that is `None`.
    pub fn lay_out(
        &mut self,
        gui: &mut Gui,
        hud: &Hud,
        level: Entity,
        camera_target: Option<Pos2>,
    ) -> Result<BoardArea> {
        let space = hud.draw(gui);
        self.place(gui, space, level, camera_target)
    }

    /// Like [`Self::lay_out`], in the `space` that a HUD has left.
    pub fn place(
        &mut self,
        gui: &Gui,
        mut space: Rect,
        level: Entity,
        camera_target: Option<Pos2>,
    ) -> Result<BoardArea> {
        if let Some(entry) = self.catalog.find(&self.active.info().source)
            && let Err(error) = &entry.level
        {
            space = gui.error_strip(space, error, &entry.file_name);
        }
        self.placer.place_with_camera(gui, level, space, camera_target, &PAN_BUTTONS)
    }
}
