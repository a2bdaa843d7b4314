//! Draws one tile, a plank or the robot alone, for the editor's palette.

use emath::{Rect, Vec2, vec2};

use super::{
    Clip, ClipFrame, RoundedRect, Scenery, Shape, area_of,
    board::{PiecePicture, draw_tile, draw_walls},
    robot::{self, Face},
};
use crate::puzzle::{Board, Cell, Pose, Tile, editing::Tool};

/// Draws what `tool` paints, and returns the rectangle to show, in cells.
pub(crate) fn draw_swatch(tool: Tool, scale: f32, out: &mut Vec<Shape>) -> Rect {
    let scenery = Scenery::plain();
    let pose = Pose::at(Cell::new(1, 1), false);
    let cell = pose.anchor();
    // The tile has floor all round it. A plate that is not drawn keeps a door shut.
    let mut board = Board::from_fn(4, 3, |_| Tile::Floor);
    let hidden_plate = Cell::new(0, 0);
    board.set(hidden_plate, Tile::Plate);

    let mut shown = area_of(pose.cells()).shrink2(vec2(0.15, 0.0));
    match tool {
        Tool::Robot => robot::draw(robot::ends(pose), Face::Looking(Vec2::ZERO), scale, out),
        Tool::Plank => board.place_plank(pose),
        Tool::Paint(tile) => {
            shown = area_of([cell, cell]);
            board.set(cell, tile);
            out.push(RoundedRect::rect(shown, 0.12, scenery.board.floor_dark).into());
            if tile == Tile::Wall {
                draw_walls([cell, cell], &|other| other == cell, scenery, scale, out);
            } else {
                draw_tile(&board, cell, scenery, scale, out);
            }
        }
    }

    let at_rest = Clip::Rest(board.position_with(Pose::at(Cell::new(2, 0), false)));
    for piece in PiecePicture::all(&board) {
        if piece != PiecePicture::Plate(hidden_plate)
            && let Some(group) = piece.shapes(&board, ClipFrame { clip: &at_rest, t: 0.0 })
        {
            out.extend(group.placed());
        }
    }
    shown
}
