//! The part of the help that shows each piece and each trick in motion.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui, vec2};

use crate::{
    Cell, Move, Pose,
    game::{
        ui::{Gui, bold, regular},
        world::paint_inset,
    },
    picture::{
        Clip, ClipFrame,
        board::DETAIL_SCALE,
        pieces,
        robot::{self, Face},
    },
    puzzle::{Board, SessionChange, Tile, Transition, Trick},
};

/// In the order of [`Trick::ALL`]: two rows of a board, the moves on it, and the words.
const SCENES: [([&str; 2], &str, &str); 8] = [
    (["RR.~~", "...~~"], "→→", "One end may hang over a pit, never both. Turn about the other."),
    (["RR$..", "....."], "→→", "A slide pushes a crate, if there is room behind it."),
    ([".RR..", ".$..."], "↙", "A turn knocks a crate the way that the end is swinging."),
    (["R$...", "R$..."], "→→", "Two crates side by side move together."),
    (["RR$~.", "...~."], "→→→", "A crate fills a pit, which is then floor."),
    (["RR*=.", "...#."], "→→→", "Doors are open while every plate is covered, as by the robot."),
    (["RR$*.", "#.=.."], "→↓", "A crate on a plate keeps doors open."),
    (["*.$=.", "RR.#."], "↑→→", "A door never shuts on a crate, so push on through it."),
];

static PLAYS: LazyLock<[(Board, Vec<Transition>); 8]> =
    LazyLock::new(|| SCENES.map(|(rows, moves, _)| stage(rows, moves)));

fn stage(rows: [&str; 2], moves: &str) -> (Board, Vec<Transition>) {
    let glyph = |cell: Cell| char::from(rows[cell.row as usize].as_bytes()[cell.column as usize]);
    let board = Board::from_fn(5, 2, |cell| Tile::from_glyph(glyph(cell)).unwrap_or(Tile::Floor));
    let ends: Vec<Cell> = board.cells().filter(|&cell| glyph(cell) == 'R').collect();
    let from = board.position_with(Pose::at(ends[0], ends[0].row != ends[1].row));
    let way = board.play_moves(from, moves.chars().filter_map(Move::from_arrow)).collect();
    (board, way)
}

/// Each scene, `along` its way from 0 to 1.
pub(super) fn show(gui: &Gui, ui: &mut Ui, along: f32) {
    ui.label(RichText::new("Pits, crates, plates and doors").font(bold(17.0)));
    let (columns, colours) = (if ui.available_width() > 620.0 { 4 } else { 2 }, gui.colours());
    for row in Trick::ALL.chunks(columns) {
        ui.columns(columns, |places| {
            for (ui, &trick) in places.iter_mut().zip(row) {
                let ((board, way), width) = (&PLAYS[trick as usize], ui.available_width());
                let (_, area) = ui.allocate_space(vec2(width, 0.42 * width));
                paint_inset(ui.painter(), area, board, |scale, shapes| {
                    let done = along.clamp(0.0, 1.0) * way.len() as f32;
                    let index = (done as usize).min(way.len() - 1);
                    let act = Clip::Change(SessionChange::Made(way[index].clone()));
                    let t = EaseFunction::SmoothStep.sample_clamped(1.4 * (done - index as f32));
                    let moment = ClipFrame { clip: &act, t };
                    pieces::draw(board, moment, shapes);
                    let face = moment.face().unwrap_or(Face::Happy);
                    robot::draw(moment.ends(), face, scale.max(DETAIL_SCALE), shapes);
                });
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(gui.truncated_text(trick.name(), bold(14.0), colours.text, width, 1));
                ui.label(gui.truncated_text(
                    SCENES[trick as usize].2,
                    regular(13.0),
                    colours.muted,
                    width,
                    6,
                ));
                ui.add_space(4.0);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_scene_is_legal_and_shows_its_trick() {
        for ((trick, (_, way)), (_, moves, _)) in
            Trick::ALL.iter().copied().zip(&*PLAYS).zip(SCENES)
        {
            assert_eq!(way.len(), moves.chars().count(), "{trick:?}");
            assert!(way.iter().any(|made| made.effects.tricks.contains(trick)), "{trick:?}");
        }
    }
}
