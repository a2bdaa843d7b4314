//! Draws the crests of waves on the open sea. They drift, grow and fade as `time` passes.

use std::f32::consts::TAU;

use emath::{Pos2, Rect, vec2};

use crate::picture::{Shape, noise::scattered_points, scenery::WaterColours};

/// Each square with this side has one crest, for a size of 1.
const SPACING: f32 = 1.75;
/// The seconds in which a crest grows and fades.
const CREST_SECONDS: f32 = 3.2;

/// The crests on a stretch of sea.
pub(crate) struct Waves<'a> {
    pub water: &'a WaterColours,
    /// It multiplies the width of a crest, and the distance between two.
    pub size: f32,
    /// How many seconds the wind has blown for.
    pub time: f32,
}

impl Waves<'_> {
    /// Draws the crests in `view` whose places are open water.
    pub fn draw(&self, view: Rect, is_open_water: impl Fn(Pos2) -> bool, out: &mut Vec<Shape>) {
        for (place, phase) in scattered_points(view, SPACING * self.size) {
            if is_open_water(place) {
                let age = (phase + self.time / CREST_SECONDS).fract();
                out.push(self.crest(place, age));
            }
        }
    }

    /// Returns a wavy line round `place`. `age` goes from 0 to 1.
    fn crest(&self, place: Pos2, age: f32) -> Shape {
        const SEGMENTS: u8 = 12;
        let strength = 4.0 * age * (1.0 - age);
        let width = 0.25 + 0.25 * strength;
        let point = |segment: u8| {
            let fraction = f32::from(segment) / f32::from(SEGMENTS);
            let x = width * (fraction - 0.5) + 0.4 * (age - 0.5);
            let y = 0.035 * strength * (2.0 * TAU * fraction).cos();
            place + self.size * vec2(x, y)
        };
        let points: Vec<Pos2> = (0..=SEGMENTS).map(point).collect();
        let colour = self.water.deep.lerp_to_gamma(self.water.shallow, 0.8 * strength);
        Shape::line(points, 0.04 * self.size, colour)
    }
}
