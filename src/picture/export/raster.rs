//! Turns shapes into pixels.

use std::io;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};
use skrifa::{
    MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::text::{BASELINE, Fonts, WEIGHT};
use crate::picture::Shape;

/// Makes an image of `view` at `scale` pixels per cell, in one colour.
///
/// # Errors
/// If the image would have no pixels.
pub(super) fn blank(view: Rect, scale: f32, background: Color32) -> io::Result<Pixmap> {
    let size = (view.size() * scale).round();
    let Some(mut image) = Pixmap::new(size.x as u32, size.y as u32) else {
        return Err(io::Error::other("the picture has no size"));
    };
    image.fill(skia_colour(background));
    Ok(image)
}

/// Adds `shapes` to an image whose top-left corner is at `origin` on the board.
pub(super) fn paint<'a>(
    image: &mut Pixmap,
    origin: Pos2,
    scale: f32,
    shapes: impl IntoIterator<Item = &'a Shape>,
    fonts: &Fonts,
) {
    let to_pixels = |point: Pos2| ((point - origin) * scale).to_pos2();
    let closed_path = |points: &[Pos2]| {
        let mut edge = polyline(points.iter().copied().map(to_pixels));
        edge.close();
        edge.finish()
    };
    for shape in shapes {
        match shape {
            Shape::Rect(rect) => {
                let Some(path) = closed_path(&rect.edge_points(scale)) else { continue };
                fill(image, &path, rect.fill);
                if let Some(outline) = rect.outline {
                    stroke(image, &path, outline.width * scale, outline.colour);
                }
            }
            Shape::Polygon(polygon) => {
                if let Some(path) = closed_path(&polygon.points) {
                    fill(image, &path, polygon.fill);
                }
            }
            Shape::Line { points, width, colour } => {
                if let Some(path) = polyline(points.iter().copied().map(to_pixels)).finish() {
                    stroke(image, &path, width * scale, *colour);
                }
            }
            Shape::Label { centre, text, size, colour } => {
                if let Some(path) = text_outline(text, fonts, to_pixels(*centre), size * scale) {
                    fill(image, &path, *colour);
                }
            }
        }
    }
}

/// Starts a path that goes straight from point to point.
fn polyline(mut points: impl Iterator<Item = Pos2>) -> PathBuilder {
    let mut path = PathBuilder::new();
    if let Some(first) = points.next() {
        path.move_to(first.x, first.y);
    }
    for point in points {
        path.line_to(point.x, point.y);
    }
    path
}

fn fill(image: &mut Pixmap, path: &Path, colour: Color32) {
    image.fill_path(path, &solid_paint(colour), FillRule::Winding, Transform::identity(), None);
}

fn stroke(image: &mut Pixmap, path: &Path, width: f32, colour: Color32) {
    let stroke = Stroke { width, ..Stroke::default() };
    image.stroke_path(path, &solid_paint(colour), &stroke, Transform::identity(), None);
}

fn skia_colour(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::from_rgba8(red, green, blue, alpha)
}

fn solid_paint(colour: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia_colour(colour));
    paint
}

/// Returns the outline of one line of bold `text`. `centre` and `size` are in pixels.
fn text_outline(text: &str, fonts: &Fonts, centre: Pos2, size: f32) -> Option<Path> {
    let line = fonts.lay_out(text);
    let mut pen = GlyphPen { path: PathBuilder::new(), offset: Vec2::ZERO };
    for glyph in &line.glyphs {
        let Some(outline) = glyph.font.outline_glyphs().get(glyph.id) else { continue };
        let weight = glyph.font.axes().location(WEIGHT);
        pen.offset = size * glyph.offset;
        outline.draw(DrawSettings::unhinted(Size::new(size), &weight), &mut pen).ok()?;
    }
    let left = centre.x - size * line.width / 2.0;
    let baseline = centre.y + BASELINE * size;
    // In a font y goes up, and in an image it goes down.
    let flip_and_place = Transform::from_row(1.0, 0.0, 0.0, -1.0, left, baseline);
    pen.path.finish()?.transform(flip_and_place)
}

/// Collects the outlines of glyphs into one path.
struct GlyphPen {
    path: PathBuilder,
    /// Where the glyph that is being drawn starts.
    offset: Vec2,
}

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.offset.x + x, self.offset.y + y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.offset.x + x, self.offset.y + y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let Vec2 { x: dx, y: dy } = self.offset;
        self.path.quad_to(dx + x1, dy + y1, dx + x, dy + y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Vec2 { x: dx, y: dy } = self.offset;
        self.path.cubic_to(dx + x1, dy + y1, dx + x2, dy + y2, dx + x, dy + y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
