//! Describes how a level and the map look, as lists of plain shapes that are measured in cells.
//!
//! The window, SVG, PNG and GIF all draw these same shapes, so they cannot drift apart. In every
//! file here, `scale` is the number of pixels per cell, and later shapes cover earlier ones.

pub(crate) mod arrival;
mod arrow;
pub(crate) mod board;
mod clip;
pub(crate) mod clue;
mod colour;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod export;
mod font;
pub(crate) mod ghost;
pub(crate) mod island;
pub(crate) mod logo;
pub(crate) mod map;
mod noise;
pub(crate) mod pieces;
mod plank;
mod polygon;
pub(crate) mod preview;
mod prop;
pub(crate) mod robot;
mod scenery;
mod shape;
mod swatch;
mod theme;
pub(crate) mod visual_effect;

pub(crate) use clip::{Clip, ClipFrame, time_of_spin_strike};
#[cfg(test)]
pub(crate) use colour::contrast;
pub(crate) use font::{BOLD, FONT, fallback_fonts, has_glyph};
pub(crate) use polygon::Polygon;
pub(crate) use scenery::Scenery;
pub(crate) use shape::{RoundedRect, Shape, ShapeGroup, area_of, cell_area, centre_of};
pub(crate) use swatch::draw_swatch;
pub(crate) use theme::{Palette, THEME};
