//! Draws the world round a board: the island that it lies on, the islets near it, and the sea.
//!
//! The background must already have the colour of the deep sea.

mod coast;
mod groups;
mod layout;
mod waves;

pub(super) use coast::{BEACH_WIDTH, Land, Landmass, SHALLOWS_REACH};
use emath::{Pos2, Rect, vec2};
pub(crate) use layout::{Island, SHORE_WIDTH, TALL_HEADLAND_ROOM};
pub(super) use waves::Waves;

use super::{
    Shape,
    prop::{Prop, draw_props},
};

impl Island {
    /// Draws all that stands still: the land, with its shallows, its plants and its landmark.
    pub fn draw_land(&self, scale: f32, out: &mut Vec<Shape>) {
        self.land.draw_water(&self.scenery.water, self.view, scale, out);
        self.land.draw_ground(self.scenery, self.view, scale, out);
        draw_props(self.props.clone(), self.scenery, out);
    }

    /// Draws the waves and what floats on them, after the wind has blown for `time` seconds.
    pub fn draw_sea(&self, time: f32, out: &mut Vec<Shape>) {
        let is_open_water = |place: Pos2| {
            let is_clear_of = |prop: &Prop| !room_of(prop).contains(place);
            self.open_water.contains(place)
                && self.land.distance_to(place) > SHALLOWS_REACH * self.land.thickness
                && self.props.iter().chain(&self.floaters).all(is_clear_of)
        };
        let waves = Waves { water: &self.scenery.water, size: self.unit, time };
        waves.draw(self.view, is_open_water, out);

        for floater in &self.floaters {
            floater.afloat(time).draw(self.scenery, out);
        }
    }
}

/// Returns a rectangle round `prop` that waves keep out of.
fn room_of(prop: &Prop) -> Rect {
    Rect::from_center_size(prop.foot - vec2(0.0, 0.5 * prop.size), prop.size * vec2(1.8, 1.6))
}
