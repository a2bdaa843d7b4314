//! What comes and goes on a level: the mark of a refused move, flourishes, and confetti.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Depth, Drawing, Sketch, placement::PlacedLevels};
use crate::{
    picture::{board, robot},
    puzzle::Refusal,
};

/// On a level: the move that was last asked for, if it was refused.
#[derive(Component, Default, PartialEq)]
pub(crate) struct LastRefusal(pub Option<Refusal>);

#[derive(Component)]
struct RefusalMark;

#[derive(Component)]
struct Confetti;

#[derive(Component)]
struct Flourishes;

pub(super) fn flourishes() -> impl Bundle {
    (Drawing::at("Flourishes", Depth::Flourishes), Flourishes)
}

pub(crate) fn refusal_mark() -> impl Bundle {
    (Drawing::at("Refusal", Depth::Refusal), RefusalMark)
}

pub(crate) fn confetti() -> impl Bundle {
    (Drawing::at("Confetti", Depth::Confetti), Confetti)
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        (mark_refusals, flourish, throw_confetti).in_set(Sketch::Actors),
    );
}

fn mark_refusals(
    marks: Query<(Entity, &mut Drawing), With<RefusalMark>>,
    refusals: Query<&LastRefusal>,
    levels: PlacedLevels,
) -> Result {
    for (entity, mut drawing) in marks {
        let Some(level) = levels.of(entity) else { continue };
        let refusal = refusals.get(level.entity)?.0;
        let from = level.motion.destination();
        drawing.set(|shapes| {
            refusal
                .into_iter()
                .for_each(|refusal| board::refusal(level.board, from, refusal, shapes))
        });
    }
    Ok(())
}

fn flourish(drawings: Query<(Entity, &mut Drawing), With<Flourishes>>, levels: PlacedLevels) {
    for (entity, mut drawing) in drawings {
        let Some(level) = levels.of(entity) else { continue };
        drawing.set(|shapes| {
            for (flourish, done) in &level.motion.flourishes {
                flourish.draw(level.board, *done, shapes);
            }
        });
    }
}

fn throw_confetti(fountains: Query<(Entity, &mut Drawing), With<Confetti>>, levels: PlacedLevels) {
    for (entity, mut drawing) in fountains {
        let Some(level) = levels.of(entity) else { continue };
        let done = level.motion.celebration.filter(|_| level.motion.is_at_rest());
        drawing.set(|shapes| {
            done.into_iter().for_each(|done| robot::confetti(level.nearest_goal(), done, shapes))
        });
    }
}
