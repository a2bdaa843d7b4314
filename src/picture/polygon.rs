//! A filled shape with any outline, such as a coast, a roof or a star.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};

/// A filled polygon. It need not be convex, but the line from each of its points to the nearest
/// point of its `core` must lie inside it. That makes it easy to cut into triangles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Polygon {
    pub points: Vec<Pos2>,
    pub core: Rect,
    /// Later shapes cover all that is further in from its edge than this, so the window need not
    /// fill that. It is `None` if the whole polygon may show.
    pub visible_depth: Option<f32>,
    /// It must be opaque, because the window draws the edge twice.
    pub fill: Color32,
}

impl Polygon {
    /// Makes a polygon whose core is the mean of its points.
    pub fn new(points: impl Into<Vec<Pos2>>, fill: Color32) -> Self {
        let points = points.into();
        let sum = points.iter().fold(Vec2::ZERO, |sum, point| sum + point.to_vec2());
        let core = Rect::from_pos((sum / points.len() as f32).to_pos2());
        Self { points, core, visible_depth: None, fill }
    }

    /// Returns triangles that together fill all of it that may show.
    pub fn triangles(&self) -> Vec<[Pos2; 3]> {
        let mut triangles = Vec::new();
        for (&point, &next) in self.points.iter().zip(self.points.iter().cycle().skip(1)) {
            let [inner, next_inner] = [point, next].map(|on_edge| self.inward_from(on_edge));
            triangles.push([point, next, inner]);
            if inner != next_inner {
                triangles.push([next, next_inner, inner]);
            }
        }
        let core = self.core;
        if core.is_positive() && self.visible_depth.is_none() {
            triangles.push([core.left_top(), core.right_top(), core.right_bottom()]);
            triangles.push([core.left_top(), core.right_bottom(), core.left_bottom()]);
        }
        triangles
    }

    /// Returns where the triangles from `point` end, on their way to the core.
    fn inward_from(&self, point: Pos2) -> Pos2 {
        let on_core = self.core.clamp(point);
        match self.visible_depth {
            Some(depth) if depth < point.distance(on_core) => {
                point + depth * (on_core - point).normalized()
            }
            _ => on_core,
        }
    }
}
