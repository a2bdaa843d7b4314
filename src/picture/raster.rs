//! Shapes as pixels, with no GPU.

use ecolor::Color32;
use emath::{Pos2, Rect};
use skrifa::{
    FontRef, MetadataProvider,
    instance::Size,
    outline::{DrawSettings, OutlinePen},
};
use tiny_skia::{FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::{BASELINE, BOLD, FONT, Shape};

/// A picture of `view` at `scale` pixels a cell. `None` if that is no pixel at all.
pub(crate) fn paint(
    view: Rect,
    scale: f32,
    background: Color32,
    shapes: &[Shape],
) -> Option<Pixmap> {
    let size = (view.size() * scale).round();
    let mut pixmap = Pixmap::new(size.x as u32, size.y as u32)?;
    pixmap.fill(colour_of(background));
    paint_over(&mut pixmap, view.min, scale, shapes);
    Some(pixmap)
}

/// Adds `shapes` to a picture whose top-left corner is at `origin`.
pub(super) fn paint_over(pixmap: &mut Pixmap, origin: Pos2, scale: f32, shapes: &[Shape]) {
    let pixel = |point: Pos2| ((point - origin) * scale).to_pos2();
    let through = |points: &[Pos2], closed: bool| {
        let mut path = PathBuilder::new();
        for (index, Pos2 { x, y }) in points.iter().copied().map(pixel).enumerate() {
            if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
        }
        if closed {
            path.close();
        }
        path.finish()
    };
    for shape in shapes {
        let (path, fill, outline) = match shape {
            Shape::Slab(slab) => (through(&slab.edge(scale), true), Some(slab.fill), slab.outline),
            Shape::Line { points, width, colour } => {
                (through(points, false), None, Some((*width, *colour)))
            }
            Shape::Label { centre, text, size, colour } => {
                (lettering(text, pixel(*centre), size * scale), Some(*colour), None)
            }
        };
        let Some(path) = path else { continue };
        if let Some(fill) = fill {
            pixmap.fill_path(
                &path,
                &paint_of(fill),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
        if let Some((width, colour)) = outline {
            let stroke = Stroke { width: width * scale, ..Stroke::default() };
            pixmap.stroke_path(&path, &paint_of(colour), &stroke, Transform::identity(), None);
        }
    }
}

fn colour_of(colour: Color32) -> tiny_skia::Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

fn paint_of(colour: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour_of(colour));
    paint
}

fn lettering(text: &str, centre: Pos2, size: f32) -> Option<Path> {
    let font = FontRef::new(FONT).ok()?;
    let weight = font.axes().location([("wght", BOLD)]);
    let metrics = font.glyph_metrics(Size::new(size), &weight);
    let mut pen = Pen { path: PathBuilder::new(), advance: 0.0 };
    for glyph in text.chars().map(|letter| font.charmap().map(letter).unwrap_or_default()) {
        let settings = DrawSettings::unhinted(Size::new(size), &weight);
        font.outline_glyphs().get(glyph)?.draw(settings, &mut pen).ok()?;
        pen.advance += metrics.advance_width(glyph)?;
    }
    // A font's y goes up.
    let placed = Transform::from_row(
        1.0,
        0.0,
        0.0,
        -1.0,
        centre.x - pen.advance / 2.0,
        centre.y + BASELINE * size,
    );
    pen.path.finish()?.transform(placed)
}

struct Pen {
    path: PathBuilder,
    advance: f32,
}

impl OutlinePen for Pen {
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
