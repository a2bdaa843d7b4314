//! Draws the marks with which a clue points at the board.

use ecolor::Color32;

use super::{
    RoundedRect, Shape, THEME, area_of, board, cell_area, centre_of, pieces, plank, robot,
};
use crate::solver::clue::{ClueSubject, ClueTarget};

/// Draws a frame round the thing that the clue is about.
pub(crate) fn draw_subject(subject: ClueSubject, out: &mut Vec<Shape>) {
    let area = match subject {
        ClueSubject::Tile(_, cell) => cell_area(cell),
        ClueSubject::Plank(plank) => area_of(plank.cells()),
        ClueSubject::Square(corners) => area_of(corners),
    };
    let frame = RoundedRect::rect(area, 0.2, Color32::TRANSPARENT);
    // A wider white line lies under the coloured one, so that it shows on any tile.
    out.push(frame.outlined(0.14, THEME.board.eye).into());
    out.push(frame.outlined(0.08, THEME.board.clue).into());
}

/// Draws the outline of the crate, the plank or the robot, in the place that it has to reach.
pub(crate) fn draw_target(target: ClueTarget, out: &mut Vec<Shape>) {
    let colours = &THEME.board;
    match target {
        ClueTarget::Crate(cell) => {
            pieces::draw_crate_outline(cell, out);
            let centre = centre_of(cell);
            let badge = RoundedRect::disc(centre, 0.17, colours.clue).outlined(0.04, colours.eye);
            out.push(badge.into());
            board::draw_cross(centre, 0.065, colours.eye, out);
        }
        ClueTarget::Plank(pose) => plank::draw_outline(pose, colours.clue, 0.07, out),
        ClueTarget::Robot(pose) => {
            out.extend(robot::ghost_shapes(robot::ends(pose), colours.clue).placed())
        }
    }
}
