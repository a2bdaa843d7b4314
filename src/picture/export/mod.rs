//! Makes a whole picture of one level as an SVG or a PNG file. The submodules make an animated GIF
//! and the program's icon.

mod animation;
mod gif_palette;
mod icon;

use std::io;

pub(crate) use animation::encode_gif;
use emath::Rect;
pub(crate) use icon::paint_icon;

use super::{
    Clip, ClipFrame, RoundedRect, Scenery, Shape, THEME, board, centre_of,
    ghost::PathPicture,
    pieces, raster,
    robot::{self, Face, RobotEnds},
    svg,
};
use crate::{Level, puzzle::Transition};

/// A board's longer side gets about this many pixels, within the limits below.
const TARGET_SIDE_IN_PIXELS: usize = 1280;
const MIN_PIXELS_PER_CELL: usize = 2;
const MAX_PIXELS_PER_CELL: usize = 64;

/// A picture of a level at its start, with or without a ghost path.
pub(crate) struct LevelPicture<'a> {
    level: &'a Level,
    ghost_path: &'a [Transition],
    /// The board and a margin round it.
    view: Rect,
    /// Pixels per cell.
    scale: f32,
    scenery: &'a Scenery,
}

impl<'a> LevelPicture<'a> {
    /// Chooses the size of a picture of `level`. `ghost_path` begins at the level's start, and may
    /// be empty.
    pub fn new(level: &'a Level, ghost_path: &'a [Transition]) -> Self {
        const MIN_MARGIN_IN_PIXELS: f32 = 8.0;
        let longer_side = level.width().max(level.height());
        let scale = (TARGET_SIDE_IN_PIXELS / longer_side)
            .clamp(MIN_PIXELS_PER_CELL, MAX_PIXELS_PER_CELL) as f32;
        // The margin is a whole number of pixels, so that the edges of cells stay sharp.
        let margin_in_pixels = (0.4 * scale).ceil().max(MIN_MARGIN_IN_PIXELS);
        let view = board::bounds(&level.puzzle.board).expand(margin_in_pixels / scale);
        Self { level, ghost_path, view, scale, scenery: Scenery::plain() }
    }

    /// Returns the picture as an SVG document.
    pub fn to_svg(&self) -> String {
        svg::document(self.level.title(), self.view, self.scale, &self.shapes())
    }

    /// Returns the picture as the bytes of a PNG file.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        raster::encode_png(self.view, self.scale, &self.shapes())
    }

    /// Returns its shapes with no background, for a page that gives it `scale` pixels per cell.
    pub(super) fn into_thumbnail(self, scenery: &'a Scenery, scale: f32) -> Vec<Shape> {
        let mut shapes = Vec::new();
        Self { scenery, scale, ..self }.draw_start(&mut shapes);
        shapes
    }

    /// Returns all of its shapes.
    fn shapes(&self) -> Vec<Shape> {
        let mut shapes = vec![self.background()];
        self.draw_start(&mut shapes);
        shapes
    }

    fn background(&self) -> Shape {
        RoundedRect::rect(self.view.expand(1.0), 0.0, THEME.dark.background).into()
    }

    /// Draws the level before its first move.
    fn draw_start(&self, out: &mut Vec<Shape>) {
        let clip = Clip::Rest(self.level.first_position());
        let frame = ClipFrame { clip: &clip, t: 0.0 };
        let leg = self.ghost_leg(0);
        self.draw_board_and_pieces(frame, out);
        leg.draw_line(out);
        robot::draw(frame.ends(), self.face_towards_goal(frame.ends()), self.scale, out);
        leg.draw_marks(out);
    }

    fn draw_board_and_pieces(&self, frame: ClipFrame, out: &mut Vec<Shape>) {
        let board = &self.level.puzzle.board;
        board::draw(board, self.scenery, self.view, self.scale, out);
        pieces::draw(board, frame, out);
    }

    /// Returns the part of the ghost path that is shown during the move with `move_index`.
    fn ghost_leg(&self, move_index: usize) -> PathPicture<'a> {
        PathPicture::leg(self.ghost_path, move_index, self.view, self.scale)
    }

    /// Returns the face of a robot at `ends` that looks at the first goal.
    fn face_towards_goal(&self, ends: RobotEnds) -> Face {
        let goal = self.level.puzzle.board.goals().iter().next().unwrap_or_default();
        Face::towards(ends, centre_of(goal))
    }
}
