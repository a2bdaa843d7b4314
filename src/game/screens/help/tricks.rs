//! Draws the help's section on pieces: a small board for each trick, on which the robot performs it.

use std::sync::LazyLock;

use bevy::prelude::{Curve, EaseFunction};
use bevy_egui::egui::{Ui, vec2};

use super::timeline::HelpTimeline;
use crate::{
    Cell, Move, Pose,
    game::{
        ui::{Gui, bold, regular},
        world::paint_inset,
    },
    picture::{
        Clip, ClipFrame, Shape,
        board::DETAIL_SCALE,
        pieces,
        robot::{self, Face},
    },
    puzzle::{Board, SessionChange, Tile, Transition, Trick, Tricks},
};

/// The height of an example's picture, as a fraction of its width.
const PICTURE_ASPECT: f32 = 0.42;
/// Each move runs this many times faster than its share of the time, and then pauses.
const MOVE_SPEED: f32 = 1.4;
const MAX_CAPTION_ROWS: usize = 6;
const MAX_COLUMNS: usize = 4;
/// The least width of one example, in points.
const MIN_COLUMN_WIDTH: f32 = 130.0;

/// An example of a trick, as it is written down.
struct TrickScript {
    /// The rows of the board, in the glyphs of a level file. It needs no goal.
    rows: [&'static str; 2],
    /// The moves, as arrows.
    moves: &'static str,
}

fn script_for(trick: Trick) -> TrickScript {
    match trick {
        Trick::Overhang => TrickScript { rows: ["RR.~~", "...~~"], moves: "→→" },
        Trick::Push => TrickScript { rows: ["RR$..", "....."], moves: "→→" },
        Trick::Swat => TrickScript { rows: [".RR..", ".$..."], moves: "↙" },
        Trick::Double => TrickScript { rows: ["R$...", "R$..."], moves: "→→" },
        Trick::Fill => TrickScript { rows: ["RR$~.", "...~."], moves: "→→→" },
        Trick::Hold => TrickScript { rows: ["RR*=.", "...#."], moves: "→→→" },
        Trick::Weight => TrickScript { rows: ["RR$*.", "#.=.."], moves: "→↓" },
        Trick::Prop => TrickScript { rows: ["*.$=.", "RR.#."], moves: "↑→→" },
        Trick::Shove => TrickScript { rows: ["R<>..", "R...."], moves: "→→" },
        Trick::Spin => TrickScript { rows: ["RR^..", "..v.."], moves: "→" },
        Trick::Relay => TrickScript { rows: ["R<>$.", "R...."], moves: "→" },
        Trick::Raft => TrickScript { rows: ["R<>~~", "R..~~"], moves: "→→" },
    }
}

/// An example of a trick, played through once and ready to draw.
struct TrickExample {
    trick: Trick,
    board: Board,
    transitions: Vec<Transition>,
}

static EXAMPLES: LazyLock<Vec<TrickExample>> =
    LazyLock::new(|| Trick::ALL.iter().copied().map(TrickExample::new).collect());

impl TrickExample {
    fn new(trick: Trick) -> Self {
        let TrickScript { rows, moves } = script_for(trick);
        let glyph_at = |cell: Cell| {
            let row = rows[cell.row as usize].as_bytes();
            char::from(row[cell.column as usize])
        };
        // The robot stands on floor.
        let tile_at = |cell: Cell| Tile::from_glyph(glyph_at(cell)).unwrap_or(Tile::Floor);
        let board = Board::from_fn(rows[0].len() as i32, rows.len() as i32, tile_at);

        let ends: Vec<Cell> = board.cells().filter(|&cell| glyph_at(cell) == 'R').collect();
        let is_upright = ends[0].row != ends[1].row;
        let start = board.position_with(Pose::at(ends[0], is_upright));
        let moves = moves.chars().filter_map(Move::from_arrow);
        let transitions = board.play_moves(start, moves).collect();
        Self { trick, board, transitions }
    }

    /// Draws the picture, and under it the trick's name and the caption.
    fn draw(&self, gui: &Gui, ui: &mut Ui, progress: f32) {
        let colours = gui.colours();
        let width = ui.available_width();
        let (_, area) = ui.allocate_space(vec2(width, PICTURE_ASPECT * width));
        paint_inset(ui.painter(), area, &self.board, |scale, shapes| {
            self.draw_actors(progress, scale, shapes);
        });
        ui.spacing_mut().item_spacing.y = 2.0;
        let name = tr!("trick-name", trick = self.trick.name());
        let caption = tr!("trick-explanation", trick = self.trick.name());
        ui.label(gui.truncated_text(&name, bold(14.0), colours.text, width, 1));
        let font = regular(13.0);
        ui.label(gui.truncated_text(&caption, font, colours.muted, width, MAX_CAPTION_ROWS));
        ui.add_space(4.0);
    }

    /// Draws the pieces and the robot at `progress`, from 0 to 1, through all the moves.
    fn draw_actors(&self, progress: f32, scale: f32, shapes: &mut Vec<Shape>) {
        let moves_done = progress * self.transitions.len() as f32;
        let index = (moves_done as usize).min(self.transitions.len() - 1);
        let clip = Clip::Change(SessionChange::Moved(self.transitions[index].clone()));
        let t = EaseFunction::SmoothStep.sample_clamped(MOVE_SPEED * (moves_done - index as f32));
        let frame = ClipFrame { clip: &clip, t };

        pieces::draw(&self.board, frame, shapes);
        let face = frame.face().unwrap_or(Face::Happy);
        robot::draw(frame.ends(), face, scale.max(DETAIL_SCALE), shapes);
    }
}

/// Draws the examples of `tricks`, at the point that `timeline` has reached.
pub(super) fn draw_tricks(gui: &Gui, ui: &mut Ui, tricks: Tricks, timeline: HelpTimeline) {
    let columns = ((ui.available_width() / MIN_COLUMN_WIDTH) as usize).clamp(1, MAX_COLUMNS);
    let examples: Vec<&TrickExample> =
        EXAMPLES.iter().filter(|example| tricks.contains(example.trick)).collect();
    for row in examples.chunks(columns) {
        ui.columns(columns, |column_uis| {
            for (ui, example) in column_uis.iter_mut().zip(row) {
                ui.vertical(|ui| example.draw(gui, ui, timeline.trick_progress()));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_legal_and_shows_its_trick() {
        for &trick in Trick::ALL {
            let transitions = TrickExample::new(trick).transitions;
            assert_eq!(transitions.len(), script_for(trick).moves.chars().count(), "{trick:?}");
            let shows_trick = transitions.iter().any(|step| step.effects.tricks.contains(trick));
            assert!(shows_trick, "{trick:?}");
        }
    }
}
