//! The order in which levels are drawn in a frame.
//!
//! Screens place their levels during egui's pass. [`LabelSystems`] runs later in that pass, and
//! [`DrawSystems`] changes Bevy's world after it. [`UiLayer`] says why they are kept apart.

use bevy::{asset::AssetEventSystems, camera::visibility::VisibilitySystems, prelude::*};
use bevy_egui::{EguiPostUpdateSet, EguiPrimaryContextPass};

use crate::game::ui::UiLayer;

/// The steps that run inside egui's pass, because egui paints the text on a board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LabelSystems {
    /// Works out which labels there are, and where the minimap hides them.
    Describe,
    /// Paints the labels.
    Paint,
}

/// The steps that run in `PostUpdate`, after egui's pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum DrawSystems {
    /// Moves, shows and hides each level, and spawns what it lacks.
    Levels,
    /// Sets the shapes and the transform of each thing on a level.
    Actors,
    /// Makes meshes and textures of what has changed.
    Assets,
}

/// Puts both lists of steps in order.
pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (LabelSystems::Describe, LabelSystems::Paint).chain().in_set(UiLayer::World),
    );
    // Every change has to reach the GPU in this frame, as the game may sleep after it.
    app.configure_sets(
        PostUpdate,
        (DrawSystems::Levels, DrawSystems::Actors, DrawSystems::Assets)
            .chain()
            .after(EguiPostUpdateSet::EndPass)
            .before(AssetEventSystems)
            .before(TransformSystems::Propagate)
            .before(VisibilitySystems::VisibilityPropagate)
            .before(VisibilitySystems::CalculateBounds),
    );
}
