//! A filled shape with any outline, such as a coast, a roof or a star.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};

/// A filled polygon. It need not be convex, but the line from each of its points to the nearest
/// point of its `core` must lie inside it. That makes it easy to cut into triangles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Polygon {
    pub points: Vec<Pos2>,
    pub core: Rect,
    /// Whether something opaque will cover the core, so that the window need not fill it.
    pub is_core_covered: bool,
    /// It must be opaque, because the window draws the edge twice.
    pub fill: Color32,
}

impl Polygon {
    /// Makes a polygon whose core is the mean of its points.
    pub fn new(points: impl Into<Vec<Pos2>>, fill: Color32) -> Self {
        let points = points.into();
        let sum = points.iter().fold(Vec2::ZERO, |sum, point| sum + point.to_vec2());
        let core = Rect::from_pos((sum / points.len() as f32).to_pos2());
        Self { points, core, is_core_covered: false, fill }
    }

    /// Returns triangles that together fill it.
    pub fn triangles(&self) -> Vec<[Pos2; 3]> {
        let core = self.core;
        let mut triangles = Vec::new();
        for (&point, &next) in self.points.iter().zip(self.points.iter().cycle().skip(1)) {
            triangles.push([point, next, core.clamp(point)]);
            if core.clamp(point) != core.clamp(next) {
                triangles.push([next, core.clamp(next), core.clamp(point)]);
            }
        }
        if core.is_positive() && !self.is_core_covered {
            triangles.push([core.left_top(), core.right_top(), core.right_bottom()]);
            triangles.push([core.left_top(), core.right_bottom(), core.left_bottom()]);
        }
        triangles
    }
}
