//! Draws the pieces that change as a level is played: crates, planks, filled pits, plates and
//! doors.
//!
//! Each has an outline of its own, so that none relies on colour. Each is described round the
//! origin. A `lift` moves a shape up the screen, so that it seems to stand above the floor.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, pos2, vec2};

pub(crate) use super::board::PiecePicture;
use super::{ClipFrame, RoundedRect, Scenery, Shape, ShapeGroup, THEME, board, centre_of, plank};
use crate::puzzle::{Board, Cell, Tile};

/// Half of the width of a shut door.
const DOOR_HALF_WIDTH: f32 = 0.47;

/// Draws every piece of `board` as it is at `frame`.
pub(crate) fn draw(board: &Board, frame: ClipFrame, out: &mut Vec<Shape>) {
    for piece in PiecePicture::all(board) {
        if let Some(group) = piece.shapes(board, frame) {
            out.extend(group.placed());
        }
    }
}

impl PiecePicture {
    /// Returns its shapes at `frame`, or `None` if it cannot be seen then.
    pub fn shapes(self, board: &Board, frame: ClipFrame) -> Option<ShapeGroup> {
        match self {
            Self::FilledPit(cell) => {
                let filled = frame.filled(cell);
                let shapes = if has_decks(board) && filled > 0.0 {
                    deck_shapes(filled)
                } else if frame.is_filled(cell) {
                    crate_shapes(1.0)
                } else {
                    return None;
                };
                Some(ShapeGroup::new(centre_of(cell), 0.0, shapes))
            }
            Self::Plate(cell) => {
                let pressed = frame.blend(|position| position.covers(cell));
                Some(ShapeGroup::new(centre_of(cell), 0.0, plate_shapes(pressed)))
            }
            Self::Door(cell) => {
                let shut = frame.blend(|position| board.is_shut(position, cell));
                Some(ShapeGroup::new(centre_of(cell), 0.0, door_shapes(shut)))
            }
            Self::Plank(index) => Some(plank::shapes(&frame.plank_placement(index)?)),
            Self::Crate(index) => {
                let placement = frame.crate_placement(index)?;
                let opacity = if has_decks(board) { 1.0 - placement.sunk } else { 1.0 };
                let mut shapes = crate_shapes(placement.sunk);
                shapes.extend(badge_shapes(board, placement.centre));
                let shapes = shapes.into_iter().map(|rect| rect.faded(opacity));
                Some(ShapeGroup::new(placement.centre, placement.tilt, shapes))
            }
        }
    }
}

/// Whether a filled pit on `board` is drawn as a deck, and not as a sunken crate. A position does
/// not say whether a crate or a plank has filled a pit, and a deck suits both.
fn has_decks(board: &Board) -> bool {
    board.planks().next().is_some()
}

/// Returns a flat deck of three boards. It comes up out of the water as `risen` goes from 0 to 1.
fn deck_shapes(risen: f32) -> Vec<RoundedRect> {
    let colours = &THEME.board;
    let size = 0.7 + 0.3 * risen;
    let mut shapes = vec![lifted_square(0.48 * size, 0.0, 0.06, colours.deck_gap)];
    for y in [-0.31, 0.0, 0.31] {
        let area = Rect::from_center_size(pos2(0.0, y * size), size * vec2(0.9, 0.28));
        shapes.push(RoundedRect::rect(area, 0.03, colours.deck));
        for x in [-0.36, 0.36] {
            shapes.push(RoundedRect::disc(size * pos2(x, y), 0.025, colours.deck_gap));
        }
    }
    shapes.into_iter().map(|rect| rect.faded(risen)).collect()
}

/// Makes a rounded square whose centre is `lift` above the origin.
fn lifted_square(half_side: f32, lift: f32, radius: f32, fill: Color32) -> RoundedRect {
    RoundedRect::square(pos2(0.0, -lift), 2.0 * half_side, radius, fill)
}

/// Returns a crate. As `sunk` goes from 0 to 1, it becomes a flat, pale deck that fills the cell.
fn crate_shapes(sunk: f32) -> Vec<RoundedRect> {
    let colours = &THEME.board;
    let height = 1.0 - sunk;
    let half_side = 0.38 + 0.09 * sunk;
    let lift = 0.09 * height;
    let faded =
        |colour: Color32| colour.lerp_to_gamma(Scenery::plain().board.floor_dark, 0.55 * sunk);

    let shadow = lifted_square(half_side + 0.01, -0.08 * height, 0.1, colours.shadow);
    let side = lifted_square(half_side, -0.05 * height, 0.08, colours.crate_side);
    let top = lifted_square(half_side - 0.02 * sunk, lift, 0.08, faded(colours.crate_top));
    let panel = lifted_square(half_side - 0.1, lift, 0.03, faded(colours.crate_panel));
    let mut shapes = vec![shadow, side, top, panel];

    // Two braces cross on the panel.
    let reach = half_side - 0.15;
    for left_y in [-reach, reach] {
        let ends = [pos2(-reach, left_y - lift), pos2(reach, -left_y - lift)];
        shapes.push(RoundedRect::capsule(ends, 0.04, faded(colours.crate_brace)));
    }
    shapes
}

/// Returns the badge on top of a crate at `centre`. It shows the goal or the plate that the crate
/// hides, and grows as the crate comes to rest there.
fn badge_shapes(board: &Board, centre: Pos2) -> Vec<RoundedRect> {
    const ON_TOP: Pos2 = pos2(0.0, -0.09);
    let colours = &THEME.board;
    let cell = Cell::new(centre.y as i32, centre.x as i32);
    let size = (1.0 - 2.0 * centre.distance(centre_of(cell))).max(0.0);
    match board.tile(cell) {
        Tile::Goal => board::goal_sign(ON_TOP, 0.72 * size).into(),
        Tile::Plate | Tile::CrateOnPlate => {
            let button = RoundedRect::disc(ON_TOP, 0.27 * size, colours.circuit);
            let mut shapes = vec![button.outlined(0.045 * size, colours.eye)];
            shapes.extend(bolt_shapes(ON_TOP, 0.15 * size, colours.eye));
            shapes
        }
        _ => Vec::new(),
    }
}

/// Returns a lightning bolt, the sign that plates and doors share.
fn bolt_shapes(centre: Pos2, size: f32, colour: Color32) -> [RoundedRect; 3] {
    let [top, left, right, bottom] =
        [vec2(0.3, -1.0), vec2(-0.5, 0.1), vec2(0.5, -0.1), vec2(-0.3, 1.0)]
            .map(|corner| centre + size * corner);
    [[top, left], [left, right], [right, bottom]]
        .map(|ends| RoundedRect::capsule(ends, 0.2 * size, colour))
}

/// Returns a plate: a round button in a socket. `pressed` goes from 0 to 1.
fn plate_shapes(pressed: f32) -> Vec<RoundedRect> {
    let colours = &THEME.board;
    let raised = 1.0 - pressed;
    let button_centre = pos2(0.0, 0.02 - 0.08 * raised);

    // The socket is wider than a crate, so that it shows under one. It lights up when pressed.
    let socket_colour =
        colours.circuit_light.lerp_to_gamma(Scenery::plain().board.floor, 0.6 * raised);
    let socket = lifted_square(0.45, 0.0, 0.2, socket_colour)
        .outlined(0.02 + 0.035 * pressed, colours.circuit);
    let button_side = RoundedRect::disc(pos2(0.0, 0.02), 0.31, colours.circuit_side);
    let button_top = RoundedRect::disc(button_centre, 0.3, colours.circuit);

    let mut shapes = vec![socket, button_side, button_top];
    shapes.extend(bolt_shapes(button_centre, 0.16, colours.eye));
    shapes
}

/// Returns a door: four posts, between which a barred gate closes as `shut` goes from 0 to 1.
fn door_shapes(shut: f32) -> Vec<RoundedRect> {
    const POSTS: [Pos2; 4] =
        [pos2(-0.39, -0.39), pos2(0.39, -0.39), pos2(-0.39, 0.39), pos2(0.39, 0.39)];
    let colours = &THEME.board;
    let lift = 0.07 * shut;

    let sill_colour = colours.circuit_light.lerp_to_gamma(Scenery::plain().board.floor, 0.55);
    let sill = lifted_square(0.44, 0.0, 0.08, sill_colour).outlined(0.025, colours.circuit);
    let mut shapes = vec![sill];
    for post in POSTS {
        shapes.push(RoundedRect::square(post, 0.16, 0.04, colours.circuit_side));
    }
    shapes.extend(bolt_shapes(Pos2::ZERO, 0.14, colours.circuit_light));

    if shut > 0.0 {
        let sides = gate_halves(shut, -0.05, colours.circuit_side);
        let tops = gate_halves(shut, lift, colours.circuit);
        shapes.extend(sides);
        shapes.extend(tops);
        shapes.extend(gate_bars(shut, lift));
    }
    if shut == 1.0 {
        let lock_centre = pos2(0.0, -lift);
        shapes.push(RoundedRect::disc(lock_centre, 0.21, colours.circuit_dark));
        shapes.extend(bolt_shapes(lock_centre, 0.13, colours.eye));
    }
    shapes
}

/// Returns the two halves of a gate, which close from the left and from the right.
fn gate_halves(shut: f32, lift: f32, fill: Color32) -> [RoundedRect; 2] {
    let width = 2.0 * DOOR_HALF_WIDTH;
    let whole = Rect::from_center_size(pos2(0.0, -lift), vec2(width, width - 0.08));
    // Once shut, each half covers the whole gate, so that no seam shows.
    let reach = if shut < 1.0 { DOOR_HALF_WIDTH * shut } else { width };
    let left = whole.with_max_x(-DOOR_HALF_WIDTH + reach);
    let right = whole.with_min_x(DOOR_HALF_WIDTH - reach);
    [left, right].map(|half| RoundedRect::rect(half, 0.08, fill))
}

/// Returns the upright bars on the part of a gate that has closed.
fn gate_bars(shut: f32, lift: f32) -> Vec<RoundedRect> {
    const BAR_XS: [f32; 5] = [-0.3, -0.15, 0.0, 0.15, 0.3];
    let half_gap = DOOR_HALF_WIDTH * (1.0 - shut);
    let mut bars = Vec::new();
    for x in BAR_XS {
        if shut == 1.0 || x.abs() >= half_gap + 0.05 {
            let ends = [pos2(x, -0.27 - lift), pos2(x, 0.27 - lift)];
            bars.push(RoundedRect::capsule(ends, 0.042, THEME.board.circuit_dark));
        }
    }
    bars
}

/// Draws a faint crate with a dashed outline, to show that a crate will go to `cell`.
pub(super) fn draw_crate_outline(cell: Cell, out: &mut Vec<Shape>) {
    const HALF_SIDE: f32 = 0.37;
    let centre = centre_of(cell);
    let faint = THEME.board.crate_top.gamma_multiply(0.45);
    out.push(RoundedRect::square(centre, 2.0 * HALF_SIDE, 0.06, faint).into());
    for offset in [-HALF_SIDE, HALF_SIDE] {
        draw_dashed_edge(centre + offset * Vec2::DOWN, Vec2::RIGHT, out);
    }
    for offset in [-HALF_SIDE, HALF_SIDE] {
        draw_dashed_edge(centre + offset * Vec2::RIGHT, Vec2::DOWN, out);
    }
}

/// Draws one edge of a crate's outline as four dashes.
fn draw_dashed_edge(middle: Pos2, direction: Vec2, out: &mut Vec<Shape>) {
    let half_dash = 0.04 * direction;
    for offset in [-0.3, -0.1, 0.1, 0.3] {
        let centre = middle + offset * direction;
        let ends = [centre - half_dash, centre + half_dash];
        out.push(RoundedRect::capsule(ends, 0.02, THEME.board.crate_side).into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Move, picture::Clip};

    /// Whether the crate has a part in `colour`, after the robot has pushed it one cell to the right.
    fn pushed_crate_shows(rows: &str, colour: Color32) -> bool {
        let puzzle = Level::parse(rows).unwrap().puzzle;
        let pushed = puzzle.board.step(&puzzle.first_position(), Move::Right).unwrap();
        let frame = ClipFrame { clip: &Clip::Rest(pushed.to), t: 0.0 };
        let group = PiecePicture::Crate(0).shapes(&puzzle.board, frame).unwrap();
        group.rects.iter().any(|rect| rect.fill == colour && rect.size.min_elem() > 0.05)
    }

    #[test]
    fn a_crate_shows_the_goal_or_the_plate_that_it_stands_on() {
        let colours = &THEME.board;
        assert!(pushed_crate_shows("RR$G.", colours.goal_flag));
        assert!(pushed_crate_shows("RR$*=G", colours.circuit));
        assert!(!pushed_crate_shows("RR$.G", colours.goal_flag));
        assert!(!pushed_crate_shows("RR$.*=G", colours.circuit));
    }
}
