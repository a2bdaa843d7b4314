//! Draws the marks with which a clue points at the board.

use ecolor::Color32;
use emath::Rect;

use super::{RoundedRect, Shape, THEME, area_of, arrow, cell_area, robot};
use crate::{
    puzzle::Pose,
    solver::clue::{Actor, ClueSubject, PieceTrip},
};

/// How much smaller than its cells the ghost of a piece is, on each side.
const GHOST_INSET: f32 = 0.14;

/// Draws a frame round the thing that the clue is about.
pub(crate) fn draw_subject(subject: ClueSubject, out: &mut Vec<Shape>) {
    let area = match subject {
        ClueSubject::Piece(piece) => area_of(piece.cells()),
        ClueSubject::Plate(cell) | ClueSubject::Destination(cell) => cell_area(cell),
        ClueSubject::Square(corners) => area_of(corners),
    };
    let frame = RoundedRect::rect(area, 0.2, Color32::TRANSPARENT);
    // A wider white line lies under the coloured one, so that it shows on any tile.
    out.push(frame.outlined(0.14, THEME.board.eye).into());
    out.push(frame.outlined(0.08, THEME.board.clue).into());
}

/// Draws the ghost of a position: the robot in `pose`, and each piece at the end of its trip.
pub(crate) fn draw_waypoint(pose: Pose, trips: &[PieceTrip], out: &mut Vec<Shape>) {
    let colours = &THEME.board;
    let ghost_area = |piece: Actor| -> Rect { area_of(piece.cells()).shrink(GHOST_INSET) };
    for trip in trips {
        let ghost = RoundedRect::rect(ghost_area(trip.to), 0.08, colours.clue.gamma_multiply(0.45));
        out.push(ghost.outlined(0.09, colours.eye).into());
        out.push(
            RoundedRect { fill: Color32::TRANSPARENT, ..ghost }.outlined(0.05, colours.clue).into(),
        );
    }
    out.extend(robot::ghost_shapes(robot::ends(pose), colours.clue).placed());
    for trip in trips {
        let line = [ghost_area(trip.from).center(), ghost_area(trip.to).center()];
        arrow::draw(&line, colours.clue, out);
    }
}
