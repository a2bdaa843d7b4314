//! Draws the marks that show why a move was refused.

use ecolor::Color32;
use emath::{Pos2, Rect, vec2};

use super::geometry::{FRAME_WIDTH, bounds};
use crate::{
    picture::{RoundedRect, Shape, THEME, area_of, arrow, cell_area, centre_of},
    puzzle::{Board, Obstacle, Position, Refusal, Sweep},
};

/// Draws a tint on the cells that a refused move from `from` needs, and a cross on the cell that
/// is in the way. If that is a shut door, each plate that keeps it shut gets a ring. If a
/// plank cannot move, an arrow shows where it would go.
pub(crate) fn draw_refusal(board: &Board, from: &Position, refusal: Refusal, out: &mut Vec<Shape>) {
    let colour = THEME.board.refusal;
    if refusal.obstacle == Obstacle::ShutDoor {
        for plate in board.uncovered_plates(from) {
            out.push(RoundedRect::ring(centre_of(plate), 0.44, 0.09, colour).into());
        }
    }

    let just_past_frame = bounds(board).expand(FRAME_WIDTH + 0.1);
    for area in needed_areas(refusal) {
        let area = area.intersect(just_past_frame).shrink(0.02);
        let tint = RoundedRect::rect(area, 0.14, colour.gamma_multiply(0.2));
        out.push(tint.outlined(0.045, colour).into());
    }
    if let Some(plank) = refusal.plank {
        draw_plank_arrow(plank, out);
    }

    let blocked = centre_of(refusal.by);
    match refusal.obstacle {
        // The badge goes beside the end that hangs over the pit, which would hide it.
        Obstacle::HangingPivot => draw_badge(blocked + vec2(0.36, -0.36), 0.09, out),
        // The cell is off the board, so the badge goes on the frame.
        Obstacle::Edge => {
            let middle_of_frame = bounds(board).expand(FRAME_WIDTH / 2.0);
            draw_badge(middle_of_frame.clamp(blocked), 0.08, out);
        }
        Obstacle::Wall
        | Obstacle::ShutDoor
        | Obstacle::Crate
        | Obstacle::Plank
        | Obstacle::PlankInTurn
        | Obstacle::NoGround => {
            draw_badge(blocked - vec2(0.0, 0.05), 0.17, out);
        }
    }
}

/// Returns the cells that the refused move needs: those of the plank and of the crate that cannot
/// move, or else those of the robot.
fn needed_areas(refusal: Refusal) -> Vec<Rect> {
    let mut areas = Vec::new();
    if let Some(plank) = refusal.plank {
        areas.push(area_of(plank.area()));
    }
    if let Some(pushed) = refusal.pushed {
        areas.push(area_of([pushed.min(refusal.by), pushed.max(refusal.by)]));
    }
    if areas.is_empty() {
        areas.push(robot_area(refusal));
    }
    areas
}

/// Returns the cells that the robot needs, if it is the robot that is stopped.
fn robot_area(Refusal { sweep, by, obstacle, .. }: Refusal) -> Rect {
    match obstacle {
        Obstacle::NoGround => area_of(sweep.to.cells()),
        Obstacle::HangingPivot => cell_area(by),
        Obstacle::Wall
        | Obstacle::Edge
        | Obstacle::ShutDoor
        | Obstacle::Crate
        | Obstacle::Plank
        | Obstacle::PlankInTurn => {
            let is_turn = sweep.pivot.is_some();
            if is_turn { area_of(sweep.area()) } else { cell_area(by) }
        }
    }
}

/// Draws an arrow along the move that a plank cannot make. In a turn, it follows the free end.
fn draw_plank_arrow(sweep: Sweep, out: &mut Vec<Shape>) {
    const SEGMENTS: u8 = 10;
    let [from, corner] = sweep.end_steps()[0].map(centre_of);
    let point = |fraction: f32| match sweep.pivot.map(centre_of) {
        Some(pivot) => {
            let angle = emath::lerp(0.1..=1.3, fraction);
            pivot + 0.75 * (angle.cos() * (from - pivot) + angle.sin() * (corner - from))
        }
        None => area_of(sweep.from.cells()).center() + (0.6 * fraction - 0.2) * (corner - from),
    };
    let fractions = (0..=SEGMENTS).map(|index| f32::from(index) / f32::from(SEGMENTS));
    let shaft: Vec<Pos2> = fractions.map(point).collect();
    arrow::draw(&shaft, THEME.board.refusal, out);
}

/// Draws a white cross on a disc.
fn draw_badge(centre: Pos2, size: f32, out: &mut Vec<Shape>) {
    out.push(RoundedRect::disc(centre, 1.9 * size, THEME.board.refusal).into());
    draw_cross(centre, 0.8 * size, THEME.board.eye, out);
}

/// Draws an ×. Its strokes end `reach` from the centre, along each axis.
fn draw_cross(centre: Pos2, reach: f32, colour: Color32, out: &mut Vec<Shape>) {
    for diagonal in [vec2(reach, reach), vec2(reach, -reach)] {
        let ends = [centre - diagonal, centre + diagonal];
        out.push(RoundedRect::capsule(ends, 0.28 * reach, colour).into());
    }
}
