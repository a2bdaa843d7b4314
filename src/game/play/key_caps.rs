//! The key caps beside the robot, which show the key for each legal move.

use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};

use super::pointer::target_point;
use crate::{
    game::world::{Depth, Drawing},
    picture::{RoundedRect, Shape, THEME, robot},
    puzzle::Sweep,
};

/// Below this many points per cell, a key cap is too small to read.
pub(super) const MIN_KEY_CAP_SCALE: f32 = 26.0;

/// The side of a cap in points, as far as the two limits below allow.
const SIDE_IN_POINTS: f32 = 17.0;
/// The smallest side of a cap, in cells.
const MIN_SIDE: f32 = 0.3;
/// The largest side of a cap, in cells.
const MAX_SIDE: f32 = 0.46;
/// The size of a cap's label, as a fraction of its side.
const LABEL_SIZE: f32 = 0.62;
/// How far the shadow lies from the cap, in cells.
const SHADOW_OFFSET: Vec2 = vec2(0.0, 0.025);
/// A hinted cap within this many cells of the ghost path's first mark would hide that mark.
const OVERLAP_DISTANCE: f32 = 0.1;
/// Such a cap is shifted outwards by this fraction of the move.
const OVERLAP_SHIFT: f32 = 0.42;

/// Marks the drawing that holds the key caps.
#[derive(Component)]
pub(super) struct KeyCaps;

/// The child of the active level on which the key caps are drawn.
pub(super) fn key_caps() -> impl Bundle {
    (Drawing::bundle("Key caps", Depth::KeyCaps), KeyCaps)
}

/// Draws the cap of one legal move on the cells that the move leads to. The cap of the hinted move
/// has inverted colours. `scale` is in points per cell.
pub(super) fn draw_key_cap(
    sweep: Sweep,
    label: String,
    is_hinted: bool,
    scale: f32,
    shapes: &mut Vec<Shape>,
) {
    let mut centre = target_point(sweep);
    // A sideways slide has its cap exactly where the ghost path has its first mark.
    let first_mark = robot::centre(sweep.to);
    if is_hinted && centre.distance(first_mark) < OVERLAP_DISTANCE {
        centre += (first_mark - robot::centre(sweep.from)) * OVERLAP_SHIFT;
    }

    let colours = &THEME.board;
    let fill = if is_hinted { colours.ink } else { colours.eye };
    let label_colour = if is_hinted { colours.eye } else { colours.ink };
    let side = (SIDE_IN_POINTS / scale).clamp(MIN_SIDE, MAX_SIDE);
    let shadow = RoundedRect::square(centre + SHADOW_OFFSET, side + 0.02, 0.07, colours.shadow);
    let cap = RoundedRect::square(centre, side, 0.06, fill);
    shapes.push(shadow.into());
    shapes.push(cap.into());
    shapes.push(Shape::label(centre, label, LABEL_SIZE * side, label_colour));
}
