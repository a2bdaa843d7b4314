//! Draws the robot. Each of its parts is a child entity, which keeps its mesh while its transform
//! moves.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;

use super::{
    drawing::{Depth, Drawing},
    placed_levels::{PlacedLevels, VisibleLevel},
    systems::DrawSystems,
};
use crate::picture::{
    THEME, centre_of,
    robot::{self, Face, RobotEnds},
};

/// The robot of a level, and how it is drawn.
#[derive(Component, Clone, Copy)]
#[require(Visibility)]
pub(crate) enum Robot {
    /// The robot with its body and face.
    Solid,
    /// A translucent shape, which shows a solution.
    Ghost,
}

/// On a level: the point that its robot looks at. If there is none, it looks at the nearest goal.
#[derive(Component, Default)]
pub(crate) struct Gaze(pub Option<Pos2>);

/// On a level: how its robot feels.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub(crate) enum Mood {
    #[default]
    Keen,
    /// The robot knows that it is in a dead end.
    Glum,
}

/// A child for a level, which shows its robot.
pub(super) fn robot_actor(robot: Robot) -> impl Bundle {
    let depth = match robot {
        Robot::Solid => Depth::Robot,
        Robot::Ghost => Depth::Ghost,
    };
    let parts = (0..robot::MAX_SHAPE_GROUPS).map(Drawing::layer);
    (Name::new("Robot"), robot, depth.transform(), Children::spawn(SpawnIter(parts)))
}

/// Moves the robots in every frame.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, draw_robots.in_set(DrawSystems::Actors));
}

fn draw_robots(
    robots: Query<(Entity, &Robot, &Children, &mut Transform), Without<Drawing>>,
    mut parts: Query<(&mut Drawing, &mut Transform)>,
    expressions: Query<(&Gaze, &Mood)>,
    levels: PlacedLevels,
) -> Result {
    for (entity, robot, children, mut transform) in robots {
        let Some(level) = levels.level_of(entity) else { continue };
        let ends = animated_ends(&level);
        let centre = robot::middle(ends);
        transform.translation.x = centre.x;
        transform.translation.y = centre.y;
        transform.scale = level.arrival_scale(transform.translation);

        // The parts are placed relative to the robot's centre.
        let local_ends = ends.map(|end| end - centre.to_vec2());
        let groups = match robot {
            Robot::Solid
                if let Some(done) = level.animation.celebration
                    && level.animation.is_at_rest() =>
            {
                robot::celebrating_shape_groups(local_ends, done, level.viewport.scale)
            }
            Robot::Solid => {
                let (gaze, &mood) = expressions.get(level.entity)?;
                let face = choose_face(&level, ends, gaze, mood);
                robot::shape_groups(local_ends, face, level.viewport.scale)
            }
            Robot::Ghost => vec![robot::ghost_shapes(local_ends, THEME.board.ghost)],
        };
        // There may be fewer groups than children. The spare children show nothing.
        let mut groups = groups.into_iter();
        for &child in children {
            let (mut drawing, mut part_transform) = parts.get_mut(child)?;
            drawing.set_group(&mut part_transform, groups.next());
        }
    }
    Ok(())
}

/// Where the robot's two ends are in this frame. Visual effects may sway them.
fn animated_ends(level: &VisibleLevel) -> RobotEnds {
    let mut ends = level.animation.frame().ends();
    for running in &level.animation.effects {
        ends = running.effect.sway(running.progress, ends);
    }
    ends
}

/// The face for the most pressing thing that is going on.
fn choose_face(level: &VisibleLevel, ends: RobotEnds, gaze: &Gaze, mood: Mood) -> Face {
    let position = level.animation.clip_destination();
    if let Some(face) = level.animation.frame().face() {
        face
    } else if level.board.is_won(position.pose) {
        Face::Happy
    } else if let Some(face) = level.animation.effects.iter().find_map(|it| it.effect.face()) {
        face
    } else if mood == Mood::Glum {
        Face::Glum
    } else if let Some(pit) = position.overhung_pit() {
        Face::Alarmed((centre_of(pit) - robot::middle(ends)).normalized())
    } else {
        Face::towards(ends, gaze.0.unwrap_or_else(|| level.nearest_goal()))
    }
}
