//! A finished picture, and the options that all pictures share.

use std::{collections::BTreeSet, io};

use ecolor::Color32;
use emath::{Rect, Vec2};

use super::{raster, text::Fonts};
use crate::picture::{Scenery, Shape};

/// No picture has more pixels than this.
pub(super) const MAX_PIXELS: f32 = 40e6;
/// No side of a picture has more pixels than this.
pub(super) const MAX_SIDE: f32 = 60_000.0;

/// How to draw a level or a pack.
#[derive(Clone, Copy, Default)]
pub(crate) struct PictureOptions {
    /// Whether to draw only the boards, on white.
    pub is_for_print: bool,
    /// The width in pixels. By default it follows from what is drawn.
    pub width: Option<u32>,
    /// Whether to number the rows and the columns.
    pub has_coordinates: bool,
}

impl PictureOptions {
    /// Returns the scenery for the chapter with `index`.
    pub(super) fn scenery(self, index: usize) -> &'static Scenery {
        if self.is_for_print { Scenery::print() } else { Scenery::of_chapter(index) }
    }
}

/// Shapes on a background, ready to be written as a file. `svg.rs` writes it as SVG.
pub(crate) struct Page {
    pub(super) title: String,
    pub(super) view: Rect,
    /// Pixels per unit of `view`.
    pub(super) scale: f32,
    pub(super) background: Color32,
    pub(super) shapes: Vec<Shape>,
    pub(super) fonts: Fonts,
}

impl Page {
    /// Returns the page as the bytes of a PNG file.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        check_size(self.view.size() * self.scale)?;
        let mut image = raster::blank(self.view, self.scale, self.background)?;
        raster::paint(&mut image, self.view.min, self.scale, &self.shapes, &self.fonts);
        image.encode_png().map_err(io::Error::other)
    }

    /// Returns the characters on the page that no installed font has.
    pub fn missing_characters(&self) -> BTreeSet<char> {
        let mut missing = BTreeSet::new();
        for shape in &self.shapes {
            if let Shape::Label { text, .. } = shape {
                missing.extend(text.chars().filter(|&character| self.fonts.lacks(character)));
            }
        }
        missing
    }
}

/// Refuses an image of `size` pixels if it is too large.
pub(super) fn check_size(size: Vec2) -> io::Result<()> {
    let Vec2 { x: width, y: height } = size.round();
    if width * height <= MAX_PIXELS && width.max(height) <= MAX_SIDE {
        return Ok(());
    }
    let millions = MAX_PIXELS / 1e6;
    Err(io::Error::other(format!(
        "it would be {width}×{height} pixels, and the limits are {millions} million in all and \
         {MAX_SIDE} a side; choose a smaller --size"
    )))
}
