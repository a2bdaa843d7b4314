//! The shapes that every picture is made of: rounded rectangles, polygons, lines and labels.
//! One unit is one cell; x goes right and y goes down.

use std::f32::consts::FRAC_PI_2;

use ecolor::Color32;
use emath::{Pos2, Rect, Rot2, TSTransform, Vec2, pos2, vec2};

use super::polygon::Polygon;
use crate::puzzle::Cell;

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A filled rectangle, disc or capsule.
    Rect(RoundedRect),
    Polygon(Polygon),
    /// Straight segments from point to point.
    Line {
        points: Vec<Pos2>,
        width: f32,
        colour: Color32,
    },
    /// Bold text. `size` is the height of its font.
    Label {
        centre: Pos2,
        text: String,
        size: f32,
        colour: Color32,
    },
}

impl Shape {
    /// Makes a line through `points`.
    pub fn line(points: impl Into<Vec<Pos2>>, width: f32, colour: Color32) -> Self {
        Self::Line { points: points.into(), width, colour }
    }

    /// Makes a label that is centred on `centre`.
    pub fn label(centre: Pos2, text: impl ToString, size: f32, colour: Color32) -> Self {
        Self::Label { centre, text: text.to_string(), size, colour }
    }

    /// Makes the shape `factor` times as large. The point `origin` stays where it is.
    pub fn scale(&mut self, origin: Pos2, factor: f32) {
        self.transform(TSTransform::new((1.0 - factor) * origin.to_vec2(), factor));
    }

    /// Scales the shape, and then moves it.
    pub fn transform(&mut self, transform: TSTransform) {
        let factor = transform.scaling;
        let move_points = |points: &mut [Pos2]| {
            for point in points {
                *point = transform * *point;
            }
        };
        match self {
            Self::Rect(rect) => {
                rect.centre = transform * rect.centre;
                rect.size *= factor;
                rect.radius *= factor;
                if let Some(outline) = &mut rect.outline {
                    outline.width *= factor;
                }
            }
            Self::Polygon(polygon) => {
                move_points(&mut polygon.points);
                polygon.core = transform * polygon.core;
            }
            Self::Line { points, width, .. } => {
                move_points(points);
                *width *= factor;
            }
            Self::Label { centre, size, .. } => {
                *centre = transform * *centre;
                *size *= factor;
            }
        }
    }

    /// Returns a rectangle that contains the shape. It may be larger than it needs to be.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Rect(rect) => {
                let outline_width = rect.outline.map_or(0.0, |outline| outline.width);
                let unturned = Rect::from_center_size(Pos2::ZERO, rect.size);
                let turned = unturned.rotate_bb(Rot2::from_angle(rect.angle));
                turned.translate(rect.centre.to_vec2()).expand(outline_width / 2.0)
            }
            Self::Polygon(polygon) => Rect::from_points(&polygon.points),
            // A sharp corner reaches beyond half of the width.
            Self::Line { points, width, .. } => Rect::from_points(points).expand(2.0 * width),
            Self::Label { centre, text, size, .. } => {
                Rect::from_center_size(*centre, *size * vec2(text.chars().count() as f32, 1.5))
            }
        }
    }
}

/// Rounded rectangles that move as one. They are described round the origin, and then the whole
/// group is turned by `angle` and moved to `centre`.
pub(crate) struct ShapeGroup {
    pub centre: Pos2,
    /// Clockwise, in radians.
    pub angle: f32,
    pub rects: Vec<RoundedRect>,
}

impl ShapeGroup {
    /// Makes a group of `rects`, which are described round the origin.
    pub fn new(centre: Pos2, angle: f32, rects: impl IntoIterator<Item = RoundedRect>) -> Self {
        Self { centre, angle, rects: rects.into_iter().collect() }
    }

    /// Returns its rectangles, turned and moved to their places on the board.
    pub fn placed(self) -> impl Iterator<Item = Shape> {
        let Self { centre, angle, rects } = self;
        let rotation = Rot2::from_angle(angle);
        rects.into_iter().map(move |rect| {
            Shape::from(RoundedRect {
                centre: centre + rotation * rect.centre.to_vec2(),
                angle: rect.angle + angle,
                ..rect
            })
        })
    }
}

/// A rounded rectangle at any angle. Discs, capsules and diamonds are special cases of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundedRect {
    pub centre: Pos2,
    pub size: Vec2,
    /// The radius of its corners.
    pub radius: f32,
    /// Clockwise, in radians.
    pub angle: f32,
    pub fill: Color32,
    pub outline: Option<EdgeLine>,
}

/// A line along the edge of a [`RoundedRect`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct EdgeLine {
    pub width: f32,
    pub colour: Color32,
}

impl RoundedRect {
    /// Makes `rect` with corners of `radius`.
    pub fn rect(rect: Rect, radius: f32, fill: Color32) -> Self {
        Self { centre: rect.center(), size: rect.size(), radius, angle: 0.0, fill, outline: None }
    }

    /// Makes a square with corners of `radius`.
    pub fn square(centre: Pos2, side: f32, radius: f32, fill: Color32) -> Self {
        Self::rect(Rect::from_center_size(centre, Vec2::splat(side)), radius, fill)
    }

    /// Makes a filled circle.
    pub fn disc(centre: Pos2, radius: f32, fill: Color32) -> Self {
        Self::square(centre, 2.0 * radius, radius, fill)
    }

    /// Makes an empty circle whose line is `width` wide.
    pub fn ring(centre: Pos2, radius: f32, width: f32, colour: Color32) -> Self {
        Self::disc(centre, radius, Color32::TRANSPARENT).outlined(width, colour)
    }

    /// Makes a thick line with round ends: all that lies within `radius` of the line between two
    /// points.
    pub fn capsule([start, end]: [Pos2; 2], radius: f32, fill: Color32) -> Self {
        let size = vec2(start.distance(end) + 2.0 * radius, 2.0 * radius);
        let unturned = Rect::from_center_size(start.lerp(end, 0.5), size);
        Self::rect(unturned, radius, fill).turned((end - start).angle())
    }

    /// Returns the same shape at `angle`.
    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    /// Returns the same shape with a line along its edge.
    pub fn outlined(self, width: f32, colour: Color32) -> Self {
        Self { outline: Some(EdgeLine { width, colour }), ..self }
    }

    /// Returns the same shape, made see-through. `opacity` goes from 0 to 1.
    pub fn faded(mut self, opacity: f32) -> Self {
        self.fill = self.fill.gamma_multiply(opacity);
        if let Some(outline) = &mut self.outline {
            outline.colour = outline.colour.gamma_multiply(opacity);
        }
        self
    }

    /// Returns points round its edge, clockwise. They are close enough to look smooth at `scale`
    /// pixels per cell.
    pub fn edge_points(&self, scale: f32) -> Vec<Pos2> {
        /// The directions of the corners, clockwise from the bottom right.
        const CORNERS: [Vec2; 4] =
            [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        const MAX_SEGMENTS_PER_CORNER: f32 = 24.0;

        let radius = self.radius.min(self.size.min_elem() / 2.0).max(0.0);
        let to_arc_centre = self.size / 2.0 - Vec2::splat(radius);
        let segments = (1.1 * (radius * scale).sqrt()).ceil().min(MAX_SEGMENTS_PER_CORNER) as usize;
        let rotation = Rot2::from_angle(self.angle);
        let mut points = Vec::with_capacity(CORNERS.len() * (segments + 1));
        for (index, corner) in CORNERS.into_iter().enumerate() {
            for segment in 0..=segments {
                let quarter_turns = index as f32 + segment as f32 / segments.max(1) as f32;
                let outward = Vec2::angled(quarter_turns * FRAC_PI_2);
                points.push(self.centre + rotation * (to_arc_centre * corner + radius * outward));
            }
        }
        remove_repeated_points(&mut points, scale);
        points
    }
}

/// Removes each point of a closed outline that is in the same place as its neighbour. That happens
/// where the arcs of two corners meet, and it would dent the outline.
fn remove_repeated_points(points: &mut Vec<Pos2>, scale: f32) {
    const MIN_PIXELS_APART: f32 = 0.05;
    let is_repeat = |one: Pos2, other: Pos2| one.distance(other) * scale < MIN_PIXELS_APART;
    points.dedup_by(|one, other| is_repeat(*one, *other));
    if let [first, .., last] = points[..]
        && is_repeat(first, last)
    {
        points.pop();
    }
}

impl From<Polygon> for Shape {
    fn from(polygon: Polygon) -> Self {
        Self::Polygon(polygon)
    }
}

impl From<RoundedRect> for Shape {
    fn from(rect: RoundedRect) -> Self {
        Self::Rect(rect)
    }
}

/// Returns the point in the middle of `cell`.
pub(crate) fn centre_of(cell: Cell) -> Pos2 {
    pos2(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

/// Returns the rectangle that covers a top-left cell, a bottom-right cell, and all between them.
pub(crate) fn area_of([top_left, bottom_right]: [Cell; 2]) -> Rect {
    Rect::from_min_max(centre_of(top_left), centre_of(bottom_right)).expand(0.5)
}

/// Returns the square that covers one cell.
pub(crate) fn cell_area(cell: Cell) -> Rect {
    area_of([cell, cell])
}
