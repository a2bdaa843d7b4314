//! Decides where the land and the props round a board go.
//!
//! The board lies on a narrow shore. Where there is room, headlands grow out of that shore, and
//! islets lie beyond them. They are measured in *units*, which follow the size of the window. So
//! they look equally large beside any board.

use emath::{Pos2, Rect, pos2};

use super::{
    coast::{BEACH_WIDTH, Land, Landmass},
    groups::{
        BEYOND_LARGE_HEADLAND, BEYOND_SMALL_HEADLAND, BOTTOM_HEADLAND, Group, GroupPlacement,
        LARGE_HEADLAND, Role, SMALL_HEADLAND, TOP_HEADLAND,
    },
};
use crate::{
    picture::{
        Scenery,
        board::{FRAME_WIDTH, bounds},
        noise::{scatter, scattered_points},
        prop::Prop,
        scenery::PropKind,
    },
    puzzle::Board,
};

/// The room that the island needs round the cells of its board.
pub(crate) const SHORE_WIDTH: f32 = 0.7;
/// The room that a headland would like above the board, in a tall window.
pub(crate) const TALL_HEADLAND_ROOM: f32 = 1.7;
/// From the cells of the board to the edge of the beach.
const SHORE_RADIUS: f32 = 0.56;
/// The shorter side of the open water is this many units long.
const UNITS_ACROSS: f32 = 6.3;
/// Beside a board whose cells are smaller than a unit by this factor, props would look like giants.
const MAX_UNIT: f32 = 3.5;
/// The thickness of the land follows the unit, within these limits.
const MIN_THICKNESS: f32 = 0.8;
const MAX_THICKNESS: f32 = 1.25;
/// The headlands above and below a board have little room, so their unit is at most this.
const MAX_TALL_UNIT: f32 = 1.1;
/// A headland shrinks to fit its room, but not below this fraction of its size.
const MIN_HEADLAND_FRACTION: f32 = 0.5;

/// The land and the props round one board.
pub(crate) struct Island {
    pub(super) scenery: &'static Scenery,
    pub(super) view: Rect,
    /// The part of the sea that has no text on it.
    pub(super) open_water: Rect,
    /// The length of a unit, in cells.
    pub(super) unit: f32,
    pub(super) land: Land,
    pub(super) props: Vec<Prop>,
    pub(super) floaters: Vec<Prop>,
}

impl Island {
    /// Lays out only the shore of `board`, as far as it is in `view`.
    pub fn bare(board: &Board, scenery: &'static Scenery, view: Rect) -> Self {
        let shore = Landmass { core: bounds(board), radius: SHORE_RADIUS, is_core_covered: true };
        Self {
            scenery,
            view,
            open_water: Rect::NOTHING,
            unit: view.size().max_elem(),
            land: Land { masses: vec![shore], thickness: MIN_THICKNESS },
            props: Vec::new(),
            floaters: Vec::new(),
        }
    }

    /// Lays out the whole world round `board`. Nothing but the shore leaves `open_water`, except
    /// where that ends at the edge of `view`.
    pub fn new(board: &Board, scenery: &'static Scenery, view: Rect, open_water: Rect) -> Self {
        let cells = bounds(board);
        let unit = open_water.size().min_elem().max(1.0) / UNITS_ACROSS;
        let mut island = Self {
            open_water: extend_past_view(open_water, view, 0.6 * unit),
            unit,
            ..Self::bare(board, scenery, view)
        };
        island.land.thickness = unit.clamp(MIN_THICKNESS, MAX_THICKNESS);
        if unit > MAX_UNIT {
            return island;
        }

        let [chance] = scatter(board.bottom_right(), 1);
        let is_mirrored = chance < 0.5;
        let frame = cells.expand(FRAME_WIDTH);
        let beside = |is_left: bool| {
            let anchor = if is_left { frame.left_center() } else { frame.right_center() };
            GroupPlacement { anchor, unit, is_mirrored: is_left }
        };
        if island.add_headland(&LARGE_HEADLAND, beside(!is_mirrored), open_water) {
            island.add_headland(&SMALL_HEADLAND, beside(is_mirrored), open_water);
            island.add_distant(&BEYOND_LARGE_HEADLAND, beside(!is_mirrored));
            island.add_distant(&BEYOND_SMALL_HEADLAND, beside(is_mirrored));
        } else {
            let unit = unit.min(cells.width() / 5.0).min(MAX_TALL_UNIT);
            let at = |anchor: Pos2| GroupPlacement { anchor, unit, is_mirrored };
            if !island.add_headland(&TOP_HEADLAND, at(frame.center_top()), open_water) {
                island.plant_shore(cells);
            }
            island.add_headland(&BOTTOM_HEADLAND, at(frame.center_bottom()), open_water);
        }
        island.strew_ground_cover(cells);
        island
    }

    /// Returns the room that the whole island needs on each side of `board`, if the open water
    /// reaches `vertical_room` above and below it.
    pub fn room_beside(board: &Board, vertical_room: f32) -> f32 {
        const UNITS_FOR_HEADLAND: f32 = 3.4;
        let unit = (board.height() as f32 + 2.0 * vertical_room) / UNITS_ACROSS;
        FRAME_WIDTH + UNITS_FOR_HEADLAND * unit
    }

    /// Adds `group` at the largest size that fits in `room`. Returns whether any size does.
    fn add_headland(&mut self, group: &Group, placement: GroupPlacement, room: Rect) -> bool {
        let needed = group.bounds(placement).translate(-placement.anchor.to_vec2());
        let room = room.translate(-placement.anchor.to_vec2());
        let mut fraction: f32 = 1.0;
        for axis in 0..2 {
            if needed.min[axis] < room.min[axis] {
                fraction = fraction.min(room.min[axis] / needed.min[axis]);
            }
            if needed.max[axis] > room.max[axis] {
                fraction = fraction.min(room.max[axis] / needed.max[axis]);
            }
        }
        let fits = fraction >= MIN_HEADLAND_FRACTION;
        if fits {
            self.add(group, GroupPlacement { unit: fraction * placement.unit, ..placement });
        }
        fits
    }

    /// Adds those of `groups` that lie in the open water. The edge of the view may cut them.
    fn add_distant(&mut self, groups: &[Group], placement: GroupPlacement) {
        for group in groups {
            let needed = group.bounds(placement);
            if self.open_water.contains_rect(needed) && self.view.intersects(needed) {
                self.add(group, placement);
            }
        }
    }

    fn add(&mut self, group: &Group, placement: GroupPlacement) {
        for &(centre, radius) in group.land {
            let mass = Landmass::round(placement.place(centre), radius * placement.unit);
            self.land.masses.push(mass);
        }
        for &(role, foot, size) in group.props {
            let kind = match role {
                Role::Landmark => self.scenery.landmark,
                Role::CommonPlant => self.scenery.plants[0],
                Role::RarePlant => self.scenery.plants[1],
                Role::Floater => self.scenery.floater,
                Role::Reef => PropKind::Reef,
            };
            let prop = Prop { kind, foot: placement.place(foot), size: size * placement.unit };
            match role {
                Role::Floater => self.floaters.push(prop),
                _ => self.props.push(prop),
            }
        }
    }

    /// Puts a few small plants on the shore behind the board, where there is no room for more.
    fn plant_shore(&mut self, cells: Rect) {
        let [common, rare] = self.scenery.plants;
        let y = cells.top() - FRAME_WIDTH - 0.04;
        for (kind, fraction, size) in [(common, 0.08, 0.5), (rare, 0.16, 0.42), (common, 0.7, 0.46)]
        {
            let foot = pos2(emath::lerp(cells.x_range(), fraction), y);
            self.props.push(Prop { kind, foot, size });
        }
    }

    /// Strews small props over the grass outside the board's frame.
    fn strew_ground_cover(&mut self, cells: Rect) {
        let size = 0.24 * self.unit;
        let near_frame = cells.expand(FRAME_WIDTH + 0.4 * size);
        let large_props = self.props.clone();
        for (foot, _) in scattered_points(self.view, 0.65 * self.unit) {
            let is_on_grass =
                self.land.distance_to(foot) < -1.7 * BEACH_WIDTH * self.land.thickness;
            let is_clear_of = |prop: &Prop| prop.foot.distance(foot) > 0.4 * prop.size;
            if is_on_grass && !near_frame.contains(foot) && large_props.iter().all(is_clear_of) {
                self.props.push(Prop { kind: self.scenery.ground_cover, foot, size });
            }
        }
    }
}

/// Returns `area` with no limit on each side that is within `tolerance` of the edge of `view`.
fn extend_past_view(mut area: Rect, view: Rect, tolerance: f32) -> Rect {
    for axis in 0..2 {
        if area.min[axis] < view.min[axis] + tolerance {
            area.min[axis] = f32::NEG_INFINITY;
        }
        if area.max[axis] > view.max[axis] - tolerance {
            area.max[axis] = f32::INFINITY;
        }
    }
    area
}

#[cfg(test)]
mod tests {
    use emath::vec2;

    use super::*;
    use crate::puzzle::Tile;

    /// Islands for boards of many shapes, each in a wide and in a tall window.
    fn islands() -> Vec<(Rect, Island)> {
        let mut islands = Vec::new();
        for (width, height) in [(3, 1), (5, 5), (8, 4), (4, 9), (16, 12)] {
            let board = Board::from_fn(width, height, |_| Tile::Floor);
            let cells = bounds(&board);
            for room in [vec2(9.0, SHORE_WIDTH), vec2(SHORE_WIDTH, 4.0)] {
                let open_water = cells.expand2(room);
                let view = open_water.expand2(vec2(0.0, 3.0));
                islands.push((cells, Island::new(&board, Scenery::plain(), view, open_water)));
            }
        }
        islands
    }

    #[test]
    fn the_landmark_is_there_in_a_wide_window_and_in_a_tall_one() {
        for (cells, island) in islands() {
            let landmarks = island.props.iter().filter(|prop| prop.kind == island.scenery.landmark);
            assert_eq!(landmarks.count(), 1, "{cells} in {}", island.view);
        }
    }

    #[test]
    fn no_prop_stands_on_the_board_or_under_the_text_round_it() {
        for (cells, island) in islands() {
            for prop in island.props.iter().chain(&island.floaters) {
                let top = prop.foot - vec2(0.0, prop.size);
                assert!(!cells.expand(0.1).contains(prop.foot), "{:?} on {cells}", prop.kind);
                assert!(island.open_water.contains(top), "{:?} beside {cells}", prop.kind);
            }
        }
    }

    #[test]
    fn the_shore_of_a_huge_board_is_drawn_only_where_it_is_in_view() {
        let board = Board::from_fn(1024, 1024, |_| Tile::Floor);
        let view = Rect::from_min_size(pos2(-1.0, -1.0), vec2(36.0, 16.0));
        let mut shapes = Vec::new();
        Island::bare(&board, Scenery::plain(), view).draw_land(36.0, &mut shapes);
        assert!(!shapes.is_empty());
        assert!(shapes.iter().all(|shape| view.expand(5.0).contains_rect(shape.bounds())));
    }
}
