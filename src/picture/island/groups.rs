//! The headlands and the islets that can lie round a board, each with its props.

use emath::{Pos2, Rect, Vec2, vec2};

/// What a place in a [`Group`] is for. The scenery says which prop that is.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Landmark,
    CommonPlant,
    RarePlant,
    Floater,
    Reef,
}

/// Land and props that appear together. Places are in units from an anchor on the board's frame.
pub(super) struct Group {
    /// The centre and the radius of each round piece of land.
    pub land: &'static [(Vec2, f32)],
    /// The role, the foot and the size of each prop.
    pub props: &'static [(Role, Vec2, f32)],
}

// In the groups beside the board, x points away from it.
pub(super) const LARGE_HEADLAND: Group = Group {
    land: &[(vec2(1.15, 0.1), 1.3), (vec2(2.05, 0.85), 0.85), (vec2(0.6, 1.15), 0.8)],
    props: &[
        (Role::Landmark, vec2(1.3, 0.05), 1.6),
        (Role::CommonPlant, vec2(2.2, 0.85), 0.95),
        (Role::RarePlant, vec2(1.55, 1.05), 0.8),
        (Role::CommonPlant, vec2(0.75, 1.4), 0.8),
    ],
};
pub(super) const SMALL_HEADLAND: Group = Group {
    land: &[(vec2(0.85, -0.5), 1.05), (vec2(1.6, -1.1), 0.75)],
    props: &[
        (Role::CommonPlant, vec2(1.65, -1.15), 1.15),
        (Role::CommonPlant, vec2(0.85, -0.8), 1.0),
        (Role::RarePlant, vec2(1.2, -0.15), 0.85),
    ],
};
pub(super) const BEYOND_LARGE_HEADLAND: [Group; 3] = [
    Group { land: &[], props: &[(Role::Reef, vec2(3.7, -1.7), 0.8)] },
    Group {
        land: &[(vec2(5.6, 1.9), 0.75), (vec2(6.4, 1.5), 0.9)],
        props: &[
            (Role::CommonPlant, vec2(5.6, 1.95), 0.95),
            (Role::RarePlant, vec2(6.4, 1.5), 1.0),
        ],
    },
    Group { land: &[], props: &[(Role::Floater, vec2(8.4, -1.0), 0.9)] },
];
pub(super) const BEYOND_SMALL_HEADLAND: [Group; 3] = [
    Group { land: &[], props: &[(Role::Floater, vec2(2.75, 1.9), 1.15)] },
    Group {
        land: &[(vec2(5.2, -0.5), 0.95), (vec2(6.1, 0.1), 1.05)],
        props: &[
            (Role::CommonPlant, vec2(5.1, -0.6), 1.1),
            (Role::RarePlant, vec2(5.6, 0.05), 0.85),
            (Role::CommonPlant, vec2(6.3, 0.1), 1.0),
        ],
    },
    Group { land: &[], props: &[(Role::Reef, vec2(8.3, 2.0), 0.9)] },
];

// These are for a tall window. In them, y points down.
pub(super) const TOP_HEADLAND: Group = Group {
    land: &[(vec2(-1.2, -0.55), 1.05), (vec2(-0.1, -0.35), 0.8), (vec2(-2.0, -0.3), 0.7)],
    props: &[
        (Role::Landmark, vec2(-1.2, -0.55), 1.3),
        (Role::CommonPlant, vec2(-0.2, -0.5), 0.85),
        (Role::RarePlant, vec2(-2.05, -0.42), 0.7),
        (Role::Floater, vec2(2.0, -1.35), 0.7),
    ],
};
pub(super) const BOTTOM_HEADLAND: Group = Group {
    land: &[(vec2(1.3, 0.7), 0.9), (vec2(0.45, 0.55), 0.7)],
    props: &[
        (Role::CommonPlant, vec2(1.45, 1.15), 0.8),
        (Role::RarePlant, vec2(0.7, 0.95), 0.65),
        (Role::Reef, vec2(-1.8, 1.65), 0.6),
    ],
};

/// Where a [`Group`] goes.
#[derive(Clone, Copy)]
pub(super) struct GroupPlacement {
    pub anchor: Pos2,
    /// The length of its units, in cells.
    pub unit: f32,
    /// Whether its x points to the left.
    pub is_mirrored: bool,
}

impl GroupPlacement {
    /// Converts a place in a group to a place on the board.
    pub fn place(self, offset: Vec2) -> Pos2 {
        let x = if self.is_mirrored { -offset.x } else { offset.x };
        self.anchor + self.unit * vec2(x, offset.y)
    }
}

impl Group {
    /// Returns a rectangle round its land and its props.
    pub fn bounds(&self, placement: GroupPlacement) -> Rect {
        /// The cliff and the surf reach this far below the land.
        const BELOW_LAND: f32 = 0.3;
        let mut corners = Vec::new();
        for &(centre, radius) in self.land {
            corners.push(centre - Vec2::splat(radius));
            corners.push(centre + vec2(radius, radius + BELOW_LAND));
        }
        for &(_, foot, size) in self.props {
            corners.push(foot - size * vec2(0.55, 1.15));
            corners.push(foot + size * vec2(0.55, 0.15));
        }
        let corners: Vec<Pos2> =
            corners.into_iter().map(|corner| placement.place(corner)).collect();
        Rect::from_points(&corners)
    }
}
