//! Pits, crates, plates and doors. Each has an outline of its own, so that none relies on colour.

use std::f32::consts::FRAC_PI_2;

use ecolor::Color32;
use emath::{Pos2, Rect, pos2, vec2};

use super::{ClipFrame, RoundedRect, Scenery, Shape, ShapeGroup, THEME, area_of, centre_of};
use crate::puzzle::{Board, Cell, Tile};

/// One of the things that change as a level is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PiecePicture {
    /// What lies in a pit once it is filled.
    Plug(Cell),
    Plate(Cell),
    Door(Cell),
    /// The crate that is so far down the list in reading order. They are all alike.
    Crate(usize),
}

impl PiecePicture {
    /// From the bottom up.
    pub fn all(board: &Board) -> impl Iterator<Item = Self> + '_ {
        let each = |tile: Tile, piece: fn(Cell) -> Self| board.cells_of(tile).map(piece);
        let crates = (0..board.cells_of(Tile::Crate).count()).map(Self::Crate);
        each(Tile::Pit, Self::Plug)
            .chain(each(Tile::Plate, Self::Plate))
            .chain(each(Tile::Door, Self::Door))
            .chain(crates)
    }

    /// Its look at `moment`, if it is to be seen.
    pub fn shapes(self, board: &Board, moment: ClipFrame) -> Option<ShapeGroup> {
        let (centre, slabs) = match self {
            Self::Plug(cell) => {
                (centre_of(cell), moment.is_plugged(cell).then(|| sunken_crate(1.0))?)
            }
            Self::Plate(cell) => {
                (centre_of(cell), plate(moment.blend(|position| position.covers(cell))))
            }
            Self::Door(cell) => {
                (centre_of(cell), door(moment.blend(|position| board.is_shut(position, cell))))
            }
            Self::Crate(index) => {
                let (centre, tilt, sunk) = moment.crate_at(index)?;
                return Some(ShapeGroup::new(centre, tilt, sunken_crate(sunk)));
            }
        };
        Some(ShapeGroup::new(centre, 0.0, slabs))
    }
}

pub(crate) fn draw(board: &Board, moment: ClipFrame, out: &mut Vec<Shape>) {
    out.extend(
        PiecePicture::all(board)
            .filter_map(|piece| piece.shapes(board, moment))
            .flat_map(ShapeGroup::placed),
    );
}

/// Water, with a bank where the ground above it ends.
pub(super) fn pit(board: &Board, cell: Cell, out: &mut Vec<Shape>) {
    let (colours, area) = (&THEME.board, area_of([cell; 2]));
    out.push(RoundedRect::rect(area, 0.0, colours.pit).into());
    if board.tile(cell.offset(-1, 0)) != Tile::Pit {
        out.push(
            RoundedRect::rect(area.with_max_y(area.top() + 0.18), 0.0, colours.pit_bank).into(),
        );
    }
    for start in [vec2(0.14, 0.45), vec2(0.38, 0.73)] {
        let point = |index: u8| {
            area.min
                + start
                + vec2(0.03 * f32::from(index), -0.035 * (f32::from(index) * FRAC_PI_2 / 2.0).sin())
        };
        out.push(Shape::line((0..=16).map(point).collect::<Vec<_>>(), 0.04, colours.pit_wave));
    }
}

fn block(half: f32, lift: f32, radius: f32, fill: Color32) -> RoundedRect {
    RoundedRect::square(pos2(0.0, -lift), 2.0 * half, radius, fill)
}

/// A crate that has sunk so far into a pit. At 1 it is a deck that fills the cell.
fn sunken_crate(sunk: f32) -> Vec<RoundedRect> {
    let (colours, height) = (&THEME.board, 1.0 - sunk);
    let (half, lift) = (0.38 + 0.09 * sunk, 0.09 * height);
    let fade = |colour: Color32| colour.lerp_to_gamma(Scenery::plain().floor_dark, 0.55 * sunk);
    let mut slabs = vec![
        block(half + 0.01, -0.08 * height, 0.1, colours.shadow),
        block(half, -0.05 * height, 0.08, colours.crate_side),
        block(half - 0.02 * sunk, lift, 0.08, fade(colours.crate_top)),
        block(half - 0.1, lift, 0.03, fade(colours.crate_panel)),
    ];
    let reach = half - 0.15;
    slabs.extend([-reach, reach].map(|slant| {
        RoundedRect::capsule(
            [pos2(-reach, slant - lift), pos2(reach, -slant - lift)],
            0.04,
            fade(colours.crate_brace),
        )
    }));
    slabs
}

/// The sign that ties plates to doors.
fn bolt(centre: Pos2, size: f32, colour: Color32) -> [RoundedRect; 3] {
    let corners = [vec2(0.3, -1.0), vec2(-0.5, 0.1), vec2(0.5, -0.1), vec2(-0.3, 1.0)]
        .map(|corner| centre + size * corner);
    [0, 1, 2]
        .map(|index| RoundedRect::capsule([corners[index], corners[index + 1]], 0.2 * size, colour))
}

/// A round button in a socket that is wider than a crate, so that it shows under one.
fn plate(pressed: f32) -> Vec<RoundedRect> {
    let (colours, lift) = (&THEME.board, 0.08 * (1.0 - pressed));
    let socket = block(
        0.45,
        0.0,
        0.2,
        colours.circuit_light.lerp_to_gamma(Scenery::plain().floor, 0.6 * (1.0 - pressed)),
    );
    let mut slabs = vec![
        socket.outlined(0.02 + 0.035 * pressed, colours.circuit),
        RoundedRect::disc(pos2(0.0, 0.02), 0.31, colours.circuit_side),
        RoundedRect::disc(pos2(0.0, 0.02 - lift), 0.3, colours.circuit),
    ];
    slabs.extend(bolt(pos2(0.0, 0.02 - lift), 0.16, colours.eye));
    slabs
}

/// Four posts, between which a barred gate rises from the floor.
fn door(shut: f32) -> Vec<RoundedRect> {
    let (colours, lift) = (&THEME.board, 0.07 * shut);
    let faint = colours.circuit_light.lerp_to_gamma(Scenery::plain().floor, 0.55);
    let mut slabs = vec![block(0.44, 0.0, 0.08, faint).outlined(0.025, colours.circuit)];
    slabs.extend([(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)].map(|(x, y)| {
        RoundedRect::square(pos2(0.39 * x, 0.39 * y), 0.16, 0.04, colours.circuit_side)
    }));
    slabs.extend(bolt(Pos2::ZERO, 0.14, colours.circuit_light));
    if shut > 0.0 {
        // The two leaves close from the sides.
        let leaves = |half: f32, lift: f32, radius: f32, fill: Color32| {
            let whole =
                Rect::from_center_size(pos2(0.0, -lift), vec2(2.0 * half, 2.0 * half - 0.08));
            let reach = if shut < 1.0 { half * shut } else { 2.0 * half };
            [whole.with_max_x(-half + reach), whole.with_min_x(half - reach)]
                .map(|leaf| RoundedRect::rect(leaf, radius, fill))
        };
        slabs.extend(leaves(0.47, -0.05, 0.08, colours.circuit_side));
        slabs.extend(leaves(0.47, lift, 0.08, colours.circuit));
        let bars = [-0.3_f32, -0.15, 0.0, 0.15, 0.3]
            .into_iter()
            .filter(|x| x.abs() >= 0.47 * (1.0 - shut) + 0.05 || shut == 1.0);
        slabs.extend(bars.map(|x| {
            RoundedRect::capsule(
                [pos2(x, -0.27 - lift), pos2(x, 0.27 - lift)],
                0.042,
                colours.circuit_dark,
            )
        }));
    }
    if shut == 1.0 {
        slabs.push(RoundedRect::disc(pos2(0.0, -lift), 0.21, colours.circuit_dark));
        slabs.extend(bolt(pos2(0.0, -lift), 0.13, colours.eye));
    }
    slabs
}

/// The dashed outline of where a crate will go.
pub(super) fn crate_outline(cell: Cell, out: &mut Vec<Shape>) {
    let (colours, centre) = (&THEME.board, centre_of(cell));
    out.push(
        RoundedRect::square(centre, 0.74, 0.06, colours.crate_top.gamma_multiply(0.45)).into(),
    );
    for (along, across) in [(vec2(1.0, 0.0), vec2(0.0, 1.0)), (vec2(0.0, 1.0), vec2(1.0, 0.0))] {
        for (edge, dash) in [-0.37, 0.37]
            .into_iter()
            .flat_map(|edge| [-0.3, -0.1, 0.1, 0.3].map(|dash| (edge, dash)))
        {
            let middle = centre + edge * across + dash * along;
            out.push(
                RoundedRect::capsule(
                    [middle - 0.04 * along, middle + 0.04 * along],
                    0.02,
                    colours.crate_side,
                )
                .into(),
            );
        }
    }
}
