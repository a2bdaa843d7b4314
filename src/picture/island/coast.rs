//! Draws land in the sea, in layers: shallows, surf, a cliff, a beach and grass.

use std::f32::consts::FRAC_PI_2;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};

use crate::picture::{
    Polygon, Scenery, Shape,
    colour::{lit, shaded},
    noise::swell,
    scenery::WaterColours,
};

/// The points of an outline are about this many pixels apart.
const PIXELS_PER_SEGMENT: f32 = 11.0;
/// How far the water lies below the top of the land, for a thickness of 1.
const CLIFF_HEIGHT: f32 = 0.24;
/// The width of the beach, for a thickness of 1.
pub(crate) const BEACH_WIDTH: f32 = 0.15;
/// How far the shallows reach beyond the land at most, for a thickness of 1.
pub(crate) const SHALLOWS_REACH: f32 = 1.5;

/// One piece of land: all that is within about `radius` of the rectangle `core`.
#[derive(Clone, Copy)]
pub(crate) struct Landmass {
    pub core: Rect,
    pub radius: f32,
    /// Whether a board will cover the core.
    pub is_core_covered: bool,
}

/// One layer of the land. Its lengths are multiplied by the land's thickness.
struct Layer {
    /// How far it reaches beyond the edge of the beach.
    reach: f32,
    /// How far it lies down the screen.
    drop: f32,
    /// How far its edge wanders, apart from following the coast.
    roughness: f32,
    colour: Color32,
}

impl Layer {
    /// Returns how far in from its edge it can show, when `next` lies over it.
    fn depth_beside(&self, next: &Self) -> f32 {
        const OVERLAP: f32 = 0.05;
        let wandering = self.roughness + next.roughness;
        self.reach - next.reach + (self.drop - next.drop).abs() + wandering + OVERLAP
    }
}

impl Landmass {
    /// Makes a round piece of land.
    pub fn round(centre: Pos2, radius: f32) -> Self {
        Self { core: Rect::from_pos(centre), radius, is_core_covered: false }
    }

    /// Returns about how far `point` is from its coast. That is negative on the land.
    pub fn distance_to(self, point: Pos2) -> f32 {
        self.core.distance_to_pos(point) - self.radius
    }

    /// Returns the part of it that matters within `view`, if there is one. A coast depends only on
    /// where it is, so the part looks like the whole.
    fn within(self, view: Rect, thickness: f32) -> Option<Self> {
        let near_view = view.expand(self.radius + SHALLOWS_REACH * thickness);
        if !near_view.intersects(self.core) {
            return None;
        }
        Some(Self { core: self.core.intersect(near_view), ..self })
    }

    /// Returns the shape of `layer`. `visible_depth` is that of a [`Polygon`], for a thickness of 1.
    fn layer_shape(
        self,
        layer: &Layer,
        visible_depth: Option<f32>,
        thickness: f32,
        scale: f32,
    ) -> Polygon {
        const COAST_ROUGHNESS: f32 = 0.085;
        let drop = thickness * layer.drop * Vec2::DOWN;
        let mut points = Vec::new();
        for (start, outward) in self.rays(scale) {
            let on_coast = (start + self.radius * outward) / thickness;
            let wandering = COAST_ROUGHNESS * swell(on_coast)
                + layer.roughness * swell(0.6 * on_coast + Vec2::splat(9.0 * layer.reach));
            let distance = self.radius + thickness * (layer.reach + wandering);
            points.push(start + distance.max(0.0) * outward + drop);
        }
        let up_to_core = self.is_core_covered.then_some(f32::INFINITY);
        let visible_depth = visible_depth.map(|depth| depth * thickness).or(up_to_core);
        Polygon { points, core: self.core.translate(drop), visible_depth, fill: layer.colour }
    }

    /// Returns points round the edge of the core, clockwise, each with the direction to the coast.
    fn rays(self, scale: f32) -> Vec<(Pos2, Vec2)> {
        const MIN_SEGMENTS_PER_CORNER: f32 = 8.0;
        let core = self.core;
        let corners = [core.right_bottom(), core.left_bottom(), core.left_top(), core.right_top()];
        let count_segments = |length: f32| (length * scale / PIXELS_PER_SEGMENT).ceil();
        let arc_segments = count_segments(FRAC_PI_2 * self.radius).max(MIN_SEGMENTS_PER_CORNER);

        let mut rays = Vec::new();
        for (index, corner) in corners.into_iter().enumerate() {
            let direction = |turned: f32| Vec2::angled((index as f32 + turned) * FRAC_PI_2);
            for segment in 0..arc_segments as u32 {
                rays.push((corner, direction(segment as f32 / arc_segments)));
            }
            let next_corner = corners[(index + 1) % corners.len()];
            let side_segments = count_segments(corner.distance(next_corner));
            for segment in 0..side_segments as u32 {
                let start = corner.lerp(next_corner, segment as f32 / side_segments);
                rays.push((start, direction(1.0)));
            }
        }
        rays
    }
}

/// Pieces of land that join where they touch.
pub(crate) struct Land {
    pub masses: Vec<Landmass>,
    /// It multiplies the height of the cliff, and the widths of the beach and the shallows.
    pub thickness: f32,
}

impl Land {
    /// Returns about how far `point` is from the coast. That is negative on the land.
    pub fn distance_to(&self, point: Pos2) -> f32 {
        self.masses.iter().map(|mass| mass.distance_to(point)).fold(f32::INFINITY, f32::min)
    }

    /// Draws the shallows and the surf that are in `view`.
    pub fn draw_water(&self, water: &WaterColours, view: Rect, scale: f32, out: &mut Vec<Shape>) {
        let at_water_level = |reach: f32, roughness: f32, colour: Color32| Layer {
            reach,
            // The shallows keep away from the heading above the island.
            drop: CLIFF_HEIGHT + 0.25 * reach,
            roughness,
            colour,
        };
        let layers = [
            at_water_level(0.85, 0.16, water.deep.lerp_to_gamma(water.shallow, 0.2)),
            at_water_level(0.52, 0.1, water.deep.lerp_to_gamma(water.shallow, 0.52)),
            at_water_level(0.27, 0.05, water.shallow),
            at_water_level(0.08, 0.03, water.foam),
        ];
        let [foot_of_cliff, ..] = ground_layers(Scenery::plain());
        self.draw_layers(&layers, Some(&foot_of_cliff), view, scale, out);
    }

    /// Draws the cliffs, the beaches and the grass that are in `view`.
    pub fn draw_ground(&self, scenery: &Scenery, view: Rect, scale: f32, out: &mut Vec<Shape>) {
        self.draw_layers(&ground_layers(scenery), None, view, scale, out);
    }

    /// Draws `layers` from the bottom up. `cover` will be drawn over the last of them.
    fn draw_layers(
        &self,
        layers: &[Layer],
        cover: Option<&Layer>,
        view: Rect,
        scale: f32,
        out: &mut Vec<Shape>,
    ) {
        for (index, layer) in layers.iter().enumerate() {
            // Filling ten whole layers would make a software renderer several times as slow.
            let visible_depth =
                layers.get(index + 1).or(cover).map(|next| layer.depth_beside(next));
            for mass in self.masses.iter().filter_map(|mass| mass.within(view, self.thickness)) {
                out.push(mass.layer_shape(layer, visible_depth, self.thickness, scale).into());
            }
        }
    }
}

/// Returns the layers that stand above the water, from the bottom up.
fn ground_layers(scenery: &Scenery) -> [Layer; 6] {
    let land = &scenery.land;
    let layer =
        |reach: f32, drop: f32, colour: Color32| Layer { reach, drop, roughness: 0.0, colour };
    let grass =
        |drop: f32, colour: Color32| Layer { roughness: 0.04, ..layer(-BEACH_WIDTH, drop, colour) };
    [
        layer(0.0, CLIFF_HEIGHT, shaded(land.cliff, 0.25)),
        layer(0.0, 0.65 * CLIFF_HEIGHT, land.cliff),
        layer(0.0, 0.2 * CLIFF_HEIGHT, lit(land.cliff, 0.4)),
        layer(0.0, 0.0, land.sand),
        grass(0.03, shaded(land.grass, 0.18)),
        grass(-0.02, land.grass),
    ]
}
