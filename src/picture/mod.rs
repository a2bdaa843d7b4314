//! The look of the board, as lists of plain shapes measured in cells.
//!
//! The window, SVG, PNG and GIF all draw these same shapes, so they cannot drift apart.

pub(crate) mod arrival;
pub(crate) mod board;
mod clip;
pub(crate) mod clue;
pub(crate) mod contact_sheet;
pub(crate) mod export;
pub(crate) mod ghost;
pub(crate) mod pieces;
pub(crate) mod raster;
pub(crate) mod robot;
mod shape;
mod svg;
mod theme;
pub(crate) mod visual_effect;

pub(crate) use clip::{Clip, ClipFrame};
pub(crate) use shape::{RoundedRect, Shape, ShapeGroup, area_of, centre_of};
pub(crate) use theme::{Palette, Scenery, THEME};

/// The variable font of all text, and the weight at which the board's labels are set.
pub(crate) static FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
pub(crate) const BOLD: f32 = 700.0;
/// How far a label's baseline lies below its centre, as a share of its size.
const BASELINE: f32 = 0.364;
