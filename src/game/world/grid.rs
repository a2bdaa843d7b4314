//! The components that say which board a level has, and in which colours.

use bevy::prelude::*;

use crate::{picture::Scenery, puzzle::Puzzle};

/// The puzzle of a level. Its cells are not entities, because a board may have a million of them.
#[derive(Component, Deref)]
pub(crate) struct Grid(pub Puzzle);

/// The look of a level's ground and island. Levels among its descendants have it too.
#[derive(Component, Clone, Copy)]
pub(crate) struct LevelScenery(pub &'static Scenery);
