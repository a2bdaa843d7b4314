//! Draws the help's section on moves: a grid of nine squares, laid out as the keys are. Each outer
//! square shows one move in motion, and the middle one has the rule for turns.

use std::sync::LazyLock;

use bevy::prelude::{Curve, EaseFunction};
use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, vec2};

use super::timeline::HelpTimeline;
use crate::{
    Cell, Move, Pose,
    game::{
        ui::{Gui, regular},
        world::paint_inset,
    },
    picture::{
        RoundedRect, Shape, THEME, area_of,
        board::DETAIL_SCALE,
        robot::{self, Face},
    },
    puzzle::{Board, Position, Sweep, Tile},
};

// These are in points.
const MAX_SQUARE_SIDE: f32 = 124.0;
/// A narrow square keeps this height, or its key cap would leave no room for its picture.
const MIN_SQUARE_HEIGHT: f32 = 76.0;
/// The room for the key cap at the bottom of a square.
const KEY_CAP_ROOM: f32 = 18.0;
const RULE_PADDING: f32 = 12.0;

/// Empty boards with one free cell on every side of a flat robot, and of an upright one.
static FLAT_BOARD: LazyLock<Board> = LazyLock::new(|| Board::from_fn(4, 3, |_| Tile::Floor));
static UPRIGHT_BOARD: LazyLock<Board> = LazyLock::new(|| Board::from_fn(3, 4, |_| Tile::Floor));

/// Draws the section, with the moves at the point that `timeline` has reached.
pub(super) fn draw_moves(gui: &Gui, ui: &mut Ui, timeline: HelpTimeline) {
    gui.secondary_text(ui, &tr!("help-goal"));

    let side = (ui.available_width() / 3.0).clamp(1.0, MAX_SQUARE_SIDE);
    let square_size = vec2(side, side.max(MIN_SQUARE_HEIGHT));
    let (_, grid) = ui.allocate_space(3.0 * square_size);

    let is_upright = timeline.is_robot_upright();
    let board: &Board = if is_upright { &UPRIGHT_BOARD } else { &FLAT_BOARD };
    let start = Position::without_pieces(Pose::at(Cell::new(1, 1), is_upright));
    for transition in board.legal_moves(&start) {
        let sweep = transition.sweep;
        let centre = grid.center() + square_size * direction_of(sweep.step);
        let square = Rect::from_center_size(centre, square_size).shrink(3.0);
        let picture = square.with_max_y(square.bottom() - KEY_CAP_ROOM);
        paint_inset(ui.painter(), picture, board, |scale, shapes| {
            draw_move(sweep, timeline.move_progress(), scale, shapes);
        });
        let label = key_and_arrow(gui, sweep.step);
        gui.key_cap(ui.painter(), square.center_bottom(), Align2::CENTER_BOTTOM, &label, true);
    }
    draw_turn_rule(gui, ui, Rect::from_center_size(grid.center(), square_size));
}

/// The direction of `step` on the screen. Each part is -1, 0 or 1.
fn direction_of(step: Move) -> Vec2 {
    let (rows, columns) = step.direction();
    vec2(columns as f32, rows as f32)
}

/// Draws the cells that a move sweeps, the outline of where it starts, and the robot on its way.
fn draw_move(sweep: Sweep, progress: f32, scale: f32, shapes: &mut Vec<Shape>) {
    let swept_colour = THEME.board.ghost.gamma_multiply(0.2);
    shapes.push(RoundedRect::rect(area_of(sweep.area()), 0.2, swept_colour).into());

    let start = RoundedRect::capsule(robot::ends(sweep.from), 0.37, Color32::TRANSPARENT);
    shapes.push(start.outlined(0.05, THEME.board.robot_side).into());

    let ends = robot::ends_during(sweep, EaseFunction::SmoothStep.sample_clamped(progress));
    let face = Face::Looking(direction_of(sweep.step).normalized());
    robot::draw(ends, face, scale.max(DETAIL_SCALE), shapes);
}

/// The key of a move followed by its arrow, or the arrow alone if no key is shown for it.
fn key_and_arrow(gui: &Gui, step: Move) -> String {
    let label = gui.move_label(step);
    if label.starts_with(step.arrow()) { label } else { format!("{label} {}", step.arrow()) }
}

/// Draws the rule in the middle square or, if it does not fit there, under the grid.
fn draw_turn_rule(gui: &Gui, ui: &mut Ui, middle_square: Rect) {
    let colour = gui.colours().text;
    let room = middle_square.shrink(RULE_PADDING).size();
    let text = gui.painter().layout(tr!("help-turn-rule"), regular(13.5), colour, room.x.max(1.0));
    if text.size().y < room.y {
        ui.painter().galley(middle_square.center() - text.size() / 2.0, text, colour);
    } else {
        gui.secondary_text(ui, &tr!("help-turn-rule"));
    }
}
