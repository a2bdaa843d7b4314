//! Between a board's cells and the points of the window.

use bevy_egui::egui::{Pos2, Rect, emath::GuiRounding};

use crate::{
    Cell,
    picture::board::{self, DETAIL_SCALE, FRAME_WIDTH},
    puzzle::Board,
};

/// A view is drawn in blocks of this many cells a side, so that most steps of the camera change nothing.
const BLOCK: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardViewport {
    pub area: Rect,
    /// Nothing is drawn outside this.
    pub clip: Rect,
    /// Where the board's top-left corner is in the window.
    origin: Pos2,
    /// Points a cell.
    pub scale: f32,
    /// Pixels a point.
    pub pixels_per_point: f32,
}

impl BoardViewport {
    /// `centre` is the point of the board that comes in the middle of `area`.
    pub fn new(area: Rect, centre: Pos2, scale: f32, pixels: f32) -> Self {
        // Cells of whole pixels keep their edges sharp.
        let scale = if scale > DETAIL_SCALE { (scale * pixels).floor() / pixels } else { scale };
        let origin = (area.center() - centre.to_vec2() * scale).round_to_pixels(pixels);
        Self { area, clip: area.expand(2.0), origin, scale, pixels_per_point: pixels }
    }

    pub(super) fn fitting_scale(area: Rect, board: &Board) -> f32 {
        (area.size() / board::bounds(board).expand(FRAME_WIDTH).size()).min_elem().max(0.01)
    }

    /// The canvas that shows all of `board` in `area`.
    pub fn whole(area: Rect, board: &Board, pixels: f32) -> Self {
        Self::new(area, board::bounds(board).center(), Self::fitting_scale(area, board), pixels)
    }

    pub fn unclipped(self) -> Self {
        Self { clip: self.clip.expand(1e4), ..self }
    }

    pub fn to_window(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    pub fn to_board(self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.scale).to_pos2()
    }

    pub fn rect_to_board(self, rect: Rect) -> Rect {
        Rect::from_min_max(self.to_board(rect.min), self.to_board(rect.max))
    }

    pub fn cell_at(self, point: Pos2) -> Cell {
        let Pos2 { x, y } = self.to_board(point).floor();
        Cell::new(y as i32, x as i32)
    }

    /// What is in view, in cells.
    pub fn view(self) -> Rect {
        self.rect_to_board(self.area)
    }

    /// What to draw: the blocks that reach into view.
    pub fn blocks(self) -> Rect {
        let blocks = self.view() / BLOCK;
        Rect::from_min_max(blocks.min.floor(), blocks.max.ceil()) * BLOCK
    }

    pub fn shows_all_of(self, board: &Board) -> bool {
        self.view().expand(0.1).contains_rect(board::bounds(board))
    }
}
