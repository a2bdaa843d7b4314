//! Lets a system that draws something on a level, such as the robot, look up that level.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Pos2;

use super::{
    animation::LevelAnimation,
    grid::{Grid, LevelScenery},
    placement::Placement,
    viewport::BoardViewport,
};
use crate::{
    game::settings::{Settings, ThemeChoice},
    picture::{Scenery, arrival, centre_of},
    puzzle::Board,
};

/// A board may have a million goals, and the nearest is looked for in every frame.
const MAX_GOALS_COMPARED: usize = 1000;
/// A transform with a scale of zero has no inverse.
const MIN_ACTOR_SCALE: f32 = 1e-3;

/// Finds the level that an entity belongs to.
#[derive(SystemParam)]
pub(super) struct PlacedLevels<'w, 's> {
    settings: Res<'w, Settings>,
    parents: Query<'w, 's, &'static ChildOf>,
    sceneries: Query<'w, 's, &'static LevelScenery>,
    levels: Query<'w, 's, (&'static Placement, &'static Grid, &'static LevelAnimation)>,
}

impl PlacedLevels<'_, '_> {
    /// The nearest level among the ancestors of `child`, if it is shown in this frame.
    pub fn level_of(&self, child: Entity) -> Option<VisibleLevel<'_>> {
        let mut ancestors = self.parents.iter_ancestors(child);
        let entity = ancestors.find(|&ancestor| self.levels.contains(ancestor))?;
        let (placement, grid, animation) = self.levels.get(entity).ok()?;
        let viewport = placement.viewport?;
        Some(VisibleLevel { entity, viewport, board: &grid.board, animation })
    }

    /// Whether the theme replaces every scenery.
    pub fn is_high_contrast(&self) -> bool {
        self.settings.theme == ThemeChoice::HighContrast
    }

    /// The scenery of the nearest ancestor of `child` that has one, or else the plain scenery.
    pub fn scenery_of(&self, child: Entity) -> &'static Scenery {
        if self.is_high_contrast() {
            return Scenery::high_contrast();
        }
        for ancestor in self.parents.iter_ancestors(child) {
            if let Ok(&LevelScenery(scenery)) = self.sceneries.get(ancestor) {
                return scenery;
            }
        }
        Scenery::plain()
    }
}

/// A level that is shown in this frame.
pub(super) struct VisibleLevel<'a> {
    pub entity: Entity,
    pub viewport: BoardViewport,
    pub board: &'a Board,
    pub animation: &'a LevelAnimation,
}

impl VisibleLevel<'_> {
    /// The `Transform::scale` of an actor at `translation`. It grows to 1 as the board arrives.
    pub fn arrival_scale(&self, translation: Vec3) -> Vec3 {
        let Some(progress) = self.animation.arrival else { return Vec3::ONE };
        let robot = self.animation.destination().pose;
        let point = Pos2::new(translation.x, translation.y);
        let scale = arrival::size_at(self.board, robot, point, progress).max(MIN_ACTOR_SCALE);
        Vec3::new(scale, scale, 1.0)
    }

    /// The centre of the goal under the robot, or else of the goal nearest to it.
    pub fn nearest_goal(&self) -> Pos2 {
        let pose = self.animation.clip_destination().pose;
        let goals = self.board.goals();
        if let Some(reached) = pose.cells().into_iter().find(|&cell| goals.contains(cell)) {
            return centre_of(reached);
        }
        let candidates = goals.iter().take(MAX_GOALS_COMPARED);
        let nearest = candidates.min_by_key(|goal| goal.steps_to(pose.anchor()));
        centre_of(nearest.unwrap_or_default())
    }
}
