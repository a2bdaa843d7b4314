//! Turns shapes into pixels and into PNG files, with no GPU.

use std::io;

use ecolor::Color32;
use emath::{Pos2, Rect};
use skrifa::{
    FontRef, MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};
use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::{BASELINE, BOLD, FONT, Shape, THEME};

/// Paints the `shapes` in `view` on the dark theme's background, and encodes them as a PNG file.
pub(super) fn encode_png(view: Rect, scale: f32, shapes: &[Shape]) -> io::Result<Vec<u8>> {
    let image = paint(view, scale, THEME.dark.background, shapes)?;
    image.encode_png().map_err(io::Error::other)
}

/// Paints the `shapes` in `view` on a new image, at `scale` pixels per cell.
///
/// # Errors
/// If the image would have no pixels.
pub(super) fn paint(
    view: Rect,
    scale: f32,
    background: Color32,
    shapes: &[Shape],
) -> io::Result<Pixmap> {
    let size = (view.size() * scale).round();
    let Some(mut image) = Pixmap::new(size.x as u32, size.y as u32) else {
        return Err(io::Error::other("the picture has no size"));
    };
    image.fill(skia_colour(background));
    paint_over(&mut image, view.min, scale, shapes);
    Ok(image)
}

/// Adds `shapes` to an image whose top-left corner is at `origin` on the board.
pub(super) fn paint_over(image: &mut Pixmap, origin: Pos2, scale: f32, shapes: &[Shape]) {
    let to_pixels = |point: Pos2| ((point - origin) * scale).to_pos2();
    for shape in shapes {
        match shape {
            Shape::Rect(rect) => {
                let mut edge = polyline(rect.edge_points(scale).into_iter().map(to_pixels));
                edge.close();
                let Some(path) = edge.finish() else { continue };
                fill(image, &path, rect.fill);
                if let Some(outline) = rect.outline {
                    stroke(image, &path, outline.width * scale, outline.colour);
                }
            }
            Shape::Line { points, width, colour } => {
                if let Some(path) = polyline(points.iter().copied().map(to_pixels)).finish() {
                    stroke(image, &path, width * scale, *colour);
                }
            }
            Shape::Label { centre, text, size, colour } => {
                if let Some(path) = text_outline(text, to_pixels(*centre), size * scale) {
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
fn text_outline(text: &str, centre: Pos2, size: f32) -> Option<Path> {
    let font = FontRef::new(FONT).ok()?;
    let weight = font.axes().location([("wght", BOLD)]);
    let metrics = font.glyph_metrics(Size::new(size), &weight);
    let mut pen = GlyphPen { path: PathBuilder::new(), advance: 0.0 };
    for character in text.chars() {
        let glyph = font.charmap().map(character).unwrap_or_default();
        let settings = DrawSettings::unhinted(Size::new(size), &weight);
        font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;
        pen.advance += metrics.advance_width(glyph)?;
    }
    let left = centre.x - pen.advance / 2.0;
    let baseline = centre.y + BASELINE * size;
    // In a font y goes up, and in an image it goes down.
    let flip_and_place = Transform::from_row(1.0, 0.0, 0.0, -1.0, left, baseline);
    pen.path.finish()?.transform(flip_and_place)
}

/// Collects the outlines of glyphs, side by side, into one path.
struct GlyphPen {
    path: PathBuilder,
    /// The width of the glyphs so far, which is where the next one starts.
    advance: f32,
}

impl OutlinePen for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.advance + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.advance + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.advance + x1, y1, self.advance + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.advance + x1, y1, self.advance + x2, y2, self.advance + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
