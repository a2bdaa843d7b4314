//! Converts the shapes of the `picture` module to egui's, to tessellate them or to paint them.

use bevy_egui::egui::{self, Align2, Painter, Pos2, Rect, Stroke, emath::TSTransform};

use crate::{
    game::ui::bold,
    picture::{RoundedRect, Shape},
};

/// Converts `shape`, at `scale` points per cell. `to_points` maps each of its corners from cells to
/// points. A label becomes an empty shape.
pub(super) fn to_egui_shape(
    shape: &Shape,
    scale: f32,
    pixels_per_point: f32,
    to_points: impl Fn(Pos2) -> Pos2,
) -> egui::Shape {
    let all_to_points = |corners: &[Pos2]| corners.iter().copied().map(&to_points).collect();
    match shape {
        // A mesh has no soft edges, which would show as seams between neighbouring cells.
        Shape::Rect(rect) if is_plain_rectangle(rect) => {
            let in_cells = Rect::from_center_size(rect.centre, rect.size);
            let in_points = Rect::from_min_max(to_points(in_cells.min), to_points(in_cells.max));
            let mut mesh = egui::Mesh::default();
            mesh.add_colored_rect(in_points, rect.fill);
            mesh.into()
        }
        Shape::Rect(rect) => {
            let corners = all_to_points(&rect.edge_points(scale * pixels_per_point));
            let stroke = match rect.outline {
                Some(outline) => Stroke::new(outline.width * scale, outline.colour),
                None => Stroke::NONE,
            };
            egui::Shape::convex_polygon(corners, rect.fill, stroke)
        }
        Shape::Polygon(polygon) => {
            let mut mesh = egui::Mesh::default();
            for corner in polygon.triangles().into_iter().flatten() {
                mesh.indices.push(mesh.vertices.len() as u32);
                mesh.colored_vertex(to_points(corner), polygon.fill);
            }
            // A mesh has no soft edge, so a thin line goes round it.
            let stroke = Stroke::new(1.0 / pixels_per_point, polygon.fill);
            let edge = egui::Shape::closed_line(all_to_points(&polygon.points), stroke);
            egui::Shape::Vec(vec![mesh.into(), edge])
        }
        Shape::Line { points, width, colour } => {
            egui::Shape::line(all_to_points(points), Stroke::new(width * scale, *colour))
        }
        Shape::Label { .. } => egui::Shape::Noop,
    }
}

fn is_plain_rectangle(rect: &RoundedRect) -> bool {
    rect.radius == 0.0 && rect.angle == 0.0 && rect.outline.is_none()
}

/// Paints `shapes`, which may include labels. `transform` maps them to the window.
pub(crate) fn paint_shapes<'a>(
    painter: &Painter,
    transform: TSTransform,
    shapes: impl IntoIterator<Item = &'a Shape>,
) {
    let scale = transform.scaling;
    let pixels_per_point = painter.pixels_per_point();
    for shape in shapes {
        if let Shape::Label { centre, text, size, colour } = shape {
            // The size is rounded, or zooming would fill the font atlas with every size on the way.
            let font = bold((size * scale).round().max(1.0));
            painter.text(transform * *centre, Align2::CENTER_CENTER, text, font, *colour);
        } else {
            painter.add(to_egui_shape(shape, scale, pixels_per_point, |point| transform * point));
        }
    }
}
