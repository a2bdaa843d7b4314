//! Draws props, such as trees, houses and boats, from `assets/props.ron`.

use std::{collections::BTreeMap, sync::LazyLock};

use ecolor::Color32;
use emath::{Pos2, Rect, TSTransform, pos2, vec2};
use serde::Deserialize;

use super::{
    Polygon, RoundedRect, Scenery, Shape, THEME,
    colour::{deserialize_hex, lit, shaded},
    scenery::{PropKind, WaterColours},
};

static PROPS: LazyLock<BTreeMap<PropKind, Vec<Part>>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../assets/props.ron")).expect("the built-in props are valid")
});

type Point = (f32, f32);

/// One shape of a prop. `assets/props.ron` says what the numbers are.
#[derive(Deserialize)]
enum Part {
    Shadow(f32),
    Ripple(f32),
    Glow(Point, f32),
    Disc(Point, f32, Paint),
    Block(Point, Point, f32, Paint),
    Stroke(Vec<Point>, f32, Paint),
    Polygon(Vec<Point>, Paint),
}

/// The colour of a part, which depends on the scenery.
#[derive(Deserialize)]
enum Paint {
    Leaves,
    LeavesShaded,
    LeavesLit,
    Blossom,
    GrassShaded,
    Cliff,
    CliffLit,
    Foam,
    /// It is dark by day, and glows when the lamps are on.
    Window,
    /// This colour, tinted by the light.
    Hex(#[serde(deserialize_with = "deserialize_hex")] Color32),
}

/// A prop in its place.
#[derive(Clone, Copy)]
pub(super) struct Prop {
    pub kind: PropKind,
    /// Where it touches the ground or the water.
    pub foot: Pos2,
    /// About its height.
    pub size: f32,
}

impl Prop {
    /// Returns where it has drifted on the waves, after the wind has blown for `time` seconds.
    pub fn afloat(self, time: f32) -> Self {
        let sway = vec2(0.12 * (0.7 * time).sin(), 0.035 * (2.6 * time).sin());
        Self { foot: self.foot + self.size * sway, ..self }
    }

    /// Draws it in the colours and the light of `scenery`.
    pub fn draw(self, scenery: &Scenery, out: &mut Vec<Shape>) {
        let first_shape = out.len();
        for part in &PROPS[&self.kind] {
            part.draw(scenery, out);
        }
        for shape in &mut out[first_shape..] {
            shape.transform(TSTransform::new(self.foot.to_vec2(), self.size));
        }
    }
}

/// Draws `props` from the back to the front.
pub(super) fn draw_props(mut props: Vec<Prop>, scenery: &Scenery, out: &mut Vec<Shape>) {
    props.sort_by(|one, other| one.foot.y.total_cmp(&other.foot.y));
    for prop in props {
        prop.draw(scenery, out);
    }
}

impl Part {
    fn draw(&self, scenery: &Scenery, out: &mut Vec<Shape>) {
        match self {
            Self::Shadow(half_width) => {
                let fall = 0.4 * scenery.light.shadow;
                let reach = 0.55 * half_width;
                let ends = [pos2(fall.min(0.0) - reach, 0.0), pos2(fall.max(0.0) + reach, 0.0)];
                let radius = (0.45 * half_width).min(0.13);
                out.push(RoundedRect::capsule(ends, radius, THEME.board.shadow).into());
            }
            Self::Ripple(half_width) => {
                let WaterColours { deep, shallow, foam } = scenery.water;
                let ends = [pos2(-half_width, 0.0), pos2(*half_width, 0.0)];
                let pool = deep.lerp_to_gamma(shallow, 0.4);
                out.push(RoundedRect::capsule(ends, 0.15, pool).into());
                out.push(RoundedRect::capsule(ends, 0.045, foam).into());
            }
            Self::Glow(centre, radius) if scenery.light.has_lamps => {
                let glow = THEME.board.spark.gamma_multiply(0.16);
                for fraction in [1.0, 0.6] {
                    out.push(RoundedRect::disc(centre.into(), fraction * radius, glow).into());
                }
            }
            Self::Glow(..) => {}
            Self::Disc(centre, radius, paint) => {
                out.push(RoundedRect::disc(centre.into(), *radius, paint.colour(scenery)).into());
            }
            Self::Block(corner, opposite, radius, paint) => {
                let area = Rect::from_two_pos(corner.into(), opposite.into());
                out.push(RoundedRect::rect(area, *radius, paint.colour(scenery)).into());
            }
            Self::Stroke(points, width, paint) => {
                for pair in points.windows(2) {
                    let ends = [pair[0].into(), pair[1].into()];
                    out.push(RoundedRect::capsule(ends, width / 2.0, paint.colour(scenery)).into());
                }
            }
            Self::Polygon(points, paint) => {
                let points: Vec<Pos2> = points.iter().map(Pos2::from).collect();
                out.push(Polygon::new(points, paint.colour(scenery)).into());
            }
        }
    }
}

impl Paint {
    fn colour(&self, scenery: &Scenery) -> Color32 {
        let land = &scenery.land;
        match self {
            Self::Leaves => land.leaves,
            Self::LeavesShaded => shaded(land.leaves, 0.24),
            Self::LeavesLit => lit(land.leaves, 0.28),
            Self::Blossom => land.blossom,
            Self::GrassShaded => shaded(land.grass, 0.2),
            Self::Cliff => land.cliff,
            Self::CliffLit => lit(land.cliff, 0.35),
            Self::Foam => scenery.water.foam,
            Self::Window if scenery.light.has_lamps => lit(THEME.board.spark, 0.3),
            Self::Window => lit(THEME.board.ink, 0.2),
            Self::Hex(colour) => *colour * scenery.light.tint,
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_prop_has_a_drawing_that_keeps_to_the_room_that_layouts_give_it() {
        let room = Rect::from_min_max(pos2(-0.75, -1.3), pos2(0.75, 0.3));
        for &kind in PropKind::VARIANTS {
            let mut shapes = Vec::new();
            Prop { kind, foot: Pos2::ZERO, size: 1.0 }.draw(Scenery::plain(), &mut shapes);
            assert!(!shapes.is_empty(), "{kind:?}");
            for shape in shapes {
                assert!(room.contains_rect(shape.bounds()), "{kind:?} has {shape:?}");
            }
        }
    }
}
