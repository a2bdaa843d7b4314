//! Draws the map of the levels. `layout.rs` decides where everything goes.
//!
//! Only what is in view is drawn, so the cost does not grow with the number of levels.

mod bridge;
mod layout;
mod stop;

use emath::{Pos2, Rect, TSTransform, Vec2, pos2, vec2};
use layout::{ChapterIsland, Stop};
pub(crate) use layout::{ChapterPlan, Direction, MIN_BREADTH, MapLayout};
pub(crate) use stop::{STOP_SIDE, StopPicture};

use super::{
    RoundedRect, Scenery, Shape,
    board::DETAIL_SCALE,
    colour::shaded,
    island::{BEACH_WIDTH, Land, Landmass, SHALLOWS_REACH, Waves},
    noise::{scatter, scattered_points},
    prop::{Prop, draw_props},
    robot::{self, Face},
    scenery::PropKind,
};
use crate::puzzle::Cell;

const LAND_THICKNESS: f32 = 0.85;
const CHALLENGE_LAND_RADIUS: f32 = 0.72;
const PLANT_LAND_RADIUS: f32 = 0.58;
const PATH_RADIUS: f32 = 0.11;
/// A stop that is this far outside the view may still have a path or a shore in it.
const STOP_REACH: f32 = 2.5;

/// The part of the map that is in view, ready to be drawn.
pub(crate) struct MapPicture<'a> {
    pub layout: &'a MapLayout,
    pub view: Rect,
    /// Pixels per unit.
    pub scale: f32,
    /// How many seconds the wind has blown for.
    pub time: f32,
}

impl MapPicture<'_> {
    /// Draws all but the stops. `bridge_built` says how far the bridge after an island has grown.
    pub fn draw_world(&self, bridge_built: impl Fn(usize) -> f32, out: &mut Vec<Shape>) {
        let indices = self.layout.islands_within(self.layout.range_in(self.view));
        let islands = &self.layout.islands[indices.clone()];
        let lands: Vec<Land> = islands.iter().map(|island| self.land_of(island)).collect();
        self.draw_sea(islands, &lands, out);
        for (island, land) in islands.iter().zip(&lands) {
            land.draw_ground(island.scenery, self.view, self.scale, out);
            self.draw_paths(island, out);
        }
        for (index, island) in indices.zip(islands) {
            bridge::draw(island.bridge, bridge_built(index), out);
        }
        for (island, land) in islands.iter().zip(&lands) {
            draw_props(self.props_of(island, land), island.scenery, out);
        }
    }

    fn draw_sea(&self, islands: &[ChapterIsland], lands: &[Land], out: &mut Vec<Shape>) {
        let scenery = Scenery::plain();
        let masses = lands.iter().flat_map(|land| land.masses.clone()).collect();
        let all_land = Land { masses, thickness: LAND_THICKNESS };
        all_land.draw_water(&scenery.water, self.view, self.scale, out);

        let waves = Waves { water: &scenery.water, size: 0.85, time: self.time };
        let is_open_water = |place| all_land.distance_to(place) > SHALLOWS_REACH * LAND_THICKNESS;
        waves.draw(self.view, is_open_water, out);
        for island in islands {
            if let Some(foot) = island.floater {
                let floater = Prop { kind: island.scenery.floater, foot, size: 0.85 };
                floater.afloat(self.time).draw(scenery, out);
            }
        }
    }

    /// Returns the stops of `island` that are in view or near it.
    fn near_stops(&self, island: &ChapterIsland) -> &[Stop] {
        let near = self.layout.stops_within(self.layout.range_in(self.view).expand(STOP_REACH));
        let start = near.start.clamp(island.stops.start, island.stops.end);
        &self.layout.stops[start..near.end.clamp(start, island.stops.end)]
    }

    fn land_of(&self, island: &ChapterIsland) -> Land {
        let mut masses = island.land.clone();
        for stop in self.near_stops(island) {
            if stop.is_challenge {
                masses.push(Landmass::round(stop.centre, CHALLENGE_LAND_RADIUS));
            }
            masses.extend(stop.plant.map(|foot| Landmass::round(foot, PLANT_LAND_RADIUS)));
        }
        Land { masses, thickness: LAND_THICKNESS }
    }

    /// Returns the ends of each stretch of the main path near the view.
    fn main_path(&self, island: &ChapterIsland) -> Vec<[Pos2; 2]> {
        let main_stops = self.near_stops(island).iter().filter(|stop| !stop.is_challenge);
        let stretches = main_stops.map(|stop| [stop.path_start, stop.centre]);
        stretches.chain([[island.path_end, island.bridge[0]]]).collect()
    }

    /// Draws the main path as a track, and each side path as stepping stones.
    fn draw_paths(&self, island: &ChapterIsland, out: &mut Vec<Shape>) {
        let land = &island.scenery.land;
        let edge_colour = shaded(land.grass, 0.2);
        let main_path = self.main_path(island);
        for (radius, colour) in [(PATH_RADIUS + 0.03, edge_colour), (PATH_RADIUS, land.sand)] {
            for &ends in &main_path {
                out.push(RoundedRect::capsule(ends, radius, colour).into());
            }
        }
        for stop in self.near_stops(island).iter().filter(|stop| stop.is_challenge) {
            let count = (stop.path_start.distance(stop.centre) / 0.22).round();
            for step in (1..count as u8).map(f32::from) {
                let place = stop.path_start.lerp(stop.centre, step / count);
                out.push(
                    RoundedRect::disc(place, 0.075, land.sand).outlined(0.025, edge_colour).into(),
                );
            }
        }
    }

    fn props_of(&self, island: &ChapterIsland, land: &Land) -> Vec<Prop> {
        let scenery = island.scenery;
        let mut props = self.ground_cover(scenery, land);
        props.extend(island.landmark.map(|foot| Prop { kind: scenery.landmark, foot, size: 1.1 }));
        props.extend(island.flag.map(|foot| Prop { kind: PropKind::Flag, foot, size: 1.0 }));
        for foot in self.near_stops(island).iter().filter_map(|stop| stop.plant) {
            let is_by_landmark = island.landmark.is_some_and(|it| it.distance(foot) < 0.8);
            let [rarity, size] = scatter(Cell::new(foot.y as i32, foot.x as i32), 4);
            if !is_by_landmark {
                let kind = scenery.plants[usize::from(rarity > 0.7)];
                props.push(Prop { kind, foot, size: 0.62 + 0.12 * size });
            }
        }
        props
    }

    /// Returns small props for the grass of `land`.
    fn ground_cover(&self, scenery: &Scenery, land: &Land) -> Vec<Prop> {
        let mut props = Vec::new();
        for (foot, _) in scattered_points(self.view, 0.7) {
            // The paths keep to the middle of the land.
            if (-0.55..-1.7 * BEACH_WIDTH).contains(&land.distance_to(foot)) {
                props.push(Prop { kind: scenery.ground_cover, foot, size: 0.2 });
            }
        }
        props
    }
}

/// Draws the small robot that stands on the stop at `centre`, and looks in `direction`.
pub(crate) fn draw_robot(centre: Pos2, direction: Vec2, out: &mut Vec<Shape>) {
    const SIZE: f32 = 0.46;
    let first_shape = out.len();
    robot::draw([pos2(-0.5, 0.0), pos2(0.5, 0.0)], Face::Looking(direction), DETAIL_SCALE, out);
    for shape in &mut out[first_shape..] {
        shape.transform(TSTransform::new(centre.to_vec2() - vec2(0.0, 0.47), SIZE));
    }
}
