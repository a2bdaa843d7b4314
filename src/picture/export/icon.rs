//! Paints the program's icon: the robot, at a slant, on a rounded square.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

use super::{raster, text::Fonts};
use crate::picture::{
    RoundedRect, Scenery,
    robot::{self, Face},
};

const SIDE_IN_CELLS: f32 = 2.0;

/// Paints the icon `side` pixels square. Returns rows of RGBA that is not premultiplied.
pub(crate) fn paint_icon(side: u32) -> Option<Vec<u8>> {
    let view = Rect::from_center_size(Pos2::ZERO, Vec2::splat(SIDE_IN_CELLS));
    let scale = side as f32 / SIDE_IN_CELLS;

    let background = RoundedRect::rect(view, 0.42, Scenery::plain().water.deep);
    let mut shapes = vec![background.into()];
    let ends = [pos2(-0.48, 0.2), pos2(0.48, -0.08)];
    robot::draw(ends, Face::Looking(vec2(0.6, 0.3)), scale, &mut shapes);

    let mut image = raster::blank(view, scale, Color32::TRANSPARENT).ok()?;
    raster::paint(&mut image, view.min, scale, &shapes, &Fonts::built_in());
    let mut bytes = Vec::new();
    for pixel in image.pixels() {
        let colour = pixel.demultiply();
        bytes.extend([colour.red(), colour.green(), colour.blue(), colour.alpha()]);
    }
    Some(bytes)
}
