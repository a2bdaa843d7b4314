//! What a clue points at on the board.

use ecolor::Color32;

use super::{RoundedRect, Shape, THEME, area_of, pieces, robot};
use crate::solver::clue::{Subject, Target};

/// A frame round the thing that matters.
pub(crate) fn subject(subject: Subject, out: &mut Vec<Shape>) {
    let area = match subject {
        Subject::Tile(_, cell) => area_of([cell; 2]),
        Subject::Square(corners) => area_of(corners),
    };
    let frame = RoundedRect::rect(area, 0.2, Color32::TRANSPARENT);
    out.push(frame.outlined(0.14, THEME.board.eye).into());
    out.push(frame.outlined(0.08, THEME.board.clue).into());
}

/// The outline of the crate or the robot where it has to get to.
pub(crate) fn target(target: Target, out: &mut Vec<Shape>) {
    let colour = THEME.board.clue;
    match target {
        Target::Crate(cell) => {
            pieces::crate_outline(cell, out);
            let centre = super::centre_of(cell);
            out.push(
                RoundedRect::disc(centre, 0.17, colour).outlined(0.04, THEME.board.eye).into(),
            );
            super::board::cross(centre, 0.065, THEME.board.eye, out);
        }
        Target::Robot(pose) => out.extend(robot::ghost(robot::ends(pose), colour).placed()),
    }
}
