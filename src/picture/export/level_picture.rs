//! Lays out and draws the picture of one level.

use emath::{Rect, Vec2, vec2};

use super::{
    coordinates,
    page::{Page, PictureOptions},
    text::Fonts,
};
use crate::{
    Level,
    picture::{
        Clip, ClipFrame, Scenery, Shape, board, centre_of,
        ghost::PathPicture,
        island::Island,
        pieces,
        robot::{self, Face, RobotEnds},
    },
    puzzle::{Board, Transition},
};

/// By default, a board's longer side gets about this many pixels, within the limits below.
const TARGET_SIDE_IN_PIXELS: i32 = 1280;
const MIN_PIXELS_PER_CELL: i32 = 2;
const MAX_PIXELS_PER_CELL: i32 = 64;
const MIN_MARGIN_IN_PIXELS: f32 = 8.0;

// These are in cells.
const PRINT_MARGIN: f32 = 0.4;
/// The room for the shore and its shallows.
const SEA_MARGIN: f32 = 1.4;
/// A board with a longer side than this gets no room for headlands, and so fills the picture.
const MAX_SIDE_WITH_HEADLANDS: i32 = 12;

/// A picture of a level at its start, with or without a ghost path.
pub(crate) struct LevelPicture<'a> {
    pub(super) level: &'a Level,
    pub(super) ghost_path: &'a [Transition],
    pub(super) options: PictureOptions,
    pub(super) scenery: &'static Scenery,
    /// The board and a margin round it.
    pub(super) view: Rect,
    /// Pixels per cell.
    pub(super) scale: f32,
}

impl<'a> LevelPicture<'a> {
    /// Chooses the size of a picture of `level`. `ghost_path` begins at the level's start, and may
    /// be empty.
    pub fn new(level: &'a Level, ghost_path: &'a [Transition], options: PictureOptions) -> Self {
        let board = &level.puzzle.board;
        let cells = board::bounds(board);
        let margin_at = |scale: f32| {
            let least = least_margin(board, options, scale).max(MIN_MARGIN_IN_PIXELS / scale);
            let has_headlands = !options.is_for_print
                && board.width().max(board.height()) <= MAX_SIDE_WITH_HEADLANDS;
            if has_headlands {
                vec2(Island::room_beside(board, least), least)
            } else {
                Vec2::splat(least)
            }
        };
        let scale = match options.width {
            Some(width) => {
                fit_scale(|scale| width as f32 / (cells.width() + 2.0 * margin_at(scale).x))
            }
            None => default_scale(board),
        };

        // The margin is a whole number of pixels, so that the edges of cells stay sharp.
        let mut margin = (margin_at(scale) * scale).ceil();
        let mut size = cells.size() * scale + 2.0 * margin;
        if let Some(width) = options.width {
            size.x = width as f32;
            margin.x = ((size.x - cells.width() * scale) / 2.0).floor();
        }
        let view = Rect::from_min_size((-margin / scale).to_pos2(), size / scale);
        Self { level, ghost_path, options, scenery: options.scenery(0), view, scale }
    }

    /// Draws the level before its first move.
    pub fn to_page(&self) -> Page {
        let mut shapes = self.backdrop();
        self.draw_start(&mut shapes);
        Page {
            title: self.level.title().into(),
            view: self.view,
            scale: self.scale,
            background: self.scenery.water.deep,
            shapes,
            fonts: Fonts::built_in(),
        }
    }

    /// Returns the shapes that no move changes: the sea, the island and the board.
    pub(super) fn backdrop(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        if !self.options.is_for_print {
            let island = Island::new(self.board(), self.scenery, self.view, self.view);
            island.draw_land(self.scale, &mut shapes);
            island.draw_sea(0.0, &mut shapes);
        }
        self.draw_board(&mut shapes);
        shapes
    }

    /// Draws the board, and its coordinates if they are wanted.
    pub(super) fn draw_board(&self, out: &mut Vec<Shape>) {
        board::draw(self.board(), self.scenery, self.view, self.scale, out);
        if self.options.has_coordinates {
            coordinates::draw(self.board(), self.scale, out);
        }
    }

    /// Draws the pieces, the ghost path and the robot, before the first move.
    pub(super) fn draw_start(&self, out: &mut Vec<Shape>) {
        let clip = Clip::Rest(self.level.first_position());
        let frame = ClipFrame { clip: &clip, t: 0.0 };
        let leg = PathPicture::leg(self.ghost_path, 0, self.view, self.scale);
        pieces::draw(self.board(), frame, out);
        leg.draw_line(out);
        robot::draw(frame.ends(), self.face_towards_goal(frame.ends()), self.scale, out);
        leg.draw_marks(out);
    }

    /// Returns the face of a robot at `ends` that looks at the first goal.
    pub(super) fn face_towards_goal(&self, ends: RobotEnds) -> Face {
        Face::towards(ends, centre_of(self.board().first_goal()))
    }

    pub(super) fn board(&self) -> &'a Board {
        &self.level.puzzle.board
    }
}

/// Returns the room that `board` needs on each side, in cells.
pub(super) fn least_margin(board: &Board, options: PictureOptions, scale: f32) -> f32 {
    let margin = if options.is_for_print { PRINT_MARGIN } else { SEA_MARGIN };
    if options.has_coordinates { margin.max(coordinates::margin(board, scale)) } else { margin }
}

/// Returns the scale at which a board fits its room. `fitting_scale` works that out, given a scale
/// for the margin, a part of which is a number of pixels.
pub(super) fn fit_scale(fitting_scale: impl Fn(f32) -> f32) -> f32 {
    const ROUNDS: usize = 20;
    /// Cells of whole pixels have no seams between them. Tinier cells would shrink too much.
    const MIN_SCALE_TO_ROUND: f32 = 6.0;
    let scale = (0..ROUNDS).fold(f32::MAX, |scale, _| fitting_scale(scale));
    if scale > MIN_SCALE_TO_ROUND { scale.floor() } else { scale }
}

fn default_scale(board: &Board) -> f32 {
    let longer_side = board.width().max(board.height());
    (TARGET_SIDE_IN_PIXELS / longer_side).clamp(MIN_PIXELS_PER_CELL, MAX_PIXELS_PER_CELL) as f32
}
