//! The order of the systems in egui's pass, and the rule for what they may do.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// The system sets of [`EguiPrimaryContextPass`], in order. Each is painted over those before it.
///
/// egui may run its pass twice in a frame, so a system in it has to be harmless when it is repeated:
///
/// - It may lay out and describe what to show: widgets, a level's `Placement`, a `Drawing`'s shapes.
/// - It may queue a request in answer to an input event. A second pass gets no events.
/// - It must not change the world: no spawning or despawning, no advancing of timers, and no writes
///   to `Transform`, `Visibility` or assets. Do that in `Update` or, if it depends on the layout, in
///   `PostUpdate` after `EguiPostUpdateSet::EndPass`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum UiLayer {
    /// A screen draws its header and its buttons, and places its levels.
    Board,
    /// The labels on the levels. Bevy draws the rest of a level, under all that egui paints.
    World,
    /// Menus and other cards.
    Menus,
}

/// Puts the layers in order.
pub(super) fn plugin(app: &mut App) {
    app.configure_sets(
        EguiPrimaryContextPass,
        (UiLayer::Board, UiLayer::World, UiLayer::Menus).chain(),
    );
}
