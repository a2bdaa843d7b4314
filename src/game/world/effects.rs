//! Draws what comes and goes on a level: the mark of a refused move, visual effects and confetti.

use bevy::prelude::*;

use super::{
    drawing::{Depth, Drawing},
    placed_levels::PlacedLevels,
    systems::DrawSystems,
};
use crate::{
    picture::{board, robot},
    puzzle::Refusal,
};

/// On a level: why its latest move was refused, if it was.
#[derive(Component, Default, PartialEq)]
pub(crate) struct LastRefusal(pub Option<Refusal>);

/// Marks the drawing that shows the level's [`LastRefusal`].
#[derive(Component)]
struct RefusalMark;

/// Marks the drawing that shows the level's visual effects.
#[derive(Component)]
struct EffectsDrawing;

/// Marks the drawing that shows confetti after a win.
#[derive(Component)]
struct Confetti;

/// A child for a level, which shows why a move was refused.
pub(crate) fn refusal_mark() -> impl Bundle {
    (Drawing::bundle("Refusal", Depth::Refusal), RefusalMark)
}

/// A child for a level, which shows its visual effects, such as splashes.
pub(super) fn visual_effects() -> impl Bundle {
    (Drawing::bundle("Visual effects", Depth::VisualEffects), EffectsDrawing)
}

/// A child for a level, which throws confetti after a win.
pub(crate) fn confetti() -> impl Bundle {
    (Drawing::bundle("Confetti", Depth::Confetti), Confetti)
}

/// Updates the three drawings in every frame.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (draw_refusals, draw_visual_effects, draw_confetti).in_set(DrawSystems::Actors),
    );
}

fn draw_refusals(
    drawings: Query<(Entity, &mut Drawing), With<RefusalMark>>,
    last_refusals: Query<&LastRefusal>,
    levels: PlacedLevels,
) -> Result {
    for (entity, mut drawing) in drawings {
        let Some(level) = levels.level_of(entity) else { continue };
        let last_refusal = last_refusals.get(level.entity)?;
        drawing.set(|shapes| {
            if let Some(refusal) = last_refusal.0 {
                board::draw_refusal(level.board, level.animation.destination(), refusal, shapes);
            }
        });
    }
    Ok(())
}

fn draw_visual_effects(
    drawings: Query<(Entity, &mut Drawing), With<EffectsDrawing>>,
    levels: PlacedLevels,
) {
    for (entity, mut drawing) in drawings {
        let Some(level) = levels.level_of(entity) else { continue };
        drawing.set(|shapes| {
            for running in &level.animation.effects {
                running.effect.draw(level.board, running.progress, shapes);
            }
        });
    }
}

fn draw_confetti(drawings: Query<(Entity, &mut Drawing), With<Confetti>>, levels: PlacedLevels) {
    for (entity, mut drawing) in drawings {
        let Some(level) = levels.level_of(entity) else { continue };
        drawing.set(|shapes| {
            if let Some(progress) = level.animation.celebration
                && level.animation.is_at_rest()
            {
                robot::draw_confetti(level.nearest_goal(), progress, shapes);
            }
        });
    }
}
