//! Converts between places on a board, measured in cells, and places in the window, measured in
//! egui's points. In both, y goes down.

use bevy_egui::egui::{
    Pos2, Rect,
    emath::{GuiRounding, TSTransform},
    vec2,
};

use crate::{
    Cell,
    picture::{
        board::{self, DETAIL_SCALE, FRAME_WIDTH},
        island::{Island, SHORE_WIDTH, TALL_HEADLAND_ROOM},
    },
    puzzle::Board,
};

/// The edges of what is drawn are multiples of this many cells, so that most steps of the camera
/// need no new mesh.
const DRAW_STEP: f32 = 4.0;
/// How many points a drawing may reach outside its area.
const CLIP_MARGIN: f32 = 2.0;
/// Cells shrink to make room for the whole shore, but not below this many points.
const MIN_SCALE_FOR_SHORE: f32 = 42.0;
/// Keeps the scale positive in a window that has no room at all.
const MIN_SCALE: f32 = 0.01;

/// Where a board is in the window, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BoardViewport {
    /// The part of the window that the board has been given.
    pub area: Rect,
    /// Nothing is drawn outside this part of the window.
    pub clip: Rect,
    /// Whether the sea round the board is drawn, as far as `clip` reaches.
    pub has_sea: bool,
    /// Where the board's top-left corner is in the window.
    origin: Pos2,
    /// Points per cell.
    pub scale: f32,
    pub pixels_per_point: f32,
}

impl BoardViewport {
    /// The viewport that has the board's point `centre` in the middle of `area`.
    pub fn new(area: Rect, centre: Pos2, mut scale: f32, pixels_per_point: f32) -> Self {
        if scale > DETAIL_SCALE {
            // A cell that is a whole number of pixels wide has sharp edges.
            scale = (scale * pixels_per_point).floor() / pixels_per_point;
        }
        let origin = (area.center() - centre.to_vec2() * scale).round_to_pixels(pixels_per_point);
        Self {
            area,
            clip: area.expand(CLIP_MARGIN),
            has_sea: false,
            origin,
            scale,
            pixels_per_point,
        }
    }

    /// The largest scale at which `board` and its frame fit in `area`.
    fn fitting_scale(area: Rect, board: &Board) -> f32 {
        scale_to_fit(area, board::bounds(board).expand(FRAME_WIDTH))
    }

    /// The scale at which `board` fits in `area` with its shore and, in a tall area, with a headland.
    /// Where that would make the cells small, they come first, and the shore may leave the area.
    pub(super) fn island_scale(area: Rect, board: &Board) -> f32 {
        let room_above =
            if area.height() > area.width() { TALL_HEADLAND_ROOM } else { SHORE_WIDTH };
        let with_shore =
            scale_to_fit(area, board::bounds(board).expand2(vec2(SHORE_WIDTH, room_above)));
        with_shore.max(Self::fitting_scale(area, board).min(MIN_SCALE_FOR_SHORE))
    }

    /// The viewport that shows `board` in `area` with room for all of its island, and in detail.
    pub fn whole_island(area: Rect, board: &Board, pixels_per_point: f32) -> Self {
        let cells = board::bounds(board);
        let room = vec2(Island::room_beside(board, SHORE_WIDTH), 2.0 * SHORE_WIDTH);
        let scale = scale_to_fit(area, cells.expand2(room)).max(DETAIL_SCALE);
        Self::new(area, cells.center(), scale, pixels_per_point)
    }

    /// The viewport that shows all of `board` in `area`.
    pub fn whole(area: Rect, board: &Board, pixels_per_point: f32) -> Self {
        let centre = board::bounds(board).center();
        Self::new(area, centre, Self::fitting_scale(area, board), pixels_per_point)
    }

    /// Lets the sea, and drawings such as confetti, fill `window`.
    pub fn in_sea(self, window: Rect) -> Self {
        Self { clip: window, has_sea: true, ..self }
    }

    /// The transform from the board to the window.
    pub fn transform(self) -> TSTransform {
        TSTransform::new(self.origin.to_vec2(), self.scale)
    }

    /// Converts a point of the board to a point of the window.
    pub fn to_window(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    /// Converts a point of the window to a point of the board.
    pub fn to_board(self, point: Pos2) -> Pos2 {
        ((point - self.origin) / self.scale).to_pos2()
    }

    /// Converts a rectangle of the window to a rectangle of the board.
    pub fn rect_to_board(self, rect: Rect) -> Rect {
        Rect::from_min_max(self.to_board(rect.min), self.to_board(rect.max))
    }

    /// The cell under a point of the window. It may lie outside the board.
    pub fn cell_at(self, point: Pos2) -> Cell {
        let Pos2 { x, y } = self.to_board(point).floor();
        Cell::new(y as i32, x as i32)
    }

    /// The rectangle that is in view, in cells.
    pub fn view(self) -> Rect {
        self.rect_to_board(self.area)
    }

    /// The rectangle to draw, in cells: the view, rounded outwards to [`DRAW_STEP`].
    pub fn cells_to_draw(self) -> Rect {
        let in_steps = self.view() / DRAW_STEP;
        Rect::from_min_max(in_steps.min.floor(), in_steps.max.ceil()) * DRAW_STEP
    }

    /// Whether all of `board` is in view, give or take a tenth of a cell.
    pub fn shows_all_of(self, board: &Board) -> bool {
        self.view().expand(0.1).contains_rect(board::bounds(board))
    }
}

/// The largest scale at which the rectangle `cells` fits in `area`.
fn scale_to_fit(area: Rect, cells: Rect) -> f32 {
    (area.size() / cells.size()).min_elem().max(MIN_SCALE)
}
