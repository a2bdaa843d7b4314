//! The three shapes that everything on the board is made of.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2};

use crate::puzzle::Cell;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Slab(RoundedRect),
    /// Straight pieces from point to point.
    Line {
        points: Vec<Pos2>,
        width: f32,
        colour: Color32,
    },
    /// Bold text, `size` being the height of its font.
    Label {
        centre: Pos2,
        text: String,
        size: f32,
        colour: Color32,
    },
}

impl Shape {
    pub fn line(points: impl Into<Vec<Pos2>>, width: f32, colour: Color32) -> Self {
        Self::Line { points: points.into(), width, colour }
    }

    /// Makes it `factor` times as large about `origin`.
    pub fn scale(&mut self, origin: Pos2, factor: f32) {
        let scaled = |point: &mut Pos2| *point = origin.lerp(*point, factor);
        match self {
            Self::Slab(slab) => {
                scaled(&mut slab.centre);
                (slab.size, slab.radius) = (slab.size * factor, slab.radius * factor);
                slab.outline = slab.outline.map(|(width, colour)| (width * factor, colour));
            }
            Self::Line { points, width, .. } => {
                points.iter_mut().for_each(scaled);
                *width *= factor;
            }
            Self::Label { centre, size, .. } => {
                scaled(centre);
                *size *= factor;
            }
        }
    }

    pub fn label(centre: Pos2, text: impl ToString, size: f32, colour: Color32) -> Self {
        Self::Label { centre, text: text.to_string(), size, colour }
    }
}

/// Slabs that move as one: drawn round the origin, then turned and put in their place.
pub(crate) struct ShapeGroup {
    pub centre: Pos2,
    /// Clockwise, in radians.
    pub angle: f32,
    pub rects: Vec<RoundedRect>,
}

impl ShapeGroup {
    pub fn new(centre: Pos2, angle: f32, slabs: impl IntoIterator<Item = RoundedRect>) -> Self {
        Self { centre, angle, rects: slabs.into_iter().collect() }
    }

    /// Its slabs where they are seen.
    pub fn placed(self) -> impl Iterator<Item = Shape> {
        let Self { centre, angle, rects: slabs } = self;
        let turn = emath::Rot2::from_angle(angle);
        slabs.into_iter().map(move |slab| {
            RoundedRect {
                centre: centre + turn * slab.centre.to_vec2(),
                angle: slab.angle + angle,
                ..slab
            }
            .into()
        })
    }
}

/// A rounded rectangle at any angle, which makes discs, capsules and diamonds too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoundedRect {
    pub centre: Pos2,
    pub size: Vec2,
    pub radius: f32,
    /// Clockwise, in radians.
    pub angle: f32,
    pub fill: Color32,
    /// Width and colour of a line along the edge.
    pub outline: Option<(f32, Color32)>,
}

impl RoundedRect {
    pub fn rect(rect: Rect, radius: f32, fill: Color32) -> Self {
        Self { centre: rect.center(), size: rect.size(), radius, angle: 0.0, fill, outline: None }
    }

    pub fn square(centre: Pos2, side: f32, radius: f32, fill: Color32) -> Self {
        Self::rect(Rect::from_center_size(centre, Vec2::splat(side)), radius, fill)
    }

    pub fn disc(centre: Pos2, radius: f32, fill: Color32) -> Self {
        Self::square(centre, 2.0 * radius, radius, fill)
    }

    pub fn ring(centre: Pos2, radius: f32, width: f32, colour: Color32) -> Self {
        Self::disc(centre, radius, Color32::TRANSPARENT).outlined(width, colour)
    }

    /// All that lies within `radius` of the line between `ends`.
    pub fn capsule([one, other]: [Pos2; 2], radius: f32, fill: Color32) -> Self {
        let size = Vec2::new(one.distance(other) + 2.0 * radius, 2.0 * radius);
        Self::rect(Rect::from_center_size(one.lerp(other, 0.5), size), radius, fill)
            .turned((other - one).angle())
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { angle, ..self }
    }

    pub fn outlined(self, width: f32, colour: Color32) -> Self {
        Self { outline: Some((width, colour)), ..self }
    }

    /// Points round the edge, clockwise, close enough to look smooth at `scale` pixels a cell.
    pub fn edge(&self, scale: f32) -> Vec<Pos2> {
        let radius = self.radius.min(self.size.min_elem() / 2.0).max(0.0);
        let inner = self.size / 2.0 - Vec2::splat(radius);
        let pieces = (1.4 * (radius * scale).sqrt()).ceil().min(24.0) as usize;
        let turn = emath::Rot2::from_angle(self.angle);
        let mut points: Vec<Pos2> = Vec::with_capacity(4 * (pieces + 1));
        for (quarter, sign) in
            [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].into_iter().enumerate()
        {
            for piece in 0..=pieces {
                let quarters = quarter as f32 + piece as f32 / pieces.max(1) as f32;
                let outward = Vec2::angled(quarters * std::f32::consts::FRAC_PI_2);
                points.push(self.centre + turn * (inner * Vec2::from(sign) + radius * outward));
            }
        }
        // Where two corners meet, their ends coincide, and that would dent the outline.
        let coincide = |one: &Pos2, other: &Pos2| one.distance(*other) * scale < 0.05;
        points.dedup_by(|one, other| coincide(one, other));
        if points.len() > 1 && coincide(&points[0], &points[points.len() - 1]) {
            points.pop();
        }
        points
    }
}

impl From<RoundedRect> for Shape {
    fn from(slab: RoundedRect) -> Self {
        Self::Slab(slab)
    }
}

pub(crate) fn centre_of(cell: Cell) -> Pos2 {
    pos2(cell.column as f32 + 0.5, cell.row as f32 + 0.5)
}

/// The rectangle from a top-left to a bottom-right cell.
pub(crate) fn area_of([first, last]: [Cell; 2]) -> Rect {
    Rect::from_min_max(centre_of(first), centre_of(last)).expand(0.5)
}
