//! Paints the labels of every [`Drawing`] with egui, since Bevy is built without text.
//! egui paints over all meshes, so a label that should be covered is left out.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Pos2};

use super::{
    drawing::Drawing, egui_shapes::paint_shapes, minimap::Minimap, placed_levels::PlacedLevels,
    systems::LabelSystems,
};
use crate::{game::ui::Gui, picture::Shape};

/// A label hides a lower one that is nearer than this many cells.
const HIDING_DISTANCE: f32 = 0.2;
/// Only this many of the topmost labels can hide others. That bounds the cost on a long path.
const MAX_HIDING_LABELS: usize = 8;

/// Paints the labels in egui's pass.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, paint_labels.in_set(LabelSystems::Paint));
}

fn paint_labels(
    drawings: Query<(Entity, &Drawing, &Transform)>,
    minimaps: Query<&Minimap>,
    levels: PlacedLevels,
    gui: Gui,
) {
    let mut top_down: Vec<_> =
        drawings.iter().filter(|(_, drawing, _)| !drawing.labels().is_empty()).collect();
    top_down.sort_by(|(.., one), (.., other)| other.translation.z.total_cmp(&one.translation.z));

    let mut painted_centres: Vec<Pos2> = Vec::new();
    for (entity, drawing, _) in top_down {
        let Some(level) = levels.level_of(entity) else { continue };
        let viewport = level.viewport;
        let painter = gui.painter().with_clip_rect(viewport.clip);
        // Labels of the same drawing do not hide each other.
        let hiding_count = painted_centres.len().min(MAX_HIDING_LABELS);
        for label in drawing.labels() {
            let Shape::Label { centre, .. } = *label else { continue };
            let in_window = viewport.to_window(centre);
            let is_in_view = viewport.clip.expand(viewport.scale).contains(in_window);
            let is_under_label = is_near_any(centre, &painted_centres[..hiding_count]);
            let is_under_minimap = minimaps.iter().any(|minimap| minimap.covers(in_window));
            if is_in_view && !is_under_label && !is_under_minimap {
                paint_shapes(&painter, viewport.transform(), [label]);
                painted_centres.push(centre);
            }
        }
    }
}

fn is_near_any(centre: Pos2, others: &[Pos2]) -> bool {
    others.iter().any(|&other| (other - centre).abs().max_elem() < HIDING_DISTANCE)
}
