//! The key caps round the robot, which show the key for each legal move.

use bevy_egui::egui::{Pos2, Rect, Vec2, vec2};

use crate::{
    Move,
    picture::{RoundedRect, Shape, THEME, area_of, centre_of, robot},
    puzzle::{Board, Cell, Position, Sweep, Tile},
};

/// The side of a cap in points, as far as the limits below allow.
const SIDE_IN_POINTS: f32 = 18.0;
/// The smallest side of a cap, in cells.
const MIN_SIDE: f32 = 0.24;
/// The largest side of a cap on the floor, in cells.
const MAX_SIDE: f32 = 0.46;
/// The largest side of a cap on the robot, in cells. Three of them fit round one end.
const MAX_SIDE_ON_ROBOT: f32 = 1.0 / 3.0;
/// The size of a cap's label, as a fraction of its side.
const LABEL_SIZE: f32 = 0.62;
/// How far the shadow lies from the cap, in cells.
const SHADOW_OFFSET: Vec2 = vec2(0.0, 0.025);

/// The cap of one move.
pub(super) struct KeyCap {
    pub step: Move,
    /// Where it is, in cells.
    pub area: Rect,
}

impl KeyCap {
    /// The cap for the move `sweep` from `position`, at `scale` points per cell.
    ///
    /// It lies on the cells that the move leads to. If it would cover a piece or a goal there, it
    /// lies on the side of the robot that faces them.
    pub fn place(sweep: Sweep, board: &Board, position: &Position, scale: f32) -> Self {
        let mut targets = sweep.to.cells().into_iter().filter(|&cell| !sweep.from.covers(cell));
        let mut side = (SIDE_IN_POINTS / scale).clamp(MIN_SIDE, MAX_SIDE);
        let mut centre = target_point(sweep);
        if !targets.all(|cell| is_bare_floor(cell, board, position)) {
            side = side.min(MAX_SIDE_ON_ROBOT);
            centre = area_of(sweep.from.cells()).shrink(side / 2.0).clamp(centre);
        }
        Self { step: sweep.step, area: Rect::from_center_size(centre, Vec2::splat(side)) }
    }

    /// Draws the cap with `label` on it.
    pub fn draw(&self, label: String, shapes: &mut Vec<Shape>) {
        let colours = &THEME.board;
        let shadow = self.area.translate(SHADOW_OFFSET).expand(0.01);
        shapes.push(RoundedRect::rect(shadow, 0.07, colours.shadow).into());
        shapes.push(RoundedRect::rect(self.area, 0.06, colours.eye).into());
        shapes.push(Shape::label(
            self.area.center(),
            label,
            LABEL_SIZE * self.area.width(),
            colours.ink,
        ));
    }
}

/// Whether there is nothing to see on `cell` but floor.
fn is_bare_floor(cell: Cell, board: &Board, position: &Position) -> bool {
    match board.tile(cell) {
        Tile::Wall | Tile::Goal | Tile::Plate | Tile::CrateOnPlate | Tile::Door => false,
        // Crates and planks move and pits are filled, so only the position knows about those.
        Tile::Floor
        | Tile::Pit
        | Tile::Crate
        | Tile::PlankLeft
        | Tile::PlankRight
        | Tile::PlankTop
        | Tile::PlankBottom => !position.covers(cell) && !position.has_pit(cell),
    }
}

/// The point that stands for a move on the board: the middle of the cells that the robot would
/// enter. A click near it makes the move.
pub(super) fn target_point(sweep: Sweep) -> Pos2 {
    let [first, second] = sweep.to.cells();
    if sweep.from.covers(first) {
        centre_of(second)
    } else if sweep.from.covers(second) {
        centre_of(first)
    } else {
        robot::centre(sweep.to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;

    #[test]
    fn no_cap_covers_a_piece_a_goal_or_another_cap() {
        let level = Level::parse("......\n..$*..\n.~RR$.\n..G=..\n......").unwrap();
        let board = &level.puzzle.board;
        let position = level.first_position();
        for scale in [36.0, 60.0, 120.0] {
            let moves = board.legal_moves(&position);
            let caps: Vec<Rect> = moves
                .map(|it| KeyCap::place(it.sweep, board, &position, scale).area.shrink(0.001))
                .collect();
            assert!(caps.len() > 4);
            for (index, cap) in caps.iter().enumerate() {
                assert!(area_of(position.pose.cells()).contains_rect(*cap));
                assert!(!caps[..index].iter().any(|other| other.intersects(*cap)));
            }
        }
    }
}
