//! Numbers that look random and depend only on a place, so that scenery is the same in every frame.

use emath::{Pos2, Rect, pos2};

use crate::{puzzle::Cell, rng::SeededRng};

/// Returns `N` numbers from 0 to 1 for `cell`. Each `purpose` gets other numbers.
pub(super) fn scatter<const N: usize>(cell: Cell, purpose: u64) -> [f32; N] {
    const STEPS: u32 = 1024;
    let place = (u64::from(cell.row as u32) << 32) | u64::from(cell.column as u32);
    let mut rng = SeededRng::new(purpose, place);
    std::array::from_fn(|_| rng.below(STEPS) as f32 / STEPS as f32)
}

/// Returns one point in each square of a grid that covers `area`, each with a number from 0 to 1.
/// A point keeps to the top left of its square, so that no two are close.
pub(super) fn scattered_points(area: Rect, spacing: f32) -> Vec<(Pos2, f32)> {
    let first = (area.min / spacing).floor();
    let last = (area.max / spacing).floor();
    let mut points = Vec::new();
    for row in first.y as i32..=last.y as i32 {
        for column in first.x as i32..=last.x as i32 {
            let [x, y, number] = scatter(Cell::new(row, column), 0);
            let point = pos2(column as f32 + 0.75 * x, row as f32 + 0.75 * y);
            points.push((spacing * point, number));
        }
    }
    points
}

/// Returns a number from -1 to 1 that changes smoothly, with a crest every two or three units.
pub(super) fn swell(point: Pos2) -> f32 {
    let Pos2 { x, y } = point;
    0.5 * (1.7 * x + 1.1 * y).sin()
        + 0.3 * (2.9 * y - 1.3 * x + 2.0).sin()
        + 0.2 * (4.1 * x + 3.7 * y + 4.0).sin()
}
