//! Describes how a level looks, as lists of plain shapes that are measured in cells.
//!
//! The window, SVG, PNG and GIF all draw these same shapes, so they cannot drift apart. In every
//! file here, `scale` is the number of pixels per cell, and later shapes cover earlier ones.

pub(crate) mod arrival;
mod arrow;
pub(crate) mod board;
mod clip;
pub(crate) mod clue;
pub(crate) mod contact_sheet;
pub(crate) mod export;
pub(crate) mod ghost;
pub(crate) mod pieces;
mod plank;
pub(crate) mod preview;
mod raster;
pub(crate) mod robot;
mod shape;
mod svg;
mod theme;
pub(crate) mod visual_effect;

pub(crate) use clip::{Clip, ClipFrame, time_of_spin_strike};
use shape::cell_area;
pub(crate) use shape::{RoundedRect, Shape, ShapeGroup, area_of, centre_of};
pub(crate) use theme::{Palette, Scenery, THEME};

/// The variable font of all text.
pub(crate) static FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
/// The font weight of the labels on a board.
pub(crate) const BOLD: f32 = 700.0;
/// How far a label's baseline lies below its centre, as a fraction of its size.
const BASELINE: f32 = 0.364;
