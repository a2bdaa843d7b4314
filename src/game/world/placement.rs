//! Records where in the window each level is. A level that no screen places in a frame is hidden
//! in that frame.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::viewport::BoardViewport;
use crate::game::ui::UiLayer;

/// Where a level is in the window. Screens set it in every frame, through a `BoardPlacer`.
#[derive(Component, Default)]
#[require(Transform, Visibility)]
pub(crate) struct Placement {
    /// `None` if the level is hidden.
    pub viewport: Option<BoardViewport>,
}

/// Clears all placements before the screens make new ones.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, clear_placements.before(UiLayer::Board));
}

fn clear_placements(placements: Query<&mut Placement>) {
    for mut placement in placements {
        placement.viewport = None;
    }
}
