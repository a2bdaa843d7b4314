//! Lays out the map as one long route: an island for each chapter, and a stop for each level.
//!
//! A place is first worked out *along* the route and *across* it. The route then runs to the right
//! in a wide window, and down in a tall one. One unit is a little more than the width of a stop.

use std::ops::Range;

use emath::{Align2, Pos2, Rangef, Rect, Vec2, pos2, vec2};

use crate::picture::{Scenery, island::Landmass};

/// The route needs this much room across.
pub(crate) const MIN_BREADTH: f32 = 5.6;
/// If there is more room, the islands lie up to this far to either side in turn.
const MAX_STAGGER: f32 = 1.5;
/// From the stops at an island's ends to its coast.
const ISLAND_RADIUS: f32 = 1.02;
/// From the stop at an island's end to the end of the bridge there.
const LANDING_DISTANCE: f32 = 0.85;
/// From the last stop of one island to the first stop of the next.
const BRIDGE_SPAN: f32 = 4.1;
/// The open sea before a pack's first stop, and after its flag.
const PACK_MARGIN: f32 = 2.9;
const LANDMARK_LAND_RADIUS: f32 = 0.85;
const FLAG_ISLET_RADIUS: f32 = 0.8;
/// A challenge lies this fraction of a step further along than the stop that its path starts at.
const CHALLENGE_LEAD: f32 = 0.35;

/// The way that the route runs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Direction {
    Right,
    Down,
}

/// The measures that depend on the direction.
struct Spacing {
    /// Along the route, from one stop to the next.
    step: f32,
    /// The main stops lie this far to either side in turn.
    zigzag: f32,
    /// Where the challenges lie, across the route.
    challenge: f32,
    /// Where the bridges lie, across the route.
    bridge: f32,
}

impl Direction {
    fn spacing(self) -> Spacing {
        match self {
            Self::Right => Spacing { step: 1.1, zigzag: 0.28, challenge: -1.45, bridge: 0.15 },
            Self::Down => Spacing { step: 0.85, zigzag: 0.6, challenge: 1.8, bridge: -0.9 },
        }
    }

    /// Returns the point that is `along` the route and `across` it.
    pub fn point(self, along: f32, across: f32) -> Pos2 {
        match self {
            Self::Right => pos2(along, across),
            Self::Down => pos2(across, along),
        }
    }

    /// Returns how far along the route `point` is.
    pub fn along(self, point: Pos2) -> f32 {
        match self {
            Self::Right => point.x,
            Self::Down => point.y,
        }
    }
}

/// What the layout needs to know of a chapter.
pub(crate) struct ChapterPlan {
    /// For each of its levels, whether it is a challenge.
    pub challenges: Vec<bool>,
    pub scenery: &'static Scenery,
    pub is_last_of_pack: bool,
}

/// The place of one level.
#[derive(Clone, Copy)]
pub(crate) struct Stop {
    pub centre: Pos2,
    /// Where the path to it starts.
    pub(super) path_start: Pos2,
    pub(super) is_challenge: bool,
    /// Where a plant can stand beside it.
    pub(super) plant: Option<Pos2>,
}

/// The island of one chapter.
pub(crate) struct ChapterIsland {
    pub(super) scenery: &'static Scenery,
    /// The indices of its stops.
    pub(super) stops: Range<usize>,
    /// How far along the route it reaches, with its bridge and its label.
    pub(super) extent: Rangef,
    /// Its land, except that under its challenges and its plants.
    pub(super) land: Vec<Landmass>,
    pub(super) landmark: Option<Pos2>,
    /// A place in the sea nearby.
    pub(super) floater: Option<Pos2>,
    /// The last main stop, where the path to the bridge starts.
    pub(super) path_end: Pos2,
    /// The ends of the bridge that leads on from it.
    pub(super) bridge: [Pos2; 2],
    /// The flag that its bridge leads to, if it is the last of its pack.
    pub(super) flag: Option<Pos2>,
    /// The room for the chapter's title.
    pub label_area: Rect,
    pub label_align: Align2,
}

/// The places of everything on the map. Across the route, its middle is at 0.
pub(crate) struct MapLayout {
    pub direction: Direction,
    /// One for each level, in order. Each is further along than the one before.
    pub stops: Vec<Stop>,
    pub islands: Vec<ChapterIsland>,
    /// The length of the route.
    pub length: f32,
}

impl MapLayout {
    /// Lays out `chapters` on a route that has `breadth` units of room across.
    pub fn new(chapters: &[ChapterPlan], direction: Direction, breadth: f32) -> Self {
        let stagger = ((breadth - MIN_BREADTH) / 2.0).clamp(0.0, MAX_STAGGER);
        let side_of = |index: usize| if index.is_multiple_of(2) { stagger } else { -stagger };
        let mut map =
            Self { direction, stops: Vec::new(), islands: Vec::new(), length: PACK_MARGIN };
        for (index, chapter) in chapters.iter().enumerate() {
            map.add_island(chapter, side_of(index), side_of(index + 1));
        }
        map
    }

    /// Returns the indices of the stops that are within `range` along the route.
    pub fn stops_within(&self, range: Rangef) -> Range<usize> {
        let count_before = |limit: f32| {
            self.stops.partition_point(|stop| self.direction.along(stop.centre) < limit)
        };
        count_before(range.min)..count_before(range.max)
    }

    /// Returns the indices of the islands that reach into `range` along the route.
    pub fn islands_within(&self, range: Rangef) -> Range<usize> {
        let first = self.islands.partition_point(|island| island.extent.max < range.min);
        first..self.islands.partition_point(|island| island.extent.min < range.max)
    }

    /// Returns the part of the route that `view` shows.
    pub fn range_in(&self, view: Rect) -> Rangef {
        Rangef::new(self.direction.along(view.min), self.direction.along(view.max))
    }

    /// Adds an island whose first stop is at the end of the route so far. `side` and `next_side` say
    /// where it and the next island lie across the route.
    fn add_island(&mut self, chapter: &ChapterPlan, side: f32, next_side: f32) {
        let direction = self.direction;
        let spacing = direction.spacing();
        let at = |along: f32, across: f32| direction.point(along, side + across);
        let first_stop = self.stops.len();
        let start = self.length;
        let path_end = self.add_stops(&chapter.challenges, side);
        let end = self.stops.last().map_or(start, |stop| direction.along(stop.centre));

        let core =
            Rect::from_two_pos(at(start, -0.6 * spacing.zigzag), at(end, 0.6 * spacing.zigzag));
        let mut land = vec![Landmass { core, radius: ISLAND_RADIUS, is_core_covered: false }];
        let landmark = landmark_place(direction, core, &chapter.challenges);
        land.extend(landmark.map(|foot| Landmass::round(foot, LANDMARK_LAND_RADIUS)));

        let next_start = end + BRIDGE_SPAN;
        let far_landing =
            direction.point(next_start - LANDING_DISTANCE, next_side + spacing.bridge);
        let mut flag = None;
        self.length = next_start;
        if chapter.is_last_of_pack {
            let foot = direction.point(next_start - 0.15, next_side + spacing.bridge + 0.2);
            land.push(Landmass::round(foot, FLAG_ISLET_RADIUS));
            flag = Some(foot);
            self.length += PACK_MARGIN + FLAG_ISLET_RADIUS;
        }

        let (label_area, label_align) = label_place(direction, core);
        let has_room_for_floater = side.abs() > 0.9;
        let floater = direction.point((start + end) / 2.0, side - 4.1 * side.signum());
        self.islands.push(ChapterIsland {
            scenery: chapter.scenery,
            stops: first_stop..self.stops.len(),
            extent: Rangef::new(start - PACK_MARGIN, next_start + PACK_MARGIN),
            land,
            landmark,
            floater: has_room_for_floater.then_some(floater + vec2(0.0, 0.4)),
            path_end,
            bridge: [at(end + LANDING_DISTANCE, spacing.bridge), far_landing],
            flag,
            label_area,
            label_align,
        });
    }

    /// Adds the stops of one island. Returns where its main path ends.
    fn add_stops(&mut self, challenges: &[bool], side: f32) -> Pos2 {
        let direction = self.direction;
        let spacing = direction.spacing();
        let at = |along: f32, across: f32| direction.point(along, side + across);
        let mut along = self.length;
        let mut main_path_end = at(along - LANDING_DISTANCE, spacing.bridge);
        let mut zigzag = spacing.zigzag;

        for (index, &is_challenge) in challenges.iter().enumerate() {
            let follows_challenge = index > 0 && challenges[index - 1];
            let leads_to_challenge = challenges.get(index + 1) == Some(&true);
            let mut stop = Stop {
                centre: at(along, zigzag),
                path_start: main_path_end,
                is_challenge,
                plant: None,
            };
            if is_challenge {
                stop.centre = at(along, spacing.challenge);
                if follows_challenge {
                    stop.path_start = self.stops[self.stops.len() - 1].centre;
                }
            } else {
                // The plant stands on the other side, unless a side path needs that room.
                let plant_side = -zigzag.signum();
                let is_by_side_path = plant_side == spacing.challenge.signum()
                    && (leads_to_challenge || follows_challenge);
                let foot = at(along, (0.6 + spacing.zigzag) * plant_side) + vec2(0.0, 0.16);
                stop.plant = (!is_by_side_path).then_some(foot);
                main_path_end = stop.centre;
                zigzag = -zigzag;
            }
            self.stops.push(stop);
            let steps_to_next = match (is_challenge, leads_to_challenge) {
                (false, false) => 1.0,
                (false, true) => CHALLENGE_LEAD,
                (true, false) => 1.0 - CHALLENGE_LEAD,
                // Diamonds in a row need more room than stones in a zigzag.
                (true, true) => 1.2,
            };
            along += steps_to_next * spacing.step;
        }
        main_path_end
    }
}

/// Returns where the landmark of the island round `core` stands, unless a challenge needs that place.
fn landmark_place(direction: Direction, core: Rect, challenges: &[bool]) -> Option<Pos2> {
    let has_early_challenge = challenges.iter().take(2).any(|&is_challenge| is_challenge);
    match direction {
        Direction::Right if has_early_challenge => None,
        Direction::Right => Some(core.left_center() + vec2(0.15, -1.2)),
        Direction::Down => Some(core.center_top() + vec2(-1.85, (core.height() + 0.3).min(1.2))),
    }
}

/// Returns the room for the title of the island round `core`: below it, or beside the bridge to it.
fn label_place(direction: Direction, core: Rect) -> (Rect, Align2) {
    match direction {
        Direction::Right => {
            // On a long island, the title stays near the start.
            let x = core.center().x.min(core.left() + 2.5);
            let top = core.bottom() + ISLAND_RADIUS + 0.65;
            let area = Align2::CENTER_TOP.anchor_size(pos2(x, top), Vec2::new(4.0, 1.0));
            (area, Align2::CENTER_TOP)
        }
        Direction::Down => {
            let corner = pos2(core.center().x - 0.4, core.top() - ISLAND_RADIUS - 0.15);
            (Align2::LEFT_BOTTOM.anchor_size(corner, Vec2::new(3.05, 1.3)), Align2::LEFT_BOTTOM)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{picture::map::STOP_SIDE, rng::SeededRng};

    /// Packs with chapters of any length, and with challenges anywhere in them.
    fn random_chapters(seed: u64) -> Vec<ChapterPlan> {
        let mut rng = SeededRng::new(seed, 0);
        let mut chapters = Vec::new();
        for index in 0..6 {
            let challenges = (0..=rng.below(9)).map(|_| rng.below(3) == 0).collect();
            let is_last_of_pack = index == 5 || rng.below(3) == 0;
            chapters.push(ChapterPlan { challenges, scenery: Scenery::plain(), is_last_of_pack });
        }
        chapters
    }

    #[test]
    fn any_pack_gets_stops_that_are_in_order_within_the_route_and_apart() {
        for seed in 0..100 {
            for direction in [Direction::Right, Direction::Down] {
                let breadth = MIN_BREADTH + (seed % 5) as f32;
                let map = MapLayout::new(&random_chapters(seed), direction, breadth);
                let route = Rect::from_two_pos(
                    direction.point(0.0, -breadth / 2.0),
                    direction.point(map.length, breadth / 2.0),
                );
                assert!(map.stops.is_sorted_by_key(|stop| direction.along(stop.centre)));

                let area =
                    |stop: &Stop| Rect::from_center_size(stop.centre, Vec2::splat(STOP_SIDE));
                for (index, stop) in map.stops.iter().enumerate() {
                    assert!(route.contains_rect(area(stop)), "seed {seed}, {direction:?}");
                    let overlaps = |other: &Stop| area(other).intersects(area(stop));
                    assert!(!map.stops[..index].iter().any(overlaps), "seed {seed}, {direction:?}");
                    let is_under =
                        |island: &ChapterIsland| island.label_area.intersects(area(stop));
                    assert!(!map.islands.iter().any(is_under), "seed {seed}, {direction:?}");
                }
            }
        }
    }

    #[test]
    fn the_main_path_goes_past_a_challenge_which_has_a_path_of_its_own() {
        let challenges = vec![false, true, false];
        let chapter = ChapterPlan { challenges, scenery: Scenery::plain(), is_last_of_pack: true };
        let stops = MapLayout::new(&[chapter], Direction::Right, MIN_BREADTH).stops;
        assert_eq!(stops[1].path_start, stops[0].centre);
        assert_eq!(stops[2].path_start, stops[0].centre);
    }
}
