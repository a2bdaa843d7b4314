//! Draws an arrow that shows on any tile.

use ecolor::Color32;
use emath::Pos2;

use super::{RoundedRect, Shape, THEME};

const HEAD_LENGTH: f32 = 0.13;
/// Half the width of the coloured line.
const LINE_RADIUS: f32 = 0.032;
/// Half the width of the white line that lies under it.
const BORDER_RADIUS: f32 = 0.06;

/// Draws a line through `points`, with an arrowhead at the last.
pub(super) fn draw(points: &[Pos2], colour: Color32, out: &mut Vec<Shape>) {
    let [.., before_tip, tip] = *points else { return };
    let back = HEAD_LENGTH * (before_tip - tip).normalized();
    let arrowhead = [tip + back + back.rot90(), tip, tip + back - back.rot90()];
    for (radius, colour) in [(BORDER_RADIUS, THEME.board.eye), (LINE_RADIUS, colour)] {
        for pair in points.windows(2).chain(arrowhead.windows(2)) {
            out.push(RoundedRect::capsule([pair[0], pair[1]], radius, colour).into());
        }
    }
}
