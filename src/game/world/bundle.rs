//! Puts together the entity of a level and the children that every level has.

use bevy::prelude::*;

use super::{
    animation::LevelAnimation,
    effects::{LastRefusal, visual_effects},
    grid::Grid,
    ground::ground,
    piece_actors::piece_actors,
    placement::Placement,
    robot_actor::{Gaze, Mood, Robot, robot_actor},
    surroundings::surroundings,
};
use crate::puzzle::Puzzle;

/// Marks a level, and gives it the components that start at their defaults.
#[derive(Component)]
#[require(Placement, Gaze, Mood, LastRefusal)]
struct LevelRoot;

/// A level with its island, ground, pieces and robot. Spawn anything else that belongs to it as a child.
pub(crate) fn level(puzzle: Puzzle, animation: LevelAnimation, robot: Robot) -> impl Bundle {
    (
        Name::new("Level"),
        LevelRoot,
        Grid(puzzle),
        animation,
        children![surroundings(), ground(), piece_actors(), robot_actor(robot), visual_effects()],
    )
}
